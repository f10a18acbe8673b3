/** The fields that choose a table's clock: for a new table, a fork, or a proposal to change it. */

import { choiceField, switchField } from "../home/fields.js";
import { counted } from "../shell/words.js";

/** @import { Clock } from "./types.js" */

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
/** @type {[number, string][]} */
const UNITS = [
  [DAY, "day"],
  [HOUR, "hour"],
  [MINUTE, "minute"],
  [1, "second"],
];
const MOVES = [MINUTE, 5 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];
const BANKS = [10 * MINUTE, 30 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];
const INCREMENTS = [0, 10, 30, MINUTE, 5 * MINUTE, HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY];
const VACATIONS = [0, 3, 7, 14, 30];

/**
 * Each element is a label, for the caller to lay out. Those that do not apply hide themselves.
 * @param {Clock | null} [clock] What to start from.
 * @returns {{elements: HTMLElement[], value(): Clock | null}}
 */
export function clockFields(clock = null) {
  const kind = choiceField(
    "Clock",
    [
      [null, "No clock"],
      ["move", "Time for each move"],
      ["bank", "A bank of time"],
    ],
    clock && (clock.bank_seconds ? "bank" : "move"),
  );
  const move = amountField("Time for a move", MOVES, clock?.move_seconds ?? DAY);
  const bank = amountField("Time in the bank", BANKS, clock?.bank_seconds ?? 3 * DAY);
  const usual = clock?.bank_seconds ? 0 : 12 * HOUR;
  const increment = amountField("Added each turn", INCREMENTS, clock?.increment_seconds ?? usual);
  const cap = amountField("Most in the bank", [0], clock?.cap_seconds ?? 0);
  const timeout = choiceField(
    "When time runs out",
    [
      ["remind", "The game waits"],
      ["bot", "A bot moves"],
      ["forfeit", "The player forfeits"],
    ],
    clock?.on_timeout,
  );
  const days = clock ? (clock.vacation_days ?? 0) : 7;
  const vacation = amountField("Vacation for each player", VACATIONS, days, DAY);
  const quiet = switchField("Players may keep quiet hours", clock?.quiet_hours !== false);

  /** A game that is played in one sitting has no nights and no vacations. */
  const isLong = () => (kind.value() === "bank" ? bank : move).value() > HOUR;

  function reconcile() {
    const caps = [0, ...new Set([...BANKS, bank.value(), cap.value()])];
    cap.offer(
      inWords(
        caps.filter((most) => !most || most >= bank.value()),
        1,
        "No limit",
      ),
      cap.value(),
    );
    move.element.hidden = kind.value() !== "move";
    bank.element.hidden = increment.element.hidden = kind.value() !== "bank";
    cap.element.hidden = kind.value() !== "bank" || !increment.value();
    timeout.element.hidden = !kind.value();
    vacation.element.hidden = quiet.element.hidden = !kind.value() || !isLong();
  }

  /** @returns {Clock | null} */
  function value() {
    if (!kind.value()) return null;
    const time =
      kind.value() === "move"
        ? { move_seconds: move.value() }
        : {
            bank_seconds: bank.value(),
            increment_seconds: increment.value() || undefined,
            cap_seconds: (increment.value() && cap.value()) || undefined,
          };
    return {
      ...time,
      on_timeout: timeout.value(),
      vacation_days: (isLong() && vacation.value()) || undefined,
      quiet_hours: isLong() && quiet.value() ? undefined : false,
    };
  }

  const fields = [kind, move, bank, increment, cap, timeout, vacation, quiet];
  const elements = fields.map(({ element }) => element);
  for (const element of elements) element.addEventListener("change", reconcile);
  reconcile();
  return { elements, value };
}

/**
 * The usual amounts, and the chosen one if it is not among them.
 * @param {string} label
 * @param {number[]} amounts
 * @param {number} chosen
 * @param {number} unit In seconds.
 */
function amountField(label, amounts, chosen, unit = 1) {
  return choiceField(label, inWords([...new Set([...amounts, chosen])], unit, "None"), chosen);
}

/**
 * @param {number[]} amounts
 * @param {number} unit
 * @param {string} nothing
 * @returns {[number, string][]}
 */
function inWords(amounts, unit, nothing) {
  return [...amounts]
    .sort((a, b) => a - b)
    .map((amount) => [amount, amount ? exactly(amount * unit) : nothing]);
}

/**
 * In the largest unit that says it exactly.
 * @param {number} seconds
 */
export function exactly(seconds) {
  const [size, name] = UNITS.find(([size]) => seconds % size === 0) ?? UNITS[3];
  return counted(seconds / size, name);
}
