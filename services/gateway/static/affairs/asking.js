/** A dialog that asks before something is sent. A refusal leaves it open, with all that was typed. */

import { find, h } from "../shell/dom.js";
import { reasonOf } from "../shell/notices.js";

/** @import { Child } from "../shell/dom.js" */

const REMARK_LIMIT = 1000;

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {(Child | Child[])[]} parts
 * @property {string} action The label of the button that sends.
 * @property {() => Promise<unknown>} send
 * @property {boolean} [grave] Whether it cannot be undone.
 * @property {string} [cancel] The label of the button that does not.
 */

/** @param {Question} question */
export function ask({ title, parts, action, send, grave = false, cancel = "Cancel" }) {
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const submit = h("button", { class: grave ? "danger" : "primary" }, action);
  const leave = h("button", { type: "button", onclick: () => box.close() }, cancel);
  const buttons = h("div", { class: "row apart" }, submit, leave);
  const form = h("form", { onsubmit }, h("h2", {}, title), ...parts, problem, buttons);
  const box = h("dialog", { class: "ask-box", "aria-label": title }, form);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = problem.hidden = true;
    try {
      await send();
      box.close();
    } catch (error) {
      problem.textContent = reasonOf(error);
      problem.hidden = submit.disabled = false;
    }
  }

  closeMenu();
  leave.autofocus = !form.querySelector("input, select, textarea");
  box.addEventListener("close", () => box.remove());
  document.body.appendChild(box).showModal();
}

function closeMenu() {
  /** @type {HTMLDialogElement} */ (find("#menu")).close();
}

/**
 * A field for words that go into the log.
 * @param {string} label
 * @param {boolean} required
 */
export function wordsField(label, required = false) {
  const area = h("textarea", { rows: 3, maxlength: REMARK_LIMIT, required, autofocus: true });
  const hint = h("small", { class: "quiet" }, "Everybody who can see the table can read this.");
  const element = h(
    "div",
    {},
    h("label", {}, required ? label : `${label} (optional)`, area),
    hint,
  );
  return { element, value: () => area.value };
}

/** @param {(Child | Child[])[]} words */
export function warning(...words) {
  return h("p", { class: "ask-warning" }, ...words);
}
