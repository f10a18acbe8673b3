/** Vikings Gone Wild: the track, the clans, the supply between them, and the viewer's dock. */

import {
  calm,
  classes,
  fill,
  h,
  keepingFocus,
  loadStyles,
  loadSymbols,
  offered,
} from "../../shell/kit.js";
import { drawClan, showGlimpse } from "./clans.js";
import { clashesOf } from "./clashes.js";
import { drawDock } from "./dock.js";
import { scrollHand } from "./hand.js";
import { key } from "./key.js";
import { Muster } from "./muster.js";
import { isPaying } from "./paying.js";
import { drawSupply } from "./supply.js";
import { describe } from "./text.js";
import { drawTrack } from "./track.js";

/** @import { Board, Scene } from "../../shell/types.js" */
/** @import { Table, View } from "./types.js" */

/** Where a question is answered, for those whose answer may be off the screen. */
const PLACES = {
  defend: ".besieged",
  take_favour: ".favours",
  recruit: ".market .target",
  steal: ".plot.target",
  peek_at: ".banner.target",
};
/** From this width the page does not scroll, and no bar lies over the board. */
const WIDE = matchMedia("(min-width: 1000px)");

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Promise<Board<View>>}
 */
export async function createBoard(root, table) {
  await Promise.all([
    loadStyles(new URL("board.css", import.meta.url)),
    loadSymbols(new URL("art.svg", import.meta.url)),
  ]);
  const [track, clans, supply, dock] = ["track", "clans", "supply", "dock"].map((name) =>
    h("div", { class: name }),
  );
  const board = h("div", {}, track, dock, clans, supply);
  root.append(board);
  const muster = new Muster(table, () => {
    keepingFocus(root, paint);
    if (muster.held.length > 0) revealOneOf(board.querySelectorAll(".reachable"));
  });
  /** @type {Scene<View>} */
  let shown;

  function paint() {
    const [held] = muster.held;
    // With a card picked up, a tap that is meant for a target must not buy something.
    const options = shown.options.filter(
      ({ command }) => !held || (command.type === "play" && command.card === held),
    );
    const saga = { ...shown, options, table, muster, clashes: clashesOf(shown, table.pack) };
    const { seat, view } = saga;
    const seats = view.clans.map((_, place, all) => (place + (seat ?? -1) + 1) % all.length);
    board.className = classes(`vikings seats-${seats.length}`, {
      choosing: shown.options.length > 0,
    });
    board.ariaBusy = String(muster.scouting);
    fill(track, drawTrack(saga));
    fill(
      clans,
      seats.map((each) => drawClan(each, saga)),
    );
    fill(supply, drawSupply(saga));
    const scrolled = dock.querySelector(".hand")?.scrollLeft ?? 0;
    fill(dock, seat !== null && seat < seats.length ? drawDock(seat, saga) : null);
    scrollHand(dock.querySelector(".hand"), scrolled);
    return saga;
  }

  return {
    describe: (scene) => describe(scene, table),
    key: () => key(table),
    draw(scene) {
      const before = shown;
      shown = scene;
      if (scene.view.clans.length === 0) return;
      muster.follow(scene);
      const saga = paint();
      if (!before) clans.scrollTop = scene.seat === null ? 0 : clans.scrollHeight;
      if (before?.live && scene.live && scene.seat !== null && glimpse(scene) !== glimpse(before))
        showGlimpse(saga, scene.seat);
      if (isPaying(scene) && !(before && isPaying(before))) reveal(board.querySelector(".mine"));
      if (before?.seq === scene.seq) return;
      const place = Object.entries(PLACES).find(([type]) => offered(scene.options, type))?.[1];
      if (place) reveal(board.querySelector(place));
    },
  };
}

/** @param {Scene<View>} scene */
function glimpse({ view, seat }) {
  return JSON.stringify(view.clans[seat ?? -1]?.secrets?.glimpse);
}

/**
 * A card that is picked up needs a target in sight. A village comes before a monster.
 * @param {NodeListOf<Element>} sites
 */
function revealOneOf(sites) {
  const inSight = (/** @type {Element} */ site) => {
    const { x, y, width, height } = site.getBoundingClientRect();
    return site.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const plots = [...sites].filter((site) => site.matches(".plot"));
  const wanted = plots.length > 0 ? plots : [...sites];
  if (!wanted.some(inSight)) reveal(wanted[0]);
}

/**
 * On a narrow screen it goes to the middle, clear of the prompt bar and of the news under it.
 * @param {Element | null | undefined} element
 */
function reveal(element) {
  element?.scrollIntoView({
    block: WIDE.matches ? "nearest" : "center",
    behavior: calm() ? "instant" : "smooth",
  });
}
