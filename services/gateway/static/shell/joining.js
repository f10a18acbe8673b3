/** The door's form for a free seat or a substitute's, and the request that takes it. */

import { factsOf } from "../affairs/places.js";
import { noticeOffer } from "../notify/table.js";
import { logInLink } from "./account.js";
import { Problem, insist, randomKey } from "./api.js";
import { fill, find, h } from "./dom.js";
import { keep, keepName, kept, keptName } from "./memory.js";
import { reasonOf, trouble } from "./notices.js";
import { accountSeat } from "./seat.js";
import { named } from "./words.js";

/** @import { Frame } from "./types.js" */

const NAME_LIMIT = 40;
const ADVICE =
  "log in, or open your personal link, which is in the menu on the device where you sat down";

/**
 * @param {Frame} frame
 * @param {{invite: string, wish: string | null, seedHash: string}} invitation
 * @param {string | undefined} member The name of whoever is logged in.
 * @param {(token: string | undefined) => void} settle
 */
export function showForm(frame, { invite, wish, seedHash }, member, settle) {
  const { table, players } = frame;
  const taken = players.flatMap((player, seat) => (player && !player.vacant ? [seat] : []));
  const running = frame.status !== "open";
  const free = running
    ? offeredSeats(frame)
    : players.flatMap((player, seat) => (player ? [] : [seat]));
  const choice = frame.origin && !running && free.length > 1 && seatChoice(free, wish);
  const wanted = running ? undefined : free.find((seat) => String(seat) === wish);
  const placeholder = `Player ${(wanted ?? free[0]) + 1}`;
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
      const seat = choice ? Number(choice.value) : wanted;
      const token = await join(table, invite, typed || placeholder, seat);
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
 * In a fork each seat has a position already, so it matters which is whose.
 * @param {number[]} free
 * @param {string | null} wish
 */
function seatChoice(free, wish) {
  const options = free.map((seat) =>
    h("option", { value: seat, selected: String(seat) === wish }, `Seat ${seat + 1}`),
  );
  return h("select", {}, options);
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
export function showFull(settle) {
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
export async function look(table) {
  const frame = await insist(`/tables/${table}`);
  const latest = (await insist(`/tables/${table}/log?after=${frame.seq}`)).commits.at(-1);
  return latest ? insist(`/tables/${table}/frames/${latest.seq}`) : frame;
}

/** @param {Frame} frame */
export function offeredSeats({ status, players }) {
  return players.flatMap((player, seat) => (status === "playing" && player?.offered ? [seat] : []));
}

/** @param {string} name */
function folded(name) {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
}

/**
 * Send the request that this browser has stored. Sent again, it gives the same seat.
 * @param {string} table
 * @returns {Promise<string>}
 */
export async function takeSeat(table) {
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
