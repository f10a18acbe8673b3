/** What can be put to the vote: the menu's entries, and their dialogs. */

import { h } from "../shell/dom.js";
import { entry } from "../shell/menu.js";
import { named } from "../shell/words.js";
import { ask, warning, wordsField } from "./asking.js";
import { askToDispute, askToGoBack, stands, whoDecides } from "./moves.js";
import { mayDispute, mayPropose, offered, otherVoters, proposable, takesPart } from "./offers.js";

/** @import { Log } from "../shell/log.js" */
/** @import { Play } from "../shell/play.js" */
/** @import { Role } from "./types.js" */

const HOUR = 3600;
const DAY = 24 * HOUR;
const PAUSES = {
  "15 minutes": HOUR / 4,
  "1 hour": HOUR,
  "12 hours": 12 * HOUR,
  "1 day": DAY,
  "3 days": 3 * DAY,
  "1 week": 7 * DAY,
  "2 weeks": 14 * DAY,
  "30 days": 30 * DAY,
  "90 days": 90 * DAY,
};
const NAME_LIMIT = 40;
const POWERS = {
  referee:
    "A referee can undo a disputed move without anyone's consent, and may look at every secret during a dispute. Everybody is told of each look.",
  commentator:
    "A commentator sees every hand and secret as the game goes on, and could tell anyone. Any player can close that view again.",
};

/** @param {Role} role */
export function powersOf(role) {
  return POWERS[role];
}

/**
 * @param {Play} play
 * @param {Log} log
 */
export function objectionEntries(play, log) {
  const { frame } = play;
  const latest = log.commits.findLast(stands)?.seq;
  if (!latest) return [];
  const own = frame.last_move ?? latest;
  return [
    mayPropose(frame) &&
      entry("Go back…", "Undo moves, if everyone agrees.", () => askToGoBack(play, log, own)),
    mayDispute(frame) &&
      entry("Dispute a move…", "Say what is wrong. The others answer.", () =>
        askToDispute(play, log, latest),
      ),
  ];
}

/** @param {Play} play */
export function proposalEntries(play) {
  const { frame } = play;
  if (!takesPart(frame)) return [];
  const paused = Date.parse(frame.paused_until ?? "") > Date.now();
  const [resume, close] = [proposable(frame, "resume"), offered(frame, "end_commentary")];
  const refereed = frame.officials.some(({ role }) => role === "referee");
  return [
    mayPropose(frame)
      ? !paused && entry("Pause…", "Stop the clocks for a while.", () => askToPause(play))
      : h("p", { class: "quiet" }, "You can propose more once your open proposal is settled."),
    paused && resume && entry("End the pause", "Start the clocks again.", () => play.act(resume)),
    frame.players.flatMap((_, seat) => replaceEntry(play, seat) || []),
    proposable(frame, "appoint", { role: "referee" }) &&
      entry(
        refereed ? "Change the referee…" : "Name a referee…",
        "Somebody to rule on disputes.",
        () => askToAppoint(play, "referee"),
      ),
    proposable(frame, "appoint", { role: "commentator" }) &&
      entry("Name a commentator…", "Somebody who sees every secret.", () =>
        askToAppoint(play, "commentator"),
      ),
    close &&
      entry("End the commentary", "Close the commentator's view. It needs no vote.", () =>
        play.act(close),
      ),
    proposable(frame, "abandon") &&
      entry("Abandon…", "End the game with no winner.", () => askToAbandon(play)),
  ].flat();
}

/**
 * @param {Play} play
 * @param {number} seat
 */
function replaceEntry(play, seat) {
  const { frame } = play;
  if (!proposable(frame, "replace", { seat })) return undefined;
  const seated = otherVoters(frame).includes(seat);
  const who = named(frame, [seat]);
  const hint = seated ? `${who} is overdue.` : `Change who plays for ${who}.`;
  return entry(seated ? "Vote out…" : "Give the seat…", hint, () => askToReplace(play, seat));
}

/**
 * @param {Play} play
 * @param {number} seat
 */
export function askToReplace(play, seat) {
  const { frame } = play;
  const [who, seated] = [named(frame, [seat]), otherVoters(frame).includes(seat)];
  const heirs = Object.entries({
    bot: "A bot, which plays on at once",
    substitute: "A substitute, whom you invite",
  }).filter(([by]) => proposable(frame, "replace", { seat, by }));
  const heir = h(
    "select",
    {},
    heirs.map(([value, label]) => h("option", { value }, label)),
  );
  const voters = otherVoters(frame).filter((n) => n !== seat && !frame.players[n]?.overdue);
  ask({
    title: seated ? `Vote ${who} out` : `Give ${who}'s seat away`,
    parts: [
      h("label", {}, "Who takes the seat?", heir),
      h("p", {}, "For a substitute you get a link to pass on, and the seat waits until one comes."),
      seated && warning(`${who}'s link stops working. By moving first, they keep the seat.`),
      whoDecides(frame, voters),
    ],
    action: voters.length > 0 ? "Propose it" : seated ? "Vote them out" : "Give it away",
    grave: seated && voters.length === 0,
    send: () => play.tell({ type: "propose", matter: { type: "replace", seat, by: heir.value } }),
  });
}

/** @param {Play} play */
function askToPause(play) {
  const options = Object.entries(PAUSES).map(([label, value]) =>
    h("option", { value, selected: value === 7 * DAY }, label),
  );
  const [length, reason] = [h("select", {}, options), wordsField("Why?")];
  ask({
    title: "Pause the clocks",
    parts: [
      h("label", {}, "For how long?", length),
      reason.element,
      h("p", {}, "Nobody becomes overdue during a pause. Moves can still be made."),
      whoDecides(play.frame),
    ],
    action: "Propose it",
    send() {
      const matter = { type: "pause", seconds: Number(length.value) };
      return play.tell({ type: "propose", matter, text: reason.value() });
    },
  });
}

/**
 * @param {Play} play
 * @param {Role} role
 */
function askToAppoint(play, role) {
  const name = h("input", { required: true, maxlength: NAME_LIMIT, autocomplete: "off" });
  ask({
    title: `Name a ${role}`,
    parts: [
      h("label", {}, "Their name", name),
      warning(powersOf(role)),
      h("p", {}, "The players get a link to pass on. It works once, for whoever accepts first."),
      whoDecides(play.frame),
    ],
    action: "Propose it",
    send: () => play.tell({ type: "propose", matter: { type: "appoint", role }, text: name.value }),
  });
}

/** @param {Play} play */
function askToAbandon(play) {
  const alone = otherVoters(play.frame).length === 0;
  const reason = alone ? undefined : wordsField("Why?");
  ask({
    title: "Abandon the game",
    parts: [
      warning("The game ends with no winner, and every secret opens. This cannot be undone."),
      reason?.element,
      whoDecides(play.frame),
    ],
    action: alone ? "Abandon it" : "Propose it",
    cancel: "Keep playing",
    grave: true,
    send: () => play.tell({ type: "propose", matter: { type: "abandon" }, text: reason?.value() }),
  });
}
