/** The door for a referee's or commentator's link. It works once, so opening it does not use it. */

import { factsOf } from "../affairs/places.js";
import { powersOf } from "../affairs/proposals.js";
import { insist, randomKey } from "./api.js";
import { fill, find, h } from "./dom.js";
import { keep, kept } from "./memory.js";
import { reasonOf } from "./notices.js";
import { named } from "./words.js";

/** @import { Frame } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {string} invite
 * @param {(token: string | undefined) => void} settle
 */
export function showOffice(frame, invite, settle) {
  const { table } = frame;
  const open = frame.status === "finished" ? [] : frame.officials.filter(({ present }) => !present);
  const watch = h("button", { onclick: () => settle(undefined) }, "Just watch");
  const accept = h("button", { class: "primary", onclick }, "Accept");
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const unanswered = () => (kept(table).office?.invite === invite ? kept(table).office : undefined);

  /** With the same key, a request whose reply was lost gives the same token. */
  async function onclick() {
    const { key } = unanswered() ?? { key: randomKey() };
    keep(table, { office: { invite, key } });
    accept.disabled = true;
    try {
      settle((await insist(`/tables/${table}/officials`, { key, body: { invite } })).token);
    } catch (error) {
      problem.textContent = reasonOf(error);
      problem.hidden = accept.disabled = false;
    }
  }

  if (open.length === 0 && !unanswered()) {
    const advice =
      "If you did not use it yourself, on another device, tell the players: somebody else holds your place.";
    return fill(
      find("#door"),
      h("h2", {}, "This link has been used or withdrawn"),
      h("p", {}, advice),
      watch,
    );
  }
  const roles = open.map(({ role }) => role).join(" or ") || "official";
  const seated = frame.players.flatMap((player, seat) => (player ? [seat] : []));
  fill(
    find("#door"),
    h("h2", {}, `You are asked to be the ${roles}`),
    seated.length > 0 && h("p", {}, `At the table: ${named(frame, seated)}.`),
    factsOf(frame).map((fact) => h("p", {}, fact)),
    open.map(({ role }) => h("p", {}, powersOf(role))),
    h("p", {}, "The link works once, so accept only if it was meant for you."),
    problem,
    h("div", { class: "row" }, accept, watch),
  );
}
