/** The table's menu. Each part of the page adds its own entries to one of the sections. */

import { noticesButton } from "../notify/table.js";
import { receiptsSection } from "../receipts/download.js";
import { fill, find, h } from "./dom.js";
import { watchLink } from "./links.js";
import { seatPanel } from "./seat.js";

/** @import { Child } from "./dom.js" */
/** @import { Play } from "./play.js" */
/** @typedef {(play: Play) => Child | Child[]} Entries Made each time that the menu opens. */

/** @satisfies {Record<string, {title: string, entries: Entries[]}>} */
const SECTIONS = {
  moves: { title: "Moves", entries: /** @type {Entries[]} */ ([]) },
  proposals: { title: "Put to the vote", entries: /** @type {Entries[]} */ ([]) },
  leaving: { title: "Leave the game", entries: /** @type {Entries[]} */ ([]) },
  you: { title: "Just for you", entries: /** @type {Entries[]} */ ([]) },
  links: { title: "Links", entries: /** @type {Entries[]} */ ([]) },
};

/**
 * @param {keyof typeof SECTIONS} section
 * @param {Entries} entries
 */
export function addToMenu(section, entries) {
  SECTIONS[section].entries.push(entries);
}

/**
 * A button that closes the menu and acts, beside words that say what will happen.
 * @param {string} label It ends in "…" if a dialog asks before anything happens.
 * @param {string} outcome
 * @param {() => unknown} act
 */
export function entry(label, outcome, act) {
  const onclick = () => {
    menu().close();
    act();
  };
  const button = h("button", { onclick, "aria-description": outcome }, label);
  return h("div", { class: "entry" }, button, h("p", { class: "quiet" }, outcome));
}

/** @param {Play} play */
export function openMenu(play) {
  /** @param {(keyof typeof SECTIONS)[]} names */
  function column(...names) {
    const sections = names.flatMap((name) => {
      const { title, entries } = SECTIONS[name];
      const parts = entries.flatMap((each) => each(play)).filter(Boolean);
      return parts.length > 0
        ? h("section", { "aria-label": title }, h("h2", {}, title), parts)
        : [];
    });
    return sections.length > 0 && h("div", { class: "menu-column" }, sections);
  }

  const close = h("button", { autofocus: true, onclick: () => menu().close() }, "Close");
  fill(
    menu(),
    h("header", { class: "row apart" }, h("h2", {}, "This table"), close),
    column("you", "links"),
    column("moves", "proposals", "leaving"),
  );
  menu().showModal();
}

function menu() {
  return /** @type {HTMLDialogElement} */ (find("#menu"));
}

addToMenu("you", ({ frame, token }) => token && seatPanel(frame, token));
addToMenu(
  "you",
  ({ frame, token }) =>
    token &&
    frame.seat !== null &&
    frame.status !== "finished" &&
    noticesButton(frame.table, token),
);
addToMenu("you", ({ frame, token }) => token && receiptsSection(frame.table));
addToMenu("links", ({ frame }) => watchLink(frame.table));
