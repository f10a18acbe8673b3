/** The two ravens. They outlive each redrawing, so that a flight is never cut short. */

import { move, svg } from "../../shell/kit.js";
import { token } from "./art.js";
import { bearing, pathOf } from "./layout.js";

/** @import { Layout } from "./layout.js" */
/** @import { Point, View } from "./types.js" */

export class Bird {
  /** @type {string | undefined} */
  #at;
  #beak = svg("path", { class: "beak", d: "M36-19L66 0L36 19Z" });
  #title = svg("title");

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    this.element = svg(
      "g",
      { class: "raven", "--seat": `var(--seat-${seat})`, role: "img" },
      this.#title,
      this.#beak,
      token(seat),
    );
  }

  /**
   * @param {View} view
   * @param {Layout} layout
   * @param {boolean} moving Whether to show how it got there.
   */
  draw(view, layout, moving) {
    const { seat, element } = this;
    const { raven, at, flown } = view.players[seat];
    const path = pathOf(view, seat);
    const space = (/** @type {string} */ address) => layout.space(address, seat);
    const shared = at !== "start" && at === view.players[1 - seat].at;
    const scale = (layout.unit / 100) * (shared ? 0.8 : 0.98);
    const aside = shared ? (seat - 0.5) * layout.lane * 0.48 : 0;
    const { x, y } = space(at);
    const perch = layout.upright ? { x: x + aside, y } : { x, y: y + aside };
    const placed = (/** @type {Point} */ point) =>
      `translate(${point.x}px, ${point.y}px) scale(${scale})`;

    const before = element.style.transform;
    element.style.transform = placed(perch);
    if (moving && before !== element.style.transform) {
      const left = path.indexOf(this.#at ?? at);
      const between =
        left < 0
          ? []
          : path
              .slice(left + 1, flown)
              .map(space)
              .map(placed);
      const keyframes = [before, ...between, placed(perch)].map((transform) => ({ transform }));
      move(element, keyframes, Math.min(400 + 90 * between.length, 900));
    }
    this.#at = element.dataset.at = at;
    element.dataset.raven = raven;
    this.#title.textContent = `${raven}, ${flown} of ${view.path.length} spaces flown`;

    const next = path[flown + 1];
    const outward = bearing(layout.point(0, 0), layout.point(1, 0));
    const heading = next && next[0] === at[0] ? bearing(space(at), space(next)) : outward;
    this.#beak.setAttribute("transform", `rotate(${heading})`);
    this.#beak.setAttribute("visibility", next ? "visible" : "hidden");
    element.classList.toggle("homeward", at[0] === (seat ? "a" : "b"));
  }
}
