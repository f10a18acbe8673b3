/** Small pieces that the audit's sections share. */

import { h } from "../shell/dom.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Audit, Move } from "./types.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/**
 * @param {string} id
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function section(id, title, ...children) {
  const heading = h("h2", { id: `${id}-title` }, title);
  return h("section", { id, "aria-labelledby": heading.id }, heading, ...children);
}

/**
 * @param {string} summary
 * @param {(Child | Child[])[]} children
 */
export function folded(summary, ...children) {
  return h("details", {}, h("summary", {}, summary), ...children);
}

/**
 * @param {string} text
 * @param {string} kind
 */
export function tag(text, kind) {
  return h("span", { class: `tag ${kind}` }, text);
}

/**
 * @param {Audit} audit
 * @param {number} seq
 */
export function auditUrl(audit, seq) {
  return `/tables/${audit.table}/audit/${seq}`;
}

/**
 * @param {Audit} audit
 * @param {number} seq
 * @param {number | null} seat Through whose eyes, once the game has ended.
 */
export function positionUrl(audit, seq, seat = null) {
  const eyes = audit.status === "finished" && seat !== null ? `&as=${seat}` : "";
  return `/tables/${audit.table}?at=${seq}${eyes}`;
}

/** @param {Move} move */
export function byline({ name, by_bot: byBot, at }) {
  const standIn = byBot && !/ bot( \d+)?$/.test(name ?? "");
  const who = standIn ? `${name}, played by a bot` : (name ?? "At the table");
  return [h("strong", {}, who), " · ", h("time", { datetime: at }, WHEN.format(new Date(at)))];
}

/** @param {Move} move */
export function saying({ said }) {
  return said && h("p", { class: "said" }, h("q", {}, said));
}
