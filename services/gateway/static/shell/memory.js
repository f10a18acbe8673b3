/** What this browser remembers: a name, and a record for each table. All its tabs share it. */

/**
 * @typedef {object} Kept
 * @property {string} [token] The seat's.
 * @property {string} [seedHash] As it was published before our nonce was made.
 * @property {string} [restore] The hash of the latest restore from a backup that was acknowledged.
 * @property {string} [key] The idempotency key of this browser's one request for a seat.
 * @property {Record<string, number>} [read] The latest message read, by seat and thread.
 * @property {{name: string, invite: string, nonce: string, seat?: number}} [joining] That request, until answered.
 * @property {{invite: string, key: string}} [office] The request that takes up an official's link.
 * @property {number} [noted] The latest commit whose notice was dismissed.
 * @property {number} [ordersSeen] The latest commit up to which the reports of orders were seen.
 * @property {{token: string, key: string}} [renewing] A request for a new link, until answered.
 */

/** In place of a token: the seat is the account's, and the log-in's cookie opens it. */
export const SESSION = "session";

const TABLE = "meadhall.table.";
const NAME = "meadhall.name";
const TEXT_BOARD = "meadhall.text-board";
const QUIET_TAB = "meadhall.quiet-tab";

/** What storage refused to take, so that the page works until it is closed. */
const unsaved = new Map();

/**
 * @param {string} table
 * @returns {Kept}
 */
export function kept(table) {
  return read(TABLE + table) ?? {};
}

/**
 * @param {string} table
 * @param {Kept} changes
 */
export function keep(table, changes) {
  write(TABLE + table, { ...kept(table), ...changes });
}

/** @param {string} table */
export function forget(table) {
  unsaved.delete(TABLE + table);
  attempt(() => localStorage.removeItem(TABLE + table));
}

export function prefersTextBoard() {
  return read(TEXT_BOARD) === true;
}

/** @param {boolean} text */
export function keepTextBoard(text) {
  write(TEXT_BOARD, text);
}

/** The tables at which this browser holds a seat. */
export function seatedTables() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const tables = keys.filter((key) => key.startsWith(TABLE)).map((key) => key.slice(TABLE.length));
  return tables.filter((table) => kept(table).token);
}

/**
 * The seat that this tab plays.
 * @param {string} table
 */
export function tokenFor(table) {
  return attempt(() => sessionStorage.getItem(TABLE + table)) ?? kept(table).token;
}

/**
 * A second seat at one table stays in its own tab, so that it never displaces the first.
 * @param {string} table
 * @param {string} token
 */
export function keepToken(table, token) {
  if (token === SESSION) return keep(table, { joining: undefined });
  attempt(() => sessionStorage.setItem(TABLE + table, token));
  if (!kept(table).token) keep(table, { token, joining: undefined });
}

/**
 * Forget a token that has ended, but not another that this browser holds.
 * @param {string} table
 * @param {string | undefined} token
 */
export function dropToken(table, token) {
  attempt(() => sessionStorage.removeItem(TABLE + table));
  if (kept(table).token === token) keep(table, { token: undefined, key: undefined });
}

/**
 * @param {string} table
 * @param {string} old
 * @param {string} token
 */
export function replaceToken(table, old, token) {
  dropToken(table, old);
  keepToken(table, token);
}

/** @returns {string} */
export function keptName() {
  return read(NAME) ?? "";
}

/** @param {string} name */
export function keepName(name) {
  write(NAME, name);
}

/** Whether the tab's title and icon are to stay as they are. */
export function quietTab() {
  return read(QUIET_TAB) === true;
}

/** @param {boolean} quiet */
export function keepQuietTab(quiet) {
  write(QUIET_TAB, quiet);
}

/** @param {string} key */
function read(key) {
  return unsaved.get(key) ?? attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"));
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Storage throws where the browser's settings forbid it.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
