/**
 * Where things lie, in pixels. The track is a grid: columns count from the hall, and lanes count
 * across from the line between the sides, so side a is lane -0.5 and its first loop lane -1.5.
 * On a narrow screen the columns run down the page instead of across it.
 */

/** @import { Box, Point, Side, View } from "./types.js" */

const HALL = 1.6;
const TURN = 0.85;
const EDGE = 8;
const UPRIGHT_COLUMN = 46;

export class Layout {
  /**
   * @param {View} view
   * @param {{width: number, height: number}} room
   * @param {boolean} upright
   * @param {number | null} seat The viewer's, whose side lies next to their hand.
   */
  constructor(view, room, upright, seat) {
    this.upright = upright;
    this.mirrored = !upright && seat === 0;
    this.numbers = view.track.slots.map(({ number }) => number);
    const [a, b] = [reach(view, "a"), reach(view, "b")];
    const columns = HALL + this.numbers.length + TURN;
    const across = upright ? room.width : room.height;
    this.column = upright ? UPRIGHT_COLUMN : Math.min((room.width - 2 * EDGE) / columns, 92);
    this.lane = Math.min((across - 2 * EDGE) / (a + b), this.column * (upright ? 1.8 : 1.65));
    /** The size of a raven. */
    this.unit = Math.min(this.column, this.lane);
    this.width = room.width;
    this.height = upright ? columns * this.column + 2 * EDGE : room.height;
    const along = upright ? this.height : this.width;
    this.firstColumn = (along - columns * this.column) / 2 + (HALL + 0.5) * this.column;
    this.middle = (across + (a - b) * this.lane) / 2;
  }

  /**
   * @param {number} column
   * @param {number} lane
   * @returns {Point}
   */
  point(column, lane) {
    const along = this.firstColumn + column * this.column;
    const across = this.middle + lane * this.lane;
    if (this.upright) return { x: across, y: along };
    return { x: along, y: this.mirrored ? this.height - across : across };
  }

  /**
   * @param {number} column
   * @param {number} lane
   * @returns {Box}
   */
  box(column, lane, columns = 1, lanes = 1) {
    const [along, across] = [columns * this.column, lanes * this.lane];
    const size = this.upright ? { width: across, height: along } : { width: along, height: across };
    return { ...this.point(column, lane), ...size };
  }

  /**
   * A removed slot lies between its old neighbours.
   * @param {number} number
   */
  columnOf(number) {
    const before = this.numbers.filter((each) => each < number).length;
    return this.numbers.includes(number) ? before : before - 0.5;
  }

  /**
   * @param {string} address `a5`, `b5.1` or `start`.
   * @param {number} seat Each raven starts beside its own side.
   */
  space(address, seat) {
    if (address === "start") return this.point(-1.3, (seat ? 1 : -1) * 0.92);
    const [number, ring = 0] = address.slice(1).split(".").map(Number);
    return this.point(this.columnOf(number), laneOf(/** @type {Side} */ (address[0]), ring));
  }

  get hall() {
    return this.point(-0.5 - HALL / 2, 0);
  }
}

/**
 * @param {Side} side
 * @param {number} ring 0 for the track itself.
 */
export function laneOf(side, ring) {
  return (side === "a" ? -1 : 1) * (ring + 0.5);
}

/**
 * The lanes that a side needs: room for one slid card or loop, and for a loop about to be laid.
 * @param {View} view
 * @param {Side} side
 */
function reach(view, side) {
  const rings = view.track.loops
    .filter((loop) => loop.side === side)
    .map(({ cards }) => cards.length);
  return 1 + Math.max(1, Math.max(0, ...rings) + (view.revealed ? 1 : 0));
}

/**
 * The direction from one point to another, in degrees clockwise from the right.
 * @param {Point} from
 * @param {Point} to
 */
export function bearing(from, to) {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

/** @param {Point} point */
export function shifted({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * A raven's own path, from the start.
 * @param {View} view
 * @param {number} seat
 */
export function pathOf(view, seat) {
  const addresses = view.path.map(({ address }) => address);
  return ["start", ...(seat ? addresses.reverse() : addresses)];
}
