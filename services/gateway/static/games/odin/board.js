/** A Feast for Odin: a header of tabs, the part of the game that is looked at, and the dock. */

import { calm, fill, h, keepingFocus, loadStyles, loadSymbols, offered } from "../../shell/kit.js";
import { drawActions } from "./actions.js";
import { Banquet } from "./banquet.js";
import { Catalogue } from "./catalogue.js";
import { tumble } from "./choices.js";
import { drawClan } from "./clan.js";
import { whereChanged } from "./contents.js";
import { drawDock } from "./dock.js";
import { drawFeast, drawFeastGhost } from "./feast.js";
import { keepingScroll, leadingFocus } from "./focus.js";
import { hearGestures } from "./gestures.js";
import { Grip } from "./grip.js";
import { SHARED_TABS, drawHeader } from "./header.js";
import { signsOf } from "./key.js";
import { Oracle } from "./oracle.js";
import { Planner } from "./planner.js";
import { drawSupply } from "./supply.js";
import { describe } from "./text.js";
import { drawGhost, drawWorkshop } from "./workshop.js";

/** @import { Board, Plan, Scene } from "../../shell/types.js" */
/** @import { Gaze, Saga, Tab, Table, View } from "./types.js" */

const PARTS = {
  Actions: drawActions,
  Boards: drawWorkshop,
  Feast: drawFeast,
  Clan: drawClan,
  Supply: drawSupply,
};

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Promise<Board<View>>}
 */
export async function createBoard(root, table) {
  const [kept] = await Promise.all([
    table.plan.read(),
    loadStyles(new URL("board.css", import.meta.url)),
    loadSymbols(new URL("art.svg", import.meta.url)),
  ]);
  const [header, part, dock] = ["odin-header", "odin-part", "odin-dock"].map((name) =>
    h("div", { class: name }),
  );
  const board = h("div", { class: "odin" }, header, part, dock);
  root.append(board);
  const catalogue = new Catalogue(table.pack);
  const oracle = new Oracle(table);
  const planner = new Planner(oracle, keep, repaint);
  const banquet = new Banquet(oracle, keep, repaint, paintGhost);
  const grip = new Grip(catalogue, planner, repaint, paintGhost);
  /** @type {Gaze} */
  const gaze = { tab: "Actions", whose: 0, board: 0, column: 1 };
  /** @type {Scene<View>} */
  let shown;
  /** @type {Saga} */
  let saga;
  /** Whether the viewer has chosen where to look in this replay, which then leaves it so. */
  let steering = false;
  let [saving, edits, gripped] = [0, 0, ""];

  /** @param {Plan} plan */
  function adopt(plan) {
    planner.tiles = plan?.tiles ?? [];
    banquet.adopt(plan?.dishes ?? [], plan?.round);
  }

  async function keep() {
    const plan = { tiles: planner.tiles, dishes: banquet.dishes, round: banquet.round };
    [saving, edits] = [saving + 1, edits + 1];
    await table.plan.keep(plan.tiles.length + plan.dishes.length > 0 ? plan : null);
    saving -= 1;
    markBusy();
  }

  function follow() {
    if (!shown.live || shown.seat === null) return;
    oracle.forget();
    planner.follow(shown);
    banquet.follow(shown);
  }

  /** @param {Partial<Gaze>} change */
  function look(change) {
    Object.assign(gaze, change);
    steering = !shown.live;
    if (SHARED_TABS.includes(gaze.tab)) gaze.whose = shown.seat ?? gaze.whose;
    repaint();
    if (change.tab) root.scrollIntoView({ behavior: calm() ? "instant" : "smooth" });
  }

  /** @param {string} space */
  function columnOf(space) {
    return catalogue.pack.spaces.find(({ id }) => id === space)?.column ?? gaze.column;
  }

  function paint() {
    const { view, seat, live } = shown;
    const player = view.players[gaze.whose];
    const own = live && gaze.whose === seat && shown.openers.length > 0;
    if (gaze.board >= player.boards.length) gaze.board = 0;
    saga = { ...shown, table, catalogue, gaze, look, player, own, planner, grip, banquet };
    const over = JSON.stringify([shown.seq, gaze.board, planner.sound]);
    if (own && over !== gripped)
      grip.over(gaze.board, catalogue.terrain[player.boards[gaze.board].board].grid);
    if (own) gripped = over;
    part.dataset.scroll = board.dataset.tab = gaze.tab;
    fill(header, drawHeader(saga));
    fill(part, PARTS[gaze.tab](saga));
    fill(dock, drawDock(saga));
    paintGhost();
  }

  function repaint() {
    leadingFocus(board, () => keepingFocus(root, () => keepingScroll(board, paint)));
  }

  function paintGhost() {
    if (gaze.tab === "Boards") keepingFocus(root, () => drawGhost(board, saga));
    if (gaze.tab === "Feast") drawFeastGhost(board, saga);
    markBusy();
  }

  function markBusy() {
    board.ariaBusy = String(planner.busy || banquet.busy || grip.busy || saving > 0);
  }

  adopt(kept);
  hearGestures(board, () => saga);
  // The plan may have been changed on another device while this tab was hidden.
  document.addEventListener("visibilitychange", async () => {
    const before = edits;
    const plan = document.hidden || !saga ? undefined : await table.plan.read();
    if (plan === undefined || edits !== before) return;
    adopt(plan);
    follow();
    repaint();
  });

  return {
    draw(scene) {
      const before = saga;
      shown = scene;
      if (scene.view.players.length === 0) return;
      if (!before) gaze.whose = scene.seat ?? 0;
      if (before?.seq !== scene.seq || before.live !== scene.live) follow();
      const tab = calledTo(scene);
      const planning =
        gaze.tab === "Boards" && (grip.item || (tab === "Actions" && planner.sound.length > 0));
      const turning = tab && (!before || (tab !== calledTo(before) && !planning));
      if (turning) Object.assign(gaze, { tab, whose: scene.seat });
      const inUse = scene.view.players[scene.seat ?? -1]?.deciding?.space;
      if (inUse && before?.seq !== scene.seq) gaze.column = columnOf(inUse);
      if (scene.live && before?.live === false) gaze.whose = scene.seat ?? gaze.whose;
      if (!steering && !tab && before?.seq !== scene.seq)
        Object.assign(gaze, whereChanged(scene, columnOf));
      if (scene.view.winners && !before?.view.winners && !steering) gaze.tab = "Clan";
      steering &&= !scene.live;
      leadingFocus(board, () => keepingScroll(board, paint));
      // On a narrow screen the last part may have been longer, and left the page below this one.
      // The puzzle needs the whole screen, or its tiles are out of sight.
      if (turning && (tab === "Boards" || root.getBoundingClientRect().top < 0))
        root.scrollIntoView();
      if (before && rolls(before) !== rolls(scene)) tumble(board);
    },
    key: ({ view }) => signsOf(view, catalogue),
    describe: (scene) =>
      scene.view.players.length > 0
        ? describe({ ...scene, table, catalogue, planner, banquet })
        : [],
  };
}

/**
 * Where the viewer is needed.
 * @param {Scene<View>} scene
 * @returns {Tab | undefined}
 */
function calledTo({ openers, view, seat }) {
  if (offered(openers, "serve")) return "Feast";
  if (offered(openers, "pass")) return "Actions";
  const placing = view.players[seat ?? -1]?.deciding?.op === "place_now";
  return placing || (view.stop && offered(openers, "ready")) ? "Boards" : undefined;
}

/** @param {Scene<View>} scene */
function rolls({ view }) {
  return JSON.stringify(view.players.map(({ deciding }) => deciding?.roll ?? null));
}
