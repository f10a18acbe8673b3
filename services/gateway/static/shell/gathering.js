/** What is shown in place of the board while seats are free. */

import { openingLink } from "../affairs/invites.js";
import { hostingPanel } from "../lobby/hosting.js";
import { noticesButton } from "../notify/table.js";
import { insist } from "./api.js";
import { fill, find, h } from "./dom.js";
import { inviteLink, personalLink } from "./links.js";
import { SESSION } from "./memory.js";

const ONLY_HERE =
  "Links to this server work only on this computer. To play across a network, start it with --host and --public-url.";

/**
 * @param {import("./types.js").Frame} frame
 * @param {string | undefined} token
 */
export async function drawGathering(frame, token) {
  const { table, seat } = frame;
  const seated = token && seat !== null;
  /** @type {{invite: string, others: import("../affairs/types.js").Opening[]}} */
  const invites = seated && (await insist(`/tables/${table}/invite`, { token }));
  const local =
    !document.body.dataset.publicUrl &&
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const forOthers = seated && [
    inviteLink(table, invites.invite),
    ...invites.others.map((opening) => openingLink(frame, opening)),
    local && h("p", { class: "quiet" }, ONLY_HERE),
  ];
  const own = seated && [
    token !== SESSION && personalLink(table, token),
    noticesButton(table, token),
  ];
  fill(
    find("#gathering"),
    h("h2", {}, seated ? "Now invite your company" : "The players are gathering"),
    h("p", {}, "The game starts by itself when every seat is taken."),
    forOthers,
    hostingPanel(frame, token, own || []),
  );
}
