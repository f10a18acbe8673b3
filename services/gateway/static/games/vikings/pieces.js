/** Reading the pack and the view: what an id is, what it is called, and what it looks like. */

/** @import { Scene } from "../../shell/types.js" */
/** @import { Building, Clan, Entry, Pack, Piece, Resource, View } from "./types.js" */

/** @type {Resource[]} */
export const RESOURCES = ["beer", "gold"];
const HALL_PICTURES = 3;

/**
 * @template {Entry} E
 * @param {E[]} entries
 * @param {string} id
 */
export function entry(entries, id) {
  const found = entries.find((each) => each.id === id);
  if (!found) throw new Error(`The pack has no ${id}.`);
  return found;
}

/**
 * @param {Pack} pack
 * @param {string} id Of a card, a building or a foe.
 */
export function piece(pack, id) {
  return entry([...pack.cards, ...pack.buildings, ...pack.foes], id);
}

/** @param {Piece} piece */
export function kindOf({ kind, ability }) {
  return kind ?? (ability ? "building" : "foe");
}

/**
 * The symbol in `art.svg`: the card's own if there is one, or else one for what it does.
 * @param {Piece} piece
 */
export function artOf(piece) {
  const { name, ability, play = [] } = piece;
  if (ability) {
    const stocked = ["produce", "store"].includes(ability.type);
    return stocked ? `${ability.type}-${ability.resource}` : ability.type;
  }
  const own = `card-${name.toLowerCase().replaceAll(" ", "-")}`;
  if (document.getElementById(own)) return own;
  const kind = kindOf(piece);
  if (kind === "defence") return "shield";
  const gained = RESOURCES.find((resource) => play[0]?.resource === resource);
  return (["resource", "action"].includes(kind) && gained) || kind;
}

/** @param {number} level */
export function hallArt(level) {
  return `hall-${Math.min(level, HALL_PICTURES)}`;
}

/**
 * `Astrid (Wolf)`, as in the options.
 * @param {Scene<View>} scene
 * @param {number} seat
 */
export function chief({ names, view }, seat) {
  return `${names[seat]} (${view.clans[seat].clan})`;
}

/**
 * `Brewery`, or `Brewery 2` in a village that has several, as in the log.
 * @param {Pack} pack
 * @param {Clan} clan
 * @param {number} number
 */
export function buildingName(pack, { village }, number) {
  if (number === 0) return "Town Hall";
  const twins = village.filter(({ kind }) => kind === village[number].kind);
  const { name } = piece(pack, village[number].kind);
  return twins.length > 1 ? `${name} ${twins.indexOf(village[number]) + 1}` : name;
}

/**
 * @param {Pack} pack
 * @param {Building} building
 */
export function abilityOf(pack, { kind }) {
  return pack.buildings.find(({ id }) => id === kind)?.ability;
}

/**
 * All of a clan's tokens, loose or on buildings.
 * @param {Pack} pack
 * @param {Clan} clan
 */
export function tokensOf(pack, { village, loose }) {
  const tokens = { ...loose };
  for (const building of village) {
    const resource = abilityOf(pack, building)?.resource;
    if (resource) tokens[resource] += building.tokens;
  }
  return tokens;
}

/**
 * The cards whose place the viewer does not know: the deck, with the hand if that is hidden.
 * @param {Clan} clan
 * @returns {string[]}
 */
export function unseenOf({ unseen, secrets }) {
  const both = Object.entries(unseen).flatMap(([id, count]) => Array(count).fill(id));
  return without(both, secrets?.hand);
}

/**
 * Each id once, with how often it occurs.
 * @param {string[]} ids
 */
export function tally(ids) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts];
}

/**
 * What is left of `all` once each of `some` is taken out. Items are compared as JSON.
 * @template T
 * @param {T[]} all
 * @param {T[]} some
 */
export function without(all = [], some = []) {
  const left = [...all];
  for (const item of some) {
    const place = left.findIndex((each) => JSON.stringify(each) === JSON.stringify(item));
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}
