/** How a seat is held: by a personal link or by an account, and changing either. */

import { claim, logInLink, session } from "./account.js";
import { Problem, insist, randomKey } from "./api.js";
import { fill, h } from "./dom.js";
import { personalLink } from "./links.js";
import { SESSION, keep, kept, replaceToken } from "./memory.js";
import { reasonOf } from "./notices.js";

/**
 * What stands for a token, if the account that is logged in has a seat here.
 * @param {string} table
 */
export async function accountSeat(table) {
  if (!(await session).account) return undefined;
  const { seat } = await insist(`/tables/${table}`, { token: SESSION });
  return seat === null ? undefined : SESSION;
}

/**
 * The menu's part about this seat.
 * @param {import("./types.js").Frame} frame
 * @param {string} token
 */
export function seatPanel({ table, seat, status }, token) {
  if (seat === null) return personalLink(table, token);
  const owned = token === SESSION;
  const actions = h("div", { class: "row" });
  const problem = h("p", { class: "problem", role: "alert", hidden: true });

  async function addToAccount() {
    try {
      await claim(table, token);
      location.reload();
    } catch (error) {
      problem.textContent = reasonOf(error);
      problem.hidden = false;
    }
  }

  function askToRenew() {
    const renew = h("button", { class: "danger", onclick: startRenewal }, "Replace the link");
    fill(actions, h("span", {}, "Every earlier link to your seat will stop working."), renew);
    renew.focus();
  }

  /** The page starts afresh, since its socket ends with the old link. */
  function startRenewal() {
    keep(table, { renewing: { token, key: randomKey() } });
    location.reload();
  }

  session.then(({ account }) =>
    fill(
      actions,
      status !== "finished" && h("button", { onclick: askToRenew }, "Get a new link…"),
      !owned && account && h("button", { onclick: addToAccount }, "Add to my account"),
      !owned && !account && logInLink("Log in to keep this seat"),
    ),
  );
  const panel = owned
    ? h(
        "div",
        { class: "link" },
        h("h3", {}, "Your seat"),
        h("p", { class: "quiet" }, "It is in your account, and opens wherever you log in."),
      )
    : personalLink(table, token);
  panel.append(h("div", { class: "seat-actions" }, actions, problem));
  return panel;
}

/**
 * Send the request for a new link that this browser has stored. Sent again, it gives the same.
 * @param {string} table
 */
export async function finishRenewal(table) {
  const { renewing } = kept(table);
  if (!renewing) return;
  try {
    const { token } = await insist(`/tables/${table}/link`, { ...renewing, body: {} });
    if (renewing.token !== SESSION) replaceToken(table, renewing.token, token);
    showNewLink(table, token);
  } catch (error) {
    // After a fault of the server's, the link may have been replaced all the same.
    if (error instanceof Problem && error.status < 500) keep(table, { renewing: undefined });
    throw error;
  }
  keep(table, { renewing: undefined });
}

/**
 * @param {string} table
 * @param {string} token
 */
function showNewLink(table, token) {
  const box = h("dialog", { "aria-label": "Your new link", onclose: () => box.remove() });
  fill(
    box,
    h("h2", {}, "Your new link"),
    personalLink(table, token),
    h("button", { autofocus: true, onclick: () => box.close() }, "Close"),
  );
  document.body.appendChild(box).showModal();
}
