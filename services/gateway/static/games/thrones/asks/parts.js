/** What the questions share: the dock's controls, and reading and editing drafts. */

import { chosen, h, target } from "../../../shell/kit.js";
import { inline, orderToken, unitPiece } from "../art.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Command } from "../../../shell/types.js" */
/** @import { Display, Figure, Tap, War } from "../types.js" */

/** @param {Child[]} words */
export function hint(...words) {
  return h("p", { class: "hint" }, words);
}

/** @param {(Child | Child[])[]} tiles */
export function tray(...tiles) {
  return h("div", { class: "tray" }, ...tiles);
}

/**
 * A picture with words under it. Without a tap it is shown dim.
 * @param {Child} picture
 * @param {Child} words
 * @param {Tap | undefined} tap
 * @param {boolean} [picked]
 */
export function tile(picture, words, tap, picked) {
  const element = chosen(
    h("div", { class: "tile" }, picture, words && h("span", {}, words)),
    Boolean(picked),
  );
  if (!tap) Object.assign(element, { role: "button", ariaDisabled: "true" });
  return tap ? target(element, tap.label, tap.act) : element;
}

/**
 * The lit areas by name, for a keyboard, and for those that lie outside the map's window.
 * @param {War} war
 * @param {Display} display
 */
export function litAreas(war, display) {
  const chips = Object.entries(display.lit).map(([id, { label, act }]) => {
    const asGround = war.drafts.length > 0 || war.view.step?.type === "retreating";
    const laid = asGround ? undefined : display.orders[id];
    const order = war.pack.orders.find((each) => each.id === laid?.order);
    const chip = h("div", {}, laid && inline(orderToken(laid.house, order), 52), war.name(id));
    return chosen(target(chip, label, act), display.chosen.includes(id));
  });
  return chips.length > 0 && h("div", { class: "chips" }, chips);
}

/**
 * @param {Figure} figure
 * @param {Child} words
 */
export function figureTile(figure, words) {
  const picture = inline(
    unitPiece({ ...figure, mark: figure.mark === "doomed" ? "doomed" : undefined }),
  );
  return tile(picture, words, figure.tap, figure.mark === "picked");
}

/**
 * The list that the innermost draft has built so far.
 * @param {War} war
 * @param {string} field
 * @returns {any[]}
 */
export function drafted({ drafts }, field) {
  return drafts.at(-1)?.command[field] ?? [];
}

/**
 * Open a draft that the board has edited. The server says what may follow from it.
 * @param {War} war
 * @param {string} label
 * @param {Command} command
 */
export function redraft({ host }, label, command) {
  host.choose({ label, command, draft: true });
}

/**
 * @template T
 * @param {T[]} list
 * @param {T} item
 */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}
