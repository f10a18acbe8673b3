/** A combat in words, for the text board. */

import { signed } from "../../shell/kit.js";
import { facts, list, part } from "../../shell/prose.js";
import * as words from "./words.js";

/** @import { Outcome, Side, Tally, War } from "./types.js" */

/**
 * The one that is being fought, or else the last.
 * @param {War} war
 */
export function describeCombat(war) {
  const { combat: now, last_combat: last } = war.view;
  /** @type {(title: string, outcome: Outcome, sides: Side[]) => HTMLElement | undefined} */
  const told = (title, outcome, [attacker, defender]) =>
    part(
      title,
      words.verdictOf(war, outcome),
      side(war, "attacks", outcome.attacker, attacker),
      side(war, "defends", outcome.defender, defender),
    );
  if (!now) return last && told(`Last combat: ${war.name(last.area)}`, last, []);
  const outcome = { ...now, attacker: now.attacker.tally, defender: now.defender.tally };
  const title = `Combat in ${war.name(now.area)}, attacked from ${war.name(now.origin)}`;
  return told(title, outcome, [now.attacker, now.defender]);
}

/**
 * @param {War} war
 * @param {string} verb
 * @param {Tally} tally
 * @param {Side | undefined} fighting
 */
function side(war, verb, { house, terms, total, swords, forts, skulls }, fighting) {
  const sealed = war.view.houses.find(({ id }) => id === house)?.has_sealed;
  const choosing = fighting && war.view.step?.type === "arming";
  const sum = terms.map((term) => {
    const source = [words.sourceOf(war, term), words.unitsOf(war, term.units ?? [])];
    return `${source.filter(Boolean).join(", ")}: ${signed(term.amount)}`;
  });
  return part(
    `${war.who(house)} ${verb} with strength ${total}`,
    list(sum),
    facts({
      Card: choosing ? (sealed ? "sealed" : "not yet chosen") : words.cardOf(war, fighting?.card),
      "Tides card": fighting?.tide && war.name(fighting.tide),
      Routed: words.unitsOf(war, fighting?.routed ?? []),
      Swords: swords || false,
      Forts: forts || false,
      Skulls: skulls || false,
    }),
  );
}
