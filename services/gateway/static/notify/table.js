/** Notices on the table's page: the offer on joining, the dialog, and arriving by a notice's link. */

import { call } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { refuse } from "../shell/notices.js";
import { accountPanel, logInLink } from "./account.js";
import { NoticePanel } from "./panel.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Notices } from "./types.js" */

/** Read before the door tidies the address. */
const arrival = new URLSearchParams(location.hash.slice(1)).get("notice");
const wish = h("input", { type: "checkbox" });

/** For the form by which somebody sits down. */
export function noticeOffer() {
  return h("label", { class: "tick" }, wish, "Tell me when to move, by mail, chat or this browser");
}

/**
 * Once it is settled who the viewer is.
 * @param {string} table
 * @param {string | undefined} token
 */
export function followUpNotices(table, token) {
  if (token && wish.checked) openNotices(table, token).catch(refuse);
  if (!token && arrival !== null) showWaysIn(arrival);
}

/**
 * @param {string} table
 * @param {string} token
 */
export function noticesButton(table, token) {
  const onclick = () => openNotices(table, token).catch(refuse);
  return h(
    "div",
    { class: "link row apart" },
    h("span", {}, "Hear when it is your turn."),
    h("button", { onclick }, "Notices…"),
  );
}

/**
 * @param {string} table
 * @param {string} token
 */
async function openNotices(table, token) {
  const path = `/tables/${table}/notices`;
  for (const other of document.querySelectorAll("dialog")) other.close();
  /** @type {Notices} */
  const own = await call(path, { token });
  const wide =
    own.by_account &&
    own.contacts.length === 0 &&
    (await call("/account/notices").then(accountPanel, () => undefined));
  const also = own.by_account && [
    " So are those of ",
    h("a", { href: "/notices" }, "your account"),
    ".",
  ];
  show(
    "Notices",
    h("p", {}, wide ? "These are for all your games." : "These are for this game.", !wide && also),
    (wide || new NoticePanel(path, token, own)).element,
  );
}

/** @param {string} slip What lets a guest ask for a link by mail, or empty. */
function showWaysIn(slip) {
  const action = `/notices/recall/${encodeURIComponent(slip)}`;
  show(
    "Open your seat",
    h(
      "p",
      {},
      "This browser does not know your seat yet. Log in, or open your personal link, which is in the menu on the device where you sat down.",
    ),
    h(
      "form",
      { class: "row", method: "post", action },
      slip && h("button", { class: "primary" }, "Mail me a link to my seat"),
      logInLink(slip ? "button" : "button primary"),
    ),
  );
}

/**
 * @param {string} heading
 * @param {Child[]} parts
 */
function show(heading, ...parts) {
  const box = h("dialog", { "aria-label": heading, onclose: () => box.remove() });
  const close = h("button", { onclick: () => box.close() }, "Close");
  fill(box, h("div", { class: "row apart" }, h("h2", {}, heading), close), parts);
  document.body.append(box);
  box.showModal();
}
