/** Objecting to a move: disputing it, or proposing to go back to before it. */

import { h } from "../shell/dom.js";
import { counted, named } from "../shell/words.js";
import { ask, wordsField } from "./asking.js";
import { otherVoters } from "./offers.js";

/** @import { Log } from "../shell/log.js" */
/** @import { Play } from "../shell/play.js" */
/** @import { Commit, Frame } from "../shell/types.js" */

const MOST_LISTED = 40;

/** @param {Commit | undefined} commit */
export function stands(commit) {
  return Boolean(commit?.move && !commit.undone);
}

/**
 * The moves that going back to before this one would undo.
 * @param {Log} log
 * @param {number} move
 */
export function movesFrom(log, move) {
  return log.commits.slice(move - 1).filter(stands);
}

/**
 * A move in one sentence.
 * @param {Commit | undefined} commit
 */
export function gistOf(commit) {
  const told = commit?.events.filter(({ weight }) => weight !== "silent") ?? [];
  return told[0]?.text ?? "";
}

/**
 * @param {Play} play
 * @param {Log} log
 * @param {number} move
 * @param {() => void} [onSent]
 */
export function askToDispute(play, log, move, onSent) {
  const choice = moveField("Move", log, move);
  const reason = wordsField("What is wrong with it?", true);
  const referee = play.frame.officials.find(({ role }) => role === "referee");
  const judges = referee
    ? `everyone agrees or the referee, ${referee.name}, says so`
    : "everyone agrees";
  ask({
    title: "Dispute a move",
    parts: [
      choice.element,
      reason.element,
      h(
        "p",
        {},
        `Play goes back to before the move if ${judges}. Otherwise it stands. `,
        "Your first three disputes stop the clocks while they are open.",
      ),
    ],
    action: "Dispute it",
    send: () =>
      play.tell({ type: "dispute", move: choice.value(), text: reason.value() }).then(onSent),
  });
}

/**
 * @param {Play} play
 * @param {Log} log
 * @param {number} move
 * @param {() => void} [onSent]
 */
export function askToGoBack(play, log, move, onSent) {
  const choice = moveField("Go back to before move", log, move);
  const alone = otherVoters(play.frame).length === 0;
  const reason = alone ? undefined : wordsField("Why?");
  const loss = h("p", { "aria-live": "polite" });
  const count = () => {
    const moves = counted(movesFrom(log, choice.value()).length, "move");
    loss.textContent = `This undoes ${moves}, or more if sealed choices must be made again. What was seen stays seen, and draws and rolls are made afresh.`;
  };
  choice.element.addEventListener("change", count);
  count();
  ask({
    title: "Take moves back",
    parts: [choice.element, loss, reason?.element, whoDecides(play.frame)],
    action: alone ? "Go back" : "Ask the others",
    send() {
      const matter = { type: "rewind", move: choice.value() };
      return play.tell({ type: "propose", matter, text: reason?.value() }).then(onSent);
    },
  });
}

/**
 * @param {Frame} frame
 * @param {number[]} voters
 */
export function whoDecides(frame, voters = otherVoters(frame)) {
  const words =
    voters.length > 0
      ? `It happens once ${named(frame, voters)} ${voters.length > 1 ? "agree" : "agrees"}. Play goes on meanwhile.`
      : "Nobody else has a vote, so it happens at once.";
  return h("p", {}, words);
}

/**
 * The latest moves to choose from, and the chosen one however old it is.
 * @param {string} label
 * @param {Log} log
 * @param {number} chosen
 */
function moveField(label, log, chosen) {
  const moves = movesFrom(log, 1)
    .reverse()
    .filter(({ seq }, place) => place < MOST_LISTED || seq === chosen);
  const options = moves.map((move) =>
    h(
      "option",
      { value: move.seq, selected: move.seq === chosen },
      `${move.seq} · ${gistOf(move)}`,
    ),
  );
  const select = h("select", { "aria-label": label }, options);
  return { element: h("label", {}, label, select), value: () => Number(select.value) };
}
