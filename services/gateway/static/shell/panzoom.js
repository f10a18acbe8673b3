/** A window on something large, such as a map: drag, wheel, pinch, keys and buttons. */

import { Camera } from "./camera.js";
import { h } from "./dom.js";
import { claimDrags } from "./pointers.js";

/** @import { Box } from "./camera.js" */

/** A finger that moves less than this many pixels has tapped. */
const SLOP = 7;
const STEP = 1.5;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class PanZoom {
  #camera;
  /** @type {Map<number, {x: number, y: number}>} */
  #fingers = new Map();
  #travelled = 0;

  /**
   * @param {HTMLElement} content It is given the size `width` by `height`, in its own pixels.
   * @param {{width: number, height: number, closest: number, label: string}} options
   */
  constructor(content, { width, height, closest, label }) {
    Object.assign(content.style, { width: `${width}px`, height: `${height}px` });
    this.pane = h(
      "div",
      { class: "pane", tabindex: 0, role: "group", "aria-label": label },
      content,
    );
    /** The element to put in the page. CSS gives it its size. */
    this.element = h(
      "div",
      { class: "panzoom" },
      this.pane,
      h(
        "div",
        { class: "zoom" },
        h("button", { "aria-label": "Zoom in", onclick: () => this.#camera.step(STEP) }, "+"),
        h("button", { "aria-label": "Zoom out", onclick: () => this.#camera.step(1 / STEP) }, "−"),
        h("button", { class: "fit", "aria-label": "Fit to the screen", onclick: () => this.fit() }),
      ),
    );
    this.#listen();
    this.#camera = new Camera(this.pane, content, { width, height, closest });
  }

  fit() {
    this.#camera.fit();
  }

  /**
   * Fill the window with a part of the content.
   * @param {Box} box
   * @param {number} [closest] The zoom not to pass, however small the box is.
   */
  show(box, closest) {
    this.#camera.show(box, closest);
  }

  /**
   * Like `show`, but stay put if the box is in view at a zoom of `legible` or more.
   * @param {Box} box
   * @param {number} legible
   */
  reveal(box, legible) {
    this.#camera.reveal(box, legible);
  }

  #listen() {
    const { pane } = this;
    pane.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      if (event.isPrimary) this.#fingers.clear();
      this.#travelled = event.isPrimary ? 0 : Infinity;
      this.#fingers.set(event.pointerId, this.#offset(event));
    });
    pane.addEventListener("pointermove", (event) => this.#drag(event));
    claimDrags(pane, () => this.#travelled > SLOP);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, ({ pointerId }) => {
        this.#fingers.delete(pointerId);
        if (this.#fingers.size === 0) pane.classList.remove("dragged");
      });
    }
    // A drag ends in a click, which must not choose whatever lies under the finger.
    pane.addEventListener(
      "click",
      (event) => event.detail > 0 && this.#travelled > SLOP && event.stopPropagation(),
      { capture: true },
    );
    pane.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
        const at = this.#offset(event);
        this.#camera.carry(at, at, Math.exp(-pixels / (event.ctrlKey ? 120 : 500)));
      },
      { passive: false },
    );
    pane.addEventListener("keydown", (event) => this.#press(event));
    pane.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target !== pane && target.matches(":focus-visible")) {
        this.#camera.follow(target);
      }
    });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    const to = this.#offset(event);
    this.#travelled = Math.max(this.#travelled, Math.hypot(to.x - from.x, to.y - from.y));
    if (this.#travelled <= SLOP) return;
    this.pane.setPointerCapture(event.pointerId);
    this.pane.classList.add("dragged");
    const other = [...this.#fingers.values()].find((finger) => finger !== from);
    this.#fingers.set(event.pointerId, to);
    if (!other) return this.#camera.carry(from, to, 1);
    const [before, after] = [from, to].map(({ x, y }) => ({
      x: (x + other.x) / 2,
      y: (y + other.y) / 2,
      spread: Math.max(1, Math.hypot(x - other.x, y - other.y)),
    }));
    this.#camera.carry(before, after, after.spread / before.spread);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = ARROWS[event.key] ?? [0, 0];
    if (x || y) this.#camera.carry({ x: x * 60, y: y * 60 }, { x: 0, y: 0 }, 1);
    else if (["+", "="].includes(event.key)) this.#camera.step(STEP);
    else if (event.key === "-") this.#camera.step(1 / STEP);
    else return;
    event.preventDefault();
  }

  /**
   * From the middle of the window, in the screen's pixels.
   * @param {MouseEvent} event
   */
  #offset({ clientX, clientY }) {
    const { x, y, width, height } = this.pane.getBoundingClientRect();
    return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
  }
}
