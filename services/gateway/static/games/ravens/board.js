/** Odin's Ravens: the rival's side of the table, the track, and the viewer's side. */

import { calm, classes, fill, h, loadStyles, loadSymbols } from "../../shell/kit.js";
import { key } from "./key.js";
import { Layout } from "./layout.js";
import { drawSeat } from "./seats.js";
import { describe } from "./text.js";
import { Track } from "./track.js";

/** @import { Race, Table, View } from "./types.js" */

const NARROWEST_ACROSS = 720;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Promise<import("../../shell/types.js").Board<View>>}
 */
export async function createBoard(root, table) {
  await Promise.all([
    loadStyles(new URL("board.css", import.meta.url)),
    loadSymbols(new URL("art.svg", import.meta.url)),
  ]);
  const track = new Track(table);
  const [far, near] = [h("div"), h("div")];
  const field = h("div", { class: "field" }, track.element);
  const board = h("div", {}, far, h("div", { class: "sky" }, field), near);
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
    layout = new Layout(
      scene.view,
      { width: field.clientWidth, height: field.clientHeight },
      upright,
      scene.seat,
    );
    if (upright) field.style.height = `${layout.height}px`;
    else field.style.removeProperty("height");
    track.draw(scene, layout, moving);
  }

  /**
   * An upright track is longer than the screen, so the page follows a raven: the viewer's when
   * they must act, and the one in flight when they only look on, unless they are reading the log.
   * @param {Race} scene
   */
  function follow({ seat, view, options, live }) {
    const { top, bottom } = field.getBoundingClientRect();
    const onlooker = (seat === null || !live) && bottom > innerHeight / 2;
    const followed = options.length > 0 ? seat : onlooker ? view.active : null;
    if (followed === null || !layout.upright) return;
    const y = top + layout.space(view.players[followed].at, followed).y;
    const floor = innerHeight - near.offsetHeight;
    const margin = 3 * layout.column;
    if (y < margin || y > floor - margin)
      scrollBy({ top: y - floor / 2, behavior: calm() ? "instant" : "smooth" });
  }

  new ResizeObserver(() => {
    const resized =
      shown &&
      (field.clientWidth !== layout.width ||
        (!layout.upright && field.clientHeight !== layout.height));
    if (resized) requestAnimationFrame(() => shown && paint(shown, false));
  }).observe(field);

  return {
    draw(scene) {
      const before = shown;
      shown = scene;
      paint(
        scene,
        before !== undefined && before.seq !== scene.seq && before.view.race === scene.view.race,
      );
      if (!before || whereabouts(before) !== whereabouts(scene)) follow(scene);
    },
    describe: (scene) => describe(scene, table.pack),
    key: (scene) => key(scene, table.pack),
  };
}

/** @param {Race} scene */
function whereabouts({ view }) {
  return [view.active, ...view.players.map(({ at }) => at)].join();
}
