/** The key: a board's own signs, and those that every board shares, each beside its name. */

import { fill, find, h } from "./dom.js";
import { seatMark } from "./marks.js";

/** @import { Scene, Sign, SignGroup } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {SignGroup[]} own The board's.
 */
export function showKey(scene, own) {
  const groups = [...shared(scene), ...own].filter(({ signs }) => signs.length > 0);
  fill(find("#key-signs"), groups.map(group));
  const dialog = /** @type {HTMLDialogElement} */ (find("#key"));
  dialog.showModal();
  dialog.scrollTo({ top: 0 });
}

/**
 * @param {Scene} scene
 * @returns {SignGroup[]}
 */
function shared({ names, seat: own, live }) {
  /** @param {string} kind */
  const ring = (kind) => h("span", { class: `key-ring key-${kind}` });
  const by = live && own !== null ? "since your last move" : "by the move that is shown";
  const rings = [
    { picture: ring("lit"), name: "Can be tapped" },
    { picture: ring("chosen"), name: "Chosen" },
    { picture: ring("changed"), name: "Just changed", meaning: by },
  ];
  const seats = names.map((name, seat) => ({
    picture: seatMark(seat),
    name,
    meaning: seat === own ? "you" : undefined,
  }));
  return [
    { title: "Players", signs: seats },
    { title: "On every board", signs: rings },
  ];
}

/** @param {SignGroup} group */
function group({ title, signs }) {
  const wordy = signs.some(({ meaning = "" }) => meaning.length > 30);
  const list = h("ul", { class: wordy && "key-wordy" }, signs.map(line));
  return h("section", {}, h("h3", {}, title), list);
}

/** @param {Sign} sign */
function line({ picture, name, meaning }) {
  return h(
    "li",
    {},
    h("span", { class: "key-picture", "aria-hidden": "true", inert: true }, picture),
    h("span", { class: "key-words" }, h("b", {}, name), " ", meaning && h("span", {}, meaning)),
  );
}
