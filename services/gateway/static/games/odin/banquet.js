/** The feast that the viewer is laying out. Like the tiles' plan, it is private until served. */

/** @import { Option, Preview, Scene } from "../../shell/types.js" */
/** @import { Oracle } from "./oracle.js" */
/** @import { Dish, View } from "./types.js" */

export class Banquet {
  /** @type {Dish[]} */
  dishes = [];
  /** @type {Dish[] | undefined} The rules' own feast, while one is asked for. */
  suggestion;
  /** @type {Option[]} */
  options = [];
  /** @type {Preview<View> | undefined} */
  result;
  /** Why the latest dish was turned down. */
  refusal = "";
  open = false;
  busy = false;
  /** @type {Dish[]} The latest that the rules were asked about. */
  #wanted = [];
  #turn = 0;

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

  get move() {
    return this.busy ? undefined : this.options.find(({ draft }) => !draft);
  }

  /** @param {Dish} dish */
  allows({ item, width }) {
    return this.options.some(({ draft, command }) => {
      const last = command.dishes.at(-1);
      return draft && last.item === item && last.width === width;
    });
  }

  /** @param {Scene<View>} scene */
  follow({ openers }) {
    const serves = openers.filter(({ command }) => command.type === "serve");
    this.open = serves.length > 0;
    this.suggestion = serves.find(({ draft }) => !draft)?.command.dishes;
    if (this.open || this.dishes.length > 0) this.lay(this.open ? this.#latest : []);
  }

  /** @param {Dish} dish */
  add(dish) {
    this.lay([...this.#latest, dish]);
  }

  /** A quick hand may be ahead of the rules. */
  get #latest() {
    return this.busy ? this.#wanted : this.dishes;
  }

  /**
   * Show as many of these dishes, from the left, as the rules accept.
   * @param {Dish[]} wanted
   */
  async lay(wanted) {
    const turn = ++this.#turn;
    let [dishes, refusal] = [wanted, ""];
    [this.busy, this.#wanted] = [true, wanted];
    const serve = () => ({ type: "serve", dishes });
    let verdict = this.open ? await this.oracle.judge(serve()) : {};
    while (verdict.refusal && dishes.length > 0) {
      [dishes, refusal] = [dishes.slice(0, -1), verdict.refusal];
      verdict = await this.oracle.judge(serve());
    }
    const options = this.open ? await this.oracle.narrow(serve()) : [];
    if (turn !== this.#turn) return;
    const edited = dishes !== this.dishes;
    Object.assign(this, { dishes, refusal, options, result: verdict.result, busy: false });
    if (edited) this.onEdit();
    this.onChange();
  }
}
