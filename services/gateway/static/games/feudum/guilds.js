/** The ring of six guilds, and a table of who holds their ranks. */

import { chosen, classes, h, seatMark, spelled } from "../../shell/kit.js";
import { amount, byId, emblem, icon } from "./signs.js";
import { drawStock } from "./stocks.js";

/** @import { Guild, Realm, WorkView } from "./types.js" */

/** @type {Record<string, string>} What each guild hands on to the next. */
const WARES = {
  farmer: "food",
  merchant: "iron",
  alchemist: "krud",
  knight: "seal",
  noble: "bead",
  monk: "bead",
};

/** @type {Record<string, string>} What lies in each. */
const STORES = {
  farmer: "barn",
  merchant: "prices",
  alchemist: "workshop",
  knight: "markers",
  noble: "scrolls",
  monk: "rosary",
};

/** @param {Realm} realm */
export function drawRing(realm) {
  const { view, desk, plan } = realm;
  return view.guilds.map((guild, place, ring) => {
    const { id } = guild;
    const [name, next] = [spelled(id), ring[(place + 1) % ring.length].id];
    const heading = h("h3", {}, icon(id), name, h("small", {}, STORES[id]));
    const arrow = h("span", { class: "flow" }, icon(WARES[id]));
    return h(
      "section",
      { class: classes(`guild guild-${id}`, { busy: plan?.function && plan.guild === id }) },
      desk.explains(heading, `guild:${id}`, `the ${id} guild`),
      realm.showing(drawStock(id, realm), (v) => stockOf(id, v)),
      h("div", { class: "ranks" }, drawRanks(guild, realm, true)),
      h(
        "div",
        { class: "works" },
        // The push stands under the master, and the pull under the journeyman.
        guild.functions.toReversed().map((work) => drawWork(work, id, realm)),
      ),
      desk.explains(arrow, `flow:${id}`, `the flow from ${id} to ${next}`),
    );
  });
}

/** @param {Realm} realm */
export function drawRoster(realm) {
  return [
    h(
      "div",
      { class: "entry" },
      h("span"),
      ranksOf(realm).map(({ id }) => h("small", {}, spelled(id))),
    ),
    ...realm.view.guilds.map((guild) =>
      h(
        "div",
        { class: "entry" },
        realm.desk.explains(emblem(guild.id), `guild:${guild.id}`, `the ${guild.id}s`),
        drawRanks(guild, realm, false),
      ),
    ),
  ];
}

/** @param {Realm} realm */
export function ranksOf({ pack, view }) {
  return pack.ranks.filter(({ min_players }) => min_players <= view.players.length);
}

/**
 * @param {Guild} guild
 * @param {Realm} realm
 * @param {boolean} titled
 */
function drawRanks({ id, members, standings }, realm, titled) {
  const { desk, names, view } = realm;
  return ranksOf(realm).map((rank, place) => {
    const seat = members.at(place);
    const holder =
      seat === undefined
        ? "–"
        : [
            seatMark(seat),
            amount("star", standings[seat].stars),
            view.players[seat].reeves.includes(id) &&
              h("span", { class: `reeve seat-${seat}`, title: "Reeve" }, icon("disc")),
          ];
    const chair = h(
      "div",
      { class: "rank" },
      titled && h("small", {}, spelled(rank.id)),
      h("span", { title: names[seat ?? -1] }, holder),
    );
    realm.showing(chair, (v) => {
      const guild = v.guilds.find((each) => each.id === id);
      const member = guild?.members[place] ?? -1;
      return [member, guild?.standings[member]?.stars];
    });
    return desk.explains(chair, `ranks:${id}:${rank.id}`, `the ${id} ${rank.id}`);
  });
}

/**
 * @param {WorkView} work
 * @param {string} guild
 * @param {Realm} realm
 */
function drawWork({ id, kind, feast, effect, least, most }, guild, realm) {
  const { desk, pack, plan } = realm;
  const { price, op } = byId(pack.functions, id);
  const cost =
    op === "ship_farm" ? icon("farm") : price ? amount("shilling", price) : icon("shilling");
  const worth = kind === "trade" ? cost : icon("vp", least === most ? most : `${most}?`);
  const held = plan?.guild === guild && plan.function === kind;
  const button = h(
    "div",
    { class: classes("work", { idle: effect === null }) },
    h("b", {}, spelled(kind)),
    h("span", {}, worth, feast && icon("wine")),
  );
  return desk.wire(chosen(button, held), `work:${id}`, `${spelled(guild)} ${kind}`);
}

/**
 * What a guild has in store.
 * @param {string} guild
 * @param {Realm["view"]} view
 */
export function stockOf(guild, view) {
  return {
    farmer: [view.barn, view.chickens],
    merchant: view.market,
    alchemist: [view.workshop, view.for_sale],
    knight: view.rows,
    noble: view.scrolls,
    monk: [view.rosary, view.charities],
  }[guild];
}
