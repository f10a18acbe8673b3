/** Getting in: by personal link, by invite, or to watch. One browser never takes two places. */

import { session } from "./account.js";
import { Problem, insist, randomKey } from "./api.js";
import { find } from "./dom.js";
import { look, offeredSeats, showForm, showFull, takeSeat } from "./joining.js";
import { dropToken, forget, keep, keepToken, kept, tokenFor } from "./memory.js";
import { refuse } from "./notices.js";
import { showOffice } from "./office.js";
import { accountSeat, finishRenewal } from "./seat.js";

const NOT_FOR_A_PLAYER =
  "You have a place at this table already. That link is for somebody else: pass it on.";

/**
 * Settle who the viewer is.
 * @param {string} table
 * @returns {Promise<string | undefined>} The seat's token, or nothing for a spectator.
 */
export async function enter(table) {
  const link = new URLSearchParams(location.hash.slice(1));
  const personal = link.get("seat");
  const [invite, office] = [link.get("invite"), link.get("office")];
  await finishRenewal(table).catch(refuse);
  const known = tokenFor(table);
  const own = await accountSeat(table);
  let token;
  if (personal && (await opensSeat(table, personal))) token = personal;
  else if (known && (await opensSeat(table, known, Boolean(own || invite || office))))
    token = known;
  else if (own) token = own;
  else if (kept(table).joining) token = await takeSeat(table).catch(refuse);
  if (token && office && kept(table).office?.invite !== office) refuse(new Error(NOT_FOR_A_PLAYER));
  if (!token && invite !== null) token = await askAtDoor(table, invite, link.get("take"));
  else if (!token && office) token = await askOfficial(table, office);
  if (token) keepToken(table, token);
  if (token || personal) history.replaceState(null, "", location.pathname + location.search);
  return token || undefined;
}

/**
 * @param {string} table
 * @param {string} token
 * @param {boolean} quietly
 */
async function opensSeat(table, token, quietly = false) {
  let why = new Error("That personal link opens no seat at this table. Was all of it copied?");
  try {
    if (/^[\w.~-]+$/.test(token)) return Boolean(await insist(`/tables/${table}`, { token }));
  } catch (error) {
    if (!(error instanceof Problem && [401, 403].includes(error.status))) throw error;
    if (error.rule) why = error;
  }
  if (kept(table).token === token) forget(table);
  dropToken(table, token);
  if (!quietly) refuse(why);
  return false;
}

/**
 * @param {string} table
 * @param {string} invite
 * @param {string | null} wish The seat that the link suggests.
 */
async function askAtDoor(table, invite, wish) {
  const [frame, log] = await Promise.all([look(table), insist(`/tables/${table}/log?after=0`)]);
  const seedHash = log.commits[0].events[0].seed_hash;
  keep(table, { seedHash, key: kept(table).key ?? randomKey() });
  const { account } = await session;
  if (frame.cancelled) return undefined;
  const room = frame.status === "open" || offeredSeats(frame).length > 0;
  return waitAtDoor(table, (settle) => {
    if (room) showForm(frame, { invite, wish, seedHash }, account?.name, settle);
    else showFull(settle);
  });
}

/**
 * @param {string} table
 * @param {string} invite
 */
async function askOfficial(table, invite) {
  const frame = await look(table);
  return waitAtDoor(table, (settle) => showOffice(frame, invite, settle));
}

/**
 * @param {string} table
 * @param {(settle: (token: string | undefined) => void) => void} show
 * @returns {Promise<string | undefined>}
 */
async function waitAtDoor(table, show) {
  const door = find("#door");
  const waiting = new AbortController();
  find("#prompt-text").textContent = "Welcome to the table.";
  door.hidden = false;
  const token = await new Promise((settle) => {
    const seatedInAnotherTab = () => kept(table).token && settle(kept(table).token);
    addEventListener("storage", seatedInAnotherTab, { signal: waiting.signal });
    show(settle);
  });
  waiting.abort();
  door.hidden = true;
  return token;
}
