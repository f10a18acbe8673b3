/** The note that explains whatever was tapped. */

import { h } from "../../shell/kit.js";
import { chip } from "./asking.js";
import { ranksOf } from "./guilds.js";
import { loreOf } from "./lore.js";
import { belongings } from "./players.js";
import { MODES } from "./routes.js";
import {
  NUMERALS,
  amount,
  amounts,
  badge,
  byId,
  emblem,
  icon,
  ruleLink,
  tally,
  title,
  why,
  words,
} from "./signs.js";
import { pieceName, piecesOf } from "./sites.js";
import { progress } from "./tracks.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Realm } from "./types.js" */
/** @typedef {[heading: Child | Child[], ...body: (Child | Child[])[]]} Note */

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
  game: (realm) => [
    "How to play",
    lore(realm, "goal", "round", "opening", "feeding", "dawn"),
    h("p", {}, "What is lit in gold can be chosen. Tap anything else to have it explained."),
  ],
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
  barn: (realm, id) => [[icon(id), `${title(id)} in the barn`], lore(realm, "barn")],
  market: (realm, id) => [[icon(id), `${title(id)} in the market`], lore(realm, "market")],
  workshop: (realm) => ["The workshop", inventions(realm), lore(realm, "workshop")],
  sale: (realm, id) => [[icon(id), `${title(id)} for sale`], lore(realm, "sale")],
  row: (realm) => ["A knight row", lore(realm, "row")],
  scroll: (realm) => ["The scrolls", lore(realm, "scroll")],
  rosary: (realm) => ["The rosary", lore(realm, "rosary")],
  chickens: (realm) => ["The chickens", lore(realm, "chickens")],
  charity: (realm, id) => [title(id).replace("Farmers", "Farmers'"), lore(realm, "charity")],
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

/** @type {(realm: Realm, ...keys: string[]) => HTMLElement[]} */
function lore({ pack, view }, ...keys) {
  const known = loreOf(pack, view.advanced);
  return keys.map((key) => ruled(...known[key]));
}

/** @type {(text: string, rule: string) => HTMLElement} */
function ruled(text, rule) {
  return h("p", {}, text, " ", ruleLink(rule));
}

/** @param {(Child | Child[])[]} parts */
function fact(...parts) {
  return h("p", { class: "fact" }, ...parts);
}

/** @type {(realm: Realm, id: string) => Note} */
function site(realm, id) {
  const { view, pack, names } = realm;
  const { kind, guild, ruler, serf, subject, immune, goods, landscape, produce } = view.sites[id];
  const { name, start } = byId(pack.locations, id);
  const here = piecesOf(realm).filter(({ location }) => location === id);
  return [
    [icon(kind), `${name}: ${guild ? `${guild} ` : ""}${kind}`],
    ruler === null
      ? fact("Nobody rules here.", start && " It is a start location.")
      : fact(badge(ruler, names), `${names[ruler]} rules${subject ? ", with a subject" : ""}.`),
    serf !== null && fact(badge(serf, names), `${names[serf]} is the serf.`),
    immune.map((marker) => fact(icon("seal"), `The ${marker} cannot be starved.`)),
    here.length > 0 &&
      fact(
        here.map((each) =>
          h("span", {}, emblem(each.character, each.owner), pieceName(each, names)),
        ),
      ),
    amounts(goods).length > 0 && fact("Lying here:", amounts(goods)),
    landscape && [
      fact(
        icon(landscape),
        `${title(landscape)}, with`,
        amount(byId(pack.landscapes, landscape).resource, produce),
      ),
      ...lore(realm, "landscape"),
    ],
    lore(realm, kind, "markers"),
  ];
}

