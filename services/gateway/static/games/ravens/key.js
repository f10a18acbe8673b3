/** What the board's signs mean. */

import { picture, svg } from "../../shell/kit.js";
import { token } from "./art.js";
import { back } from "./hand.js";
import { lokiMark } from "./land.js";
import { arrow, spot } from "./route.js";

/** @import { SignGroup } from "../../shell/types.js" */
/** @import { Pack, Race } from "./types.js" */

const MIDDLE = { x: 0, y: 0 };

/**
 * @param {Race} scene
 * @param {Pack} pack
 * @returns {SignGroup[]}
 */
export function key({ view, names, seat }, pack) {
  const own = seat ?? view.active ?? 0;
  const ravens = view.players.map(({ raven }, each) => ({
    picture: drawn(100, each, token(each)),
    name: `${names[each]}'s raven`,
    meaning: raven,
  }));
  const trail = [svg("polyline", { points: "0,0 16,0" }), spot(own, { x: -5, y: 0 })];
  const marks = [
    { picture: picture("hall"), name: "Odin's hall", meaning: "The start and the finish." },
    {
      picture: drawn(24, own, arrow(MIDDLE, 0, 1.2)),
      name: "The way ahead",
      meaning: "For the raven of that colour.",
    },
    {
      picture: drawn(32, own, svg("g", { class: "trail" }, trail)),
      name: "Latest flight",
      meaning: "With a spot wherever the raven stood.",
    },
    {
      picture: drawn(26, own, lokiMark(MIDDLE)),
      name: "Changed by Loki",
      meaning: "In either player's latest turn.",
    },
  ];
  const cards = [
    { picture: back("flight"), name: "Flight card", meaning: "Shows one terrain." },
    { picture: back("loki"), name: "Loki card", meaning: "Offers two tricks." },
  ];
  return [
    { title: "On the track", signs: [...ravens, ...marks] },
    {
      title: "Terrains",
      signs: pack.terrains.map(({ id, name }) => ({ picture: picture(id), name })),
    },
    { title: "Card backs", signs: cards },
  ];
}

/**
 * @param {number} size Of the mark, which lies around the origin.
 * @param {number} seat
 * @param {SVGElement} mark
 */
function drawn(size, seat, mark) {
  const viewBox = `${-size / 2} ${-size / 2} ${size} ${size}`;
  return svg("svg", { class: "picture", viewBox, "--seat": `var(--seat-${seat})` }, mark);
}
