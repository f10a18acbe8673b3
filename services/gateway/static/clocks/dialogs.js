/** The menu's entries about time: quiet hours, a vacation, and proposing another clock. */

import { ask, wordsField } from "../affairs/asking.js";
import { whoDecides } from "../affairs/moves.js";
import { mayPropose, offered } from "../affairs/offers.js";
import { switchField } from "../home/fields.js";
import { call } from "../shell/api.js";
import { find, h } from "../shell/dom.js";
import { SESSION } from "../shell/memory.js";
import { addToMenu, entry } from "../shell/menu.js";
import { counted, span } from "../shell/words.js";
import { when } from "./face.js";
import { clockFields, exactly } from "./form.js";

/** @import { Play } from "../shell/play.js" */
/** @import { Clock, Timer } from "./types.js" */

const DAY = 86400;
const THEN = {
  remind: "the game waits",
  bot: "a bot finishes your turn",
  forfeit: "you forfeit the game",
};

export function addClocksToMenu() {
  addToMenu("time", (play) => {
    const timer = play.frame.timers[play.frame.seat ?? -1];
    const { clock } = play.frame;
    if (!timer || !clock) return [];
    const terms = h("p", { class: "quiet" }, termsOf(clock));
    return [terms, quietEntry(play, timer), vacationEntry(play, timer)];
  });
  addToMenu(
    "proposals",
    (play) =>
      mayPropose(play.frame) &&
      entry("Change the clock…", "A new clock starts afresh.", () => askForClock(play)),
  );
}

/** @param {Clock} clock */
function termsOf({ move_seconds: move, increment_seconds: more, cap_seconds: cap, on_timeout }) {
  const gain = more ? `gains ${exactly(more)} a turn` : "gains nothing";
  const bank = `Your bank ${gain}${cap ? `, up to ${exactly(cap)}` : ""}.`;
  const time = move ? `You have ${exactly(move)} for each move.` : bank;
  return `${time} If your time runs out, ${THEN[on_timeout]}.`;
}

/**
 * @param {Play} play
 * @param {Timer} timer
 */
function quietEntry(play, timer) {
  const { hours, since = "" } = timer.quiet.at(-1) ?? {};
  const [begins, now] = [Date.parse(since), Date.now()];
  const later = begins > now ? `, from ${when(begins, now)}` : "";
  const kept = hours ? `${hours.start} to ${hours.end}${later}.` : "Stop your clock every night.";
  return (
    offered(play.frame, "set_quiet_hours") &&
    entry("Quiet hours…", kept, () => askForQuiet(play, timer))
  );
}

/**
 * A vacation ends without a commit, so the frame's options may not know that it has.
 * @param {Play} play
 * @param {Timer} timer
 */
function vacationEntry(play, timer) {
  const now = Date.now();
  const until = Date.parse(timer.stops.find(({ why }) => why === "vacation")?.until ?? "");
  if (until > now)
    return entry("End vacation…", `It lasts until ${when(until, now)}.`, () => askToReturn(play));
  const left = `You have ${span(timer.vacation_seconds)} left.`;
  return timer.vacation_seconds > 0 && entry("Vacation…", left, () => askToGo(play, timer));
}

/**
 * @param {Play} play
 * @param {Timer} timer
 */
function askForQuiet(play, timer) {
  const hours = timer.quiet.at(-1)?.hours;
  const start = h("input", { type: "time", required: true, value: hours?.start ?? "22:00" });
  const end = h("input", { type: "time", required: true, value: hours?.end ?? "08:00" });
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([own, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const zone = h(
    "select",
    {},
    zones.map((value) =>
      h("option", { value, selected: value === own }, value.replaceAll("_", " ")),
    ),
  );
  const drop = switchField("Keep no quiet hours", false);
  drop.element.hidden = !hours;
  drop.element.addEventListener("change", () => {
    start.disabled = end.disabled = zone.disabled = drop.value();
  });
  const scope = scopeField(play, "/account/quiet-hours");
  ask({
    title: "Quiet hours",
    parts: [
      h("p", {}, "Your clock stands still at these times, for up to 12 hours. You can still move."),
      h(
        "div",
        { class: "clock-fields" },
        h("label", {}, "From", start),
        h("label", {}, "Until", end),
      ),
      h("label", {}, "Time zone", zone),
      h(
        "p",
        { class: "quiet" },
        "Everybody who can see the table can see when they are. Once set, they hold for at least a day.",
      ),
      drop.element,
      scope.element,
    ],
    action: "Save",
    send: () =>
      drop.value()
        ? scope.send("clear_quiet_hours")
        : scope.send("set_quiet_hours", { start: start.value, end: end.value, zone: zone.value }),
  });
}

/**
 * @param {Play} play
 * @param {Timer} timer
 */
function askToGo(play, timer) {
  const most = Math.ceil(timer.vacation_seconds / DAY);
  const days = h("input", { type: "number", required: true, min: 1, max: most, value: most });
  const scope = scopeField(play, "/account/vacation");
  ask({
    title: "Go on vacation",
    parts: [
      h("label", {}, "For how many days?", days),
      h(
        "p",
        {},
        `You have ${span(timer.vacation_seconds)} left at this table. Your clock stops now, and you can still move. If you come back early, you keep the rest.`,
      ),
      scope.element,
    ],
    action: "Start my vacation",
    send: () => scope.send("start_vacation", { days: days.valueAsNumber }),
  });
}

/** @param {Play} play */
function askToReturn(play) {
  const scope = scopeField(play, "/account/vacation");
  ask({
    title: "End your vacation",
    parts: [h("p", {}, "Your clock runs again, and you keep the unused time."), scope.element],
    action: "I am back",
    send: () => scope.send("end_vacation"),
  });
}

/** @param {Play} play */
function askForClock(play) {
  const [clock, reason] = [clockFields(play.frame.clock), wordsField("Why?")];
  find("textarea", reason.element).autofocus = false;
  ask({
    title: "Change the clock",
    parts: [
      h("div", { class: "clock-fields" }, clock.elements),
      reason.element,
      whoDecides(play.frame),
    ],
    action: "Propose it",
    send() {
      const matter = { type: "change_clock", clock: clock.value() };
      return play.tell({ type: "propose", matter, text: reason.value() });
    },
  });
}

/**
 * Sends a command to this table or, for an account that asks so, to all its games.
 * @param {Play} play
 * @param {string} path The account's route, where a PUT starts and a DELETE ends.
 */
function scopeField(play, path) {
  const everywhere = switchField("In all my games", play.token === SESSION);
  everywhere.element.hidden = play.token !== SESSION;

  /**
   * @param {string} type
   * @param {Record<string, unknown>} [body]
   */
  async function send(type, body) {
    if (!everywhere.value()) return play.tell({ type, ...body });
    /** @type {{tables: {refusal: string | null}[]}} */
    const { tables } = await call(path, { method: body ? "PUT" : "DELETE", body });
    const refusals = tables.flatMap(({ refusal }) => refusal ?? []);
    // A game that had nothing to end is as it should be.
    if (!body || refusals.length === 0) return;
    const done = `Done in ${tables.length - refusals.length} of ${counted(tables.length, "game")}.`;
    throw new Error(`${done} Elsewhere: ${[...new Set(refusals)].join(" ")}`);
  }

  return { element: everywhere.element, send };
}
