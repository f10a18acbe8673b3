/** The pack, by id. */

import { listed } from "../../shell/prose.js";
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

  /** @param {string} item Its name, with its colour if it has one. */
  hued(item) {
    const colour = this.colour(item);
    return this.name(item) + (colour ? ` (${colour})` : "");
  }

  /** @param {Items} items */
  words(items) {
    const held = Object.entries(items).filter(([, count]) => count > 0);
    return listed(held.map(([item, count]) => `${count} ${this.name(item)}`));
  }

  /**
   * @param {string} board
   * @param {boolean} norwegians
   */
  worth(board, norwegians) {
    const { vp, vp_norwegians } = this.terrain[board];
    return (norwegians ? vp_norwegians : null) ?? vp;
  }

  /** @param {number} rounds The game's length. */
  harvests(rounds) {
    return this.pack.rounds
      .filter(({ length }) => length === rounds)
      .map(({ round, harvest_level }) => ({
        round,
        crops: this.pack.crops.filter(({ level }) => level <= harvest_level).map(({ id }) => id),
      }));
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
