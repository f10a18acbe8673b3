/** A decision within an action, with each answer pictured by what its command holds. */

import { added, classes, counted, h, move, offering } from "../../shell/kit.js";
import { action, card } from "./clan.js";
import { phaseOf } from "./header.js";
import { badge, button, ware } from "./signs.js";
import { plotFace, strips } from "./supply.js";

/** @import { Option } from "../../shell/types.js" */
/** @import { Items, Roll, Saga } from "./types.js" */

/** These have a place of their own on the board. */
const ELSEWHERE = ["pass", "ready", "serve", "place", "buy_ship", "arm", "unload"];
const CARDS = ["play_card", "discard_card", "use_card", "occupy"];

/**
 * The viewer's decision, or else another player's roll.
 * @param {Saga} saga
 */
export function drawDecision(saga) {
  const { view, seat, drafts, table, catalogue, names } = saga;
  const options = answers(saga);
  const decider =
    options.length > 0 && seat !== null
      ? seat
      : view.players.findIndex(({ deciding }) => deciding?.roll);
  if (decider < 0) return undefined;
  const { op, space, card, roll } = view.players[decider].deciding ?? {};
  const source =
    ((op === "offer" || op === "replaceable") && "Use an occupation?") ||
    (card && catalogue.occupation[card].name) ||
    (space && catalogue.space[space].name);
  const heading =
    drafts.at(-1)?.label ?? [decider !== seat && names[decider], source].filter(Boolean).join(": ");
  const held = options.filter(({ command }) => CARDS.includes(command.type) && command.card);
  const size = (/** @type {Option} */ { command }) =>
    (command.loot ?? []).flatMap((/** @type {string} */ item) => catalogue.shape(item)).length;
  const pictured = options
    .filter((option) => !held.includes(option))
    .sort((a, b) => size(b) - size(a))
    .map((option) => answer(option, saga));
  const [plain, rich] = [true, false].map((is) =>
    pictured.filter((each) => each && each.matches("button") === is),
  );
  return h(
    "div",
    { class: classes("decision", { mine: decider === seat }) },
    h(
      "header",
      {},
      roll && die(roll),
      h(
        "div",
        { class: "about" },
        h("h3", {}, heading || (held.length > 0 ? "Your occupations" : phaseOf(view))),
        h(
          "small",
          {},
          [roll && reading(roll), hint(options, saga) ?? (!roll && card && table.texts[card])]
            .filter(Boolean)
            .join(" "),
        ),
      ),
      h(
        "div",
        { class: "plain-answers" },
        plain,
        drafts.length > 0 && button("Back", "Back", () => table.back()),
      ),
    ),
    h(
      "div",
      { class: "answers", "data-scroll": "answers" },
      options.some(({ command }) => command.type === "take_from_strip") && strips(saga),
      cards(held, saga),
      rich,
    ),
  );
}

/**
 * Tumble a die that has just been rolled.
 * @param {Element} root
 */
export function tumble(root) {
  for (const face of root.querySelectorAll(".decision .on-die"))
    move(
      face,
      [
        { rotate: "-540deg", scale: 0.3 },
        { rotate: "0deg", scale: 1 },
      ],
      550,
    );
}

/** @param {Saga} saga */
function answers({ view, seat, options, drafts, catalogue }) {
  const deciding = view.players[seat ?? -1]?.deciding;
  if (!deciding && drafts.length === 0) return [];
  const anytime = (/** @type {Option} */ { command: { type, card, clause } }) =>
    type === "use_card" && catalogue.occupation[card].clauses[clause].on === "anytime";
  return options.filter((option) => !ELSEWHERE.includes(option.command.type) && !anytime(option));
}

/**
 * How a choice of several steps goes on.
 * @param {Option[]} options
 * @param {Saga} saga
 */
