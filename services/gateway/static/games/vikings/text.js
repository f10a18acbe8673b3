/** The saga in words: any fight first, then the viewer's clan, the supply and the other clans. */

import { counted } from "../../shell/kit.js";
import { facts, list, listed, part, table as grid, tally } from "../../shell/prose.js";
import { faceOf, hallFace } from "./cards.js";
import { clashesOf, verdictOf } from "./clashes.js";
import {
  RESOURCES,
  abilityOf,
  buildingName,
  chief,
  entry,
  piece,
  tokensOf,
  unseenOf,
} from "./pieces.js";

/** @import { Scene } from "../../shell/types.js" */
/** @import { Face } from "./cards.js" */
/** @import { Clan, Goods, Table, View } from "./types.js" */

/**
 * @param {Scene<View>} scene
 * @param {Table} table
 */
export function describe(scene, table) {
  const { view, seat } = scene;
  if (view.clans.length === 0) return [];
  const clans = view.clans.map((_, each) => clanPart(each, scene, table));
  const own = seat === null ? [] : clans.splice(seat, 1);
  return [fight(scene, table), ...own, supply(view, table), ...clans, race(scene, table)];
}

/**
 * @param {Scene<View>} scene
 * @param {Table} table
 */
function fight(scene, table) {
  const { attack } = scene.view;
  const stacks = clashesOf(scene, table.pack).map((clash) => {
    const { name, strength, cards, defence, guard, guards } = clash;
    const help = guard > 0 ? `, and ${guard} from ${named(guards, table)}` : "";
    const verdict = verdictOf(clash, scene.view) || "enough";
    const sent = `attack ${strength} from ${named(cards, table)}`;
    return `${name}: ${sent}, against defence ${defence}${help}. As things stand: ${verdict}.`;
  });
  const title = attack
    ? `${chief(scene, attack.attacker)} attacks ${chief(scene, attack.defender)}`
    : "Your attack so far";
  return part(title, list(stacks));
}

/**
 * @param {number} seat
 * @param {Scene<View>} scene
 * @param {Table} table
 */
function clanPart(seat, { view, seat: viewer, names }, table) {
  const clan = view.clans[seat];
  const { hand, kept } = clan.secrets ?? {};
  const glimpse = view.clans[viewer ?? -1]?.secrets?.glimpse;
  const inHand = [...new Set(hand)].map((id) => {
    const count = hand?.filter((each) => each === id).length;
    return `${count} ${told({ ...faceOf(table, id), cost: null })}`;
  });
  const missions = clan.missions.map(({ id, progress }) => {
    const found = entry(table.pack.missions, id);
    const reached = `${Math.min(progress, found.at_least)} of ${found.at_least} so far`;
    return `${marked(found)}, for ${found.vp} VP. ${table.texts[id]} ${reached}.`;
  });
  const unseen = named(unseenOf(clan), table);
  return part(
    `The ${clan.clan} clan, ${seat === viewer ? "yours" : `led by ${names[seat]}`}`,
    facts({
      Score: `${clan.vp} VP`,
      Hand: hand ? named(hand, table) : counted(clan.hand_size, "card"),
      "Hand when you looked": glimpse?.seat === seat && named(glimpse.cards, table),
      Keeping: kept && named(kept, table),
      Pool: goods(clan.pool),
      Tokens: goods(tokensOf(table.pack, clan)),
      "Loose tokens among them": goods(clan.loose, ""),
      "Attacked this round": clan.attacked ? "yes" : "no",
      "In play": named(clan.in_play, table),
      Deck: counted(clan.deck_size, "card"),
      [hand ? "In the deck, in no order" : "In hand and deck together"]: unseen,
      Discards: named(clan.discard, table),
      "Out of the game": clan.trashed.length > 0 && named(clan.trashed, table),
    }),
    part(`${names[seat]}'s hand`, list(inHand)),
    part(`${names[seat]}'s missions`, list(missions)),
    part(`${names[seat]}'s village`, village(clan, table)),
  );
}

/**
 * @param {Clan} clan
 * @param {Table} table
 */
function village(clan, { pack }) {
  const [hall, next] = pack.town_hall.slice(clan.hall_level - 1).map(hallFace);
  const buildings = clan.village.map((building, number) => {
    const { finished, damaged, defence, tokens } = building;
    const ability = abilityOf(pack, building);
    const notes = [
      number === 0 && `level ${clan.hall_level}`,
      finished ? `defence ${defence}` : "under construction",
      finished && ability?.resource && `holds ${tokens} of ${ability.amount} ${ability.resource}`,
      damaged && "damaged",
    ];
    return `${buildingName(pack, clan, number)}: ${notes.filter(Boolean).join(", ")}.`;
  });
  return [list(buildings), `Town Hall: ${hall.text}`, next && `Next is ${told(next)}`];
}

/**
 * @param {View} view
 * @param {Table} table
 */
function supply(view, table) {
  const card = (/** @type {string} */ id) => told(faceOf(table, id));
  const market = Object.entries(view.market).map(
    ([id, left]) => `${card(id)} ${left || "None"} left.`,
  );
  return part(
    "The supply",
    part(
      "Odin's Path",
      `The first leaves when the round ends. ${counted(view.path_size, "card")} to come.`,
      list(view.row.map(card), { ordered: true }),
    ),
    part("Always here", list(table.pack.foes.map(({ id }) => card(id)))),
    part("Market", list(market)),
    part("Divine Favours", list(view.favours.map(card)), `${view.favours_left} to come.`),
  );
}

/**
 * @param {Scene<View>} scene
 * @param {Table} table
 */
function race({ view, names }, { pack, texts }) {
  const bonuses = view.bonuses.map(({ id, amounts }) => {
    const bonus = entry(pack.bonuses, id);
    return [`${marked(bonus)}, for ${bonus.vp} VP. ${texts[id]}`, ...amounts];
  });
  return part(
    "The race",
    facts({
      Round: view.last_round ? `${view.round}, the last` : view.round,
      "Taking a turn": view.active !== null && names[view.active],
      "First this round": names[view.first],
      Goal: `${view.goal} VP`,
      "A favour at": `${listed(pack.constants.favour_thresholds.value.map(String))} VP`,
    }),
    grid("Bonuses at the end", ["Bonus", ...names], bonuses),
  );
}

/**
 * All that a card's face shows.
 * @param {Face} face
 */
function told(face) {
  const { kind, cost, attack, defence, vp, text } = face;
  const values = [
    kind === "defence" ? "defence card" : kind,
    cost && `costs ${goods(cost, "nothing")}`,
    attack && `attack ${attack}`,
    defence && `defence ${defence}`,
    vp && `${vp} VP`,
  ];
  return `${marked(face)}: ${values.filter(Boolean).join(", ")}. ${text}`.trim();
}

/** @param {{name: string, basis: string}} entry */
function marked({ name, basis }) {
  return basis === "standin" ? `${name} (stand-in)` : name;
}

/**
 * @param {string[]} ids
 * @param {Table} table
 */
function named(ids, { pack }) {
  return tally(
    ids.map((id) => piece(pack, id).name),
    "no cards",
  );
}

/** @param {Goods} amounts */
function goods(amounts, none = "none") {
  const held = RESOURCES.filter((each) => amounts[each]);
  return listed(
    held.map((each) => `${amounts[each]} ${each}`),
    none,
  );
}
