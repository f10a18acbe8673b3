/** Notices on the table's page: the offer on joining, the dialog, and arriving by a notice's link. */

import { logInLink, session } from "../shell/account.js";
import { call } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { refuse } from "../shell/notices.js";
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
    { class: "menu-entry" },
    h("button", { onclick }, "Notices…"),
    h("p", { class: "quiet" }, "Hear when it is your turn."),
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
  const { account } = await session;
  if (account && own.by_account && own.contacts.length === 0) {
    const wide = "/account/notices";
    const { element } = new NoticePanel(wide, undefined, await call(wide), account);
    return show("Notices", h("p", {}, "These are for all your games."), element);
  }
  const others = [" Those of ", h("a", { href: "/notices" }, "your account"), " are sent as well."];
  const { element } = new NoticePanel(path, token, own, account);
  show("Notices", h("p", {}, "These are for this game.", own.by_account && others), element);
}

/** @param {string} slip What lets a guest ask for a link by mail, or empty. */
function showWaysIn(slip) {
  const action = `/notices/recall/${encodeURIComponent(slip)}`;
  const logIn = logInLink("Log in");
  logIn.className = slip ? "button" : "button primary";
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
      logIn,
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
