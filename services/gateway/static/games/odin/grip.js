/** The tile in the viewer's hand: how it is turned, where its ghost is, and what the rules say. */

import { Planner } from "./planner.js";
import {
  bounds,
  cell,
  centre,
  cornered,
  covers,
  flipped,
  same,
  shifted,
  turned,
} from "./shapes.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Verdict } from "./oracle.js" */
/** @import { Cell } from "./types.js" */

/** How long a ghost rests before the rules are asked about it. */
const REST_MS = 90;

export class Grip {
  /** @type {string | undefined} */
  item;
  /** @type {Cell[]} */
  shape = [];
  /** @type {Cell[][]} Every legal spot on the board in view, however turned. */
  spots = [];
  /** @type {Cell[] | undefined} */
  ghost;
  /** @type {Verdict | undefined} */
  verdict;
  #board = 0;
  #size = cell(0, 0);
  /** @type {Cell | undefined} The point that the ghost follows. */
  #aim;
  #found = Promise.resolve();
  #finding = 0;
  #resting = 0;

  /**
   * @param {Catalogue} catalogue
   * @param {Planner} planner
   * @param {() => void} onChange
   * @param {() => void} onGhost Only the ghost, its spots or its verdict have changed.
   */
  constructor(catalogue, planner, onChange, onGhost) {
    this.catalogue = catalogue;
    this.planner = planner;
    this.onChange = onChange;
    this.onGhost = onGhost;
  }

  get busy() {
    return this.#finding > 0 || (this.ghost !== undefined && !this.verdict);
  }

  get fits() {
    return this.spots.some((spot) => same(spot, this.ghost ?? []));
  }

  /** The legal spots of the tile as it is turned now. */
  get spotsAsTurned() {
    return this.spots.filter((spot) => same(cornered(spot), this.shape));
  }

  /**
   * @param {string} item
   * @param {Cell[]} [from] Where it lay in the plan.
   */
  take(item, from) {
    this.item = item;
    this.shape = from ? cornered(from) : this.catalogue.shape(item);
    [this.spots, this.ghost, this.#aim] = [[], undefined, from && centre(from)];
    this.#find(!from);
    this.onChange();
  }

  release() {
    this.item = this.ghost = this.verdict = this.#aim = undefined;
    this.onChange();
  }

  /**
   * @param {number} board Its index among the viewer's.
   * @param {string[]} grid
   */
  over(board, grid) {
    if (board !== this.#board) [this.spots, this.ghost, this.#aim] = [[], undefined, undefined];
    [this.#board, this.#size] = [board, cell(grid[0]?.length ?? 0, grid.length)];
    this.#find(false);
  }

  /** @param {Cell | undefined} point */
  aim(point) {
    this.#aim = point;
    if (!same(this.#ghostAt(point) ?? [], this.ghost ?? [])) this.#show();
  }

  /**
   * @param {number} right
   * @param {number} up
   */
  nudge(right, up) {
    const [x, y] = centre(this.ghost ?? this.shape);
    this.#aim = cell(x + right, y + up);
    this.#show(false);
  }

  /** To the next legal spot, however the tile must be turned for it. */
  hop() {
    const here = this.spots.findIndex((spot) => same(spot, this.ghost ?? []));
    const spot = this.spots[(here + 1) % this.spots.length];
    if (!spot) return;
    [this.shape, this.#aim] = [cornered(spot), centre(spot)];
    this.#show();
  }

  turn() {
    this.shape = turned(this.shape);
    this.#show();
  }

  flip() {
    this.shape = flipped(this.shape);
    this.#show();
  }

  /**
   * Add the ghost to the plan, if it fits. A quick hand may be ahead of the rules, so this waits.
   * @param {Cell} [point] Where to put the ghost first.
   */
  async lay(point) {
    await this.#spotsKnown();
    if (point) this.aim(point);
    const { item, ghost } = this;
    if (!item || !ghost || !this.fits) return;
    [this.spots, this.ghost, this.#aim] = [[], undefined, undefined];
    this.planner.add({ board: this.#board, item, cells: ghost });
    this.#find(false);
    await this.#spotsKnown();
    if (this.item === item && this.spots.length === 0) this.release();
  }

  /** A search that another has overtaken, as when somebody moves, leaves no spots. */
  async #spotsKnown() {
    for (let found; found !== this.#found;) await (found = this.#found);
  }

  /** @param {boolean} suggest Whether to turn the tile so that it fits, and show it somewhere. */
  #find(suggest) {
    const { item, planner } = this;
    const find = async () => {
      await planner.settled;
      const draft = planner.options.find(({ draft, command }) => {
        const last = command.plan.at(-1);
        return draft && last.board === this.#board && last.item === item;
      });
      return draft ? planner.oracle.narrow(draft.command) : [];
    };
    this.#finding++;
    const found = find().then((options) => {
      this.#finding--;
      if (found !== this.#found || item !== this.item) return this.onGhost();
      this.spots = options.map(({ command }) => command.plan.at(-1).cells);
      if (suggest && this.spots.length > 0) {
        if (this.spotsAsTurned.length === 0) this.shape = cornered(this.spots[0]);
        this.#aim ??= centre(this.spotsAsTurned[0]);
      }
      this.#show();
    });
    this.#found = found;
  }

  #show(snap = true) {
    const { item, planner } = this;
    const cells = (this.ghost = this.#ghostAt(this.#aim, snap));
    this.verdict = undefined;
    clearTimeout(this.#resting);
    if (item && cells)
      this.#resting = setTimeout(async () => {
        const plan = [...planner.sound, { board: this.#board, item, cells }];
        const verdict = await planner.oracle.judge(Planner.command(plan));
        if (cells !== this.ghost) return;
        this.verdict = verdict;
        this.onGhost();
      }, REST_MS);
    this.onGhost();
  }

  /**
   * The tile centred on a point, or else the nearest legal spot that is still under that point.
   * @param {Cell | undefined} point
   */
  #ghostAt(point, snap = true) {
    if (!point || !this.item) return undefined;
    const { width, height } = bounds(this.shape);
    const [left, bottom] = [width, height].map((side, axis) =>
      Math.max(0, Math.min(Math.round(point[axis] - side / 2), this.#size[axis] - side)),
    );
    const plain = shifted(this.shape, left, bottom);
    const spots = snap ? this.spotsAsTurned : [];
    if (spots.some((spot) => same(spot, plain))) return plain;
    const away = (/** @type {Cell[]} */ spot) =>
      Math.hypot(...centre(spot).map((at, axis) => at - point[axis]));
    return (
      spots.filter((spot) => covers(spot, point)).sort((a, b) => away(a) - away(b))[0] ?? plain
    );
  }
}
