/** All that looks back over a game, wired together: the replay, the log, the scores and Share. */

import { Address, queryOf } from "./address.js";
import { announce } from "./announcer.js";
import { openSheet } from "./closeup.js";
import { find } from "./dom.js";
import { positionLink } from "./links.js";
import { Log } from "./log.js";
import { Replay } from "./replay.js";
import { ReplayBar } from "./replaybar.js";
import { Scores } from "./scores.js";
import { Since } from "./since.js";

/** @import { Play } from "./play.js" */

export class Hindsight {
  #opened = false;
  /** Whether the viewer has been away since the log was last up to date. */
  #away = true;
  /** @type {number | undefined} The replayed commit that was last read out. */
  #told;

  /**
   * @param {Play} play
   * @param {() => void} onChange
   */
  constructor(play, onChange) {
    const replay = new Replay(play, onChange);
    const jump = (/** @type {number} */ seq) => {
      replay.go(seq);
      find("#board").scrollIntoView();
    };
    this.replay = replay;
    this.log = new Log(play, jump);
    this.scores = new Scores(replay, this.log, jump);
    this.bar = new ReplayBar(replay);
    this.address = new Address(replay);
    this.since = new Since(replay, this.log);
    find("#open-scores").addEventListener("click", () => this.scores.open());
    find("#share").addEventListener("click", () => this.#share());
    document.addEventListener("visibilitychange", () => (this.#away ||= document.hidden));
  }

  /** The log has reached the present. */
  caughtUp() {
    const first = !this.#opened;
    this.#opened = true;
    this.replay.first = this.log.start;
    if (first) this.address.open();
    if (this.#away) this.since.greet();
    this.#away = document.hidden;
  }

  draw() {
    const { replay, log } = this;
    this.bar.draw(log.rounds);
    log.mark(replay.frame?.seq ?? (replay.before && replay.position));
    this.#tell();
    this.address.follow();
    this.since.draw();
    this.scores.follow();
  }

  /** A step through the replay is read out. Playing on would be too quick to follow. */
  #tell() {
    const seq = this.replay.frame?.seq;
    const commit = seq && seq !== this.#told && !this.replay.playing && this.log.commits[seq - 1];
    if (commit) announce([commit], commit.seat);
    this.#told = seq;
  }

  #share() {
    const { replay } = this;
    replay.pause();
    const { position, eyes } = replay;
    const link = positionLink(replay.play.frame.table, queryOf(position, eyes), Boolean(eyes));
    openSheet(`Share move ${position}`, link);
  }
}
