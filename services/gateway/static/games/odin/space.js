/** One action space: its effect in pictures, and the sheet that explains it and sends Vikings. */

import { counted, h, openSheet, seatMark } from "../../shell/kit.js";
import { marks, stepsOf } from "./effects.js";
import { ware } from "./signs.js";
import { islands, specialTiles, strips } from "./supply.js";

/** @import { Option } from "../../shell/types.js" */
/** @import { Saga, Space } from "./types.js" */

/** What a column adds to its spaces: in short, and in full. */
export const EXTRAS = new Map([
  [3, ["draw a card", "First draw an occupation."]],
  [4, ["play a card", "You may play an occupation."]],
  [5, ["last move", "Your last move of the round. With 2, you may play an occupation."]],
]);

/**
 * @param {Space} space
 * @param {Saga} saga
 */
export function effectOf({ effect, imitation }, { catalogue }) {
  const shown = imitation ? h("i", {}, "copy a rival's space") : marks(effect, catalogue);
  return h("div", { class: "effect" }, shown);
}

/**
 * @param {Space} space
 * @param {Saga} saga
 */
export function waysTo({ id }, { openers }) {
  return openers.filter(({ command }) => command.type === "occupy" && command.space === id);
}

/**
 * @param {Space} space
 * @param {Saga} saga
 */
export function explain(space, saga) {
  const { table, catalogue } = saga;
  const steps = stepsOf(space.effect);
  const has = (/** @type {string[]} */ ...ops) => steps.some(({ op }) => ops.includes(op));
  const goods = new Set(
    steps.flatMap((op) => Object.keys(op.op === "gain" ? op.items : (op.success ?? {}))),
  );
  const ways = waysTo(space, saga).map((option, place) => {
    const choose = () => {
      way.closest("dialog")?.close();
      table.choose(option);
    };
    const way = h(
      "button",
      {
        class: place === 0 && "primary",
        autofocus: place === 0,
        "data-key": option.label,
        onclick: choose,
      },
      wayOf(option, saga),
    );
    return way;
  });
  const cost = space.column < 5 ? counted(space.column, "Viking") : "1 or 2 Vikings";
  openSheet(
    space.name,
    h(
      "div",
      { class: "odin-sheet" },
      effectOf(space, saga),
      h("p", {}, table.texts[space.id]),
      h("p", { class: "quiet" }, `It takes ${cost}. `, EXTRAS.get(space.column)?.[1]),
      h(
        "div",
        { class: "things" },
        [...goods].filter((item) => catalogue.colour(item)).map((item) => ware(catalogue, item)),
      ),
      ways.length > 0
        ? h("div", { class: "ways" }, ways)
        : h("p", { class: "hindrance" }, hindrance(space, saga)),
      has("mountain") && strips(saga),
      has("explore") &&
        islands(
          saga,
          steps.flatMap(({ tiers }) => tiers ?? []),
        ),
      has("forge", "raid", "buy_special") && specialTiles(saga),
    ),
  );
}

/**
 * The sheet is about one space, so its buttons need not name it.
 * @param {Option} option
 * @param {Saga} saga
 */
function wayOf({ label, command: { card_first, imitate } }, { catalogue }) {
  const crew = label.match(/\((\d+ Vikings?)\)…?$/)?.[1];
  const way = `${crew}${imitate ? ` to copy ${catalogue.space[imitate].name}` : ""}`;
  return card_first ? `Play an occupation first, then send ${way}…` : `Send ${way}`;
}

/**
 * Why a space that is not lit cannot be used.
 * @param {Space} space
 * @param {Saga} saga
 */
function hindrance({ id, column }, { view, names, seat, openers }) {
  const crew = view.occupied[id];
  if (crew) return ["Taken by ", seatMark(crew.seat), ` ${names[crew.seat]}.`];
  if (seat === null || !openers.some(({ command }) => command.type === "pass")) return undefined;
  const { thing } = view.players[seat];
  return column < 5 && thing < column
    ? `You have only ${counted(thing, "Viking")} left.`
    : "You cannot use it now: you lack what it needs.";
}
