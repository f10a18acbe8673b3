/** A window on something large, such as a map: drag, wheel, pinch, keys and buttons. */

import { h } from "./dom.js";
import { calm } from "./kit.js";
import { claimDrags } from "./pointers.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, scale: number}} Camera The point in the middle, and the zoom. */

/** A finger that moves less than this many pixels has tapped. */
const SLOP = 7;
const STEP = 1.5;
const GLIDE_MS = 380;
/** The strip on the right that the buttons cover. The content can be drawn out from under it. */
const GUTTER = 52;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class PanZoom {
  /** @type {Camera} */
  #camera = { x: 0, y: 0, scale: 0 };
  /** @type {Map<number, {x: number, y: number}>} */
  #fingers = new Map();
  #travelled = 0;
  #glide = 0;
  /** @type {(() => Camera) | null} What to keep in view on a resize, until the viewer moves. */
  #aim = null;

  /**
   * @param {HTMLElement} content It is given the size `width` by `height`, in its own pixels.
   * @param {{width: number, height: number, closest: number, label: string}} options
   */
  constructor(content, { width, height, closest, label }) {
    this.content = content;
    this.whole = { x: 0, y: 0, width, height };
    this.closest = closest;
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
        h("button", { "aria-label": "Zoom in", onclick: () => this.#step(STEP) }, "+"),
        h("button", { "aria-label": "Zoom out", onclick: () => this.#step(1 / STEP) }, "−"),
        h("button", { class: "fit", "aria-label": "Fit to the screen", onclick: () => this.fit() }),
      ),
    );
    this.#listen();
    new ResizeObserver(() => this.#jump(this.#aim?.() ?? this.#camera)).observe(this.pane);
    this.fit();
  }

  fit() {
    this.#aim = () => ({ ...this.#camera, scale: 0 });
    this.#travel(this.#aim());
  }

  /**
   * Fill the window with a part of the content.
   * @param {Box} box
   * @param {number} closest The zoom not to pass, however small the box is.
   */
  show(box, closest = this.closest) {
    this.#aim = () => {
      const scale = Math.min(closest, this.#scaleFor(box, GUTTER));
      return { x: box.x + (box.width + GUTTER / scale) / 2, y: box.y + box.height / 2, scale };
    };
    this.#travel(this.#aim());
  }

  /**
   * Like `show`, but stay put if the box is in view at a zoom of `legible` or more.
   * @param {Box} box
   * @param {number} legible
   */
  reveal(box, legible) {
    const { x, y, scale } = this.#camera;
    const [across, down] = [this.pane.clientWidth / 2 / scale, this.pane.clientHeight / 2 / scale];
    const inView =
      box.x >= x - across &&
      box.x + box.width <= x + across - GUTTER / scale &&
      box.y >= y - down &&
      box.y + box.height <= y + down;
    if (this.#glide || !inView || scale < legible) this.show(box, Math.max(scale, legible));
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
        this.#carry(at, at, Math.exp(-pixels / (event.ctrlKey ? 120 : 500)));
      },
      { passive: false },
    );
    pane.addEventListener("keydown", (event) => this.#press(event));
    pane.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target !== pane && target.matches(":focus-visible")) {
        this.reveal(this.#boxOf(target), this.#camera.scale);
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
    if (!other) return this.#carry(from, to, 1);
    const [before, after] = [from, to].map(({ x, y }) => ({
      x: (x + other.x) / 2,
      y: (y + other.y) / 2,
      spread: Math.max(1, Math.hypot(x - other.x, y - other.y)),
    }));
    this.#carry(before, after, after.spread / before.spread);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = ARROWS[event.key] ?? [0, 0];
    if (x || y) this.#carry({ x: x * 60, y: y * 60 }, { x: 0, y: 0 }, 1);
    else if (["+", "="].includes(event.key)) this.#step(STEP);
    else if (event.key === "-") this.#step(1 / STEP);
    else return;
    event.preventDefault();
  }

  /**
   * Zoom by a factor, and bring what lies at one place in the window to another.
   * @param {{x: number, y: number}} from
   * @param {{x: number, y: number}} to
   * @param {number} factor
   */
  #carry(from, to, factor) {
    const old = this.#camera;
    const { scale } = this.#bounded({ ...old, scale: old.scale * factor });
    const [x, y] = [old.x + from.x / old.scale, old.y + from.y / old.scale];
    this.#aim = null;
    this.#jump({ x: x - to.x / scale, y: y - to.y / scale, scale });
  }

  /** @param {number} factor */
  #step(factor) {
    this.#aim = null;
    this.#travel({ ...this.#camera, scale: this.#camera.scale * factor });
  }

  /** @param {Camera} goal */
  #travel(goal) {
    if (calm() || this.#camera.scale === 0) return this.#jump(goal);
    const [from, to, start] = [this.#camera, this.#bounded(goal), performance.now()];
    const frame = () => {
      const done = Math.min(1, (performance.now() - start) / GLIDE_MS);
      if (done === 1) return this.#jump(to);
      const part = done * done * (3 - 2 * done);
      this.#place({
        x: from.x + (to.x - from.x) * part,
        y: from.y + (to.y - from.y) * part,
        scale: 1 / (1 / from.scale + (1 / to.scale - 1 / from.scale) * part),
      });
      this.#glide = requestAnimationFrame(frame);
    };
    cancelAnimationFrame(this.#glide);
    this.pane.classList.add("gliding");
    frame();
  }

  /** @param {Camera} camera */
  #jump(camera) {
    cancelAnimationFrame(this.#glide);
    this.#glide = 0;
    this.pane.classList.remove("gliding");
    if (this.pane.clientHeight > 0) this.#place(this.#bounded(camera));
  }

  /** @param {Camera} camera */
  #place(camera) {
    const { x, y, scale } = (this.#camera = camera);
    const [left, top] = [this.pane.clientWidth / 2, this.pane.clientHeight / 2];
    this.content.style.transform = `translate(${left - x * scale}px, ${top - y * scale}px) scale(${scale})`;
  }

  /** @param {Camera} camera */
  #bounded(camera) {
    const farthest = this.#scaleFor(this.whole, 0);
    const scale = Math.max(farthest, Math.min(this.closest, camera.scale));
    const slack = scale > farthest ? GUTTER / scale : 0;
    /** @type {(at: number, size: number, window: number) => number} */
    const within = (at, size, window) => {
      const half = Math.min(size, window / scale) / 2;
      return Math.max(half, Math.min(size - half, at));
    };
    return {
      x: within(camera.x, this.whole.width + slack, this.pane.clientWidth),
      y: within(camera.y, this.whole.height, this.pane.clientHeight),
      scale,
    };
  }

  /**
   * @param {Box} box
   * @param {number} spared In the screen's pixels, across.
   */
  #scaleFor({ width, height }, spared) {
    return Math.min((this.pane.clientWidth - spared) / width, this.pane.clientHeight / height);
  }

  /**
   * From the middle of the window, in the screen's pixels.
   * @param {MouseEvent} event
   */
  #offset({ clientX, clientY }) {
    const { x, y, width, height } = this.pane.getBoundingClientRect();
    return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
  }

  /** @param {Element} element */
  #boxOf(element) {
    const [box, origin] = [element, this.content].map((each) => each.getBoundingClientRect());
    const { scale } = this.#camera;
    const [x, y] = [(box.x - origin.x) / scale, (box.y - origin.y) / scale];
    return { x, y, width: box.width / scale, height: box.height / scale };
  }
}
