/** The two strips under the prompt bar: trouble with the connection, and refusals. */

import { Problem } from "./api.js";
import { fill, find, h } from "./dom.js";

const TROUBLES = {
  store: "The server cannot save moves just now. Trying yours again…",
  move: "Your move has not been confirmed yet. Trying again…",
  opening: "The server cannot reach its games just now. Trying again…",
  link: "Connection lost. Reconnecting…",
  release: "Meadhall has been updated. This page will reload when you have finished.",
};
/** @type {Set<string>} */
const troubled = new Set();

/**
 * Of several troubles, the one listed first is shown.
 * @param {keyof typeof TROUBLES} kind
 * @param {boolean} now
 */
export function trouble(kind, now) {
  if (now) troubled.add(kind);
  else troubled.delete(kind);
  const strip = find("#connection");
  const text = Object.entries(TROUBLES).find(([each]) => troubled.has(each))?.[1] ?? "";
  if (strip.textContent !== text) strip.textContent = text;
  strip.hidden = !text;
}

/** @param {unknown} error */
export function refuse(error) {
  const strip = find("#refusal");
  const rule = error instanceof Problem && error.rule;
  fill(
    strip,
    h(
      "span",
      {},
      reasonOf(error),
      " ",
      rule && h("a", { href: error.ruleUrl, target: "_blank" }, rule),
    ),
    h("button", { class: "plain", "aria-label": "Dismiss", onclick: dismiss }, "×"),
  );
  strip.hidden = false;
}

export function dismiss() {
  find("#refusal").hidden = true;
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : "Something failed to load. Reload the page.";
}
