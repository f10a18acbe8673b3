/** The note that explains whatever was tapped. */

import { h, seatMark, spelled } from "../../shell/kit.js";
import { chip } from "./asking.js";
import { fact, lore, ruled } from "./lore.js";
import { flow, guild, inventions, ranks, work } from "./notes-guilds.js";
import { piece, site } from "./notes-map.js";
import { belongings } from "./players.js";
import { MODES } from "./routes.js";
import { NUMERALS, amount, byId, icon, tally, why, words } from "./signs.js";
import { progress } from "./tracks.js";

/** @import { Note, Realm } from "./types.js" */

/** @type {Record<string, string>} */
const HOLDINGS = {
  shilling: "shillings",
  marker: "markers",
  pawn: "pawns",
  disc: "free discs",
  barrel: "wine",
  seal: "seals",
  writ: "writs",
};

/** @type {Record<string, (realm: Realm, id: string, part: string) => Note>} By the kind of spot. */
const NOTES = {
  site,
  piece,
  card,
  guild,
  ranks,
  work,
  writ,
  player,
  flow,
  mode: (realm, id) => [
    MODES[id],
    id === "ferry" && fact(realm.view.ferries_open ? "They run now." : "They do not run now."),
    lore(realm, ["road", "ferry"].includes(id) ? id : "vessel"),
  ],
  region: (realm, id) => [
    byId(realm.pack.regions, id).name,
    fact(
      realm.view.stacks[id] < realm.pack.epochs.length
        ? `Its top tile is of epoch ${NUMERALS[realm.view.stacks[id]]}.`
        : "Its stack is empty.",
    ),
    lore(realm, "tiles", "wild", "progress"),
  ],
  epochs: (realm) => {
    const next = progress(realm);
    return [
      `Epoch ${NUMERALS[realm.view.epoch]}`,
      next &&
        fact(`Stacks ready for dawn ${NUMERALS[next.epoch]}: ${next.showing} of ${next.needed}.`),
      lore(realm, "progress", "dawn", "goal"),
    ];
  },
  tiles: (realm) => ["Region tiles", lore(realm, "tiles", "wild", "progress")],
  voyage: (realm) => ["The epic voyage", lore(realm, "voyage", "voyageScore")],
  military: (realm) => ["Military service", lore(realm, "military", "disloyalty")],
  points: (realm) => ["Points", lore(realm, "goal", "dawn", "ending")],
  stores: (realm) => ["The general supply", lore(realm, "stores")],
  barn: (realm, id) => [[icon(id), `${spelled(id)} in the barn`], lore(realm, "barn")],
  market: (realm, id) => [[icon(id), `${spelled(id)} in the market`], lore(realm, "market")],
  workshop: (realm) => ["The workshop", inventions(realm), lore(realm, "workshop")],
  sale: (realm, id) => [[icon(id), `${spelled(id)} for sale`], lore(realm, "sale")],
  row: (realm) => ["A knight row", lore(realm, "row")],
  scroll: (realm) => ["The scrolls", lore(realm, "scroll")],
  rosary: (realm) => ["The rosary", lore(realm, "rosary")],
  chickens: (realm) => ["The chickens", lore(realm, "chickens")],
  charity: (realm, id) => [spelled(id).replace("Farmers", "Farmers'"), lore(realm, "charity")],
};

/** @param {Realm} realm */
export function drawNote(realm) {
  const { desk } = realm;
  if (!desk.topic) return null;
  const [kind, id, part] = desk.topic.split(":");
  const [heading, ...body] = NOTES[kind](realm, id, part);
  const onclick = () => desk.set({ topic: null });
  return h(
    "aside",
    { class: "lesson", role: "status" },
    h(
      "button",
      { class: "plain", "aria-label": "Close the note", "data-key": "close", onclick },
      "×",
    ),
    h("h3", {}, heading),
    ...body,
  );
}

/** @type {(realm: Realm, id: string) => Note} */
function card({ pack, view, seat, texts }, id) {
  const { name, rule } = byId(pack.cards, id);
  const now = view.players[seat ?? -1]?.secrets?.cards.find((each) => each.id === id);
  const ability = pack.abilities.find((each) => view.advanced && each.card === id);
  return [
    [icon(`card-${id}`), name],
    ruled(texts[id], rule),
    why(now?.barred),
    ability && [h("h4", {}, ability.name), ruled(texts[ability.id], ability.rule)],
    ability && !now?.barred && why(now?.ability_barred),
  ];
}

/** @type {(realm: Realm, id: string) => Note} */
function writ(realm, id) {
  const { pack, view, texts, openers, desk } = realm;
  const charter = view.players
    .flatMap(({ secrets }) => secrets?.charters ?? [])
    .find((each) => each.id === id);
  const plays = openers.filter(({ command }) => command.writ === id);
  return [
    [icon("writ"), byId([...pack.mandates, ...pack.charters], id).name],
    h("p", {}, texts[id]),
    charter && fact("If the game ended now:", amount("vp", charter.vp)),
    lore(realm, charter ? "charter" : "mandate"),
    h(
      "div",
      { class: "chips" },
      plays.map((option) => chip(option.label, () => desk.choose(option))),
    ),
  ];
}

/** @type {(realm: Realm, id: string) => Note} */
function player(realm, id) {
  const { view, names, pack } = realm;
  const seat = Number(id);
  const held = view.players[seat];
  const { goods, shillings, tiles, vessels, points, played } = held;
  const counts = {
    ...goods,
    shilling: shillings,
    ...belongings(held),
    ...tally([...tiles, ...vessels]),
  };
  const scored = Object.entries(points).filter(([, vp]) => vp !== 0);
  return [
    [seatMark(seat), names[seat]],
    h(
      "div",
      { class: `list seat-${seat}` },
      Object.entries(counts).map(([id, count]) =>
        h(
          "span",
          {},
          amount(id, count),
          " ",
          HOLDINGS[id] ?? (tiles.includes(id) ? `${words(id)} tile` : words(id)),
        ),
      ),
    ),
    view.first === seat && fact("Plays first this round."),
    played.length > 0 &&
      fact(`Has played ${played.map((id) => byId(pack.cards, id).name).join(", ")}.`),
    scored.length > 0 && [
      h("h4", {}, "Points"),
      h(
        "div",
        { class: "list" },
        scored.map(([category, vp]) => h("span", {}, amount("vp", vp), " ", category)),
      ),
    ],
    lore(realm, "barrel", ...(tiles.length > 0 ? ["wild"] : [])),
  ];
}