/** @type {(realm: Realm, owner: string, id: string) => Note} */
function piece(realm, owner, id) {
  const { pack, names, view, texts } = realm;
  const found = piecesOf(realm).find((each) => `${each.owner}:${each.id}` === `${owner}:${id}`);
  if (!found) return ["That piece is not on the map"];
  const { character, location, vessel, drunk } = found;
  const abilities = pack.abilities.filter((each) => view.advanced && each.character === character);
  return [
    [emblem(character, found.owner), pieceName(found, names)],
    fact(
      `At ${byId(pack.locations, location).name}${vessel ? `, aboard a ${words(vessel)}` : ""}.`,
    ),
    lore(realm, character in view.monsters ? "monster" : "pawn", ...(drunk ? ["drunk"] : [])),
    abilities.map(({ id, name, rule }) => ruled(`${name}: ${texts[id]}`, rule)),
  ];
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
function guild(realm, id) {
  const { pack, texts, view } = realm;
  const works = pack.functions.filter((each) => each.guild === id);
  return [
    [emblem(id), `The ${id} guild`],
    lore(realm, "functions"),
    works.map(({ id, kind, rule }) =>
      h("p", {}, h("b", {}, `${title(kind)}. `), texts[id], " ", ruleLink(rule)),
    ),
    fact(icon("feudum"), `Feudums left to found: ${byId(view.guilds, id).feudums_left}.`),
  ];
}

/** @type {(realm: Realm, id: string) => Note} */
function ranks(realm, id) {
  const { view, names, pack } = realm;
  const { standings, members } = byId(view.guilds, id);
  const { pawn_stars, feudum_stars, location_stars } = pack.numbers;
  const seats = new Set([...members, ...standings.keys()]);
  const rows = [...seats].flatMap((seat) => {
    const { rank, stars, terms, unseated } = standings[seat];
    if (terms.length === 0) return [];
    return h(
      "div",
      { class: "standing" },
      fact(badge(seat, names), `${names[seat]}: ${rank ?? "no rank"}`, amount("star", stars)),
      h(
        "ul",
        {},
        terms.map((term) => h("li", {}, term.text, " ", amount("star", term.stars))),
      ),
      why(unseated),
    );
  });
  const dawn = ranksOf(realm).map(({ id, dawn_vp }) => `${id} ${dawn_vp}`);
  const related = byId(pack.guilds, id).related;
  return [
    [emblem(id), `Stars in the ${id} guild`],
    rows.length > 0 ? rows : fact("Nobody has a star here."),
    ruled(
      `Each ${id} pawn gives ${pawn_stars} and each ${id} feudum ${feudum_stars}. With either, each ${related} that you rule gives ${location_stars}.`,
      "FEU-14.1",
    ),
    ruled(`Points at each dawn: ${dawn.join(", ")}.`, "FEU-18.3"),
  ];
}

/** @type {(realm: Realm, id: string) => Note} */
function work(realm, id) {
  const { pack, view, texts, names } = realm;
  const { guild, kind, rule } = byId(pack.functions, id);
  const { holder, effect, barred } = byId(byId(view.guilds, guild).functions, id);
  return [
    [emblem(guild), title(id)],
    ruled(texts[id], rule),
    effect && h("p", { class: "effect" }, kind === "trade" ? "For example: " : "At best: ", effect),
    holder !== null && fact(badge(holder, names), `${names[holder]} may ${kind}.`),
    why(barred),
    kind === "trade" && guild !== "farmer" && lore(realm, "payment"),
  ];
}

/** @type {(realm: Realm, id: string) => Note} */
function flow({ pack, texts }, id) {
  const ring = pack.guilds.map((each) => each.id);
  const next = ring[(ring.indexOf(id) + 1) % ring.length];
  const works = pack.functions.filter(
    ({ guild, kind }) => (guild === id && kind === "push") || (guild === next && kind === "pull"),
  );
  return [
    [emblem(id), "to", emblem(next), `From ${id} to ${next}`],
    works.map(({ id, rule }) =>
      h("p", {}, h("b", {}, `${title(id)}. `), texts[id], " ", ruleLink(rule)),
    ),
  ];
}

/** @param {Realm} realm */
function inventions({ pack }) {
  const costs = [...pack.vessels, ...pack.barrels.map(({ cost }) => ({ id: "krud", cost }))];
  return fact(costs.map(({ id, cost }) => h("span", {}, icon(id), "for", amounts(tally(cost)))));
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
  const { goods, shillings, tiles, vessels, points, played, colour } = held;
  const counts = {
    ...goods,
    shilling: shillings,
    ...belongings(held),
    ...tally([...tiles, ...vessels]),
  };
  const scored = Object.entries(points).filter(([, vp]) => vp !== 0);
  return [
    [badge(seat, names), `${names[seat]} (${colour})`],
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
