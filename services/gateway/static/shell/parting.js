/** What a tab shows once its token has ended: why, and the way to go on as a watcher. */

import { fill, h } from "./dom.js";
import { dropToken } from "./memory.js";
import { trouble } from "./notices.js";

/**
 * @param {string} table
 * @param {string | undefined} token
 * @param {Error} why
 */
export function drawParting(table, token, why) {
  if (document.querySelector("#parting")) return;
  const watch = () => {
    dropToken(table, token);
    location.reload();
  };
  const box = h("dialog", { id: "parting", "aria-label": "This link has ended", onclose: watch });
  fill(
    box,
    h("h2", {}, "This link has ended"),
    h("p", {}, why.message),
    h("button", { class: "primary", onclick: watch }, "Watch the game"),
  );
  trouble("link", false);
  document.body.appendChild(box).showModal();
}
