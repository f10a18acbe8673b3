/** The ways into a table that need neither eyes nor a mouse: skip links and the choice of text. */

import { find } from "./dom.js";
import { keepTextBoard, prefersTextBoard } from "./memory.js";
import { addToMenu, entry } from "./menu.js";

/** @type {Record<string, () => string[]>} For each skip link, where it leads: the first that shows. */
const SKIPS = {
  "#skip-to-choices": () => [
    "#text-choices [data-key]",
    "#prompt-actions :is(summary, button)",
    "#prompt-text",
  ],
  "#skip-to-board": () =>
    asText() ? ["#text-words"] : ["#board .target", "#board", "#stage :is(input, button)"],
  "#skip-to-log": () => ["#log"],
  "#skip-to-talk": () => ["#talk button", "#open-talk"],
};

/** Whether the board is shown as text. */
export function asText() {
  return document.body.classList.contains("as-text");
}

/** @param {() => void} onChange */
export function openAccess(onChange) {
  /** @param {boolean} text */
  function show(text) {
    document.body.classList.toggle("as-text", text);
    find("#skip-to-text").textContent = wayTo(!text);
  }

  function toggle() {
    keepTextBoard(!asText());
    show(!asText());
    onChange();
    focusFirst(asText() ? ["#text-choices"] : ["#board .target", "#board"]);
  }

  show(prefersTextBoard());
  find("#skip-to-text").addEventListener("click", toggle);
  find("#to-picture").addEventListener("click", toggle);
  for (const [link, places] of Object.entries(SKIPS))
    find(link).addEventListener("click", () => focusFirst(places()));
  find("#skips").hidden = false;
  addToMenu("you", () =>
    entry(
      wayTo(!asText()),
      "The text says all that the picture does, for a screen reader.",
      toggle,
    ),
  );
}

/** @param {boolean} text */
function wayTo(text) {
  return `Show the board as ${text ? "text" : "a picture"}`;
}

/** @param {string[]} selectors */
function focusFirst(selectors) {
  for (const selector of selectors) {
    for (const place of /** @type {NodeListOf<HTMLElement>} */ (
      document.querySelectorAll(selector)
    )) {
      if (place.tabIndex < 0) place.tabIndex = -1;
      place.focus();
      if (document.activeElement === place) return;
    }
  }
}
