/** The round and its phase, the tabs, and the players whose things can be looked at. */

import { capital, classes, counted, h, seatMark } from "../../shell/kit.js";
import { CONTENTS } from "./contents.js";
import { button, icon, vikings } from "./signs.js";

/** @import { Saga, Tab } from "./types.js" */

/** @type {Tab[]} */
const TABS = ["Actions", "Boards", "Feast", "Clan", "Supply"];
/** These show what is common to all players. */
export const SHARED_TABS = ["Actions", "Supply"];
const STOPS = { income: "Before income", bonus: "Before bonuses", final_placing: "Final placing" };

/** @param {Saga["view"]} view */
export function phaseOf({ winners, stop, phase }) {
  if (winners) return "Game over";
  return stop ? STOPS[stop] : capital(phase.replaceAll("_", " "));
}

/** @param {Saga} saga */
export function drawHeader(saga) {
  const { view, gaze, look, planner, banquet, openers, live } = saga;
  /** @type {Partial<Record<Tab, unknown>>} */
  const calling = {
    Actions: openers.some(({ command }) => command.type === "pass"),
    Boards: live && planner.tiles.length > 0,
    Feast: live && banquet.asked,
  };
  const tabs = TABS.map((tab) => {
    const element = button(
      tab,
      tab,
      () => look({ tab }),
      classes("tab", { chosen: tab === gaze.tab, calling: calling[tab] }),
    );
    element.ariaPressed = String(tab === gaze.tab);
    return saga.showing(element, (v) => CONTENTS[tab](v, gaze.whose));
  });
  return [
    saga.showing(
      h(
        "div",
        { class: "round" },
        h("h2", {}, `Round ${view.round} of ${view.rounds}`),
        h("small", {}, phaseOf(view)),
      ),
      (v) => [v.round, v.phase],
    ),
    h("nav", { class: "tabs", "aria-label": "Parts of the game" }, tabs),
    h(
      "div",
      { class: "folk" },
      view.players.map((_, seat) => saga.showing(banner(seat, saga), (v) => v.players[seat])),
    ),
  ];
}

/**
 * @param {number} seat
 * @param {Saga} saga
 */
function banner(seat, { view, names, gaze, look }) {
  const { thing, passed } = view.players[seat];
  const out = passed && view.phase === "actions";
  const facts = [
    `${counted(thing, "Viking")} free`,
    out && "passed",
    seat === view.first && "start player",
  ];
  const content = [
    seatMark(seat),
    h("span", { class: "who" }, names[seat]),
    ...(out ? [h("small", {}, "passed")] : [h("b", {}, thing), vikings(1, seat)]),
    seat === view.first && icon("first"),
  ];
  const tab = SHARED_TABS.includes(gaze.tab) ? "Boards" : gaze.tab;
  const kind = classes("banner", { chosen: seat === gaze.whose });
  const element = button(
    content,
    `${names[seat]}: ${facts.filter(Boolean).join(", ")}`,
    () => look({ whose: seat, board: 0, tab }),
    kind,
  );
  element.ariaPressed = String(seat === gaze.whose);
  element.style.setProperty("--seat", `var(--seat-${seat})`);
  return element;
}
