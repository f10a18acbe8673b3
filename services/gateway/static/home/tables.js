/** The front page's two lists: this browser's games, and those listed for watching. */

import { accountTables } from "../shell/account.js";
import { Problem, call } from "../shell/api.js";
import { classes, fill, find, h, keepingFocus } from "../shell/dom.js";
import { SESSION, forget, kept, seatedTables } from "../shell/memory.js";
import { counted, isAwaited, named, span, standing } from "../shell/words.js";

/** @import { Frame, Standing } from "../shell/types.js" */
/** @typedef {Map<string, string>} Names Games' names, by id. */

/** @param {Names} names */
export async function drawYours(names) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {HTMLElement[]} */
  const missing = [];
  const owned = await accountTables();
  const looks = [...new Set([...owned, ...seatedTables()])].map(async (table) => {
    try {
      const token = owned.includes(table) ? SESSION : kept(table).token;
      /** @type {Frame} */
      const frame = await call(`/tables/${table}`, { token });
      if (token !== SESSION || frame.seat !== null) frames.push(frame);
    } catch (error) {
      missing.push(missingRow(table, error));
    }
  });
  await Promise.all(looks);
  frames.sort(
    (one, other) => urgency(other) - urgency(one) || Date.parse(other.at) - Date.parse(one.at),
  );
  show("#yours", [
    ...frames.map((frame) => row(frame.table, frame, frame.seat, names)),
    ...missing,
  ]);
}

/** @param {Names} names */
export async function drawListed(names) {
  /** @type {{tables: (Standing & {id: string, watchers: number})[]} | undefined} */
  const lobby = await call("/tables").catch(() => undefined);
  if (!lobby) return;
  const playing = lobby.tables.filter(({ status }) => status === "playing");
  playing.sort((one, other) => other.watchers - one.watchers);
  show(
    "#listed",
    playing.map((card) => row(card.id, card, null, names, card.watchers)),
  );
  const link = find("#to-listed");
  link.hidden = playing.length === 0;
  link.textContent = `Watch ${counted(playing.length, "game")} in progress`;
}

/** @param {Frame} frame */
function urgency(frame) {
  return isAwaited(frame, frame.seat) ? 2 : frame.status === "finished" ? 0 : 1;
}

/**
 * @param {string} selector
 * @param {HTMLElement[]} rows
 */
function show(selector, rows) {
  const section = find(selector);
  section.hidden = rows.length === 0;
  keepingFocus(section, () => fill(find("ul", section), rows));
}

/**
 * @param {string} id
 * @param {Standing} table
 * @param {number | null} seat
 * @param {Names} names
 * @param {number} watchers
 */
function row(id, table, seat, names, watchers = 0) {
  const others = table.players.flatMap((player, place) =>
    player && place !== seat ? [place] : [],
  );
  const idle = (Date.now() - Date.parse(table.at)) / 1000;
  const link = h(
    "a",
    {
      class: classes("panel", { yours: isAwaited(table, seat) }),
      href: `/tables/${id}`,
      "data-key": id,
    },
    h(
      "span",
      {},
      h("strong", {}, names.get(table.game) ?? table.game),
      others.length > 0 && ` with ${named(table, others)}`,
    ),
    h("span", { class: "state" }, standing(table, seat)),
    watchers > 0 && h("small", {}, `${watchers} watching`),
    h("small", {}, idle < 120 ? "just now" : `${span(idle)} ago`),
  );
  return h("li", {}, link);
}

/**
 * A seat is forgotten only when its holder says so: the table may be back after a restore.
 * @param {string} table
 * @param {unknown} error
 */
function missingRow(table, error) {
  const gone = error instanceof Problem && [401, 403, 404].includes(error.status);
  const onclick = () => {
    forget(table);
    item.remove();
  };
  const item = h(
    "li",
    { class: "row quiet" },
    gone ? "One of your games is not on this server." : "One of your games cannot be reached now.",
    gone && h("button", { onclick }, "Forget it"),
  );
  return item;
}
