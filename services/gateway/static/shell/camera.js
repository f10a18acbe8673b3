/** Which part of something large a window shows, and how it glides to another. */

import { calm } from "./kit.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, scale: number}} Shot The point in the middle, and the zoom. */

const GLIDE_MS = 380;
/** The strip on the right that the buttons cover. The content can be drawn out from under it. */
const GUTTER = 52;

export class Camera {
  /** @type {Shot} */
  #shot = { x: 0, y: 0, scale: 0 };
  #glide = 0;
  /** @type {(() => Shot) | null} What to keep in view on a resize, until the viewer moves. */
  #aim = null;

  /**
   * @param {HTMLElement} pane The window.
   * @param {HTMLElement} content
   * @param {{width: number, height: number, closest: number}} limits
   */
  constructor(pane, content, { width, height, closest }) {
    this.pane = pane;
    this.content = content;
    this.whole = { x: 0, y: 0, width, height };
    this.closest = closest;
    new ResizeObserver(() => this.#jump(this.#aim?.() ?? this.#shot)).observe(pane);
    this.fit();
  }

  fit() {
    this.#aim = () => ({ ...this.#shot, scale: 0 });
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
    const { x, y, scale } = this.#shot;
    const [across, down] = [this.pane.clientWidth / 2 / scale, this.pane.clientHeight / 2 / scale];
    const inView =
      box.x >= x - across &&
      box.x + box.width <= x + across - GUTTER / scale &&
      box.y >= y - down &&
      box.y + box.height <= y + down;
    if (this.#glide || !inView || scale < legible) this.show(box, Math.max(scale, legible));
  }

  /** @param {Element} element Within the content. It is brought into view at the present zoom. */
  follow(element) {
    const [box, origin] = [element, this.content].map((each) => each.getBoundingClientRect());
    const { scale } = this.#shot;
    const [x, y] = [(box.x - origin.x) / scale, (box.y - origin.y) / scale];
    this.reveal({ x, y, width: box.width / scale, height: box.height / scale }, scale);
  }

  /**
   * Zoom by a factor, and bring what lies at one place in the window to another.
   * @param {{x: number, y: number}} from
   * @param {{x: number, y: number}} to
   * @param {number} factor
   */
  carry(from, to, factor) {
    const old = this.#shot;
    const { scale } = this.#bounded({ ...old, scale: old.scale * factor });
    const [x, y] = [old.x + from.x / old.scale, old.y + from.y / old.scale];
    this.#aim = null;
    this.#jump({ x: x - to.x / scale, y: y - to.y / scale, scale });
  }

  /** @param {number} factor */
  step(factor) {
    this.#aim = null;
    this.#travel({ ...this.#shot, scale: this.#shot.scale * factor });
  }

  /** @param {Shot} goal */
  #travel(goal) {
    if (calm() || this.#shot.scale === 0) return this.#jump(goal);
    const [from, to, start] = [this.#shot, this.#bounded(goal), performance.now()];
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

  /** @param {Shot} shot */
  #jump(shot) {
    cancelAnimationFrame(this.#glide);
    this.#glide = 0;
    this.pane.classList.remove("gliding");
    if (this.pane.clientHeight > 0) this.#place(this.#bounded(shot));
  }

  /** @param {Shot} shot */
  #place(shot) {
    const { x, y, scale } = (this.#shot = shot);
    const [left, top] = [this.pane.clientWidth / 2, this.pane.clientHeight / 2];
    this.content.style.transform = `translate(${left - x * scale}px, ${top - y * scale}px) scale(${scale})`;
  }

  /** @param {Shot} shot */
  #bounded(shot) {
    const farthest = this.#scaleFor(this.whole, 0);
    const scale = Math.max(farthest, Math.min(this.closest, shot.scale));
    const slack = scale > farthest ? GUTTER / scale : 0;
    /** @type {(at: number, size: number, window: number) => number} */
    const within = (at, size, window) => {
      const half = Math.min(size, window / scale) / 2;
      return Math.max(half, Math.min(size - half, at));
    };
    return {
      x: within(shot.x, this.whole.width + slack, this.pane.clientWidth),
      y: within(shot.y, this.whole.height, this.pane.clientHeight),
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
}
