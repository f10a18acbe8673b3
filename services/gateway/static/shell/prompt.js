/** The bar that says who must do what, with every option as a button. The tab says it too. */

import { markTab } from "../notify/tab.js";
import { ruleUrl } from "./api.js";
import { fill, find, h, keepingFocus } from "./dom.js";
import { isAwaited, named, standing } from "./words.js";

/** @import { Play } from "./play.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Frame, Option } from "./types.js" */

const QUEUEING = "It is played if still legal.";
/** More options than this are folded without trying them side by side. */
const MOST_ABREAST = 10;
const FOLDED = "Choices ";

export class PromptBar {
  #room = find(".top");
  #bar = find("#prompt");
  #text = find("#prompt-text");
  #actions = find("#prompt-actions");
  #unfolded = false;

  /**
   * @param {string} game Its name.
   * @param {Play} play
   * @param {Replay} replay
   */
  constructor(game, play, replay) {
    this.game = game;
    this.play = play;
    this.replay = replay;
    addEventListener("resize", () => this.draw());
    // A long question makes the bar taller, and notices and a board in view must clear it.
    new ResizeObserver(() =>
      document.body.style.setProperty("--prompt-height", `${this.#bar.offsetHeight}px`),
    ).observe(this.#bar);
    addEventListener("pointerdown", ({ target }) => {
      if (!(target instanceof Node && this.#bar.contains(target))) this.#fold();
    });
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || document.querySelector("dialog[open]")) return;
      if (play.drafts.length > 0) play.back();
      else this.#fold();
    });
  }

  /** After whatever else has a button in the bar, since that takes room. */
  draw() {
    const { frame, drafts, ahead } = this.play;
    const awaited = isAwaited(frame, frame.seat);
    const past = this.replay.frame;
    const mood = ahead ? "ahead" : awaited ? "yours" : frame.status;
    this.#bar.dataset.mood = past ? "replay" : mood;
    markTab(this.game, frame);

    const now = standing(frame, frame.seat);
    if (past)
      this.#say(`Replay of move ${past.seq}.`, aboutReplayed(past, frame, this.replay.eyes));
    else if (ahead) this.#say("Queue a move.", drafts.at(-1)?.label ?? QUEUEING);
    else if (drafts.length > 0) this.#say(drafts[drafts.length - 1].label, "");
    else this.#say(now, frame.prompt?.text ?? "", frame.prompt?.rule);

    keepingFocus(this.#actions, () => this.#arrange());
  }

  /** The bar keeps its height, so that no board jumps: the words shrink, then the options fold. */
  #arrange() {
    const { play, replay } = this;
    const leave = play.frame.status === "finished" ? "Back to the end" : "Back to the game";
    const options = replay.frame
      ? [button(leave, () => replay.leave())]
      : play.options.map((option) => button(labelOf(option), () => play.choose(option)));
    const depth = replay.frame ? 0 : play.drafts.length;
    const ways = [
      depth > 1 && button("Back", () => play.back()),
      depth > 0 && button("Cancel", () => play.cancel()),
    ];
    const brief = options.length <= 1 && (options[0]?.textContent ?? "").length <= FOLDED.length;
    if (options.length <= MOST_ABREAST) {
      fill(this.#actions, options, ways);
      if (this.#squeeze() || replay.frame || brief) return;
    }
    fill(this.#actions, this.#folded(options), ways);
    this.#squeeze();
  }

  /** Whether everything fits, in smaller words if need be. */
  #squeeze() {
    const bar = this.#bar;
    return [false, true].some((tight) => {
      bar.classList.toggle("tight", tight);
      return bar.offsetHeight <= this.#room.offsetHeight && bar.scrollWidth <= bar.clientWidth;
    });
  }

  /**
   * @param {string} lead
   * @param {string} rest
   * @param {string} [rule]
   */
  #say(lead, rest, rule) {
    const href = rule && ruleUrl(this.play.frame.game, rule);
    const parts = [
      h("strong", {}, lead),
      ` ${rest} `,
      href && h("a", { href, class: "rule-link", target: "_blank" }, rule),
    ];
    // A screen reader reads out every change, so the same words are left alone.
    if (h("p", {}, parts).textContent !== this.#text.textContent) fill(this.#text, parts);
  }

  /** @param {HTMLElement[]} buttons */
  #folded(buttons) {
    const list = h(
      "details",
      { open: this.#unfolded },
      h(
        "summary",
        { class: "button", "data-key": "choices", onclick: () => (this.#unfolded = !list.open) },
        FOLDED,
        h("span", {}, `(${buttons.length})`),
      ),
      h("div", { class: "choices" }, buttons),
    );
    return list;
  }

  #fold() {
    this.#unfolded = false;
    this.#actions.querySelector("details")?.removeAttribute("open");
  }
}

/**
 * @param {Frame} past
 * @param {Frame} latest
 * @param {string | undefined} eyes
 */
function aboutReplayed(past, latest, eyes) {
  const undone = latest.undone?.some(([first, last]) => first <= past.seq && past.seq <= last);
  const viewer = past.seat === null ? "the public" : named(past, [past.seat]);
  const seen = eyes && eyes !== "all" && `As ${viewer} saw it.`;
  const when = new Date(past.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [undone && "This position was later undone.", seen, when].filter(Boolean).join(" ");
}

/** @param {Option} option */
function labelOf({ label, draft }) {
  return draft && !label.endsWith("…") ? `${label}…` : label;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return h("button", { "data-key": label, onclick }, label);
}
