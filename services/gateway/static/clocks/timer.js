/** Reading a seat's clock between commits. It counts as domain/table/quiet.py does. */

/** @import { QuietHours, Timer } from "./types.js" */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/**
 * @param {Timer} timer
 * @param {number} now
 */
export function secondsLeft(timer, now) {
  let left = timer.seconds * 1000;
  for (let at = timer.runs_from ? Date.parse(timer.runs_from) : now; at < now && left > 0;) {
    const { quiet, until } = phaseAt(timer, at);
    if (!quiet) left -= Math.min(until, now) - at;
    at = until;
  }
  return Math.max(0, left) / 1000;
}

/**
 * Why the clock stands still now, or would if the game were waiting for this seat.
 * @param {Timer} timer
 * @param {number} now
 * @returns {{why: "pause" | "dispute" | "vacation" | "quiet", until: number} | undefined}
 */
export function stopAt(timer, now) {
  const stop = timer.stops.find(({ until }) => Date.parse(until) > now);
  if (stop) return { why: stop.why, until: Date.parse(stop.until) };
  const { quiet, until } = phaseAt(timer, now);
  return quiet ? { why: "quiet", until } : undefined;
}

/**
 * Whether a moment is in quiet hours, and when that may next change.
 * @param {Timer} timer
 * @param {number} at
 */
function phaseAt({ quiet: routines }, at) {
  const hours = routines.filter(({ since }) => Date.parse(since) <= at).at(-1)?.hours;
  const changes = routines.map(({ since }) => Date.parse(since));
  const next = (/** @type {number[]} */ moments) => Math.min(...moments.filter((m) => m > at));
  if (!hours) return { quiet: false, until: next(changes) };
  const opens = sinceMidnight(hours.start);
  const length = inDay(sinceMidnight(hours.end) - opens);
  const into = inDay(at + aheadAt(hours, at) - opens);
  const turns = at - into + (into < length ? length : DAY);
  const shifts = hours.offsets.map(([since]) => since);
  return { quiet: into < length, until: next([turns, ...changes, ...shifts]) };
}

/**
 * @param {QuietHours} hours
 * @param {number} at
 */
function aheadAt({ offsets }, at) {
  const offset = offsets.filter(([since]) => since <= at).at(-1) ?? offsets[0];
  return (offset?.[1] ?? 0) * MINUTE;
}

/** @param {string} time */
function sinceMidnight(time) {
  return (Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) * MINUTE;
}

/** @param {number} milliseconds */
function inDay(milliseconds) {
  return ((milliseconds % DAY) + DAY) % DAY;
}
