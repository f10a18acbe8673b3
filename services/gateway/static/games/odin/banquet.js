/** The feast that the viewer is laying out. Like the tiles' plan, it is private until served. */

/** @import { Option, Preview, Scene } from "../../shell/types.js" */
/** @import { Oracle } from "./oracle.js" */
/** @import { Dish, View } from "./types.js" */

export const GAP = { item: "gap", width: 1 };

export class Banquet {
  /** @type {Dish[]} */
  dishes = [];
  /** @type {number | undefined} The round that they are meant for. */
  round;
  /** @type {Map<Dish, string>} Dishes that do not hold for now, and why. They keep their cells. */
  stuck = new Map();
  /** @type {Dish[]} What would be served. */
  sound = [];
  /** @type {Option[]} What that narrows to. */
  options = [];
  /** @type {Preview<View> | undefined} */
  result;
  /** @type {{dish: Dish, refusal?: string} | undefined} One pointed at, or just turned down. */
  ghost;
  /** Whether there is a feast to lay out. */
  open = false;
  /** Whether it can be served now. */
  asked = false;
  busy = false;
  /** @type {Option[]} */
  #offers = [];
  /** @type {Dish[]} The latest that the rules were asked about. A quick hand may be ahead. */
  #wanted = [];
  #turn = 0;

  /**
   * @param {Oracle} oracle
   * @param {() => void} onEdit
   * @param {() => void} onChange
   * @param {() => void} onGhost Only the ghost has changed.
   */
  constructor(oracle, onEdit, onChange, onGhost) {
    this.oracle = oracle;
    this.onEdit = onEdit;
    this.onChange = onChange;
    this.onGhost = onGhost;
  }

  get move() {
    return this.busy || !this.asked ? undefined : this.options.find(({ draft }) => !draft);
  }

  /** @returns {Dish[] | undefined} The rules' own feast. */
  get suggestion() {
    return (this.asked ? this.#offers : this.options).find(({ draft }) => !draft)?.command.dishes;
  }

  /** @param {Dish} dish */
  allows({ item, width }) {
    return this.options.some(({ draft, command }) => {
      const last = command.dishes.at(-1);
      return draft && last.item === item && last.width === width;
    });
  }

  /**
   * @param {Dish[]} dishes
   * @param {number | undefined} round
   */
  adopt(dishes, round) {
    [this.dishes, this.#wanted, this.round] = [dishes, dishes, round];
  }

  /**
   * The dishes leave the plan once their feast is over, whichever device served it.
   * @param {Scene<View>} scene
   */
  follow({ view, seat, openers }) {
    const { feast, feast_due } = view.players[seat ?? 0];
    this.#offers = openers.filter(({ command }) => command.type === "serve");
    const asked = this.#offers.length > 0;
    // A card can call for a feast ahead of the round's own, which then is still due.
    const served = this.asked && !asked && JSON.stringify(feast) === JSON.stringify(this.sound);
    const over = served || !feast_due || view.round !== (this.round ?? view.round);
    Object.assign(this, { asked, open: feast_due, round: view.round });
    this.lay(over && this.#wanted.length > 0 ? [] : this.#wanted);
  }

  /** @param {Dish} dish It follows the last dish that holds. */
  add(dish) {
    const place = this.#wanted.findLastIndex((each) => !this.stuck.has(each)) + 1;
    this.lay([...this.#wanted.slice(0, place), { ...dish }, ...this.#wanted.slice(place)]);
  }

  /** @param {Dish | undefined} dish */
  async aim(dish) {
    if (dish === this.ghost?.dish) return;
    /** @type {Banquet["ghost"]} */
    const ghost = (this.ghost = dish && { dish });
    this.onGhost();
    if (!ghost || this.allows(ghost.dish)) return;
    ghost.refusal = (await this.oracle.judge(serve([...this.sound, ghost.dish]))).refusal;
    this.onGhost();
  }

  /** @param {Dish[]} wanted */
  async lay(wanted) {
    const turn = ++this.#turn;
    [this.busy, this.#wanted] = [true, wanted];
    const { dishes, sound, stuck, ghost } = await this.#sorted(wanted);
    const { result } = this.open ? await this.oracle.judge(serve(sound)) : {};
    const options = this.asked ? await this.oracle.narrow(serve(sound)) : (result?.ahead ?? []);
    if (turn !== this.#turn) return;
    const edited = JSON.stringify(dishes) !== JSON.stringify(this.dishes);
    this.#wanted = dishes;
    Object.assign(this, { dishes, sound, stuck, ghost, options, result, busy: false });
    if (edited) this.onEdit();
    this.onChange();
  }

  /**
   * A new dish that the rules refuse is turned down. An old one stays, and counts as gaps.
   * @param {Dish[]} wanted
   */
  async #sorted(wanted) {
    const judge = (/** @type {Dish[]} */ dishes) => this.oracle.judge(serve(dishes));
    /** @type {Map<Dish, string>} */
    const stuck = new Map();
    if (wanted.length === 0 || !(await judge(wanted)).refusal)
      return { dishes: wanted, sound: wanted, stuck };
    /** @type {Dish[][]} */
    let [dishes, sound, gaps] = [[], [], []];
    let ghost;
    for (const dish of wanted) {
      const { refusal } = await judge([...sound, ...gaps, dish]);
      if (refusal && !this.dishes.includes(dish)) {
        ghost = { dish, refusal };
        continue;
      }
      dishes.push(dish);
      if (refusal) {
        stuck.set(dish, refusal);
        gaps.push(...Array(dish.width).fill(GAP));
      } else [sound, gaps] = [[...sound, ...gaps, dish], []];
    }
    return { dishes, sound, stuck, ghost };
  }
}

/** @param {Dish[]} dishes */
function serve(dishes) {
  return { type: "serve", dishes };
}
