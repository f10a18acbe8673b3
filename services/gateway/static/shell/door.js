/** Getting in: by personal link, by invite, or to watch. One browser never takes two places. */

import { factsOf } from "../affairs/places.js";
import { noticeOffer } from "../notify/table.js";
import { logInLink, session } from "./account.js";
import { Problem, insist, randomKey } from "./api.js";
import { fill, find, h } from "./dom.js";
import {
  dropToken,
  forget,
  keep,
  keepName,
  keepToken,
  kept,
  keptName,
  tokenFor,
} from "./memory.js";
import { reasonOf, refuse, trouble } from "./notices.js";
import { showOffice } from "./office.js";
import { accountSeat, finishRenewal } from "./seat.js";
import { named } from "./words.js";

/** @import { Frame } from "./types.js" */

const NAME_LIMIT = 40;
const ADVICE =
  "log in, or open your personal link, which is in the menu on the device where you sat down";
const NOT_FOR_A_PLAYER =
  "You have a place at this table already. That link is for somebody else, and has not been used.";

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
  if (!token && invite) token = await askAtDoor(table, invite, link.get("take"));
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
 * @param {string | null} wish The seat that the link suggests.
 */
async function askAtDoor(table, invite, wish) {
  const [frame, log] = await Promise.all([look(table), insist(`/tables/${table}/log?after=0`)]);
  const seedHash = log.commits[0].events[0].seed_hash;
  keep(table, { seedHash, key: kept(table).key ?? randomKey() });
  const { account } = await session;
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
  find("#prompt-text").textContent = "You are invited to this table.";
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

/**
 * @param {Frame} frame
 * @param {{invite: string, wish: string | null, seedHash: string}} invitation
 * @param {string | undefined} member The name of whoever is logged in.
 * @param {(token: string | undefined) => void} settle
 */
function showForm(frame, { invite, wish, seedHash }, member, settle) {
  const { table, players } = frame;
  const taken = players.flatMap((player, seat) => (player && !player.vacant ? [seat] : []));
  const running = frame.status !== "open";
  const free = running
    ? offeredSeats(frame)
    : players.flatMap((player, seat) => (player ? [] : [seat]));
  // In a fork each seat has a position already, so it matters which is whose.
  const choice =
    frame.origin &&
    !running &&
    free.length > 1 &&
    h(
      "select",
      {},
      free.map((seat) =>
        h("option", { value: seat, selected: String(seat) === wish }, `Seat ${seat + 1}`),
      ),
    );
  const placeholder = `Player ${free[0] + 1}`;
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
      const token = await join(
        table,
        invite,
        typed || placeholder,
        choice ? Number(choice.value) : undefined,
      );
      if (typed && !member) keepName(typed);
      settle(token);
    } catch (error) {
      const full = error instanceof Problem && error.rule === "TBL-1.2" && error.status === 409;
      if (full && !kept(table).token) return showFull(settle);
      problem.textContent = reasonOf(error);
      problem.hidden = sit.disabled = false;
    }
  }

  fill(
    find("#door"),
    h("h2", {}, running ? "A substitute is wanted" : "There is a seat for you"),
    running &&
      h("p", {}, "The game has begun. You take a seat over as it stands, with its secrets."),
    taken.length > 0 && h("p", {}, `At the table: ${named(frame, taken)}.`),
    factsOf(frame).map((fact) => h("p", {}, fact)),
    h(
      "form",
      { onsubmit },
      h("label", {}, "Your name", name),
      choice && h("label", {}, "Your seat", choice),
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
    !running &&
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
 * @param {number | undefined} seat
 */
async function join(table, invite, name, seat) {
  const { players } = await look(table);
  const { token, joining } = kept(table);
  const seated = token ?? (await accountSeat(table));
  if (seated) return seated;
  if (!joining) {
    const twin = players.find(
      (player) => player && !player.vacant && folded(player.name) === folded(name),
    );
    if (twin) {
      throw new Error(
        `${twin.name} is already seated. If that is you, ${ADVICE}. If not, choose another name.`,
      );
    }
    keep(table, { joining: { name, invite, nonce: randomKey(), seat } });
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
 * The public frame may trail the table, but the log never does.
 * @param {string} table
 * @returns {Promise<Frame>}
 */
async function look(table) {
  const frame = await insist(`/tables/${table}`);
  const latest = (await insist(`/tables/${table}/log?after=${frame.seq}`)).commits.at(-1);
  return latest ? insist(`/tables/${table}/frames/${latest.seq}`) : frame;
}

/** @param {Frame} frame */
function offeredSeats({ status, players }) {
  return players.flatMap((player, seat) => (status === "playing" && player?.offered ? [seat] : []));
}

/** @param {string} name */
function folded(name) {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
}
