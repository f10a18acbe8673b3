/** The land cards of the track, and how each came to its place since the last drawing. */

import { classes, move, svg } from "../../shell/kit.js";
import { landCard, plate, stamp, terrainName } from "./art.js";
import { laneOf, shifted } from "./layout.js";

/** @import { Layout } from "./layout.js" */
/** @import { Box, CardId, Faces, Pack, Point, View } from "./types.js" */

/**
 * @typedef {object} Card
 * @property {CardId} id
 * @property {Faces} faces
 * @property {Box} box
 * @property {boolean} stacked Whether one half is above the other.
 * @property {number} height Higher cards lie on lower ones.
 * @property {Point} [spare] The half that sticks out and is no space, from the card's centre.
 * @property {Point} [number] Where its number is, from its centre: on the line between the sides.
 */

/**
 * Lowest first.
 * @param {View} view
 * @param {Layout} layout
 * @returns {Card[]}
 */
export function cardsOf({ track, path }, layout) {
  /** @type {Card[]} */
  const cards = track.slots.map(({ number, faces, shift, top }, column) => {
    const box = layout.box(column, shift ? laneOf(shift, 0.5) : 0, 1, 2);
    const within = (/** @type {number} */ lane) => {
      const { x, y } = layout.point(column, lane);
      return { x: x - box.x, y: y - box.y };
    };
    const looped = path.some(({ address }) => address === `${shift}${number}.1`);
    return {
      id: number,
      faces,
      box,
      stacked: !layout.upright,
      height: top === "slid" ? 2 : 0,
      spare: shift && !looped ? within(laneOf(shift, 1)) : undefined,
      number: within(0),
    };
  });
  for (const { side, west, cards: rings } of track.loops) {
    for (const [place, { faces }] of rings.entries()) {
      const box = layout.box(layout.columnOf(west) + 0.5, laneOf(side, place + 1), 2, 1);
      cards.push({
        id: `${side}${west}.${place + 1}`,
        faces,
        box,
        stacked: layout.upright,
        height: 1,
      });
    }
  }
  return cards.sort((one, other) => one.height - other.height);
}

/**
 * @param {Card} card
 * @param {View} view
 * @param {Pack} pack
 * @param {Layout} layout
 */
export function drawCard({ id, faces, box, stacked, height, spare, number }, view, pack, layout) {
  const touched = view.players.some((player) => player.touched.includes(id));
  const name = number ? `Card ${id}` : "Loop card";
  const terrains = faces.map((face) => terrainName(pack, face)).join(" and ");
  const element = svg(
    "g",
    {
      class: classes("card", { raised: height > 0 }),
      "data-card": id,
      "data-faces": faces.join(" "),
    },
    svg("title", {}, `${name}: ${terrains}${touched ? ", just changed by Loki" : ""}`),
    landCard(number && layout.mirrored ? [faces[1], faces[0]] : faces, box, stacked),
    spare &&
      svg(
        "g",
        { transform: `translate(${spare.x} ${spare.y})` },
        plate("spare", layout.box(0, 0), 1),
      ),
    number && cardNumber(id, number),
    touched && lokiMark({ x: box.width / 2 - 11, y: 11 - box.height / 2 }),
  );
  element.style.transform = shifted(box);
  return element;
}

/**
 * @param {CardId} id
 * @param {Point} point
 */
export function cardNumber(id, { x, y }) {
  const place = { class: "number", transform: `translate(${x} ${y})` };
  return svg("g", place, svg("circle", { r: 10 }), svg("text", {}, id));
}

/**
 * Loki's mark on what changed in each player's latest turn.
 * @param {Point} point
 */
export function lokiMark(point) {
  return svg(
    "g",
    { class: "loki-mark" },
    svg("circle", { cx: point.x, cy: point.y, r: 10 }),
    stamp("loki", point, 15),
  );
}

/**
 * Slide, swap or turn a card from where it was.
 * @param {SVGElement} element
 * @param {Card} card
 * @param {Card[]} before
 * @param {Card[]} now
 */
export function moveCard(element, card, before, now) {
  const was = before.find(({ id }) => id === card.id);
  if (!was) return move(element, [{ opacity: 0 }, { opacity: 1 }]);
  const left = (/** @type {Card} */ old) =>
    !now.some((each) => each.id === old.id && alike(each, old));
  const origin = alike(was, card) ? was : before.find((old) => alike(old, card) && left(old));
  if (!origin) {
    const turn = [{ transform: "rotate(-180deg)" }, { transform: "none" }];
    return move(element.querySelector(".land") ?? element, turn);
  }
  const [from, to] = [shifted(origin.box), shifted(card.box)];
  if (from !== to) move(element, [{ transform: from }, { transform: to }]);
}

/**
 * @param {Card} one
 * @param {Card} other
 */
function alike(one, other) {
  return one.faces.join() === other.faces.join();
}
