/** What is always within the viewer's reach: purse, hand, the stacks in a fight, and the buttons. */

import { h, offered, offering, openSheet, picture, target } from "../../shell/kit.js";
import { verdictOf } from "./clashes.js";
import { drawHand } from "./hand.js";
import { RESOURCES, piece, tally, tokensOf, without } from "./pieces.js";
import { amount, value } from "./signs.js";

/** @import { Option } from "../../shell/types.js" */
/** @import { Clan, Clash, Saga, Table } from "./types.js" */

/** @type {Record<string, string>} By the type of the first option. */
const HINTS = {
  attack: "Tap a building and cards, in either order.",
  fight: "Tap the cards to send.",
  defend: "Tap defence cards, and the buildings to guard.",
  take_favour: "Tap a Divine Favour.",
  keep: "Tap what to keep for the next round.",
  choose_resource: "Beer or gold?",
  steal: "Tap the container to steal from.",
  trash_cards: "Tap what to remove from the game.",
  recover_cards: "Tap what to take back.",
  recruit: "Tap a free card in the market.",
  peek_at: "Tap the clan whose hand you want to see.",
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
    h("div", { class: "deeds" }, deeds(saga)),
    saga.showing(h("div", { class: "purse" }, purse(clan, saga)), (v) => [
      v.clans[seat].pool,
      v.clans[seat].loose,
    ]),
  ];
}

/** @param {Saga} saga */
function hintFor({ options, drafts, muster }) {
  const type = options[0]?.command.type;
  if (muster.held.length > 0) return "Tap a target, or more cards.";
  if (drafts.length === 0 && offered(options, "end_turn")) return null;
  if (type === "defend" && drafts.length + options.length === 1) return "No card of yours defends.";
  if (muster.aim) return `Tap the cards to ${type === "defend" ? "defend with" : "send"}.`;
  if (drafts.length > 0 && options.length === 1 && !options[0].draft) return null;
  return HINTS[type] ?? (drafts.length > 0 && "Tap the purchase, then the tokens to pay with.");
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
    value("defence", defence),
    guard > 0 ? ["+", value("defence", guard)] : null,
    h("strong", {}, name),
    verdict && h("em", {}, verdict),
  );
}

/** @param {Saga} saga */
function deeds(saga) {
  const { options, drafts, muster, table } = saga;
  /** @type {(option: Option | undefined, style: string, ...face: (Node | string)[]) => HTMLElement | undefined} */
  const deed = (option, style, ...face) =>
    option &&
    offering(
      h("div", { class: `deed ${style}` }, face.length > 0 ? face : option.label),
      option,
      saga.table,
    );
  const cancel = target(h("div", { class: "deed minor" }, "Cancel"), "Cancel", () =>
    muster.cancel(),
  );
  if (muster.held.length > 0) {
    const play =
      muster.held.length === 1 ? offered(options, "play", { card: muster.held[0] }) : undefined;
    return [deed(play, "", "Play its effect"), cancel];
  }
  const end = offered(options, "end_turn");
  if (end) {
    const resources = offered(options, "play_resources");
    const first = claiming(saga) || deed(resources, "", "Play all", ...RESOURCES.map(picture));
    return [first, deed(end, first ? "minor" : ""), more(saga)];
  }
  const draft = drafts.at(-1)?.command;
  const finish = options.find(
    ({ command, draft: open }) =>
      !open && (draft || command.cards) && without(command.cards, draft?.cards).length === 0,
  );
  const word = draft && { attack: "Launch attack", fight: "Fight", defend: "Defend" }[draft.type];
  return [
    ...RESOURCES.map((resource) => {
      const option = offered(options, "choose_resource", { resource });
      return option && deed(option, "", option.label, picture(resource));
    }),
    deed(finish, "", ...(draft ? [word ?? "Confirm"] : [])),
    drafts.length > 1 &&
      target(h("div", { class: "deed minor" }, "Undo"), "Undo", () => table.back()),
    draft && cancel,
  ];
}

/**
 * The rare ways to pay, and to end a turn.
 * @param {Saga} saga
 */
function more({ options, table }) {
  const rare = options.filter(
    ({ command, draft }) => (draft && command.tokens) || command.withhold?.length,
  );
  const open = () => chooseAmong("More moves", rare, table);
  return (
    rare.length > 0 && target(h("div", { class: "deed minor slim" }, "More…"), "More moves", open)
  );
}

/**
 * A mission that is met stands beside the end of the turn, so that it is not forgotten.
 * @param {Saga} saga
 */
function claiming({ options, table }) {
  const claims = options.filter(({ command }) => command.type === "claim");
  const label = "Complete a mission";
  const act = () => (claims[1] ? chooseAmong(label, claims, table) : table.choose(claims[0]));
  return claims.length > 0 && target(h("div", { class: "deed" }, label), label, act);
}

/**
 * @param {string} title
 * @param {Option[]} options
 * @param {Table} table
 */
function chooseAmong(title, options, table) {
  const buttons = options.map((option) =>
    h("button", { onclick: () => table.choose(option) }, option.label),
  );
  openSheet(title, h("form", { method: "dialog", class: "rare" }, buttons));
}
