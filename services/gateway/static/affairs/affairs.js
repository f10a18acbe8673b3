/** A table's business on its page, wired together: banners, Undo, the replay's actions, the menu. */

import { fill, find, keepingFocus } from "../shell/dom.js";
import { addToMenu, entry } from "../shell/menu.js";
import { refuse } from "../shell/notices.js";
import { askToFork } from "./fork.js";
import { invitesEntry } from "./invites.js";
import { leavingEntries } from "./leaving.js";
import { askToDispute, askToGoBack, gistOf, movesFrom, stands } from "./moves.js";
import { mayDispute, mayPropose, offered, proposable, takesPart } from "./offers.js";
import { outcomeBanners } from "./outcomes.js";
import { factsLine, seatBanner } from "./places.js";
import { objectionEntries, proposalEntries } from "./proposals.js";
import { disputeBanner, motionBanner } from "./votes.js";

/** @import { Log } from "../shell/log.js" */
/** @import { Replay } from "../shell/replay.js" */

export class Affairs {
  #banners = find("#affairs");
  #undo = find("#undo");
  #pointer = find("#to-affairs");
  #inSight = true;
  /** Read before the replay tidies the address. */
  #toDispute = new URLSearchParams(location.search).get("dispute");
  /** @type {unknown[]} What the banners were last drawn from. */
  #drawn = [];

  /**
   * @param {Replay} replay
   * @param {Log} log
   */
  constructor(replay, log) {
    const { play } = replay;
    this.play = play;
    this.replay = replay;
    this.log = log;
    addToMenu("links", invitesEntry);
    addToMenu("moves", () => [...objectionEntries(play, log), this.#forkEntry()]);
    addToMenu("proposals", proposalEntries);
    addToMenu("leaving", leavingEntries);
    const leave = () => replay.leave();
    this.#atPosition("#dispute-here", (seq) => askToDispute(play, log, seq, leave));
    this.#atPosition("#back-to-here", (seq) =>
      askToGoBack(play, log, movesFrom(log, seq + 1)[0].seq, leave),
    );
    this.#atPosition("#fork-here", () => askToFork(replay));
    this.#undo.addEventListener("click", () => this.#takeBack());
    this.#pointer.addEventListener("click", () => scrollTo({ top: 0 }));
    // On a phone a board may scroll the banners away, or under the prompt bar.
    const watch = (/** @type {IntersectionObserverEntry[]} */ changes) => {
      this.#inSight = changes[changes.length - 1].isIntersecting;
      this.#drawPointer();
    };
    new IntersectionObserver(watch, { rootMargin: "-90px 0px 0px" }).observe(this.#banners);
  }

  /** The log has reached the present. */
  caughtUp() {
    const { play, log } = this;
    const move = this.#toDispute;
    if (move === null) return;
    this.#toDispute = null;
    const obstacle = this.#obstacleTo(Number(move));
    if (obstacle) refuse(new Error(obstacle));
    else askToDispute(play, log, Number(move));
  }

  draw() {
    const sources = [this.play.frame, this.log.commits];
    if (sources.some((source, place) => source !== this.#drawn[place])) this.#drawBanners();
    this.#drawn = sources;
    this.#drawUndo();
    this.#drawPositionActions();
  }

  #drawBanners() {
    const { play, log } = this;
    const { frame } = play;
    keepingFocus(this.#banners, () =>
      fill(
        this.#banners,
        factsLine(play),
        outcomeBanners(frame, log, () => this.#drawBanners()),
        frame.disputes.map((dispute) => disputeBanner(play, log, dispute)),
        frame.motions.map((motion) => motionBanner(play, log, motion)),
        frame.players.map((_, seat) => seatBanner(play, seat)),
      ),
    );
    this.#drawPointer();
  }

  #drawPointer() {
    const calls = this.#banners.querySelectorAll("[data-call]");
    const call = calls[calls.length - 1]?.getAttribute("data-call");
    this.#pointer.hidden = this.#inSight || !call;
    this.#pointer.textContent = call ?? "";
  }

  /** It gives way to an open draft, whose own buttons are Back and Cancel. */
  #drawUndo() {
    const { frame, drafts } = this.play;
    const free = offered(frame, "take_back");
    const move = free?.move ?? proposable(frame, "rewind")?.matter.move;
    const button = this.#undo;
    button.hidden = !move || drafts.length > 0 || Boolean(this.replay.frame);
    button.ariaLabel = free ? "Undo move" : "Ask to take back";
    button.dataset.short = free ? "Undo" : "Ask to undo";
    button.classList.toggle("unasked", Boolean(free));
    button.title = move ? `Move ${move}: ${gistOf(this.log.commits[move - 1])}` : "";
  }

  #takeBack() {
    const { play, log } = this;
    const free = offered(play.frame, "take_back");
    if (free) play.act(free);
    else if (play.frame.last_move) askToGoBack(play, log, play.frame.last_move);
  }

  #drawPositionActions() {
    const { play, log, replay } = this;
    const { frame } = play;
    const { position: seq } = replay;
    const looking = Boolean(replay.frame || replay.before);
    const undone = frame.undone?.some(([first, last]) => first <= seq && seq <= last);
    const back = looking && !undone && mayPropose(frame) && movesFrom(log, seq + 1).length > 0;
    find("#dispute-here").hidden = !looking || Boolean(this.#obstacleTo(seq));
    find("#back-to-here").hidden = !back;
    find("#fork-here").hidden = !replay.frame || frame.status !== "finished";
  }

  /**
   * @param {string} button
   * @param {(seq: number) => void} act Given the position that the replay is stopped at.
   */
  #atPosition(button, act) {
    find(button).addEventListener("click", () => {
      this.replay.pause();
      act(this.replay.position);
    });
  }

  #forkEntry() {
    const { replay } = this;
    const possible = this.play.frame.status === "finished" && replay.first < replay.last;
    const hint = "Play on from any move, at a practice table.";
    return possible && entry("Fork…", hint, () => askToFork(replay));
  }

  /**
   * Why the viewer cannot dispute this commit, if they cannot.
   * @param {number} move
   */
  #obstacleTo(move) {
    const { frame } = this.play;
    if (!takesPart(frame)) return "Only a player in a running game can dispute a move.";
    if (!stands(this.log.commits[move - 1])) return "That is not a move, or it has been undone.";
    if (frame.disputes.some((each) => each.move === move)) return "That move is disputed already.";
    return mayDispute(frame) ? "" : "Your earlier dispute is still open.";
  }
}
