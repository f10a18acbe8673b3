/** The tiles that the viewer means to lay: private, kept, and committed as one move. */

import { same } from "./shapes.js";

/** @import { Option, Preview, Scene } from "../../shell/types.js" */
/** @import { Oracle } from "./oracle.js" */
/** @import { Placement, View } from "./types.js" */

export class Planner {
  /** @type {Placement[]} */
  tiles = [];
  /** @type {Map<Placement, string>} Tiles that do not hold for now, and why. They stay planned. */
  stuck = new Map();
  /** @type {Preview<View> | undefined} */
  result;
  /** @type {Option[]} What the tiles that hold narrow to. */
  options = [];
  /** Whether the rules let the viewer place now. */
  open = false;
  busy = false;
  settled = Promise.resolve();
  /** @type {Placement[][]} */
  #earlier = [];
  /** @type {string | undefined} What the last edit took off the board, to be laid elsewhere. */
  #lifted;

  /**
   * @param {Oracle} oracle
   * @param {() => void} onEdit
   * @param {() => void} onChange
   */
  constructor(oracle, onEdit, onChange) {
    this.oracle = oracle;
    this.onEdit = onEdit;
    this.onChange = onChange;
  }

  get sound() {
    return this.tiles.filter((each) => !this.stuck.has(each));
  }

  /** The move that commits the tiles that hold. */
  get move() {
    return this.busy || this.sound.length === 0
      ? undefined
      : this.options.find(({ draft }) => !draft);
  }

  get canUndo() {
    return this.#earlier.length + this.tiles.length > 0;
  }

  /** @param {Placement[]} plan */
  static command(plan) {
    return { type: "place", plan };
  }

  /**
   * Tiles leave the plan when they are seen on the board, whichever device committed them.
   * @param {Scene<View>} scene
   */
  follow({ view, seat, openers }) {
    const { boards } = view.players[seat ?? 0];
    const left = this.tiles.filter(({ board, item, cells }) =>
      boards[board]?.pieces.every((laid) => laid.item !== item || !same(laid.cells, cells)),
    );
    this.open = openers.some(({ command }) => command.type === "place");
    if (left.length < this.tiles.length) {
      [this.tiles, this.#earlier, this.result] = [left, [], undefined];
      this.onEdit();
    }
    this.#settle();
  }

  /** @param {Placement} tile */
  add(tile) {
    const tiles = [...this.sound, tile, ...this.tiles.filter((each) => this.stuck.has(each))];
    if (tile.item === this.#lifted) this.#become(tiles);
    else this.#edit(tiles);
  }

  /**
   * Lifting a tile and laying it again are one step to undo.
   * @param {Placement} tile
   */
  lift(tile) {
    this.#edit(this.tiles.filter((each) => each !== tile));
    this.#lifted = tile.item;
  }

  clear() {
    this.#edit([]);
  }

  undo() {
    this.#become(this.#earlier.pop() ?? this.tiles.slice(0, -1));
  }

  /** @param {Placement[]} tiles */
  #edit(tiles) {
    this.#earlier.push(this.tiles);
    this.#become(tiles);
  }

  /** @param {Placement[]} tiles */
  #become(tiles) {
    [this.tiles, this.#lifted] = [tiles, undefined];
    this.onEdit();
    this.#settle();
    this.onChange();
  }

  #settle() {
    this.busy = true;
    /** @type {Promise<void>} */
    const settled = this.#sorted().then(({ sound, stuck, result, options }) => {
      if (settled !== this.settled) return this.settled;
      Object.assign(this, {
        tiles: [...sound, ...stuck.keys()],
        stuck,
        result,
        options,
        busy: false,
      });
      this.onChange();
    });
    this.settled = settled;
  }

  /** A tile may rest on one that was planned after it, so those refused are tried again. */
  async #sorted() {
    const { oracle, tiles } = this;
    const judge = (/** @type {Placement[]} */ plan) => oracle.judge(Planner.command(plan));
    /** @type {Map<Placement, string>} */
    const stuck = new Map();
    let { sound } = this;
    if (!this.open) return { sound: tiles, stuck, result: undefined, options: [] };
    if (sound.length > 0 && (await judge(sound)).refusal) sound = [];
    for (let before = -1; sound.length > before;) {
      before = sound.length;
      stuck.clear();
      for (const tile of tiles.filter((each) => !sound.includes(each))) {
        const { refusal } = await judge([...sound, tile]);
        if (refusal) stuck.set(tile, refusal);
        else sound = [...sound, tile];
      }
    }
    const [verdict, options] = await Promise.all([
      sound.length > 0 ? judge(sound) : undefined,
      oracle.narrow(Planner.command(sound)),
    ]);
    return { sound, stuck, result: verdict?.result, options };
  }
}
