/** Who is logged in, and the masthead's link that says so. Every page loads this. */

import { call, insist } from "./api.js";
import { fill, find, h } from "./dom.js";
import { SESSION, replaceToken } from "./memory.js";

/**
 * @typedef {object} Account
 * @property {string} name
 * @property {string | null} email
 * @property {string | null} unconfirmed_email
 */

/** @type {Promise<{account: Account | null, mail: boolean, require_account: boolean}>} */
export const session = insist("/session").catch(() => ({ account: null }));

/**
 * A link to the log-in page, which leads back here.
 * @param {string} text
 */
export function logInLink(text) {
  return leadBack(h("a", {}, text));
}

/**
 * Move a guest's seat into the account. This browser then holds it by the log-in alone.
 * @param {string} table
 * @param {string} token
 */
export async function claim(table, token) {
  await call("/account/seats", { body: { table, token } });
  replaceToken(table, token, SESSION);
}

/**
 * An invite in the address goes along, in the fragment. A seat's token or a ticket does not.
 * @param {HTMLElement} link
 */
function leadBack(link) {
  function aim() {
    const invite = location.hash.startsWith("#invite=") ? location.hash : "";
    const next = new URLSearchParams({ next: location.pathname + location.search + invite });
    link.setAttribute("href", `/account/login#${next}`);
  }
  aim();
  link.addEventListener("click", aim);
  return link;
}

session.then(({ account }) => {
  const link = find("#account-link");
  if (!account && location.pathname.startsWith("/account")) return;
  if (!account) leadBack(link);
  link.ariaLabel = account ? `Your account: ${account.name}` : "Log in";
  fill(find("span", link), account?.name ?? "Log in");
  link.hidden = false;
});
