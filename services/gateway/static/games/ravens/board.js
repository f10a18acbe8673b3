/** Odin's Ravens: the rival's side of the table, the track, and the viewer's side. */

import { classes, fill, h, loadStyles, loadSymbols } from "../../shell/kit.js";
import { Layout } from "./layout.js";
import { drawSeat } from "./seats.js";
import { Track } from "./track.js";

/** @import { Race, Table, View } from "./types.js" */

const NARROWEST_ACROSS = 720;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Promise<import("../../shell/types.js").Board<View>>}
 */
export async function createBoard(root, table) {
  await Promise.all([loadStyles(new URL("board.css", import.meta.url)), loadSymbols(new URL("art.svg", import.meta.url))]);
  const track = new Track(table);
  const [far, near] = [h("div"), h("div")];
  const sky = h("div", { class: "sky" }, track.element);
  const board = h("div", {}, far, sky, near);
  root.append(board);
  /** @type {Race | undefined} */
  let shown;
  /** @type {Layout} */
  let layout;

  /**
   * @param {Race} scene
   * @param {boolean} moving
   */
  function paint(scene, moving) {
    const upright = root.clientWidth < NARROWEST_ACROSS;
    const mine = scene.seat ?? 1;
    board.className = classes("ravens", { upright, across: !upright });
    far.className = "seat small far";
    near.className = `seat near ${scene.seat === null ? "small" : "mine"}`;
    /** @type {import("./seats.js").Preview} */
    const preview = (command, faces) => track.preview(scene.view, layout, command, faces);
    fill(far, drawSeat(1 - mine, scene, table, { upright, preview }));
    fill(near, drawSeat(mine, scene, table, { upright, preview }));
    layout = new Layout(scene.view, { width: sky.clientWidth, height: sky.clientHeight }, upright);
    if (upright) sky.style.height = `${layout.height}px`;
    else sky.style.removeProperty("height");
    track.draw(scene, layout, moving);
  }

  /**
   * An upright track is longer than the screen, so the page follows the viewer's raven.
   * @param {Race} scene
   */
  function follow({ seat, view, options, live }) {
    if (seat === null || !layout.upright || !live || options.length === 0) return;
    const y = sky.getBoundingClientRect().top + layout.space(view.players[seat].at, seat).y;
    const floor = innerHeight - near.offsetHeight;
    const margin = 2.5 * layout.column;
    if (y > margin && y < floor - margin) return;
    scrollBy({ top: y - floor / 2, behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
  }

  new ResizeObserver(() => {
    const resized = shown && (sky.clientWidth !== layout.width || (!layout.upright && sky.clientHeight !== layout.height));
    if (resized) requestAnimationFrame(() => shown && paint(shown, false));
  }).observe(sky);

  return {
    draw(scene) {
      const before = shown;
      shown = scene;
      paint(scene, before !== undefined && before.seq !== scene.seq && before.view.race === scene.view.race);
      if (!before || whereabouts(before) !== whereabouts(scene)) follow(scene);
    },
  };
}

/** @param {Race} scene */
function whereabouts({ seat, view }) {
  return `${view.active} ${view.players[seat ?? 0].at}`;
}
