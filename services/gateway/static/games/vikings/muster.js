/** Pairs cards in hand with the buildings and monsters that they can go to, tapped in either order. */

import { buildingSite, monsterSite } from "./clashes.js";
import { without } from "./pieces.js";

/** @import { Command, Option, Scene } from "../../shell/types.js" */
/** @import { Table, View } from "./types.js" */
/** @typedef {{card: string, site: string, option: Option}} Sending */

const HOSTILE = ["attack", "fight"];

export class Muster {
  /** @type {string[]} Cards that were tapped before their target. */
  held = [];
  /** @type {string | undefined} The target that was tapped before its cards. */
  aim;
  /** Whether the server has yet to say what can be attacked. */
  scouting = false;
  /** @type {(Sending & {opener?: Option})[]} */
  #sendings = [];
  /** @type {Scene<View> | undefined} */
  #scene;

  /**
   * @param {Table} table
   * @param {() => void} redraw
   */
  constructor(table, redraw) {
    this.table = table;
    this.redraw = redraw;
  }

  /** @param {Scene<View>} scene */
  follow(scene) {
    const draft = scene.drafts.at(-1)?.command;
    this.#scene = scene;
    this.held = [];
    this.#sendings = sendings(scene.options, draft, scene.seat);
    const sites = new Set(this.#sendings.map(({ site }) => site));
    const settled = sites.size === 1 && draft?.type !== "attack";
    if (settled) [this.aim] = sites;
    else if (!draft || !sites.has(this.aim ?? "")) this.aim = undefined;
    const openers = draft
      ? []
      : scene.options.filter(({ command }) => HOSTILE.includes(command.type));
    this.scouting = openers.length > 0;
    if (this.scouting) this.#scout(scene, openers);
  }

  /** @param {string} card */
  canSend(card) {
    return this.#sendings.some((each) => each.card === card);
  }

  /** @param {string} site */
  canReach(site) {
    const [first] = this.held;
    return this.#sendings.some((each) => each.site === site && (!first || each.card === first));
  }

  /**
   * Send it to the target, or else pick up one more copy, or else put them all down.
   * @param {string} card
   * @param {number} copies How many are in hand.
   */
  tapCard(card, copies) {
    const aimed = this.#sendings.find((each) => each.card === card && each.site === this.aim);
    if (aimed) return this.table.choose(aimed.option);
    const others = this.held.filter((each) => each !== card);
    this.held = this.held.length - others.length < copies ? [...this.held, card] : others;
    this.redraw();
  }

  /** @param {string} site */
  tapSite(site) {
    if (this.held.length > 0) return this.#sendHeld(site);
    const opener = this.#sendings.find((each) => each.site === site)?.opener;
    this.aim = site;
    return opener ? this.table.choose(opener) : this.redraw();
  }

  cancel() {
    this.held = [];
    this.aim = undefined;
    this.table.cancel();
    this.redraw();
  }

  /**
   * Each card is one step of a draft. Those that the server does not offer stay in hand.
   * @param {string} site
   */
  async #sendHeld(site) {
    const scene = this.#scene;
    /** @type {Option | undefined} */
    let reached;
    for (const card of this.held) {
      const next = reached ? await this.#after(reached) : this.#sendings;
      reached = next.find((each) => each.card === card && each.site === site)?.option ?? reached;
    }
    if (!reached || scene !== this.#scene) return;
    this.aim = undefined;
    this.table.choose(reached);
  }

  /**
   * The prompt names only whom one may attack. Where and with what is one step further in.
   * @param {Scene<View>} scene
   * @param {Option[]} openers
   */
  async #scout(scene, openers) {
    const found = await Promise.all(
      openers.map(async (opener) => (await this.#after(opener)).map((way) => ({ ...way, opener }))),
    );
    if (scene !== this.#scene) return;
    this.scouting = false;
    this.#sendings = found.flat();
    this.redraw();
  }

  /**
   * A draft that is refused has been overtaken by a move, and so leads nowhere.
   * @param {Option} draft
   */
  async #after({ command }) {
    const options = await this.table.narrow(command).catch(() => []);
    return sendings(options, command, this.#scene?.seat ?? null);
  }
}

/**
 * The options that add one card to an attack, a fight or a defence.
 * @param {Option[]} options
 * @param {Command | undefined} draft
 * @param {number | null} seat
 * @returns {Sending[]}
 */
function sendings(options, draft, seat) {
  return options.flatMap((option) => {
    const { type, cards, monster, defender = seat } = option.command;
    const [added] = without(cards, draft?.cards);
    if (!added || ![...HOSTILE, "defend"].includes(type)) return [];
    if (type === "fight") return [{ card: added, site: monsterSite(monster), option }];
    return [{ card: added.card, site: buildingSite(defender, added.building), option }];
  });
}
