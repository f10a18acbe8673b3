/** A combat's two sums, term by term, each with the rule that it comes from. */

import { ruleUrl } from "../../shell/api.js";
import { classes, h, signed } from "../../shell/kit.js";
import { count, icon, inline, unitPiece } from "./art.js";
import { playerOf, showHouse } from "./houses.js";
import { sourceOf, unitsOf, verdictOf } from "./words.js";

/** @import { Outcome, Side, Tally, Term, War } from "./types.js" */

/** @type {Record<string, string>} */
const DOINGS = { attacker: "attacks", defender: "defends" };

/**
 * The combat that is being fought.
 * @param {War} war
 */
export function drawCombat(war) {
  const { combat } = war.view;
  if (!combat) return null;
  const { attacker, defender } = combat;
  const outcome = { ...combat, attacker: attacker.tally, defender: defender.tally };
  return war.showing(panel(war, "Combat in", outcome, [attacker, defender]), (v) => v.combat);
}

/**
 * The one before, so that a player who comes back can check it.
 * @param {War} war
 */
export function drawLastCombat(war) {
  const { combat, last_combat } = war.view;
  return (
    !combat &&
    last_combat &&
    war.showing(panel(war, "Last combat:", last_combat, []), (v) => v.last_combat)
  );
}

/**
 * @param {War} war
 * @param {string} lead
 * @param {Outcome} outcome
 * @param {Side[]} sides
 */
function panel(war, lead, outcome, sides) {
  const { area, attacker, defender, winner } = outcome;
  return h(
    "section",
    { class: "combat" },
    h("h3", {}, icon("sword"), `${lead} ${war.name(area)}`),
    column(war, "attacker", attacker, winner, sides[0]),
    column(war, "defender", defender, winner, sides[1]),
    winner && h("p", { class: "verdict" }, `${verdictOf(war, outcome)} `, ruleLink("GOT-12.10")),
  );
}

/**
 * @param {War} war
 * @param {string} role
 * @param {Tally} tally
 * @param {string | null} winner
 * @param {Side | undefined} side
 */
function column(war, role, { house, terms, total, swords, forts, skulls }, winner, side) {
  const { step, houses } = war.view;
  const sealed = houses.find(({ id }) => id === house)?.has_sealed;
  const secretTide = !terms.some(({ source }) => source === "tide") && side?.tide;
  const card = terms.find(({ source }) => source === "card")?.item;
  return h(
    "div",
    { class: classes(`side ${role} of-${house}`, { won: winner === house }) },
    h(
      "button",
      { "data-key": role, title: "See its cards", onclick: () => showHouse(war, house) },
      h(
        "span",
        {},
        h("b", {}, playerOf(war, house)),
        h("small", {}, `${war.name(house)} ${winner === house ? "wins" : DOINGS[role]}`),
      ),
      h("strong", { class: "total" }, total),
    ),
    h(
      "ul",
      {},
      terms.map((term) => line(war, house, term)),
      side &&
        step?.type === "arming" &&
        h("li", { class: "aside" }, sealed ? "Card sealed" : "Choosing a card…"),
      secretTide && h("li", { class: "aside" }, `Your secret: ${war.name(secretTide)}`),
    ),
    side && card && war.text(card) && h("p", { class: "aside" }, war.text(card)),
    h(
      "footer",
      {},
      swords > 0 && count("sword", swords, "Swords"),
      forts > 0 && count("fort", forts, "Forts"),
      skulls > 0 && count("skull", skulls, "Skulls"),
    ),
  );
}

/**
 * @param {War} war
 * @param {string} side
 * @param {Term} term
 */
function line(war, side, term) {
  const { source, amount, rule, house = side, units = [] } = term;
  const named = unitsOf(war, units);
  const pieces = units.map((unit) => inline(unitPiece({ house, unit })));
  return h(
    "li",
    { "data-source": source },
    h(
      "span",
      {},
      sourceOf(war, term),
      " ",
      named &&
        h("span", { class: "pieces", role: "img", "aria-label": named, title: named }, pieces),
      " ",
      ruleLink(rule),
    ),
    h("b", {}, source === "units" ? amount : signed(amount)),
  );
}

/** @param {string} rule */
function ruleLink(rule) {
  return h("a", { class: "rule-link", href: ruleUrl("thrones", rule), target: "_blank" }, rule);
}
