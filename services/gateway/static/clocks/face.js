/** A seat's clock in words, for its panel. */

import { span } from "../shell/words.js";
import { secondsLeft, stopAt } from "./timer.js";

/** @import { Frame } from "../shell/types.js" */

const STOPS = { pause: "Paused", dispute: "Disputed", vacation: "Vacation", quiet: "Quiet hours" };
const SHORT_SECONDS = 30;

/**
 * @param {Frame} frame
 * @param {number} seat
 * @param {number} now
 * @returns {{left: string, stop: string, title: string, short: boolean}}
 */
export function faceOf(frame, seat, now) {
  const [timer, player] = [frame.timers[seat], frame.players[seat]];
  if (!timer || player?.late) return { left: "", stop: "", title: "", short: false };
  const [seconds, stop] = [secondsLeft(timer, now), stopAt(timer, now)];
  const counts = Boolean(timer.runs_from || frame.clock?.bank_seconds);
  // That somebody is asleep or away is worth knowing before it is their turn.
  const shown = stop && (counts || stop.why === "vacation" || stop.why === "quiet");
  return {
    left: counts ? `${timeLeft(seconds)} left` : "",
    stop: shown ? `${STOPS[stop.why]} until ${when(stop.until, now)}` : "",
    title: player?.deadline ? `Runs out ${new Date(player.deadline).toLocaleString()}` : "",
    short: Boolean(timer.runs_from) && !stop && seconds < SHORT_SECONDS,
  };
}

/**
 * A moment by the viewer's own clock: its time if it is near, or else its day.
 * @param {number} moment
 * @param {number} now
 */
export function when(moment, now) {
  const near = moment - now < 20 * 3600_000;
  const date = new Date(moment);
  return near
    ? date.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" })
    : date.toLocaleDateString([], { day: "numeric", month: "short" });
}

/**
 * The last hour ticks.
 * @param {number} seconds
 */
function timeLeft(seconds) {
  const whole = Math.ceil(seconds);
  if (whole < 3600) return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  return span(whole);
}
