/** The replay's controls: buttons, the slider, the choice of round, speed and eyes, and keys. */

import { fill, find, h } from "./dom.js";
import { named } from "./words.js";

/** @import { Replay } from "./replay.js" */
/** @import { Round } from "./rounds.js" */

const TYPING = "input:not([type=range]), select, textarea, dialog";

export class ReplayBar {
  #slider = /** @type {HTMLInputElement} */ (find("#slider"));
  #round = select("#round");
  #speed = select("#speed");
  #eyes = select("#eyes");
  /** @type {Round[]} */
  #rounds = [];

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    const more = find("#replay-more");
    this.#slider.addEventListener("input", () => replay.go(this.#slider.valueAsNumber));
    find("#step-back").addEventListener("click", () => replay.step(-1));
    find("#step-on").addEventListener("click", () => replay.step(1));
    find("#autoplay").addEventListener("click", () => replay.toggle());
    more.addEventListener("click", () => (more.ariaExpanded = `${more.ariaExpanded !== "true"}`));
    this.#round.addEventListener("change", () => replay.go(Number(this.#round.value)));
    this.#speed.addEventListener("change", () => this.#changeSpeed(0));
    this.#eyes.addEventListener("change", () => this.#look(this.#eyes.value));
    addEventListener("keydown", (event) => this.#press(event));
    this.#changeSpeed(0);
  }

  /** @param {Round[]} rounds */
  draw(rounds) {
    const { first, last, destination: seq, playing, eyes, play } = this.replay;
    find("#replay").hidden = first > last;
    if (first > last) return;
    Object.assign(this.#slider, { min: first, max: last, value: seq });
    find("#position").textContent = `${seq} / ${last}`;
    find("#step-back").ariaDisabled = String(seq <= first);
    find("#step-on").ariaDisabled = String(seq >= last);
    find("#autoplay").ariaLabel = playing ? "Pause" : "Play";
    this.#rounds = rounds[0]?.seq <= first ? rounds : [{ seq: first, name: "Set-up" }, ...rounds];
    const round = this.#rounds.findLast((each) => each.seq <= seq) ?? this.#rounds[0];
    this.#slider.ariaValueText = `Move ${seq} of ${last}, ${round.name}`;
    // The prompt is what is selected, so that the start of the round in progress can be chosen too.
    const starts = this.#rounds.map((each) => [String(each.seq), each.name]);
    offer(this.#round, [["", ""], ...starts], seq === round.seq ? String(seq) : "");
    Object.assign(this.#round.options[0], { hidden: true, disabled: true, text: round.name });
    const seats = play.frame.players.map((_, seat) => [
      String(seat),
      `As ${named(play.frame, [seat])}`,
    ]);
    this.#eyes.hidden = !eyes;
    offer(this.#eyes, [["all", "All secrets"], ["public", "As the public"], ...seats], eyes ?? "");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { replay } = this;
    const { target, key, shiftKey } = event;
    const within = (/** @type {string} */ selector) =>
      target instanceof Element && target.closest(selector);
    if (event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey) return;
    if (within(TYPING) || replay.first > replay.last) return;
    const looking = replay.frame || replay.playing;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && shiftKey) this.#stepRound(by);
    else if (by) replay.step(by);
    else if (key.toLowerCase() === "p") replay.toggle();
    else if (!looking) return;
    else if (key === " " && !within("button, summary, a, [role=button]")) replay.toggle();
    else if (key === "<" || key === ">") this.#changeSpeed(key === "<" ? -1 : 1);
    else if (key === "Home") replay.go(replay.first);
    else if (key === "End") replay.leave();
    else return;
    event.preventDefault();
  }

  /** @param {number} by */
  #stepRound(by) {
    const { destination, first, last } = this.replay;
    const starts = this.#rounds.map(({ seq }) => seq);
    if (by > 0) this.replay.go(starts.find((seq) => seq > destination) ?? last);
    else this.replay.go(starts.findLast((seq) => seq < destination) ?? first);
  }

  /** @param {number} by Places in the list of speeds. */
  #changeSpeed(by) {
    const speeds = this.#speed;
    if (speeds.options[speeds.selectedIndex + by]) speeds.selectedIndex += by;
    this.replay.speed = Number(speeds.value);
  }

  /**
   * At the end everyone sees everything, so a new point of view starts from the beginning.
   * @param {string} eyes
   */
  #look(eyes) {
    const { replay } = this;
    replay.lookAs(eyes);
    if (replay.destination === replay.last) replay.go(replay.first);
  }
}

/** @param {string} selector */
function select(selector) {
  return /** @type {HTMLSelectElement} */ (find(selector));
}

/**
 * The options are replaced only if they differ, since that closes an open list.
 * @param {HTMLSelectElement} list
 * @param {string[][]} choices Each one's value and label.
 * @param {string} chosen
 */
function offer(list, choices, chosen) {
  const offered = JSON.stringify(choices);
  if (list.dataset.offered !== offered) {
    list.dataset.offered = offered;
    fill(
      list,
      choices.map(([value, label]) => h("option", { value }, label)),
    );
  }
  if (list.value !== chosen || list.selectedIndex < 0) list.value = chosen;
}
