/** What has just changed. A board says what each element shows, and the rest is done here. */

/** @import { Changes, Frame } from "./types.js" */

/**
 * @template View
 * @param {View | undefined} before Without it, nothing has changed.
 * @param {View} view
 * @returns {Changes<View>}
 */
export function changesBetween(before, view) {
  /** @type {Changes<View>["changed"]} */
  const changed = (part) => {
    if (before === undefined) return false;
    const now = JSON.stringify(part(view));
    try {
      return JSON.stringify(part(before)) !== now;
    } catch (error) {
      if (error instanceof TypeError) return true; // it picks from something that was not there yet
      throw error;
    }
  };
  return {
    changed,
    showing(element, part) {
      element.classList.toggle("changed", changed(part));
      return element;
    },
  };
}

/**
 * What the present is compared with: for a player the frame after their own last move, and for
 * anyone else the frame before this one.
 * @returns {(frame: Frame) => Frame | undefined}
 */
export function baseline() {
  /** @type {Frame | undefined} */
  let latest;
  /** @type {Frame | undefined} */
  let base;
  return (frame) => {
    if (frame === latest) return base;
    if (frame.status !== "playing" || latest?.status !== "playing") base = undefined;
    else if (frame.seat === null) base = latest;
    else base = frame.last_move === latest.last_move ? (base ?? latest) : undefined;
    latest = frame;
    return base;
  };
}
