/** What is shown in place of the board while seats are free. */

import { openingLink } from "../affairs/invites.js";
import { hostingPanel } from "../lobby/hosting.js";
import { noticesButton } from "../notify/table.js";
import { insist } from "./api.js";
import { fill, find, h } from "./dom.js";
import { inviteLink, personalLink } from "./links.js";
import { SESSION } from "./memory.js";

/**
 * @param {import("./types.js").Frame} frame
 * @param {string | undefined} token
 */
export async function drawGathering(frame, token) {
  const { table, seat } = frame;
  const seated = token && seat !== null;
  /** @type {{invite: string, others: import("../affairs/types.js").Opening[]}} */
  const invites = seated && (await insist(`/tables/${table}/invite`, { token }));
  const links = seated
    ? [
        inviteLink(table, invites.invite),
        ...invites.others.map((opening) => openingLink(frame, opening)),
        token !== SESSION && personalLink(table, token),
        noticesButton(table, token),
      ]
    : [];
  const local =
    !document.body.dataset.publicUrl &&
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  fill(
    find("#gathering"),
    h("h2", {}, seated ? "Now invite your company" : "The players are gathering"),
    h("p", {}, "The game starts by itself when every seat is taken."),
    links,
    seated &&
      local &&
      h(
        "p",
        { class: "quiet" },
        "These links work only on this computer. To play across a network, start the server with --host and --public-url.",
      ),
    hostingPanel(frame, token),
  );
}
