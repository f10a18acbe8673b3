/** Who is at the table now: the count of watchers, and a mark on each seat that is there. */

import { find, h } from "../shell/dom.js";

/** @import { Presence } from "./types.js" */

/** @type {number[]} */
let seats = [];

/** @param {Presence} presence */
export function drawPresence(presence) {
  seats = presence.seats;
  const watching = find("#watching");
  find("b", watching).textContent = String(presence.watchers);
  watching.hidden = presence.watchers === 0;
  for (const mark of document.querySelectorAll(".online")) {
    mark.toggleAttribute("hidden", !seats.includes(Number(mark.getAttribute("data-online"))));
  }
}

/** @param {number} seat */
export function onlineMark(seat) {
  return h("span", {
    class: "online",
    role: "img",
    "aria-label": "Online",
    title: "Online",
    "data-online": seat,
    hidden: !seats.includes(seat),
  });
}
