/** The table's menu. Each part of the page adds its own entries to one of the sections. */

import { noticesButton } from "../notify/table.js";
import { receiptsSection } from "../receipts/download.js";
import { fill, find, h } from "./dom.js";
import { watchLink } from "./links.js";
import { seatPanel } from "./seat.js";

/** @import { Child } from "./dom.js" */
/** @import { Play } from "./play.js" */
/** @typedef {(play: Play) => Child | Child[]} Entries Made each time that the menu opens. */

const SECTIONS = {
  you: section("Just for you", "You"),
  links: section("Links", "Links"),
  moves: section("Moves", "Moves"),
  time: section("Your time", "Time"),
  proposals: section("Put to the vote", "Votes"),
  leaving: section("Leave the game", "Leave"),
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
  return h("div", { class: "menu-entry" }, button, h("p", { class: "quiet" }, outcome));
}

/** @param {Play} play */
export function openMenu(play) {
  /** @type {HTMLElement[]} On a narrow screen the menu is long, and these lead to its sections. */
  const jumps = [];

  /** @param {ReturnType<typeof section>[]} sections */
  function column(...sections) {
    const drawn = sections.flatMap(({ title, short, entries }) => {
      const parts = entries.flatMap((each) => each(play)).filter(Boolean);
      if (parts.length === 0) return [];
      const part = h("section", { "aria-label": title }, h("h2", {}, title), parts);
      jumps.push(h("button", { class: "plain", onclick: () => part.scrollIntoView() }, short));
      return part;
    });
    return drawn.length > 0 && h("div", { class: "menu-column" }, drawn);
  }

  const { you, links, moves, time, proposals, leaving } = SECTIONS;
  const columns = [column(you, links), column(moves, time, proposals, leaving)];
  const close = h("button", { autofocus: true, onclick: () => menu().close() }, "Close");
  const nav = jumps.length > 2 && h("nav", { "aria-label": "Sections" }, jumps);
  fill(menu(), h("header", { class: "row apart" }, h("h2", {}, "This table"), close, nav), columns);
  menu().showModal();
}

/**
 * @param {string} title
 * @param {string} short
 */
function section(title, short) {
  return { title, short, entries: /** @type {Entries[]} */ ([]) };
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
