/** Banners about who is at the table: absent players, officials, and what a fork came from. */

import { h } from "../shell/dom.js";
import { named, spelled } from "../shell/words.js";
import { action, banner } from "./banner.js";
import { showInvites } from "./invites.js";
import { offered, proposable, takesPart } from "./offers.js";
import { askToReplace } from "./proposals.js";

/** @import { Play } from "../shell/play.js" */
/** @import { Frame } from "../shell/types.js" */
/** @import { Official } from "./types.js" */

const SIGHTS = {
  referee: "You are the referee. You see what the public sees, and rule when a move is disputed.",
  commentator: "You are the commentator. You see every secret: keep them from the players.",
};

/**
 * @param {Play} play
 * @param {number} seat
 */
export function seatBanner(play, seat) {
  const { frame } = play;
  const player = frame.players[seat];
  if (!player || frame.status !== "playing") return undefined;
  const [who, own] = [named(frame, [seat]), seat === frame.seat];
  const invite = takesPart(frame) && action("Substitute's link", seat, () => showInvites(play));
  const stay = offered(frame, "keep_seat");
  const moved = frame.motions.some(
    ({ matter }) => matter.type === "replace" && matter.seat === seat,
  );

  /** @param {string} label */
  const replace = (label) =>
    proposable(frame, "replace", { seat }) && action(label, seat, () => askToReplace(play, seat));

  /**
   * @param {string} text
   * @param {import("../shell/dom.js").Child[]} actions
   */
  const say = (text, ...actions) => banner({ lines: [h("p", {}, text)], actions });

  if (player.forfeited)
    return (
      own &&
      say("You have left this game. A bot plays your seat, and you see what the public sees.")
    );
  if (player.vacant)
    return say(`${who} waits for a substitute.`, invite, replace("Give it to a bot…"));
  if (own && stay)
    return say(
      "You are looking for a substitute.",
      invite,
      action("Keep your seat", seat, () => play.act(stay)),
    );
  if (!player.overdue || !takesPart(frame)) return undefined;
  if (own) return say("You are overdue. Until you move, the others can vote you out.");
  return !moved && say(`${who} is overdue.`, replace("Vote out…"));
}

/**
 * One line that everybody sees for as long as it is true.
 * @param {Play} play
 */
export function factsLine(play) {
  const { frame } = play;
  const pending = takesPart(frame) && frame.officials.some(({ present }) => !present);
  const pass = { class: "plain", "data-key": "pass", onclick: () => showInvites(play) };
  const facts = [
    frame.role && frame.status !== "finished" && h("strong", {}, SIGHTS[frame.role]),
    ...factsOf(frame).map((fact) => h("span", {}, fact)),
    pending && h("button", pass, "Link to pass on"),
  ].filter(Boolean);
  return facts.length > 0 && h("p", { class: "table-facts" }, facts);
}

/**
 * What somebody should know before they sit down.
 * @param {Frame} frame
 */
export function factsOf({ origin, officials }) {
  const source = origin && { href: `/tables/${origin.table}?at=${origin.seq}` };
  const practice = source && [
    h("strong", {}, "Practice table"),
    ", forked from ",
    h("a", source, `move ${origin.seq} of a finished game`),
    ".",
  ];
  return [...(practice ? [practice] : []), ...officials.map(aboutOfficial)];
}

/** @param {Official} official */
function aboutOfficial({ role, name, present, looked }) {
  const note = !present
    ? ", who has not come yet"
    : role === "commentator"
      ? ", who sees every secret"
      : looked && `, who saw every secret at move ${looked}`;
  return [`${spelled(role)}: `, h("bdi", {}, name), `${note ?? ""}.`];
}
