/** The map in its window: the land, the routes, and whatever stands on them. */

import { classes, fill, h, move, svg } from "../../shell/kit.js";
import { PanZoom } from "../../shell/panzoom.js";
import { REGIONS, SITES, SIZE } from "./atlas.js";
import { drawRoute } from "./routes.js";
import { NUMERALS, sprite } from "./signs.js";
import { drawPieces, drawSite, piecesOf, plannedSites } from "./sites.js";
import { drawTerrain } from "./terrain.js";

/** @import { Named, Pack, Realm, Route, View } from "./types.js" */

/** Below this zoom a location is too small for a finger. */
const LEGIBLE = 0.48;
const ROOM = 85;

export class Land {
  #layer = svg("g");
  /** @type {Map<string, [number, number]>} Where each piece was last drawn. */
  #stood = new Map();

  /** @param {Pack} pack */
  constructor(pack) {
    const land = svg("svg", { class: "land", ...SIZE }, drawTerrain(pack.routes), this.#layer);
    this.window = new PanZoom(h("div", {}, land), { ...SIZE, closest: 1.6, label: "The map" });
    this.element = h("div", { class: "atlas" }, this.window.element);
  }

  /** @param {Realm} realm */
  draw(realm) {
    const { pack } = realm;
    const altered = changedSites(realm);
    const pieces = drawPieces(realm);
    fill(
      this.#layer,
      pack.routes.map((route) => dress(drawRoute(route), route, realm)),
      pack.regions.map((region) =>
        realm.showing(drawPlaque(region, realm), (v) => v.stacks[region.id]),
      ),
      pack.locations.map((location) => drawSite(location, altered.includes(location.id), realm)),
      pieces.map(({ element }) => element),
    );
    for (const { key, element, x, y } of pieces) {
      const [fromX, fromY] = this.#stood.get(key) ?? [x, y];
      if (fromX !== x || fromY !== y)
        move(element, [{ translate: `${fromX - x}px ${fromY - y}px` }, { translate: "0 0" }]);
    }
    this.#stood = new Map(pieces.map(({ key, x, y }) => [key, [x, y]]));
  }

  /**
   * Bring into view what can be tapped, any fight, and the planned move or else what has changed.
   * @param {Realm} realm
   * @param {boolean} first At first sight, the viewer's pieces will do.
   */
  follow(realm, first) {
    const { choices, view, seat } = realm;
    const spots = choices.map(({ spot }) => spot);
    const moving = choices.map(({ value }) => value?.piece);
    const pieces = piecesOf(realm).filter(
      ({ owner, id }) =>
        spots.includes(`piece:${owner}:${id}`) ||
        (owner === seat && (first || moving.includes(id))),
    );
    const planned = plannedSites(realm.plan).filter(Boolean);
    const altered = planned.length > 0 ? planned : changedSites(realm);
    const contested = sceneOf(view);
    const points = Object.entries(SITES)
      .filter(
        ([id]) =>
          spots.includes(`site:${id}`) ||
          id === contested ||
          altered.includes(id) ||
          pieces.some(({ location }) => location === id),
      )
      .map(([, point]) => point);
    if (spots.some((spot) => spot?.startsWith("region:"))) return this.window.fit();
    if (points.length === 0) return;
    const [[x, width], [y, height]] = [0, 1].map((axis) => {
      const all = points.map((point) => point[axis]);
      const from = Math.max(0, Math.min(...all) - ROOM);
      return [from, Math.min(axis ? SIZE.height : SIZE.width, Math.max(...all) + ROOM) - from];
    });
    this.window.reveal({ x, y, width, height }, LEGIBLE);
  }
}

/**
 * @param {SVGElement} element
 * @param {Route} route
 * @param {Realm} realm
 */
function dress(element, { mode, a, b }, realm) {
  const { choices, desk, seat, view } = realm;
  const mine = piecesOf(realm).filter(({ owner }) => owner === seat);
  const open = choices.some(({ value }) => {
    if (value?.mode !== mode || desk.held.length === 1) return false;
    const ends = [value.to, mine.find(({ id }) => id === value.piece)?.location];
    return ends.includes(a) && ends.includes(b) && (desk.piece ?? value.piece) === value.piece;
  });
  element.classList.toggle("open", open || desk.topic === `mode:${mode}`);
  element.classList.toggle("shut", mode === "ferry" && !view.ferries_open);
  element.addEventListener("click", () => desk.set({ topic: `mode:${mode}` }));
  return element;
}

/**
 * A region's name, and the top of its stack of tiles.
 * @param {Named} region
 * @param {Realm} realm
 */
function drawPlaque({ id, name }, { view, desk, pack }) {
  const [x, y] = REGIONS[id].at;
  const width = 58 + name.length * 11.5;
  const empty = view.stacks[id] >= pack.epochs.length;
  const plaque = svg(
    "g",
    { class: classes("plaque", { empty }), transform: `translate(${x - width / 2} ${y})` },
    svg("rect", { x: 0, y: -17, width, height: 34, rx: 17 }),
    sprite("tile", 18, 0, 46),
    svg("text", { class: "numeral", x: 18, y: 7 }, empty ? "–" : NUMERALS[view.stacks[id]]),
    svg("text", { x: 46, y: 7 }, name),
  );
  return desk.wire(plaque, `region:${id}`, `${name} tiles`);
}

/**
 * Where a fight, a starving or an inspected harvest is under way.
 * @param {View} view
 */
export function sceneOf({ step }) {
  return step?.assault?.location ?? step?.location ?? step?.farm;
}

/**
 * The locations that have just changed.
 * @param {Realm} realm
 */
export function changedSites({ view, changed }) {
  return Object.keys(view.sites).filter((id) => changed((v) => standingAt(id, v)));
}

/**
 * @param {string} id
 * @param {View} view
 */
function standingAt(id, { sites, players, monsters }) {
  const pieces = [...players.map(({ pawns }) => pawns), Object.values(monsters)];
  return [sites[id], pieces.map((own) => own.filter((piece) => piece?.location === id))];
}
