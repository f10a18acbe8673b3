/** One conversation. Each has a field of its own, so a draft never goes to the wrong readers. */

import { insist, randomKey } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { keepName, keptName } from "../shell/memory.js";
import { reasonOf } from "../shell/notices.js";
import { keepDraft } from "./draft.js";

/** @import { Message, Recipient } from "./types.js" */

const MESSAGE_LIMIT = 1000;
const NAME_LIMIT = 40;
const MOST_SHOWN = 1000;
const NEAR_THE_END = 48;

export class Thread {
  /** @type {Message[]} */
  messages = [];
  #hint = h("p", { class: "quiet" });
  #lines = h("div", { role: "log", "aria-label": "Messages" });
  #scroller = h("div", { class: "messages", tabindex: 0 }, this.#hint, this.#lines);
  #problem = h("p", { class: "problem", role: "status" });
  #field = h("input", { maxlength: MESSAGE_LIMIT, autocomplete: "off", enterkeyhint: "send" });
  #form = h("form", { onsubmit: (event) => this.#submit(event) });
  #sending = Promise.resolve();
  /** @type {HTMLInputElement | undefined} */
  #name;

  /**
   * @param {string} path
   * @param {string | undefined} token
   * @param {Recipient} [to]
   */
  constructor(path, token, to) {
    this.path = path;
    this.token = token;
    this.to = to;
    keepDraft(this.#field, `${path} ${to?.joined ?? ""}`);
    if (!token) {
      this.#name = h("input", {
        class: "own-name",
        "aria-label": "Name to chat as",
        placeholder: "Name",
        value: keptName(),
        maxlength: NAME_LIMIT,
        autocomplete: "nickname",
        required: true,
      });
      this.#form.append(this.#name);
    }
    this.#form.append(this.#field, h("button", {}, "Send"));
    this.root = h(
      "div",
      { class: "thread", hidden: true },
      this.#scroller,
      this.#problem,
      this.#form,
    );
  }

  /**
   * @param {string} hint Who reads it.
   * @param {string | false} label The field's, or false if the viewer may not write.
   */
  describe(hint, label) {
    this.#hint.textContent = hint;
    this.#form.hidden = !label;
    this.#field.ariaLabel = this.#field.placeholder = label || "";
  }

  /** @param {Message} message */
  add(message) {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    this.#lines.append(line(message, this.messages.at(-1)));
    if (this.messages.push(message) > MOST_SHOWN) {
      this.messages.shift();
      this.#lines.firstChild?.remove();
    }
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) this.scrollToEnd();
  }

  scrollToEnd() {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  /**
   * One request is out at a time, so messages keep their order. A refused one goes back in the field.
   * @param {Event} event
   */
  #submit(event) {
    event.preventDefault();
    const body = { text: this.#field.value.trim(), to: this.to, name: this.#name?.value };
    if (!body.text) return;
    this.#field.value = "";
    this.#field.focus();
    this.scrollToEnd();
    this.#sending = this.#sending.then(async () => {
      const delayed = () => (this.#problem.textContent = "Not sent yet. Trying again…");
      try {
        await insist(this.path, { token: this.token, body, key: randomKey() }, delayed);
        this.#problem.textContent = "";
        if (body.name) keepName(body.name.trim());
      } catch (error) {
        this.#problem.textContent = reasonOf(error);
        this.#field.value = `${body.text} ${this.#field.value}`.trim();
      }
    });
  }
}

/**
 * The role comes first, and is drawn as no name can be.
 * @param {Message} message
 * @param {Message | undefined} previous
 */
function line({ at, sender, text }, previous) {
  const when = new Date(at);
  const newDay = !previous || new Date(previous.at).toDateString() !== when.toDateString();
  return h(
    "div",
    { class: "message", "--seat": sender.seat !== null && `var(--seat-${sender.seat})` },
    h(
      "time",
      { datetime: at, title: when.toLocaleString() },
      when.toLocaleString([], {
        ...(newDay && { day: "numeric", month: "short" }),
        hour: "numeric",
        minute: "2-digit",
      }),
    ),
    sender.role !== "player" && h("span", { class: "role" }, sender.role),
    h("bdi", { class: "name" }, sender.name),
    h("p", { dir: "auto" }, text),
  );
}
