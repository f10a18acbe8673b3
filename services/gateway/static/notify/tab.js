/** The tab's title and icon, which say when the table wants the viewer. */

import { wantedOf } from "../affairs/offers.js";
import { find, h } from "../shell/dom.js";
import { keepQuietTab, quietTab } from "../shell/memory.js";
import { isAwaited } from "../shell/words.js";

/** @import { Frame } from "../shell/types.js" */

/** @type {[game: string, frame: Frame] | undefined} */
let latest;

/**
 * @param {string} game
 * @param {Frame} frame
 */
export function markTab(game, frame) {
  latest = [game, frame];
  const marked = !quietTab() && wanted(frame);
  document.title = `${marked ? `${marked} · ` : ""}${game} · Meadhall`;
  const icon = find("link[rel=icon]");
  const picture = `/static/favicon${marked ? "-turn" : ""}.svg`;
  if (icon.getAttribute("href") !== picture) icon.setAttribute("href", picture);
}

/** @param {Frame} frame */
function wanted(frame) {
  return isAwaited(frame, frame.seat) ? "Your turn" : wantedOf(frame);
}

export function tabSwitch() {
  const box = h("input", { type: "checkbox", checked: !quietTab(), onchange });

  function onchange() {
    keepQuietTab(!box.checked);
    if (latest) markTab(...latest);
  }

  return h("label", { class: "tick" }, box, "Mark the tab's title and icon when it is my turn");
}
