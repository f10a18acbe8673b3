/** Joining two edits of one text, so that nothing typed in either is lost. */

/**
 * Edits to different lines are both made. Where they meet, both versions are kept, theirs first.
 * @param {string} base What both began from.
 * @param {string} mine
 * @param {string} theirs
 */
export function merged(base, mine, theirs) {
  if (mine === base || mine === theirs) return theirs;
  if (theirs === base) return mine;
  const lines = base.split("\n");
  const [first, second] = [editOf(lines, theirs), editOf(lines, mine)].sort(
    (one, other) => one.from - other.from,
  );
  return [
    ...lines.slice(0, first.from),
    ...first.added,
    ...lines.slice(first.to, second.from),
    ...second.added,
    ...lines.slice(Math.max(first.to, second.to)),
  ].join("\n");
}

/**
 * The one run of `lines` that was replaced to make `text`, and what replaced it.
 * @param {string[]} lines
 * @param {string} text
 */
function editOf(lines, text) {
  const added = text.split("\n");
  let [from, to] = [0, lines.length];
  for (; from < to && added[0] === lines[from]; from++) added.shift();
  for (; from < to && added.at(-1) === lines[to - 1]; to--) added.pop();
  return { from, to, added };
}
