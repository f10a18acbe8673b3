/** The stacks that stand against buildings and monsters, and how each would fare. */

import { buildingName, piece } from "./pieces.js";

/** @import { Scene } from "../../shell/types.js" */
/** @import { Clash, Pack, View } from "./types.js" */
/** @typedef {{building: number, card: string}} Posting */

/**
 * @param {number | null} seat
 * @param {number} number
 */
export const buildingSite = (seat, number) => `building ${seat} ${number}`;
/** @param {string | number} which A foe's id, or a position on the Path. */
export const monsterSite = (which) => `monster ${which}`;

/**
 * The sign for what a stack must match, as its target shows it.
 * @param {Clash} clash
 */
export const barrierOf = ({ site }) => (site.startsWith("monster") ? "toughness" : "defence");

/**
 * The stacks on the table: of the attack that awaits its defender, or of the viewer's draft.
 * @param {Scene<View>} scene
 * @param {Pack} pack
 * @returns {Clash[]}
 */
export function clashesOf({ view, drafts }, pack) {
  const draft = drafts.at(-1)?.command;
  /** @type {(ids: string[], value: "attack" | "defence") => number} */
  const sum = (ids, value) => ids.reduce((all, id) => all + (piece(pack, id)[value] ?? 0), 0);
  /** @type {(site: string, name: string, defence: number, cards: string[], guards?: string[]) => Clash} */
  const clash = (site, name, defence, cards, guards = []) => {
    const [strength, guard] = [sum(cards, "attack"), sum(guards, "defence")];
    return { site, name, cards, strength, defence, guards, guard };
  };
  if (draft?.type === "fight") {
    const id = typeof draft.monster === "number" ? view.row[draft.monster - 1] : draft.monster;
    const { name, toughness = 0 } = piece(pack, id);
    return [clash(monsterSite(draft.monster), name, toughness, draft.cards ?? [])];
  }
  const defender = view.attack?.defender ?? (draft?.type === "attack" ? draft.defender : null);
  if (defender === null) return [];
  /** @type {Posting[]} */
  const postings = draft?.cards ?? [];
  const clan = view.clans[defender];
  return clan.village.flatMap(({ defence }, number) => {
    const posted = postings.filter(({ building }) => building === number).map(({ card }) => card);
    const assault = view.attack?.assaults.find(({ building }) => building === number);
    const [site, name] = [buildingSite(defender, number), buildingName(pack, clan, number)];
    if (assault) return [clash(site, name, assault.defence, assault.cards, posted)];
    return posted.length > 0 ? [clash(site, name, defence, posted)] : [];
  });
}

/**
 * What a defender faces, or what an attacker's stack lacks. Nothing, if it lacks nothing.
 * @param {Clash} clash
 * @param {View} view
 */
export function verdictOf({ strength, defence, guard }, { attack }) {
  const lack = defence + guard - strength;
  if (attack) return lack > 0 ? "holds" : "falls";
  return lack > 0 && `${lack} short`;
}
