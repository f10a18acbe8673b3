/** The action board. A tap on a space tells what it does, and offers each way to use it. */

import { classes, counted, h, seatMark, target } from "../../shell/kit.js";
import { button, vikings } from "./signs.js";
import { EXTRAS, effectOf, explain, waysTo } from "./space.js";

/** @import { Saga, Space } from "./types.js" */

const MOST_ROWS = 10;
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
        h("span", { class: "chip" }, word ?? counted(column, "Viking")),
        h("small", {}, extra ?? `Each of these spaces takes ${counted(column, "Viking")}.`),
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
