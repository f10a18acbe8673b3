/** The pack, by id. */

import { drawn } from "./shapes.js";

/** @import { Items, Pack } from "./types.js" */

const COLOURS = ["blue", "green", "red", "orange"];

export class Catalogue {
  /** @param {Pack} pack */
  constructor(pack) {
    const { goods, special_tiles, resources, ships, weapons, boards, spaces, occupations } = pack;
    this.pack = pack;
    this.good = byId(goods);
    this.special = byId(special_tiles);
    this.ship = byId(ships);
    this.terrain = byId(boards);
    this.space = byId(spaces);
    this.occupation = byId(occupations);
    this.shaped = byId([...goods, ...special_tiles, ...resources]);
    this.named = byId([...Object.values(this.shaped), ...ships, ...weapons, ...boards]);
  }

  /** @param {string} item */
  name(item) {
    return this.named[item]?.name ?? item.replaceAll("_", " ");
  }

  /**
   * @param {string} item
   * @returns {string | undefined} Nothing, unless it is a good or a special tile.
   */
  colour(item) {
    return item in this.special ? "blue" : this.good[item]?.colour;
  }

  /**
   * One cell, for what has no shape of its own.
   * @param {string} item
   */
  shape(item) {
    const rows = this.shaped[item]?.shape;
    return drawn(rows?.length ? rows : ["#"], ".");
  }

  /**
   * The goods and special tiles of a stock, the most valuable first.
   * @param {Items} stock
   */
  tilesIn(stock) {
    const rank = (/** @type {string} */ item) => COLOURS.indexOf(this.colour(item) ?? "");
    return Object.keys(stock)
      .filter((item) => this.colour(item))
      .sort(
        (a, b) =>
          rank(a) - rank(b) || this.shape(b).length - this.shape(a).length || a.localeCompare(b),
      );
  }
}

/**
 * @template {{id: string}} T
 * @param {T[]} records
 * @returns {Record<string, T>}
 */
function byId(records) {
  return Object.fromEntries(records.map((each) => [each.id, each]));
}
