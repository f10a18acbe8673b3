/** A hand: face up with what is playable lit, or as backs by kind. Like cards share a stack. */

import {
  chosen,
  classes,
  counted,
  h,
  offered,
  offering,
  picture,
  stacked,
  target,
} from "../../shell/kit.js";
import { terrainName } from "./art.js";

/** @import { Option } from "../../shell/types.js" */
/** @import { Pack, Race, Table } from "./types.js" */

/**
 * Each trick's command, and a few words on what it does.
 * @type {Record<string, {type: string, name: string, does: (pack: Pack) => string}>}
 */
const TRICKS = {
  advance: { type: "advance", name: "Advance", does: () => "one space on" },
  push: { type: "push", name: "Push", does: () => "rival back 1" },
  rotate: { type: "rotate", name: "Rotate", does: () => "turn a card" },
  remove: { type: "remove", name: "Remove", does: () => "take one out" },
  swap: { type: "swap", name: "Swap", does: () => "two cards" },
  slide: { type: "slide", name: "Slide", does: () => "a card aside" },
  draw: {
    type: "draw_extra",
    name: "Draw",
    does: (pack) => counted(pack.numbers.loki_draw, "more card"),
  },
  loop: { type: "reveal_loop", name: "Loop", does: () => "add a detour" },
};

/**
 * @param {number} seat
 * @param {Race} scene With no options, if this hand is not the viewer's.
 * @param {Table} table
 */
export function drawHand(seat, scene, table) {
  const player = scene.view.players[seat];
  const { hand } = player;
  const count = (/** @type {string} */ id) => hand?.filter((card) => card === id).length ?? 0;
  const { flight_cards: flights, loki_cards: lokis } = table.pack;
  const flight = hand
    ? flights
        .filter(({ id }) => count(id))
        .map((card) => flightCard(card, count(card.id), scene, table))
    : backs("flight", player.flight_in_hand);
  const loki = hand
    ? lokis
        .filter(({ id }) => count(id))
        .map((card) => lokiCard(card, count(card.id), scene, table))
    : backs("loki", player.loki_in_hand);
  const summary = `${counted(player.flight_in_hand, "flight card")} and ${counted(player.loki_in_hand, "Loki card")}`;
  return h(
    "div",
    {
      class: classes("hand", { closed: !hand, choosing: scene.openers.length > 0 }),
      role: "group",
      "aria-label": `${scene.names[seat]}'s hand: ${summary}`,
    },
    scene.showing(h("div", { class: "flights" }, flight), (v) => v.players[seat].flight_in_hand),
    scene.showing(h("div", { class: "lokis" }, loki), (v) => v.players[seat].loki_in_hand),
  );
}

/** @param {"flight" | "loki"} kind */
export function back(kind) {
  return h("div", { class: `back ${kind}` }, picture(kind === "loki" ? "loki" : "raven"));
}

/**
 * @param {"flight" | "loki"} kind
 * @param {number} count
 */
function backs(kind, count) {
  return Array.from({ length: count }, () => back(kind));
}

/**
 * @param {Pack["flight_cards"][number]} card
 * @param {number} count
 * @param {Race} scene
 * @param {Table} table
 */
function flightCard({ id, terrain }, count, scene, table) {
  const pair = offered(scene.options, "fly_with_pair", { terrain });
  const option = offered(scene.options, "fly", { terrain }) ?? pair ?? discarding(id, scene);
  const element = h(
    "div",
    { class: "card flight-card", "data-held": id },
    picture(terrain),
    h("span", { class: "name" }, terrainName(table.pack, terrain)),
    pair && h("span", { class: "note" }, "Pair"),
  );
  return stack(element, id, count, option, scene, table);
}

/**
 * @param {Pack["loki_cards"][number]} card
 * @param {number} count
 * @param {Race} scene
 * @param {Table} table
 */
function lokiCard({ id, tricks }, count, scene, table) {
  const halves = tricks.map((trick) => {
    const { type, name, does } = TRICKS[trick];
    const open = scene.drafts[0]?.command.type === type;
    const option = offered(scene.openers, type);
    const half = h(
      "div",
      { class: "trick", title: `${name}: ${does(table.pack)}` },
      picture(`${trick}-trick`),
      h("strong", {}, name),
      h("small", {}, does(table.pack)),
    );
    if (open) return target(chosen(half), `Cancel ${name}`, table.cancel);
    return offering(half, option, table);
  });
  const element = h("div", { class: "card loki-card", "data-held": id }, halves);
  return stack(element, id, count, discarding(id, scene), scene, table);
}

/**
 * @param {HTMLElement} card
 * @param {string} id
 * @param {number} count
 * @param {Option | undefined} option
 * @param {Race} scene
 * @param {Table} table
 */
function stack(card, id, count, option, scene, table) {
  const doomed = copies(id, scene.drafts.at(-1));
  stacked(card, count);
  if (doomed > 0) card.append(h("span", { class: "note doomed" }, `Drop ${doomed}`));
  return offering(card, option, table);
}

/**
 * The option that adds one of these to the discards chosen so far.
 * @param {string} id
 * @param {Race} scene
 */
function discarding(id, { options, drafts }) {
  return options.find((option) => copies(id, option) > copies(id, drafts.at(-1)));
}

/**
 * @param {string} id
 * @param {Option | undefined} option
 */
function copies(id, option) {
  /** @type {string[]} */
  const cards = option?.command.type === "discard" ? option.command.cards : [];
  return cards.filter((card) => card === id).length;
}
