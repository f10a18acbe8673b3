/** A banner for each open proposal and dispute. */

import { h } from "../shell/dom.js";
import { counted, named } from "../shell/words.js";
import { ask, warning, wordsField } from "./asking.js";
import { action, auditLink, banner, quote, when } from "./banner.js";
import { gistOf, movesFrom } from "./moves.js";
import { offered, waitsForViewer } from "./offers.js";
import { powersOf } from "./proposals.js";

/** @import { Log } from "../shell/log.js" */
/** @import { Play } from "../shell/play.js" */
/** @import { Command, Frame } from "../shell/types.js" */
/** @import { Dispute, Motion } from "./types.js" */

/**
 * @param {Play} play
 * @param {Log} log
 * @param {Motion} motion
 */
export function motionBanner(play, log, motion) {
  const { frame } = play;
  const { id, matter, text, said, lapses } = motion;
  const [yes, no] = [true, false].map((agree) => offered(frame, "vote", { motion: id, agree }));
  const awaited = waitsForViewer(frame, motion);
  const refusal = motion.seat === frame.seat ? "Withdraw" : awaited ? "Refuse" : "Refuse after all";
  const end = motion.silence_consents ? "Unless somebody refuses, it is carried" : "It lapses";
  return banner({
    call: awaited && "Your vote is needed",
    lines: [
      h("p", {}, h("strong", {}, text), " ", quote(said)),
      matter.type === "appoint" && h("p", {}, powersOf(matter.role)),
      matter.type === "rewind" && h("p", {}, aboutMove(frame, log, matter.move)),
      h("p", { class: "quiet" }, `${waitingFor(frame, motion)}${end} on ${when(lapses)}.`),
    ],
    actions: [
      yes && action("Agree", id, () => agree(play, motion, yes), "primary"),
      no && action(refusal, id, () => play.act(no)),
    ],
  });
}

/**
 * @param {Play} play
 * @param {Log} log
 * @param {Dispute} dispute
 */
export function disputeBanner(play, log, dispute) {
  const { frame } = play;
  const { id, seat, move, reason, lapses } = dispute;
  const answers = dispute.answers
    .filter((answer) => answer.seat !== seat || answer.said || answer.wants === "uphold")
    .map(({ seat, wants, said }) => {
      const wish = `${named(frame, [seat])} wants it ${wants === "uphold" ? "to stand" : "undone"}. `;
      return h("p", {}, wish, quote(said));
    });
  const clocks = dispute.stops_clocks && frame.clock ? "The clocks are stopped. " : "";
  const end = `If it is not settled by ${when(lapses)}, the move stands.`;
  const judge = frame.role === "referee";
  return banner({
    call: judge
      ? "Your ruling is needed"
      : waitsForViewer(frame, dispute) && "Your answer is needed",
    lines: [
      h(
        "p",
        {},
        h("strong", {}, `${named(frame, [seat])} disputes move ${move}.`),
        " ",
        quote(reason),
      ),
      h("p", {}, aboutMove(frame, log, move)),
      answers,
      h("p", { class: "quiet" }, waitingFor(frame, dispute), clocks, end),
    ],
    actions: judge ? rulings(play, id, move) : replies(play, dispute),
  });
}

/**
 * @param {Play} play
 * @param {Dispute} dispute
 */
function replies(play, { id, move, answers, waiting_on: awaited }) {
  const { frame } = play;
  const own = answers.find(({ seat }) => seat === frame.seat)?.wants;
  const withdraw = offered(frame, "withdraw_dispute", { dispute: id });
  // With nobody left to disagree, saying it again is what settles it.
  const unopposed = awaited.length === 0 && answers.every(({ wants }) => wants === own);

  /**
   * @param {string} wants
   * @param {string} label
   * @param {string} title
   */
  function reply(wants, label, title) {
    const command = offered(frame, "answer_dispute", { dispute: id, wants });
    const sequel = h("p", {}, "It is settled once everyone's answer is the same.");
    return (
      command &&
      (wants !== own || unopposed) &&
      action(`${label}…`, id, () => withWords(play, command, title, label, sequel))
    );
  }

  return [
    reply("rewind", "Undo it", `Undo move ${move}`),
    withdraw
      ? action("Withdraw", id, () => play.act(withdraw))
      : reply("uphold", "Let it stand", `Let move ${move} stand`),
  ];
}

/**
 * @param {Play} play
 * @param {number} dispute
 * @param {number} move
 */
function rulings(play, dispute, move) {
  const { frame } = play;
  const look = offered(frame, "look_at_secrets");

  /**
   * @param {string} verdict
   * @param {string} label
   * @param {string} title
   */
  function ruling(verdict, label, title) {
    const command = offered(frame, "rule_on", { dispute, verdict });
    const final = warning("Your ruling ends the dispute, and cannot be undone.");
    return (
      command && action(`${label}…`, dispute, () => withWords(play, command, title, label, final))
    );
  }

  /** @param {Command} command */
  const askToLook = (command) =>
    ask({
      title: "Look at every secret?",
      parts: [
        warning(
          "You will see every hand and sealed choice up to now. The log tells everybody that you looked.",
        ),
      ],
      action: "Look",
      send: () => play.tell(command),
    });

  return [
    look && action("Look at secrets…", dispute, () => askToLook(look)),
    ruling("uphold", "Uphold", `Rule that move ${move} stands`),
    ruling("rewind", "Rewind", `Rewind to before move ${move}`),
  ];
}

/**
 * @param {Play} play
 * @param {Command} command
 * @param {string} title
 * @param {string} label
 * @param {HTMLElement} sequel
 */
function withWords(play, command, title, label, sequel) {
  const words = wordsField("Your reasons");
  const send = () => play.tell({ ...command, text: words.value() });
  ask({ title, parts: [words.element, sequel], action: label, send });
}

/**
 * A yes that can end the game is asked for twice.
 * @param {Play} play
 * @param {Motion} motion
 * @param {Command} command
 */
function agree(play, { matter }, command) {
  if (matter.type !== "abandon") return play.act(command);
  ask({
    title: "Abandon the game?",
    parts: [warning("Once everyone agrees, it ends with no winner. This cannot be undone.")],
    action: "Abandon it",
    cancel: "Keep playing",
    grave: true,
    send: () => play.tell(command),
  });
}

/**
 * Play goes on meanwhile, so what going back would cost grows.
 * @param {Frame} frame
 * @param {Log} log
 * @param {number} move
 */
function aboutMove(frame, log, move) {
  const later = movesFrom(log, move + 1).length;
  const loss = later > 0 && `${counted(later, "later move")} would be undone with it. `;
  return [`${gistOf(log.commits[move - 1])} `, loss, auditLink(frame.table, move)];
}

/**
 * @param {Frame} frame
 * @param {Motion | Dispute} affair
 */
function waitingFor(frame, { waiting_on: awaited }) {
  const players = frame.players.map((player, seat) =>
    player && seat === frame.seat ? { ...player, name: "you" } : player,
  );
  return awaited.length > 0 ? `Waiting for ${named({ ...frame, players }, awaited)}. ` : "";
}
