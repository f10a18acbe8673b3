/** What is shown in place of the board while seats are free. */

import { noticesButton } from "../notify/table.js";
import { insist } from "./api.js";
import { fill, find, h } from "./dom.js";
import { inviteLink, personalLink } from "./links.js";
import { SESSION } from "./memory.js";

/**
 * @param {string} table
 * @param {string | undefined} token
 */
export async function drawGathering(table, token) {
  const links = token
    ? [
        inviteLink(table, (await insist(`/tables/${table}/invite`, { token })).invite),
        token !== SESSION && personalLink(table, token),
        noticesButton(table, token),
      ]
    : [];
  const local =
    !document.body.dataset.publicUrl &&
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  fill(
    find("#gathering"),
    h("h2", {}, token ? "Now invite your company" : "The players are gathering"),
    h("p", {}, "The game starts by itself when every seat is taken."),
    links,
    token &&
      local &&
      h(
        "p",
        { class: "quiet" },
        "These links work only on this computer. To play across a network, start the server with --host and --public-url.",
      ),
  );
}
