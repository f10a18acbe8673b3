/** The menu: links, and what a seat may do about the table, such as resigning. */

import { receiptsSection } from "../receipts/download.js";
import { noticesButton } from "../notify/table.js";
import { fill, find, h } from "./dom.js";
import { watchLink } from "./links.js";
import { seatPanel } from "./seat.js";

/** @import { Play } from "./play.js" */
/** @import { Option } from "./types.js" */

/** @param {Play} play */
export function openMenu(play) {
  const { table, table_options: options } = play.frame;
  const menu = dialog("#menu");

  /** @param {Option} option */
  function ask(option) {
    menu.close();
    confirm(option.label, () => play.chooseForTable(option));
  }

  fill(
    menu,
    h("h2", {}, "This table"),
    play.token && seatPanel(play.frame, play.token),
    watchLink(table),
    play.token && receiptsSection(table),
    play.token && play.frame.status !== "finished" && noticesButton(table, play.token),
    h(
      "div",
      { class: "row apart" },
      options.map((option) =>
        h("button", { class: "danger", onclick: () => ask(option) }, `${option.label}…`),
      ),
      h("button", { autofocus: true, onclick: () => menu.close() }, "Close"),
    ),
  );
  menu.showModal();
}

/**
 * @param {string} label
 * @param {() => void} act
 */
function confirm(label, act) {
  const box = dialog("#confirm");
  fill(
    box,
    h("h2", {}, `${label}?`),
    h("p", {}, "This cannot be undone."),
    h(
      "form",
      { method: "dialog", class: "row apart" },
      h("button", { class: "danger", onclick: act }, label),
      h("button", { autofocus: true }, "Keep playing"),
    ),
  );
  box.showModal();
}

/** @param {string} selector */
function dialog(selector) {
  return /** @type {HTMLDialogElement} */ (find(selector));
}
