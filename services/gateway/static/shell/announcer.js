/** Has a screen reader say what happens. Whose turn it is, the prompt bar says itself. */

import { find, h } from "./dom.js";

/** @import { Commit } from "./types.js" */

const MOST_AT_ONCE = 12;
const MOST_KEPT = 8;

/**
 * Each piece of news is added to the last, so that a quick move cuts no earlier one short.
 * @param {Commit[]} commits
 * @param {number | null} seat Of their own moves, players hear the details too: what they drew.
 */
export function announce(commits, seat) {
  const news = commits.flatMap((commit) => {
    const quiet = seat !== null && commit.seat === seat ? ["silent"] : ["silent", "detail"];
    return commit.events.filter(({ weight }) => !quiet.includes(weight)).map(({ text }) => text);
  });
  if (news.length === 0) return;
  const left = news.length - MOST_AT_ONCE;
  const said = [left > 0 ? `${left} earlier lines are in the log.` : [], news.slice(-MOST_AT_ONCE)];
  const region = find("#announcer");
  region.append(h("p", {}, said.flat().join(" ")));
  if (region.childElementCount > MOST_KEPT) region.firstElementChild?.remove();
}
