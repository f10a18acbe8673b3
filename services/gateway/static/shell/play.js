/** A seat's drafts and moves. The board and the buttons both go through here, and so stay in step. */

import { insist, randomKey } from "./api.js";
import { dismiss, refuse, trouble } from "./notices.js";

/** @import { Command, Frame, Option, TurnAhead } from "./types.js" */

export class Play {
  /** While a request is out, further choices are ignored: a double tap is one move. */
  busy = false;
  /** @type {TurnAhead | null} While it is set, choices are for that turn, and a move is queued. */
  ahead = null;
  /** @type {{draft: Option, options: Option[]}[]} */
  #open = [];

  /**
   * @param {Frame} frame
   * @param {string | undefined} token
   * @param {() => void} onChange
   */
  constructor(frame, token, onChange) {
    this.frame = frame;
    this.token = token;
    this.onChange = onChange;
  }

  get drafts() {
    return this.#open.map(({ draft }) => draft);
  }

  get openers() {
    return this.ahead?.options ?? this.frame.prompt?.options ?? [];
  }

  get options() {
    return this.#open.at(-1)?.options ?? this.openers;
  }

  /**
   * Take in a frame, from the socket or a reply. Drafts outlive the moves of other seats.
   * @param {Frame} frame
   */
  advance(frame) {
    if (frame.seq <= this.frame.seq) return;
    if (this.ahead ? !frame.may_queue : frame.prompt?.id !== this.frame.prompt?.id) this.#open = [];
    if (!frame.may_queue) this.ahead = null;
    this.frame = frame;
    this.onChange();
    if (this.#open.length > 0) this.#refreshDrafts();
  }

  /** @param {TurnAhead | null} turn */
  lookAhead(turn) {
    if (!turn !== !this.ahead) this.#open = [];
    this.ahead = turn;
    this.onChange();
  }

  /** @param {Option} option */
  choose(option) {
    const prompt = this.frame.prompt?.id;
    const { ahead } = this;
    if (!option.draft && ahead)
      return this.#attempt(() => ahead.queue(option.command).then(() => this.lookAhead(null)));
    if (!option.draft) return this.#attempt(() => this.#send(option.command, prompt));
    const outer = this.openers.includes(option) ? [] : this.#open;
    return this.#attempt(async () => {
      const options = await this.narrow(option.command);
      const same = ahead ? this.ahead : !this.ahead && this.frame.prompt?.id === prompt;
      if (same) this.#open = [...outer, { draft: option, options }];
    });
  }

  /**
   * Send a command about the table, which holds whatever the prompt is. A refusal is shown.
   * @param {Command} command
   */
  act(command) {
    return this.#attempt(() => this.#send(command));
  }

  /**
   * Like `act`, for a dialog that shows a refusal itself: this rejects with it.
   * @param {Command} command
   */
  tell(command) {
    dismiss();
    return this.#send(command).finally(() => trouble("move", false));
  }

  back() {
    this.#open = this.#open.slice(0, -1);
    this.onChange();
  }

  cancel() {
    this.#open = [];
    this.onChange();
  }

  /**
   * @param {Command} command
   * @returns {Promise<Option[]>}
   */
  async narrow(command) {
    const request = { token: this.token, body: { command } };
    const path = this.ahead ? "queue/options" : "options";
    return (await insist(`/tables/${this.frame.table}/${path}`, request)).options;
  }

  /**
   * @param {Command} command
   * @param {string} [prompt]
   */
  async #send(command, prompt) {
    const request = { token: this.token, body: { command, prompt }, key: randomKey() };
    const delayed = (/** @type {{status: number}} */ { status }) => {
      trouble("store", status === 503);
      trouble("move", true);
    };
    this.advance(await insist(`/tables/${this.frame.table}/commands`, request, delayed));
  }

  /** @param {() => Promise<void>} request */
  async #attempt(request) {
    if (this.busy) return;
    this.busy = true;
    dismiss();
    this.onChange();
    await request().catch(refuse);
    trouble("store", false);
    trouble("move", false);
    this.busy = false;
    this.onChange();
  }

  /** Another seat's move may have changed where the drafts lead, or closed them. */
  async #refreshDrafts() {
    const open = this.#open;
    const fresh = await Promise.all(
      open.map(({ draft }) => this.narrow(draft.command).catch(() => null)),
    );
    if (open !== this.#open) return;
    const alive = fresh.includes(null) ? open.slice(0, fresh.indexOf(null)) : open;
    this.#open = alive.map(({ draft }, depth) => ({ draft, options: fresh[depth] ?? [] }));
    this.onChange();
  }
}
