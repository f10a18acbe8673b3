/** Getting in: by personal link, by invite, or to watch. One browser never takes two seats. */

import { noticeOffer } from "../notify/table.js";
import { logInLink, session } from "./account.js";
import { Problem, insist, randomKey } from "./api.js";
import { fill, find, h } from "./dom.js";
import { forget, keep, keepName, keepToken, kept, keptName, tokenFor } from "./memory.js";
import { reasonOf, refuse, trouble } from "./notices.js";
import { accountSeat, finishRenewal } from "./seat.js";
import { named } from "./words.js";

/** @import { Frame } from "./types.js" */

const NAME_LIMIT = 40;
const ADVICE =
  "log in, or open your personal link, which is in the menu on the device where you sat down";

/**
 * Settle who the viewer is.
 * @param {string} table
 * @returns {Promise<string | undefined>} The seat's token, or nothing for a spectator.
 */
export async function enter(table) {
  const link = new URLSearchParams(location.hash.slice(1));
  const personal = link.get("seat");
  const invite = link.get("invite");
  await finishRenewal(table).catch(refuse);
  const known = tokenFor(table);
  const own = await accountSeat(table);
  let token;
  if (personal && (await opensSeat(table, personal))) token = personal;
  else if (known && (await opensSeat(table, known, Boolean(own)))) token = known;
  else if (own) token = own;
  else if (kept(table).joining) token = await takeSeat(table).catch(refuse);
  if (!token && invite) token = await askAtDoor(table, invite);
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
  try {
    if (/^[\w.~-]+$/.test(token)) return Boolean(await insist(`/tables/${table}`, { token }));
  } catch (error) {
    if (!(error instanceof Problem && [401, 403].includes(error.status))) throw error;
  }
  if (kept(table).token === token) forget(table);
  if (!quietly)
    refuse(new Error("That personal link opens no seat at this table. Was all of it copied?"));
  return false;
}

/**
 * Send the request that this browser has stored. Sent again, it gives the same seat.
 * @param {string} table
 * @returns {Promise<string>}
 */
async function takeSeat(table) {
  const { key, joining: body } = kept(table);
  try {
    const delayed = () => trouble("link", true);
    return (await insist(`/tables/${table}/seats`, { key, body }, delayed)).token;
  } catch (error) {
    // After a fault of the server's, the seat may have been taken all the same.
    if (error instanceof Problem && error.status < 500) keep(table, { joining: undefined });
    throw error;
  } finally {
    trouble("link", false);
  }
}

/**
 * @param {string} table
 * @param {string} invite
 * @returns {Promise<string | undefined>}
 */
async function askAtDoor(table, invite) {
  const [frame, log] = await Promise.all([look(table), insist(`/tables/${table}/log?after=0`)]);
  const seedHash = log.commits[0].events[0].seed_hash;
  keep(table, { seedHash, key: kept(table).key ?? randomKey() });
  const { account } = await session;
  const door = find("#door");
  const waiting = new AbortController();
  find("#prompt-text").textContent = "You are invited to this table.";
  door.hidden = false;
  const token = await new Promise((settle) => {
    const seatedInAnotherTab = () => kept(table).token && settle(kept(table).token);
    addEventListener("storage", seatedInAnotherTab, { signal: waiting.signal });
    if (frame.status === "open") showForm(frame, invite, seedHash, account?.name, settle);
    else showFull(settle);
  });
  waiting.abort();
  door.hidden = true;
  return token;
}

/**
 * @param {Frame} frame
 * @param {string} invite
 * @param {string} seedHash
 * @param {string | undefined} member The name of whoever is logged in.
 * @param {(token: string | undefined) => void} settle
 */
function showForm(frame, invite, seedHash, member, settle) {
  const { table, players } = frame;
  const taken = players.flatMap((player, seat) => (player ? [seat] : []));
  const placeholder = `Player ${players.indexOf(null) + 1}`;
  const name = h("input", {
    value: member ?? keptName(),
    placeholder,
    maxlength: NAME_LIMIT,
    autocomplete: "nickname",
  });
  const sit = h("button", { class: "primary" }, "Take a seat");
  const problem = h("p", { class: "problem", role: "alert", hidden: true });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    sit.disabled = true;
    try {
      const typed = name.value.trim();
      const token = await join(table, invite, typed || placeholder);
      if (typed && !member) keepName(typed);
      settle(token);
    } catch (error) {
      const full = error instanceof Problem && error.rule === "TBL-1.2";
      if (full && !kept(table).token) return showFull(settle);
      problem.textContent = reasonOf(error);
      problem.hidden = sit.disabled = false;
    }
  }

  fill(
    find("#door"),
    h("h2", {}, "There is a seat for you"),
    taken.length > 0 && h("p", {}, `At the table: ${named(frame, taken)}.`),
    h(
      "form",
      { onsubmit },
      h("label", {}, "Your name", name),
      noticeOffer(),
      problem,
      h(
        "div",
        { class: "row" },
        sit,
        h("button", { type: "button", onclick: () => settle(undefined) }, "Just watch"),
      ),
    ),
    !member &&
      h(
        "p",
        { class: "quiet" },
        "No account is needed. Have one? ",
        logInLink("Log in first"),
        ".",
      ),
    h(
      "details",
      { class: "quiet" },
      h("summary", {}, "Fair shuffles"),
      h(
        "p",
        {},
        "The server has committed to a secret seed with this hash. When you sit down, your browser adds a random number of its own to every shuffle and roll.",
      ),
      h("code", {}, seedHash),
    ),
  );
  name.focus();
}

/**
 * @param {string} table
 * @param {string} invite
 * @param {string} name
 */
async function join(table, invite, name) {
  const { players } = await look(table);
  const { token, joining } = kept(table);
  const seated = token ?? (await accountSeat(table));
  if (seated) return seated;
  if (!joining) {
    const twin = players.find((player) => player && folded(player.name) === folded(name));
    if (twin) {
      throw new Error(
        `${twin.name} is already seated. If that is you, ${ADVICE}. If not, choose another name.`,
      );
    }
    keep(table, { joining: { name, invite, nonce: randomKey() } });
  }
  return takeSeat(table);
}

/** @param {(token: undefined) => void} settle */
function showFull(settle) {
  fill(
    find("#door"),
    h("h2", {}, "Every seat is taken"),
    h("p", {}, `If one of them is yours, ${ADVICE}.`),
    h("button", { class: "primary", onclick: () => settle(undefined) }, "Watch the game"),
  );
}

/**
 * @param {string} table
 * @returns {Promise<Frame>}
 */
function look(table) {
  return insist(`/tables/${table}`);
}

/** @param {string} name */
function folded(name) {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
}
