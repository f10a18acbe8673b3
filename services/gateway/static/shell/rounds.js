/** Where each round begins, as the log's headings tell it. */

/** @import { Commit } from "./types.js" */
/** @typedef {{seq: number, name: string}} Round */

/**
 * A game that has no rounds is divided into turns.
 * @param {Commit[]} commits
 * @returns {Round[]}
 */
export function roundsOf(commits) {
  const rounds = begun(commits, "round", "Round");
  return rounds.length > 0 ? rounds : begun(commits, "turn", "Turn");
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
