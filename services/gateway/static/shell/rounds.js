/** Where each round begins, as the log's headings tell it. */

/** @import { Commit } from "./types.js" */
/** @typedef {{seq: number, name: string}} Round */

/**
 * A game that has no rounds is divided into turns.
 * @param {Commit[]} commits
 * @param {number} start The game's first commit. A fork starts within the round that it inherits.
 * @returns {Round[]}
 */
export function roundsOf(commits, start) {
  const rounds = begun(commits, "round", "Round");
  const parts = rounds.length > 0 ? rounds : begun(commits, "turn", "Turn");
  return parts.map(({ seq, name }) => ({ seq: Math.max(seq, start), name }));
}

/**
 * @param {Commit[]} commits
 * @param {string} field
 * @param {string} noun
 */
function begun(commits, field, noun) {
  return commits.flatMap(({ seq, events, undone }) => {
    const heading = events.findLast((event) => event.weight === "heading" && field in event);
    return heading && !undone ? [{ seq, name: `${noun} ${heading[field]}` }] : [];
  });
}