function hint(options, { drafts }) {
  if (options.some(({ command }) => command.loot?.length > 0))
    return drafts.length > 0 ? "Tap how you pay." : "Tap the loot that you want.";
  const type = options.find(({ draft }) => draft)?.command.type ?? drafts.at(-1)?.command.type;
  if (type === "pick")
    return drafts.length > 0 ? "Buy it alone, or with another." : "Tap the first tile to buy.";
  if (type === "upgrade")
    return drafts.length > 0
      ? "Tap another exchange, or Done."
      : "Tap each exchange that you want.";
  return type === "occupy" && drafts.length > 0
    ? "Choose the occupation to play first."
    : undefined;
}

/** @param {Roll} roll */
function die({ die, face }) {
  return h(
    "span",
    { class: "roll" },
    badge("die", face, `Rolled ${face} on a die of ${die} sides`),
  );
}

/** @param {Roll} roll */
export function reading({ kind, result, rolls_left, die }) {
  const meaning = kind === "hunt" ? `Success costs ${result}` : `Battle result ${result}`;
  return `${meaning}, with ${rolls_left > 0 ? counted(rolls_left, "roll") : "no roll"} of the d${die} left.`;
}

/**
 * @param {Option[]} options
 * @param {Saga} saga
 */
function cards(options, saga) {
  return [...new Set(options.map(({ command }) => command.card))].map((id) => {
    const own = options.filter(({ command }) => command.card === id);
    const { name } = saga.catalogue.occupation[id];
    /** @param {Option} option The card is in sight, so its button need not name it. */
    const short = ({ label, command: { type } }) => {
      if (type === "use_card") return own.length > 1 ? label.replace(`${name}: `, "") : "Use";
      return type === "occupy" ? "Play first" : label.replace(` ${name}`, "");
    };
    return card(
      id,
      saga,
      own.map((option) => action(short(option), option, saga)),
    );
  });
}

/**
 * @param {Option} option
 * @param {Saga} saga
 */
function answer(option, saga) {
  const { catalogue, drafts } = saga;
  const { command, label, draft } = option;
  const before = drafts.at(-1)?.command;
  const lit = (/** @type {(HTMLElement | string | false)[]} */ ...content) =>
    offering(h("div", { class: "answer" }, content), option, saga.table);
  const wares = (/** @type {string[]} */ items) =>
    Object.entries(tally(items)).map(([item, count]) => ware(catalogue, item, { count }));
  if (command.type === "take_from_strip") return undefined;
  if (command.type === "upgrade") {
    const change = added(command.changes, before?.changes ?? []);
    if (change) return lit(...wares([change.good]), "→", ...wares([change.to]));
    return button("Done", label, () => saga.table.choose(option), "main");
  }
  if (command.type === "succeed" && command.loot.length > 0) {
    const price = draft ? "for a price…" : spending(label);
    return lit(h("span", { class: "group" }, wares(command.loot)), cost(price));
  }
  if (command.type === "pick" && command.items.length > 0) {
    const [first] = command.items;
    const what = saga.view.players[saga.seat ?? 0].deciding?.op ?? "";
    if (["use_space", "return_vikings"].includes(what)) return action(label, option, saga);
    const silver = saga.view.islands.find(({ board }) => board === first)?.silver ?? 0;
    if (first in catalogue.terrain)
      return lit(plotFace(first, saga, silver > 0 && `with ${silver} silver`));
    if (first in catalogue.named)
      return lit(
        h("span", { class: "group" }, wares(command.items)),
        what === "buy_special" && cost(label.replace(/^.* for /, "for ")),
      );
  }
  return ["decline", "fail"].includes(command.type)
    ? button(label, label, () => saga.table.choose(option))
    : action(label, option, saga);
}

/** @param {string} [words] */
function cost(words) {
  return Boolean(words) && h("small", { class: "cost" }, words);
}

/** @param {string} label Of taking loot. */
function spending(label) {
  return label.match(/, spending (.+)$/)?.[1].replace(/^/, "pay ");
}

/** @param {string[]} items */
function tally(items) {
  /** @type {Items} */
  const counts = {};
  for (const item of items) counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}
