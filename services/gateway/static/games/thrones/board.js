/** A Game of Thrones: the map, the dock where a question is answered, and the ledger under it. */

import {
  calm,
  classes,
  fill,
  h,
  keepingFocus,
  loadStyles,
  loadSymbols,
  target,
} from "../../shell/kit.js";
import { arms } from "./art.js";
import { drawCombat, drawLastCombat } from "./combat.js";
import { drawHerald, drawMatter, drawTracks } from "./court.js";
import { displayOf } from "./display.js";
import { loadGeography } from "./geography.js";
import { drawHouses, drawObjectives } from "./houses.js";
import { signsOf } from "./key.js";
import { WarMap } from "./map.js";
import { describe } from "./text.js";
import { auctionOf } from "./words.js";

/** @import { Board, Host, Option, Scene } from "../../shell/types.js" */
/** @import { Pack, Pointing, View, War } from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {Host<Pack>} host
 * @returns {Promise<Board<View>>}
 */
export async function createBoard(root, host) {
  const { pack } = host;
  const [geography] = await Promise.all([
    loadGeography(),
    loadStyles(new URL("board.css", import.meta.url)),
    loadSymbols(new URL("art.svg", import.meta.url)),
  ]);
  const records = Object.values(pack).flatMap((part) => (Array.isArray(part) ? part : []));
  const names = new Map(records.map(({ id, name }) => [id, name]));
  const map = new WarMap(geography, pack);
  const [herald, dock, ledger] = ["herald", "dock", "ledger"].map((name) =>
    h("div", { class: name }),
  );
  const column = h("div", { class: "column" }, dock, ledger);
  // The dock comes first in the document, since it can answer every question by keyboard.
  const board = h("div", {}, column, map.element, herald);
  root.append(board);
  /** @type {Scene<View>} */
  let shown;
  /** @type {Pointing} */
  let pointing = {};

  /**
   * @param {Scene<View>} scene
   * @returns {War}
   */
  function warOf(scene) {
    return {
      ...scene,
      host,
      pack,
      own: scene.view.houses.find(({ seat }) => seat !== null && seat === scene.seat),
      pointing,
      point(next) {
        pointing = next;
        keepingFocus(root, paint);
      },
      name: (id) => names.get(id) ?? id,
      who(id) {
        const seat = scene.view.houses.find((house) => house.id === id)?.seat ?? null;
        return seat === null ? `${names.get(id)}` : `${scene.names[seat]} (${names.get(id)})`;
      },
      text: (id) => host.texts[id] ?? "",
    };
  }

  function paint() {
    const [war, { view }] = [warOf(shown), shown];
    const display = displayOf(war);
    const buttons = display.buttons.map((option) => button(host, option));
    const cards = display.dock.some((part) => part instanceof Element && part.matches(".cards"));
    // Support is given with an eye on the two sums, more than on the map.
    const onMap = Object.keys(display.lit).length > 0 && view.step?.type !== "supporting";
    const crowded = !onMap && (view.combat || cards || auctionOf(war));
    board.className = classes("thrones war", { crowded });
    fill(herald, drawHerald(war));
    fill(
      dock,
      drawCombat(war) ?? drawMatter(war),
      display.dock.length > 0 && h("section", { class: "ask" }, ...display.dock),
      buttons.length > 0 && h("div", { class: "answers" }, buttons),
    );
    const last = drawLastCombat(war);
    const parts = [drawTracks(war), drawHouses(war), drawObjectives(war)];
    fill(ledger, view.phase === "marches" ? [last, ...parts] : [...parts, last]);
    map.draw(war, display);
  }

  /** Upright, the map and the dock fill the screen once the shell's players have scrolled off. */
  function showDock() {
    column.scrollTop = 0;
    const scroll = () => root.scrollIntoView({ behavior: calm() ? "instant" : "smooth" });
    // The prompt bar takes a frame to find its height.
    requestAnimationFrame(() => requestAnimationFrame(scroll));
  }

  return {
    draw(scene) {
      const before = shown;
      shown = scene;
      const fresh = !before || question(before) !== question(scene);
      if (fresh) pointing = {};
      else if (before.drafts.at(-1) !== scene.drafts.at(-1)) pointing = { area: pointing.area };
      colourSeats(scene.view);
      paint();
      if (fresh && scene.options.length > 0) showDock();
    },
    describe(scene) {
      colourSeats(scene.view);
      return describe(warOf(scene));
    },
    key: (scene) => signsOf(warOf(scene)),
  };
}

/**
 * The shell marks players and their moves in the log with their seats' colours.
 * @param {View} view
 */
function colourSeats({ houses }) {
  for (const { id, seat } of houses) {
    if (seat !== null) document.body.style.setProperty(`--seat-${seat}`, `var(--${id})`);
  }
}

/** @param {Scene<View>} scene */
function question({ view, openers }) {
  return JSON.stringify([view.round, view.step, openers]);
}

/**
 * @param {Host<Pack>} host
 * @param {Option} option
 */
function button(host, option) {
  const { type, house, moves, recruits, units, ships, target: raided } = option.command;
  const idle =
    ["pass", "decline_support"].includes(type) ||
    (moves ?? recruits ?? units)?.length === 0 ||
    ships === 0 ||
    raided === null;
  const element = h(
    "button",
    { class: idle ? null : "primary" },
    house && arms(house),
    option.label,
  );
  return target(element, option.label, () => host.choose(option));
}
