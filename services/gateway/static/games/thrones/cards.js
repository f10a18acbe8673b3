/** The faces of cards, with the texts that the server makes from the pack, and a closer look. */

import { classes, h, openSheet } from "../../shell/kit.js";
import { count, icon } from "./art.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { War } from "./types.js" */

/**
 * Any card, by its id.
 * @param {War} war
 * @param {string} id
 * @param {string} [house] Whose points an objective shows.
 */
export function drawCard(war, id, house) {
  const { pack, view } = war;
  /** @type {(kind: string, corner: Child, ...rest: Child[]) => HTMLElement} */
  const face = (kind, corner, ...rest) =>
    h(
      "div",
      { class: `card ${kind}` },
      h("header", {}, corner, h("b", {}, war.name(id))),
      war.text(id) && h("p", {}, war.text(id).split(". ").join(".\n")),
      rest,
    );

  const leader = pack.house_cards.find((card) => card.id === id);
  if (leader) {
    const signs = [...Array(leader.swords).fill("sword"), ...Array(leader.forts).fill("fort")];
    const label = `Swords: ${leader.swords}, forts: ${leader.forts}`;
    return face(
      `leader of-${leader.house}`,
      h("strong", { title: "Strength" }, leader.strength),
      signs.length > 0 && h("footer", { role: "img", "aria-label": label }, signs.map(icon)),
      icon(leader.house),
    );
  }
  const objective = pack.objectives.find((card) => card.id === id);
  if (objective) {
    const holder = view.houses.find((each) => each.id === house);
    const held = [holder?.special_objective, ...(holder?.secrets?.objectives ?? [])];
    const met = held.some((card) => card?.id === id && card.met);
    return face(
      classes("objective", { met }),
      house ? count("laurel", objective.points[house], "Points") : icon("laurel"),
      met && h("footer", {}, "✓ Met now"),
    );
  }
  const omen = pack.westeros_cards.find((card) => card.id === id);
  return face(omen ? "omen" : "horde", (!omen || omen.wildling_icon) && icon("wildling"));
}

/**
 * House cards or objectives, each once and in the pack's order, which has the strongest first.
 * @param {War} war
 * @param {string[]} ids
 */
export function inOrder({ pack }, ids) {
  return [...pack.house_cards, ...pack.objectives]
    .map(({ id }) => id)
    .filter((id) => ids.includes(id));
}

/**
 * A titled row of cards, or nothing if there are none.
 * @param {string} title
 * @param {HTMLElement[]} cards
 */
export function shelf(title, cards) {
  if (cards.length === 0) return null;
  return h("section", {}, h("h3", {}, title), h("div", { class: "cards" }, cards));
}

/**
 * Show something over the board until it is closed.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function lookCloser(title, ...content) {
  openSheet(title, h("div", { class: "thrones closer" }, ...content));
}
