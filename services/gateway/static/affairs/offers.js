/** What the table offers the viewer, and what it waits for from them. */

/** @import { Frame } from "../shell/types.js" */

/**
 * The first of `table_options` whose command has these fields.
 * @param {Frame} frame
 * @param {string} type
 * @param {Record<string, unknown>} fields
 */
export function offered(frame, type, fields = {}) {
  const commands = frame.table_options.map(({ command }) => command);
  return commands.find((command) => has(command, { type, ...fields }));
}

/**
 * The offered proposal whose matter has these fields.
 * @param {Frame} frame
 * @param {string} type
 * @param {Record<string, unknown>} fields
 */
export function proposable(frame, type, fields = {}) {
  const commands = frame.table_options.map(({ command }) => command);
  return commands.find(({ matter }) => matter && has(matter, { type, ...fields }));
}

/**
 * Whether the viewer is a person who is still in a running game.
 * @param {Frame} frame
 */
export function takesPart(frame) {
  return Boolean(offered(frame, "resign"));
}

/** @param {Frame} frame */
export function mayPropose(frame) {
  return takesPart(frame) && frame.motions.every(({ seat }) => seat !== frame.seat);
}

/** @param {Frame} frame */
export function mayDispute(frame) {
  return takesPart(frame) && frame.disputes.every(({ seat }) => seat !== frame.seat);
}

/**
 * The people in the game, other than the viewer.
 * @param {Frame} frame
 */
export function otherVoters({ players, seat: own }) {
  return players.flatMap((player, seat) =>
    player && seat !== own && !(player.bot || player.vacant || player.forfeited) ? [seat] : [],
  );
}

/**
 * @param {Frame} frame
 * @param {{waiting_on: number[]}} affair
 */
export function waitsForViewer({ seat }, { waiting_on: awaited }) {
  return seat !== null && awaited.includes(seat);
}

/**
 * What a vote or dispute wants of the viewer, in two words, or nothing.
 * @param {Frame} frame
 */
export function wantedOf(frame) {
  if (offered(frame, "rule_on")) return "Your ruling";
  if (frame.disputes.some((each) => waitsForViewer(frame, each))) return "Your answer";
  return frame.motions.some((each) => waitsForViewer(frame, each)) ? "Your vote" : "";
}

/**
 * @param {Record<string, unknown>} record
 * @param {Record<string, unknown>} fields
 */
function has(record, fields) {
  return Object.entries(fields).every(([name, value]) => record[name] === value);
}
