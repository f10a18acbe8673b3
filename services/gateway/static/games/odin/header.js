/** The round and its phase, the tabs, and the players whose things can be looked at. */

import { CONTENTS } from "./contents.js";
import { classes, counted, h } from "../../shell/kit.js";
import { button, capital, icon, vikings } from "./signs.js";

/** @import { Saga, Tab } from "./types.js" */

/** @type {Tab[]} */
const TABS = ["Actions", "Boards", "Feast", "Clan", "Supply"];
/** These show what is common to all players. */
export const SHARED_TABS = ["Actions", "Supply"];
const STOPS = { income: "Before income", bonus: "Before bonuses", final_placing: "Final placing" };

/** @param {Saga} saga */
export function drawHeader(saga) {
  const { view, gaze, look, planner, banquet, openers, live } = saga;
  const phase = view.winners
    ? "Game over"
    : view.stop
      ? STOPS[view.stop]
      : capital(view.phase.replaceAll("_", " "));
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
        h("small", {}, phase),
      ),
      (v) => [v.round, v.phase],
    ),
    calendar(saga),
    h("nav", { class: "tabs", "aria-label": "Parts of the game" }, tabs),
    h(
      "div",
      { class: "folk" },
      view.players.map((_, seat) => saga.showing(banner(seat, saga), (v) => v.players[seat])),
    ),
  ];
}

/** @param {Saga} saga */
function calendar({ view, catalogue }) {
  const { rounds, crops } = catalogue.pack;
  const days = rounds
    .filter(({ length }) => length === view.rounds)
    .map(({ round, harvest_level }) => {
      const harvest = crops.filter(({ level }) => level <= harvest_level).map(({ id }) => id);
      const title = `Round ${round}: ${harvest.map((id) => catalogue.name(id)).join(", ") || "no harvest"}`;
      const best = harvest.at(-1);
      return h(
        "li",
        { class: classes("", { now: round === view.round, past: round < view.round }), title },
        best && icon(best),
      );
    });
  return h("ol", { class: "calendar", "aria-label": "Harvests" }, days);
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
    vikings(1, seat),
    h("b", {}, thing),
    h("span", { class: "who" }, names[seat]),
    seat === view.first && icon("first"),
  ];
  const tab = SHARED_TABS.includes(gaze.tab) ? "Boards" : gaze.tab;
  const kind = classes("banner", { chosen: seat === gaze.whose, out });
  const element = button(
    content,
    `${names[seat]}: ${facts.filter(Boolean).join(", ")}`,
    () => look({ whose: seat, board: 0, tab }),
    kind,
  );
  element.style.setProperty("--seat", `var(--seat-${seat})`);
  return element;
}
