/** The action board. A tap on a space tells what it does, and offers each way to use it. */

import { classes, counted, h, openSheet, seatMark, target } from "../../shell/kit.js";
import { marks, stepsOf } from "./effects.js";
import { button, icon, vikings, ware } from "./signs.js";
import { islands, specialTiles, strips } from "./supply.js";

/** @import { Saga, Space } from "./types.js" */

const MOST_ROWS = 10;
/** What a column adds to its spaces: in a word, and in full. */
export const EXTRAS = new Map([
  [3, ["draw", "First draw an occupation."]],
  [4, ["play", "You may play an occupation."]],
  [5, ["last", "Your last move of the round. With 2, you may play an occupation."]],
]);
/** The one lane of four Vikings holds the longest effects. */
const WIDER = new Map([[4, 1.35]]);

/** @param {Saga} saga */
export function drawActions(saga) {
  const { view, catalogue, gaze, look } = saga;
  const spaces = catalogue.pack.spaces.filter(({ id }) => view.spaces.includes(id));
  const columns = [...new Set(spaces.map(({ column }) => column))].sort();
  const picker = columns.map((column) =>
    button(
      crewOf(column),
      `Column ${column}`,
      () => look({ column }),
      column === gaze.column ? "chosen" : "",
    ),
  );
  const drawn = columns.map((column) => {
    const own = spaces.filter((space) => space.column === column);
    const [word, extra] = EXTRAS.get(column) ?? [];
    const lanes = Math.ceil(own.length / MOST_ROWS);
    return h(
      "section",
      {
        class: classes("column", { chosen: column === gaze.column }),
        "--lanes": lanes,
        "--share": Math.max(lanes, WIDER.get(column) ?? 0),
      },
      h(
        "h3",
        { title: extra },
        crewOf(column),
        word && h("span", { class: "chip" }, word, column < 5 && icon("occupation")),
        h("small", {}, extra),
      ),
      h(
        "div",
        { class: "spaces" },
        own.map((space) => saga.showing(drawSpace(space, saga), (v) => v.occupied[space.id])),
      ),
    );
  });
  return h("div", { class: "action-board" }, h("div", { class: "column-picker" }, picker), drawn);
}

/** @param {number} column */
function crewOf(column) {
  return column < 5 ? [vikings(column)] : [h("b", {}, "1–2"), vikings(1)];
}

/**
 * @param {Space} space
 * @param {Saga} saga
 */
function drawSpace(space, saga) {
  const { view, table, openers } = saga;
  const crew = view.occupied[space.id];
  const open = waysTo(space, saga).length > 0;
  const choosing = openers.some(({ command }) => command.type === "pass");
  const inUse = view.players.some(({ deciding }) => deciding?.space === space.id);
  const element = h(
    "div",
    {
      class: classes(`space hue-${space.colour}`, {
        open,
        taken: crew,
        resting: crew && crew.round < view.round,
        shut: choosing && !open,
        "in-use": inUse,
      }),
      title: table.texts[space.id],
      "data-space": space.id,
      "--seat": crew && `var(--seat-${crew.seat})`,
    },
    h("h4", {}, space.name),
    effectOf(space, saga),
    crew && h("span", { class: "standing" }, seatMark(crew.seat), vikings(crew.vikings, crew.seat)),
  );
  const state = crew ? `, taken by ${saga.names[crew.seat]}` : open ? "" : ", not on offer";
  return target(element, space.name + state, () => explain(space, saga));
}

/**
 * @param {Space} space
 * @param {Saga} saga
 */
function effectOf({ effect, imitation }, { catalogue }) {
  const shown = imitation ? h("i", {}, "copy a rival's space") : marks(effect, catalogue);
  return h("div", { class: "effect" }, shown);
}

/**
 * @param {Space} space
 * @param {Saga} saga
 */
function waysTo({ id }, { openers }) {
  return openers.filter(({ command }) => command.type === "occupy" && command.space === id);
}

/**
 * @param {Space} space
 * @param {Saga} saga
 */
function explain(space, saga) {
  const { view, table, names, catalogue } = saga;
  const crew = view.occupied[space.id];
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
      { class: place === 0 && "primary", autofocus: place === 0, onclick: choose },
      option.label,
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
      h(
        "p",
        { class: "quiet" },
        `It takes ${cost}. `,
        EXTRAS.get(space.column)?.[1],
        crew && ` Taken by ${names[crew.seat]}.`,
      ),
      h(
        "div",
        { class: "things" },
        [...goods].filter((item) => catalogue.colour(item)).map((item) => ware(catalogue, item)),
      ),
      h("div", { class: "ways" }, ways),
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
