/** After an upgrade of the server, the page reloads itself as soon as that would lose nothing. */

import { unanswered } from "./api.js";
import { trouble } from "./notices.js";

const FIRST_PAUSE_MS = 5 * 60_000;
const LOOK_MS = 250;
const PAUSES = "meadhall.builds";

export class Release {
  #own = document.body.dataset.build ?? "";
  #timer = 0;
  /** @type {Set<HTMLInputElement | HTMLTextAreaElement>} */
  #typedIn = new Set();
  /** @type {string | undefined} The prompt at which the board was last touched. */
  #touchedAt;

  /** @param {import("./play.js").Play} play */
  constructor(play) {
    this.play = play;
    addEventListener("input", ({ target }) => {
      const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      // Talk keeps its own: drafts outlive a reload, and notes object until they are saved.
      if (isField && /^text|email|url/.test(target.type) && !target.closest("#talk"))
        this.#typedIn.add(target);
    });
    const touch = (/** @type {Event} */ { target }) => {
      if (target instanceof Element && target.closest("#board button, #board [role=button]"))
        this.#touchedAt = play.frame.prompt?.id;
    };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, touch, true);
  }

  /** @param {string} build That of the gateway which the live socket has reached. */
  hear(build) {
    clearInterval(this.#timer);
    trouble("release", false);
    if (build !== this.#own) this.#timer = setInterval(() => this.#reloadFor(build), LOOK_MS);
  }

  /** @param {string} build */
  #reloadFor(build) {
    const pauses = readPauses();
    if (!pauses || Date.now() < (pauses[build]?.until ?? 0)) return;
    if (this.#isBusy()) return trouble("release", true);
    // While old and new gateways are mixed, the page may come from one and its socket reach another.
    for (const each of [build, this.#own]) {
      const length = 2 * (pauses[each]?.length ?? FIRST_PAUSE_MS / 2);
      pauses[each] = { length, until: Date.now() + length };
    }
    clearInterval(this.#timer);
    sessionStorage.setItem(PAUSES, JSON.stringify(pauses));
    location.reload();
  }

  #isBusy() {
    const { busy, drafts, frame } = this.play;
    return (
      busy ||
      unanswered.size > 0 ||
      drafts.length > 0 ||
      (frame.prompt && frame.prompt.id === this.#touchedAt) ||
      document.querySelector("dialog[open]") ||
      [...this.#typedIn].some((field) => field.value && field.offsetParent) ||
      !dispatchEvent(new Event("beforeunload", { cancelable: true }))
    );
  }
}

/**
 * For how long each build calls for no reload. Without storage, nothing could end a loop.
 * @returns {Record<string, {length: number, until: number}> | undefined}
 */
function readPauses() {
  try {
    return JSON.parse(sessionStorage.getItem(PAUSES) ?? "{}");
  } catch {
    return undefined;
  }
}
