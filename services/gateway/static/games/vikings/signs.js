/** The small marks that every part of the board uses. The pictures are in `art.svg`. */

import { chosen, classes, h, picture, svg, target } from "../../shell/kit.js";
import { barrierOf } from "./clashes.js";
import { RESOURCES } from "./pieces.js";

/** @import { Clash, Goods, Saga } from "./types.js" */

/**
 * A number on its emblem.
 * @param {"attack" | "defence" | "toughness" | "points"} kind
 * @param {number} number
 */
export function value(kind, number) {
  return svg(
    "svg",
    {
      class: `value ${kind}`,
      viewBox: "0 0 100 100",
      role: "img",
      "aria-label": `${kind} ${number}`,
    },
    svg("use", { href: `#${kind}` }),
    svg("text", { x: 50, y: 68, "font-size": number > 9 ? 46 : 56 }, number),
  );
}

/**
 * @param {string} resource
 * @param {number} number
 */
export function amount(resource, number) {
  const attributes = { class: "amount", role: "img", "aria-label": `${number} ${resource}` };
  return h("span", attributes, number, picture(resource));
}

/** @param {Goods} goods */
export function amounts(goods) {
  return RESOURCES.filter((each) => goods[each]).map((each) => amount(each, goods[each]));
}

/** @param {{basis: string}} entry */
export function standIn({ basis }) {
  return basis === "standin" && h("span", { class: "stand-in", title: "Stand-in values" }, "≈");
}

/** @param {number} seat */
export function emblem(seat) {
  return h("span", { class: "emblem", "--seat": `var(--seat-${seat})` }, picture(`clan-${seat}`));
}

/**
 * A stack's strength against what it must match.
 * @param {Clash} clash
 */
export function odds(clash) {
  const { strength, defence, guard } = clash;
  return h(
    "span",
    { class: classes("odds", { short: strength < defence + guard }) },
    value("attack", strength),
    value(barrierOf(clash), defence + guard),
  );
}

/**
 * Light a building or a monster if cards can go to it, and show the stack that is on it.
 * @param {HTMLElement} element
 * @param {string} site
 * @param {string} label
 * @param {Saga} saga
 */
export function contested(element, site, label, { muster, clashes }) {
  const clash = clashes.find((each) => each.site === site);
  if (clash) element.append(odds(clash));
  if (muster.aim === site) chosen(element);
  if (!muster.canReach(site)) return element;
  element.classList.add("reachable");
  return target(element, label, () => muster.tapSite(site));
}
