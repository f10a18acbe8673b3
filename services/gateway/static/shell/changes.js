/** What a replayed move changed. A board says what each element shows, and the rest is done here. */

/** @import { Changes } from "./types.js" */

/**
 * @template View
 * @param {View | undefined} before Without it, nothing has changed.
 * @param {View} view
 * @returns {Changes<View>}
 */
export function changesBetween(before, view) {
  /** @type {Changes<View>["changed"]} */
  const changed = (part) =>
    before !== undefined && JSON.stringify(part(before)) !== JSON.stringify(part(view));
  return {
    changed,
    showing(element, part) {
      element.classList.toggle("changed", changed(part));
      return element;
    },
  };
}
