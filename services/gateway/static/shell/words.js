/** Small pieces of English. */

/** @import { Standing } from "./types.js" */

const LIST = new Intl.ListFormat("en-GB");
/** @type {[string, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * A span of time in the largest unit of which it holds two.
 * @param {number} seconds
 */
export function span(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? ["second", 1];
  return counted(Math.floor(seconds / size), unit);
}

/**
 * `first_player` as `First player`.
 * @param {unknown} id
 */
export function spelled(id) {
  return capital(String(id).replaceAll("_", " "));
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * With a true minus sign.
 * @param {number} number
 */
export function numeral(number) {
  return String(number).replace("-", "−");
}

/**
 * `+2`, `+0`, `−1`.
 * @param {number} number
 */
export function signed(number) {
  return number < 0 ? numeral(number) : `+${number}`;
}

/**
 * @param {Standing} table
 * @param {number[]} seats
 */
export function named(table, seats) {
  return LIST.format(seats.map((seat) => table.players[seat]?.name ?? `Seat ${seat + 1}`));
}

/**
 * Where a table stands, in a sentence for the viewer in this seat.
 * @param {Standing} table
 * @param {number | null} seat
 */
export function standing(table, seat) {
  const { status, winners, waiting_on: awaited } = table;
  if (status === "open") {
    const free = table.players.filter((player) => !player).length;
    return `Waiting for ${counted(free, "more player")}.`;
  }
  if (status === "playing") {
    return isAwaited(table, seat) ? "Your turn." : `Waiting for ${named(table, awaited)}.`;
  }
  if (table.cancelled) return "The table was cancelled.";
  if (winners.length === 0) return "The game ended with no winner.";
  if (winners.length > 1) return `${named(table, winners)} share the win.`;
  return winners[0] === seat ? "You win!" : `${named(table, winners)} wins.`;
}

/**
 * Whether the game waits for the person in this seat.
 * @param {Standing} table
 * @param {number | null} seat
 */
export function isAwaited(table, seat) {
  return seat !== null && table.waiting_on.includes(seat) && !table.players[seat]?.forfeited;
}
