/** The board as text: every choice as a button, then all that the picture says, in words. */

import { fill, find, h, keepingFocus } from "./dom.js";
import { counted } from "./words.js";

/** @import { Play } from "./play.js" */
/** @import { Child } from "./dom.js" */
/** @import { Scene } from "./types.js" */

/** With more choices than this, there is a box to search them. */
const MANY = 15;

export class TextBoard {
  #choices = find("#text-choices");
  #words = find("#text-words");
  #search = h("input", { type: "search", oninput: () => this.#sift() });
  #finder = h("label", {}, "Find a choice", this.#search);
  #heading = h("h2");
  #list = h("ul");
  #ways = h("div", { class: "row" });
  /** @type {string | undefined} */
  #asked;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    fill(this.#choices, this.#heading, this.#finder, this.#list, this.#ways);
  }

  /**
   * @param {Scene} scene
   * @param {Child[]} words
   */
  draw(scene, words) {
    keepingFocus(this.#choices, () => this.#offer(scene), { always: true });
    mend(this.#words, h("div", {}, words));
  }

  /** @param {Scene} scene */
  #offer({ options, drafts }) {
    const { play } = this;
    const asked = `${play.frame.prompt?.id} ${drafts.map(({ label }) => label)}`;
    if (asked !== this.#asked) this.#search.value = "";
    this.#asked = asked;
    const choices = counted(options.length, "choice");
    const draft = drafts.at(-1)?.label;
    this.#heading.textContent =
      options.length === 0
        ? "Nothing to choose now"
        : `Your ${choices}${draft ? `: ${draft}` : ""}`;
    this.#finder.hidden = options.length <= MANY;
    fill(
      this.#list,
      options.map((option) =>
        h(
          "li",
          {},
          button(option.label, () => play.choose(option)),
        ),
      ),
    );
    fill(
      this.#ways,
      drafts.length > 0 && button("Go back one choice", () => play.back()),
      drafts.length > 1 && button("Start this move again", () => play.cancel()),
    );
    this.#sift();
  }

  #sift() {
    const sought = this.#finder.hidden ? [] : this.#search.value.toLowerCase().split(" ");
    for (const item of this.#list.querySelectorAll("li"))
      item.hidden = !sought.every((word) => item.textContent?.toLowerCase().includes(word));
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return h("button", { "data-key": label, onclick }, label);
}

/**
 * Give `old` the content of `fresh`, replacing only what differs: a screen reader loses its
 * place when the line that it is on leaves the page.
 * @param {Node} old
 * @param {Node} fresh
 */
function mend(old, fresh) {
  const [had, wanted] = [[...old.childNodes], [...fresh.childNodes]];
  for (const [place, node] of wanted.entries()) {
    const before = had[place];
    if (!before) old.appendChild(node);
    else if (before.cloneNode().isEqualNode(node.cloneNode())) mend(before, node);
    else before.replaceWith(node);
  }
  for (const extra of had.slice(wanted.length)) extra.remove();
}
