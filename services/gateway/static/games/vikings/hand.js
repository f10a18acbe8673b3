/** The viewer's hand, and the discards when an effect chooses among them. */

import { chosen, h, offered, offering, stacked, target } from "../../shell/kit.js";
import { card, faceOf, slot } from "./cards.js";
import { tally, without } from "./pieces.js";

/** @import { Command } from "../../shell/types.js" */
/** @import { Clan, Saga } from "./types.js" */

/** @type {Record<string, string>} */
const VERBS = { keep: "Keep", trash_cards: "Remove", recover_cards: "Take back", play: "Play" };
const ZONES = /** @type {const} */ (["hand", "discard"]);

/**
 * @param {Clan} clan
 * @param {Saga} saga
 */
export function drawHand(clan, saga) {
  const draft = saga.drafts.at(-1)?.command;
  const order = saga.table.pack.cards.map(({ id }) => id);
  const left = without(clan.secrets?.hand, drafted(draft, "hand"));
  const cards = tally(left.sort((a, b) => order.indexOf(a) - order.indexOf(b)));
  const picks = draft && draft.type in VERBS ? ZONES.flatMap((zone) => drafted(draft, zone)) : [];
  const discards = tally(without(clan.discard, drafted(draft, "discard")))
    .filter(([id]) => picking(id, "discard", saga))
    .map(([id, count]) => discarded(id, count, saga));
  return h(
    "div",
    { class: "hand", role: "group", "aria-label": "Your hand" },
    tally(picks).map(([id, count]) => picked(id, count, saga)),
    // While cards are taken back, those in hand would only push the discards out of sight.
    !offered(saga.options, "recover_cards") &&
      cards.map(([id, count]) => held(id, count, clan, saga)),
    discards,
    picks.length + cards.length + discards.length === 0 && h("p", {}, "No cards in hand."),
  );
}

/**
 * A hand that is too wide stays where it was scrolled to, unless that hides every lit card.
 * @param {Element | null} hand
 * @param {number} scrolled
 */
export function scrollHand(hand, scrolled) {
  if (!hand) return;
  hand.scrollLeft = scrolled;
  const { left, right } = hand.getBoundingClientRect();
  const lit = [...hand.querySelectorAll(".target")].map((each) => each.getBoundingClientRect());
  if (lit.length > 0 && !lit.some((box) => box.left >= left && box.right <= right))
    hand.scrollLeft += (lit[0].left + lit[0].right - left - right) / 2;
}

/**
 * The cards that a command takes from a zone.
 * @param {Command | undefined} command
 * @param {"hand" | "discard"} zone
 * @returns {string[]}
 */
function drafted(command, zone) {
  const usual = command?.type === "recover_cards" ? "discard" : "hand";
  /** @type {any[]} */
  const picks = command?.cards ?? [];
  return picks.filter((pick) => (pick.zone ?? usual) === zone).map((pick) => pick.card ?? pick);
}

/**
 * The option that keeps, removes or takes back one more of this card.
 * @param {string} id
 * @param {"hand" | "discard"} zone
 * @param {Saga} saga
 */
function picking(id, zone, { options, drafts }) {
  const before = drafted(drafts.at(-1)?.command, zone);
  return options.find(
    ({ command }) => command.type in VERBS && without(drafted(command, zone), before)[0] === id,
  );
}

/**
 * @param {string} id
 * @param {number} count
 * @param {Clan} clan
 * @param {Saga} saga
 */
function held(id, count, clan, saga) {
  const { muster, options, table } = saga;
  const face = faceOf(table, id);
  const element = stacked(card(face), count);
  const raised = muster.held.filter((each) => each === id).length;
  const kept = clan.secrets?.kept?.filter((each) => each === id).length;
  const pick = picking(id, "hand", saga);
  const note = raised
    ? `${raised} ready`
    : kept
      ? `${kept} kept`
      : pick && VERBS[pick.command.type];
  if (note) element.append(h("span", { class: "note" }, note));
  if (muster.canSend(id)) target(element, `Send ${face.name}`, () => muster.tapCard(id, count));
  else offering(element, pick ?? offered(options, "play", { card: id }), saga.table);
  chosen(element, raised > 0);
  return slot(element, face);
}

/**
 * @param {string} id
 * @param {number} count
 * @param {Saga} saga
 */
function discarded(id, count, saga) {
  const face = faceOf(saga.table, id);
  const element = stacked(card(face), count);
  const pick = picking(id, "discard", saga);
  if (pick?.command.type === "trash_cards")
    element.append(h("span", { class: "ribbon stays" }, "In discards"));
  return slot(offering(element, pick, saga.table), face);
}

/**
 * A card that the open draft would keep, remove or take back.
 * @param {string} id
 * @param {number} count
 * @param {Saga} saga
 */
function picked(id, count, { table }) {
  const face = faceOf(table, id);
  const element = chosen(stacked(card(face), count));
  element.append(h("span", { class: "note" }, "Chosen"));
  return slot(element, face);
}
