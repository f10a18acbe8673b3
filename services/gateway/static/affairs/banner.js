/** The parts that a banner is made of. */

import { classes, h } from "../shell/dom.js";

/** @import { Child } from "../shell/dom.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @typedef {object} Banner
 * @property {boolean} [settled] Whether it tells of something that is over.
 * @property {(Child | Child[])[]} lines
 * @property {Child[]} [actions]
 * @property {string | false} [call] What it wants of the viewer, said when it is out of sight.
 */

/** @param {Banner} banner */
export function banner({ settled, lines, actions = [], call }) {
  return h(
    "div",
    {
      class: classes("affair", { "affair-settled": settled, "affair-calling": call }),
      "data-call": call,
    },
    h("div", { class: "affair-words" }, ...lines),
    actions.some(Boolean) && h("div", { class: "row" }, actions),
  );
}

/**
 * @param {string} label
 * @param {number} about The banner's number, which keeps the focus in it through a redraw.
 * @param {() => unknown} onclick
 * @param {string} [look]
 */
export function action(label, about, onclick, look) {
  return h("button", { class: look, "data-key": `${about} ${label}`, onclick }, label);
}

/** @param {string | null | undefined} said */
export function quote(said) {
  return said && h("q", {}, h("bdi", {}, said));
}

/**
 * @param {string} table
 * @param {number} seq
 */
export function auditLink(table, seq, label = `Audit move ${seq}`) {
  return h("a", { href: `/tables/${table}/audit/${seq}`, target: "_blank" }, label);
}

/** @param {string} time */
export function when(time) {
  return WHEN.format(new Date(time));
}
