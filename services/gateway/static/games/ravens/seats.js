/** A player's side of the table: their raven, piles and hand, and for the viewer what to tap next. */

import { classes, counted, h, offered, offering, picture, svg, target } from "../../shell/kit.js";
import { landCard, terrainName, token } from "./art.js";
import { back, drawHand } from "./hand.js";

/** @import { Command } from "../../shell/types.js" */
/** @import { Faces, Race, Table } from "./types.js" */
/** @typedef {(command: Command, faces: Faces) => void} Preview */

/**
 * By the type of the options, then by how many drafts are open.
 * @type {Record<string, string[]>}
 */
const HINTS = {
  draw: ["Tap a pile to draw from it."],
  discard: ["Tap a card to discard it.", "Tap another card to discard."],
  rotate: ["Tap the land card to rotate."],
  remove: ["Tap the land card to remove."],
  swap: ["", "Tap the first card to swap.", "Tap the card to swap it with."],
  slide: ["", "Tap the land card to slide.", "Tap the side to slide it toward."],
  place_loop: ["Tap a + beside the track.", "Which way round? Tap one below."],
};

/**
 * @param {number} seat
 * @param {Race} race
 * @param {Table} table
 * @param {{upright: boolean, preview: Preview}} track
 */
export function drawSeat(seat, race, table, track) {
  const scene = seat === race.seat ? race : { ...race, options: [], drafts: [], openers: [] };
  const { view } = scene;
  const player = view.players[seat];
  const left = view.path.length - player.flown;
  const end = offered(scene.options, "end_turn");
  const loop = seat === view.active && view.revealed;
  return [
    h(
      "div",
      { class: "badge" },
      svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, token(seat)),
      h(
        "div",
        {},
        h(
          "div",
          { class: "whose" },
          h("bdi", {}, race.names[seat]),
          " ",
          seat === race.seat && h("small", {}, "you"),
        ),
        h(
          "small",
          { class: "to-go" },
          player.finished ? "Home with Odin" : `${counted(left, "space")} to go`,
        ),
      ),
    ),
    h("p", { class: "hint" }, hint(scene, table)),
    h(
      "div",
      { class: "supply" },
      loop ? loopTray(loop.faces, scene, table, track) : piles(seat, scene, table),
    ),
    end && target(h("div", { class: "end-turn" }, "End turn"), end.label, () => table.choose(end)),
    drawHand(seat, scene, table),
  ];
}

/**
 * @param {Race} scene
 * @param {Table} table
 */
function hint({ view, seat, options, drafts }, table) {
  if (seat === null || options.length === 0) return "";
  if (view.revealed && isDouble(view.revealed.faces) && drafts.length > 0)
    return "Tap the card below to lay it.";
  if (!offered(options, "end_turn")) {
    const hints = HINTS[options[0].command.type];
    return hints[Math.min(drafts.length, hints.length - 1)];
  }
  const { flown } = view.players[seat];
  const next = terrainName(
    table.pack,
    view.path[seat ? view.path.length - 1 - flown : flown].terrain,
  );
  if (offered(options, "fly")) return `${next} is next: tap your card to fly.`;
  if (offered(options, "fly_with_pair")) return `${next} is next: a pair will cross it.`;
  return `${next} is next: no card or pair for it.`;
}

/**
 * @param {number} seat
 * @param {Race} scene
 * @param {Table} table
 */
function piles(seat, scene, table) {
  const player = scene.view.players[seat];
  /**
   * @param {"flight" | "loki"} kind
   * @param {string} name
   * @param {number} size
   */
  function drawPile(kind, name, size) {
    const option = scene.options.find(
      ({ command }) => command.type === "draw" && command.piles.join() === kind,
    );
    const element = pile(kind, name, size, back(kind));
    return offering(element, option, table);
  }
  const played = table.pack.flight_cards.find(({ id }) => id === player.discard.at(-1));
  return [
    scene.showing(
      drawPile("flight", "Flight", player.flight_pile),
      (v) => v.players[seat].flight_pile,
    ),
    scene.showing(drawPile("loki", "Loki", player.loki_pile), (v) => v.players[seat].loki_pile),
    scene.showing(
      pile(
        "discard",
        "Played",
        player.discard.length,
        h("div", { class: "back face" }, played && picture(played.terrain)),
      ),
      (v) => v.players[seat].discard,
    ),
  ];
}

/**
 * @param {string} kind
 * @param {string} name
 * @param {number} size
 * @param {HTMLElement} top
 */
function pile(kind, name, size, top) {
  const label = h("small", {}, `${name} `, h("b", {}, size));
  return h("div", { class: classes("pile", { empty: size === 0 }), "data-pile": kind }, top, label);
}

/**
 * Such a card is the same either way round.
 * @param {Faces} faces
 */
function isDouble([first, second]) {
  return first === second;
}

/**
 * The card that Loki turned up: as it is, or both ways round once its place is chosen.
 * @param {Faces} faces
 * @param {Race} scene
 * @param {Table} table
 * @param {{upright: boolean, preview: Preview}} track
 */
function loopTray(faces, scene, table, { upright, preview }) {
  const [width, height] = upright ? [58, 76] : [92, 66];
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const card = (/** @type {Faces} */ shown) =>
    h(
      "div",
      { class: "loop-card" },
      svg("svg", { viewBox, width, height }, landCard(shown, { width, height }, upright)),
    );
  if (scene.drafts.length === 0) return [card(faces)];
  return (isDouble(faces) ? scene.options.slice(0, 1) : scene.options).map((option) => {
    /** @type {Faces} */
    const turned = option.command.flip ? [faces[1], faces[0]] : faces;
    const element = target(card(turned), option.label, () => table.choose(option));
    for (const type of ["pointerenter", "focus"])
      element.addEventListener(type, () => preview(option.command, turned));
    return element;
  });
}
