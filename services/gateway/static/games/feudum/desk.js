/** What only this page knows: the open tab, the thing asked about, and a move not yet sent. */

import { chosen, target } from "../../shell/kit.js";
import { cardOf, place } from "./choices.js";

/** @import { Host, Option, Scene } from "../../shell/types.js" */
/** @import { Choice, Pack, Realm, View } from "./types.js" */

const IN_THE_DOCK = /^(card|writ):/;

export class Desk {
  tab = "map";
  /** @type {string | null} The spot that the note explains. */
  topic = null;
  /** @type {Option[]} What the last tap could mean. One alone waits to be confirmed. */
  held = [];
  /** @type {number | string | null} The piece whose steps are lit, or `null` for all. */
  piece = null;
  /** @type {string | null} The card last tapped. */
  card = null;
  /** Whether some options have yet to arrive. */
  waiting = false;
  /** @type {Map<Option, Option[]>} Drafts whose options are shown in their place. */
  #peeks = new Map();
  /** @type {Option[] | undefined} */
  #options;
  /** @type {Choice[]} */
  #choices = [];

  /**
   * @param {Host<Pack>} host
   * @param {() => void} redraw
   */
  constructor(host, redraw) {
    this.host = host;
    this.redraw = redraw;
  }

  /**
   * Take in a scene. A held move outlives the moves of other seats, if it is still offered.
   * @param {Scene<View>} scene
   */
  async follow({ options }) {
    if (options === this.#options) return;
    const same = JSON.stringify(options) === JSON.stringify(this.#options);
    const known = same ? [...this.#peeks.values()] : [];
    const skipped = options.filter(namesGuild);
    this.#options = options;
    this.#peeks = new Map(known.map((inner, at) => [skipped[at], inner]));
    if (!same) [this.held, this.piece] = [[], null];
    this.waiting = skipped.length > 0;
    if (!this.waiting) return;
    const narrowed = await Promise.all(
      skipped.map((option) => this.host.narrow(option.command).catch(() => [option])),
    );
    if (options !== this.#options) return;
    this.#peeks = new Map(narrowed.map((inner, at) => [skipped[at], inner]));
    this.waiting = false;
    this.redraw();
  }

  /**
   * @param {Scene<View>} scene
   * @returns {Realm}
   */
  realm(scene) {
    const { pack, texts } = this.host;
    const { options, drafts, openers, seat, view } = scene;
    const draft = drafts.at(-1)?.command;
    const inner = options.flatMap(
      (option) => this.#peeks.get(option) ?? (namesGuild(option) ? [] : option),
    );
    const otherCards = openers.filter(
      ({ command }) => cardOf(draft) && cardOf(command) && cardOf(command) !== cardOf(draft),
    );
    this.#choices = [
      ...inner.map((option) => place(option, draft, pack, seat)),
      ...otherCards.map((option) => place(option, undefined, pack, seat)),
    ];
    const works = view.guilds.flatMap(({ functions }) => functions);
    const example = works.find(({ id }) => this.topic === `work:${id}`)?.example;
    const plan = example ?? (this.held.length === 1 ? this.held[0].command : draft);
    return { ...scene, pack, texts, desk: this, choices: this.#choices, plan };
  }

  /** @param {string} spot */
  optionsAt(spot) {
    return this.#choices
      .filter((choice) => choice.spot === spot)
      .filter(({ value }) => this.piece === null || (value?.piece ?? this.piece) === this.piece)
      .map(({ option }) => option);
  }

  /**
   * Light a thing up if it can be chosen, and otherwise let it explain itself.
   * @template {Element} E
   * @param {E} element
   * @param {string} spot
   * @param {string} name
   */
  wire(element, spot, name) {
    const options = this.optionsAt(spot);
    if (options.length === 0) return this.explains(element, spot, name);
    if (options.some((option) => this.held.includes(option))) chosen(element);
    return target(element, name, () => {
      if (spot.startsWith("card:")) this.card = spot.slice("card:".length);
      this.take(options);
    });
  }

  /**
   * @template {Element} E
   * @param {E} element
   * @param {string} spot
   * @param {string} name
   */
  explains(element, spot, name) {
    const topic = this.topic === spot ? null : spot;
    target(element, `About ${name}`, () => this.set({ topic }));
    element.classList.replace("target", "curious");
    // While a place is to be chosen, Tab goes only to those that can be.
    if (this.#choices.some((choice) => choice.spot && !IN_THE_DOCK.test(choice.spot)))
      element.setAttribute("tabindex", "-1");
    if (topic === null) element.classList.add("asked");
    return element;
  }

  /**
   * A draft opens at once. A move waits, so that the player sees what it does before it is sent.
   * @param {Option[]} options
   */
  take(options) {
    if (options.length === 1 && options[0].draft) return this.choose(options[0]);
    const again = options.length === this.held.length && options[0] === this.held[0];
    this.set({ held: again ? [] : options, topic: null });
  }

  /** @param {Option} option */
  choose(option) {
    [this.topic, this.held] = [null, []];
    this.host.choose(option);
  }

  /** @param {Partial<Pick<Desk, "tab" | "topic" | "held" | "piece" | "card">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.redraw();
  }
}

/**
 * A draft that only names a guild is skipped, so that its functions are lit at once.
 * @param {Option} option
 */
function namesGuild({ command }) {
  return command.type === "guild" && Boolean(command.guild) && !command.function;
}
