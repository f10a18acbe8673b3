/** At a table that is still gathering: inviting by name, leaving, cancelling, and sitting down. */

import { call, insist, randomKey } from "../shell/api.js";
import { fill, find, h } from "../shell/dom.js";
import { dropToken } from "../shell/memory.js";
import { reasonOf } from "../shell/notices.js";

/** @import { Frame } from "../shell/types.js" */
/** @typedef {{invited: {name: string, declined: boolean}[]}} Invitees */

const REFRESH_MS = 10_000;
const cancelling = h("button", {}, "Cancel the table…");

/**
 * Only the host may cancel. That is whoever has sat longest, so it changes as people leave.
 * @param {Frame} frame
 */
export function drawHost({ players, seat }) {
  const comings = players.map((player) => (player && !player.bot ? player.joined : Infinity));
  cancelling.hidden = seat !== comings.indexOf(Math.min(...comings));
}

/**
 * @param {Frame} frame
 * @param {string | undefined} token
 * @param {import("../shell/dom.js").Child[]} own What is for the viewer alone, set apart from invitations.
 */
export function hostingPanel(frame, token, own) {
  const { table, seat, open } = frame;
  if (!token) return open && h("a", { class: "button primary", href: "#invite=" }, "Take a seat");
  if (seat === null) return undefined;
  const path = `/tables/${table}/invitations`;
  const name = h("input", { required: true, maxlength: 40, "aria-label": "Account to invite" });
  const list = h("p", { class: "quiet", role: "status" });
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const ending = h("div", { class: "row" });

  /** @param {Invitees} reply */
  function show({ invited }) {
    const text = invited
      .map((each) => `${each.name} ${each.declined ? "has declined" : "is invited"}.`)
      .join(" ");
    if (list.textContent !== text) list.textContent = text;
  }

  /** @param {() => Promise<unknown>} request */
  async function attempt(request) {
    problem.hidden = true;
    await request().catch((error) => {
      problem.textContent = reasonOf(error);
      problem.hidden = false;
    });
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(async () => {
      show(await call(path, { token, body: { name: name.value } }));
      name.value = "";
    });
  }

  const leaving = { token, key: randomKey(), body: { command: { type: "leave_table" } } };
  async function leave() {
    await insist(`/tables/${table}/commands`, leaving);
    dropToken(table, token);
    location.assign("/");
  }

  function offerToCancel() {
    fill(ending, h("button", { onclick: () => attempt(leave) }, "Leave the table"), cancelling);
  }

  function askToCancel() {
    const cancel = () => attempt(() => call(`/tables/${table}/cancel`, { token, body: {} }));
    const keep = h("button", { onclick: offerToCancel }, "Keep waiting");
    fill(ending, h("button", { class: "danger", onclick: cancel }, "Cancel it for everyone"), keep);
    keep.focus();
  }

  const refresh = () => call(path, { token }).then(show, () => undefined);
  const timer = setInterval(() => {
    if (find("#gathering").hidden || !list.isConnected) clearInterval(timer);
    else if (list.textContent && !document.hidden) refresh();
  }, REFRESH_MS);
  refresh();
  cancelling.onclick = askToCancel;
  drawHost(frame);
  offerToCancel();
  return h(
    "div",
    {},
    h(
      "form",
      { class: "link", onsubmit },
      h("h3", {}, "Invite by name"),
      h("p", { class: "quiet" }, "Someone with an account here will find it among their games."),
      h("div", { class: "row" }, name, h("button", {}, "Invite")),
      list,
    ),
    open && h("p", {}, "This table is in the lobby, and anyone may sit down."),
    problem,
    h("div", { class: "own-seat" }, own),
    ending,
  );
}

export function drawCancelled() {
  fill(
    find("#gathering"),
    h("h2", {}, "This table was cancelled"),
    h("p", {}, "It was called off before every seat was taken."),
    h("a", { class: "button primary", href: "/" }, "Find another game"),
  );
}
