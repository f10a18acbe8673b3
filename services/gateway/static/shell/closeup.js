/** A closer look: a sheet laid over the board, and cards that enlarge by hover or by tap. */

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

const HOVER_MS = 450;
const GAP = 10;

/**
 * A dialog that any tap closes, unless it is on one of its controls.
 * @param {string} title
 * @param {Child | Child[]} content
 */
export function openSheet(title, content) {
  const close = h("form", { method: "dialog" }, h("button", {}, "Close"));
  const header = h("header", { class: "row apart" }, h("h2", {}, title), close);
  const sheet = h("dialog", { class: "sheet", "aria-label": title }, header, content);
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest("button, a, input")) sheet.close();
  });
  document.body.append(sheet);
  sheet.showModal();
}

/**
 * Wrap an element so that it enlarges by a hover, a long press or a tap. If it is a target, the
 * tap is taken, and so a lens in its corner does that.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {() => HTMLElement} large
 */
export function enlargeable(element, name, large) {
  const label = `Enlarge ${name}`;
  const open = () => openSheet(name, h("div", { class: "enlarged" }, large()));
  const lens = h("button", { class: "lens", "aria-label": label, onclick: open });
  const slot = h("div", { class: "slot" }, element, lens);
  slot.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    open();
  });
  slot.addEventListener("pointerenter", ({ pointerType }) => {
    if (pointerType === "mouse") hover(slot, large);
  });
  return slot;
}

/**
 * @param {HTMLElement} slot
 * @param {() => HTMLElement} large
 */
function hover(slot, large) {
  const floating = h("div", { class: "floating", "aria-hidden": "true" });
  const watching = new AbortController();
  const timer = setTimeout(() => {
    if (!slot.isConnected) return;
    floating.append(large());
    document.body.append(floating);
    place(floating, slot.getBoundingClientRect());
  }, HOVER_MS);
  // A redraw removes the slot without a `pointerleave`, so the whole page is watched.
  const end = (/** @type {Event} */ { type, target }) => {
    if (type === "pointerover" && target instanceof Node && slot.contains(target)) return;
    clearTimeout(timer);
    floating.remove();
    watching.abort();
  };
  for (const type of ["pointerover", "pointerdown", "keydown", "wheel"])
    addEventListener(type, end, { signal: watching.signal, passive: true });
  slot.addEventListener("pointerleave", end, { signal: watching.signal });
}

/**
 * Beside its anchor, and wholly on the screen.
 * @param {HTMLElement} floating
 * @param {DOMRect} anchor
 */
function place(floating, anchor) {
  const { offsetWidth: width, offsetHeight: height } = floating;
  const fits = anchor.right + width + 2 * GAP <= innerWidth;
  const top = Math.min(anchor.top + (anchor.height - height) / 2, innerHeight - height - GAP);
  floating.style.left = `${Math.max(GAP, fits ? anchor.right + GAP : anchor.left - width - GAP)}px`;
  floating.style.top = `${Math.max(GAP, top)}px`;
}
