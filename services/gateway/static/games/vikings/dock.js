/** What is always within the viewer's reach: purse, hand, the stacks in a fight, and the buttons. */

import { h, offered, offering, picture } from "../../shell/kit.js";
import { barrierOf, verdictOf } from "./clashes.js";
import { drawDeeds } from "./deeds.js";
import { drawHand } from "./hand.js";
import { isPaying } from "./paying.js";
import { RESOURCES, piece, tally, tokensOf } from "./pieces.js";
import { amount, value } from "./signs.js";

/** @import { Clan, Clash, Saga } from "./types.js" */

/** @type {Record<string, string>} By the type of the first option. */
const HINTS = {
  attack: "Tap a building and cards, in either order.",
  fight: "Tap the cards to send.",
  defend: "Tap defence cards, and the buildings to guard.",
  buy: "Tap what to buy.",
  take_favour: "Tap a Divine Favour.",
  keep: "Tap what to keep for the next round.",
  choose_resource: "Beer or gold?",
  steal: "Tap the container to steal from.",
  trash_cards: "Tap what to remove from the game.",
  recover_cards: "Your discards: tap what to take back.",
  recruit: "Tap a free card in the market.",
  peek_at: "Tap a name to see that hand.",
};

/**
 * @param {number} seat
 * @param {Saga} saga
 */
export function drawDock(seat, saga) {
  const clan = saga.view.clans[seat];
  const hint = hintFor(saga);
  return [
    hint && h("p", { class: "hint" }, hint),
    h(
      "div",
      { class: "clashes" },
      saga.clashes.map((each) => stack(each, saga)),
    ),
    saga.showing(drawHand(clan, saga), (v) => v.clans[seat].secrets?.hand),
    h("div", { class: "deeds" }, drawDeeds(saga)),
    saga.showing(h("div", { class: "purse" }, purse(clan, saga)), (v) => [
      v.clans[seat].pool,
      v.clans[seat].loose,
    ]),
  ];
}

/** @param {Saga} saga */
function hintFor(saga) {
  const { options, drafts, muster } = saga;
  const type = options[0]?.command.type;
  if (muster.held.length > 0) return "Tap a target, or more cards.";
  if (drafts.length === 0 && offered(options, "end_turn")) return null;
  if (type === "defend" && drafts.length + options.length === 1) return "No card of yours defends.";
  if (muster.aim) return `Tap the cards to ${type === "defend" ? "defend with" : "send"}.`;
  if (drafts.length > 0 && options.length === 1 && !options[0].draft) return null;
  return isPaying(saga) ? "Tap the tokens to pay with, in your village." : HINTS[type];
}

/**
 * @param {Clan} clan
 * @param {Saga} saga
 */
function purse(clan, saga) {
  const { pack } = saga.table;
  const held = tokensOf(pack, clan);
  const tokens = RESOURCES.map((each) => amount(each, held[each]));
  const exchanges = RESOURCES.map((gain, place) => {
    const option = saga.drafts.length === 0 && offered(saga.options, "exchange", { gain });
    const price = amount(RESOURCES[1 - place], pack.constants.exchange_rate.value);
    return (
      option &&
      offering(h("div", { class: "deed minor" }, price, "→", picture(gain)), option, saga.table)
    );
  });
  return [
    h(
      "span",
      { class: "means pool" },
      h("small", {}, "Pool"),
      RESOURCES.map((each) => amount(each, clan.pool[each])),
    ),
    h("span", { class: "means tokens" }, h("small", {}, "Tokens"), tokens),
    ...exchanges,
  ];
}

/**
 * @param {Clash} clash
 * @param {Saga} saga
 */
function stack(clash, { table, view }) {
  const { name, cards, strength, defence, guards, guard } = clash;
  const names = (/** @type {string[]} */ ids) =>
    tally(ids).map(([id, count]) => piece(table.pack, id).name + (count > 1 ? ` ×${count}` : ""));
  const verdict = verdictOf(clash, view);
  return h(
    "div",
    { class: "clash", title: [...names(cards), ...names(guards)].join(", ") },
    value("attack", strength),
    "vs",
    value(barrierOf(clash), defence),
    guard > 0 ? ["+", value("defence", guard)] : null,
    h("strong", {}, name),
    verdict && h("em", {}, verdict),
  );
}
