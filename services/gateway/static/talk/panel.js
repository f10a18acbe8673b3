/** The talk panel: a tab for each feed that the server has opened to this viewer, and for notes. */

import { fill, find, h, keepingFocus } from "../shell/dom.js";
import { keep, kept } from "../shell/memory.js";
import { Notepad } from "./notes.js";
import { drawPresence } from "./presence.js";
import { Thread } from "./thread.js";

/** @import { Play } from "../shell/play.js" */
/** @import { Feed, Message, Page, Presence, Recipient } from "./types.js" */
/** @typedef {Feed | "notes"} Tab */

/** @type {Record<Tab, string>} */
const TABS = { table: "Chat", private: "Private", notes: "Notes", watchers: "Watchers" };
/** @type {Feed[]} */
const FEEDS = ["table", "private", "watchers"];

export class TalkPanel {
  #root = find("#talk");
  #opener = find("#open-talk");
  /** @type {Map<string, number>} The latest message in each feed that is open. */
  #latest = new Map();
  /** @type {Map<string, Thread>} By feed, or by `private:` and when the other person joined. */
  #threads = new Map();
  /** @type {Tab | undefined} None while the panel is folded. */
  #tab;
  /** The private thread that was chosen last. */
  #partner = "";

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.table = play.frame.table;
    this.notes = new Notepad(this.table, play.token);
    this.#root.append(this.notes.root);
    this.#opener.addEventListener("click", () => this.#toggle());
    this.#root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.#fold();
    });
    document.addEventListener("visibilitychange", () => this.draw());
    addEventListener("storage", () => this.draw());
  }

  /** What the live socket is to ask for. */
  query() {
    const feeds = this.play.token ? FEEDS : ["watchers"];
    return `presence=true&talk=${feeds.map((feed) => `${feed}:${this.#latest.get(feed) ?? 0}`)}`;
  }

  /** @param {Page | Presence} news */
  receive(news) {
    if (news.type === "presence") return drawPresence(news);
    const { feed, after, messages } = news;
    this.#latest.set(feed, messages.at(-1)?.n ?? after);
    for (const message of messages) this.#thread(feed, this.#otherIn(message)).add(message);
    this.draw();
  }

  draw() {
    const tabs = this.#tabs();
    if (this.#tab && !tabs.includes(this.#tab)) this.#tab = undefined;
    const partners = this.#keysIn("private");
    this.#partner = partners.includes(this.#partner) ? this.#partner : (partners[0] ?? "");
    const shown = this.#tab === "private" ? this.#partner : this.#tab;
    for (const [key, thread] of this.#threads) {
      thread.root.hidden = key !== shown;
      this.#describe(key, thread);
    }
    if (shown && !document.hidden) this.#markRead(shown);
    this.notes.root.hidden = shown !== "notes";
    this.#root.hidden = this.#opener.hidden = tabs.length === 0;
    this.#root.classList.toggle("open", Boolean(shown));
    this.#opener.ariaExpanded = String(Boolean(shown));
    fill(this.#opener, "Chat", badge(this.#unread(tabs.flatMap((tab) => this.#keysIn(tab)))));
    keepingFocus(this.#root, () => this.#drawTabs(tabs, this.#tab === "private" ? partners : []));
  }

  /**
   * @param {Tab[]} tabs
   * @param {string[]} partners
   */
  #drawTabs(tabs, partners) {
    const tabButtons = tabs.map((tab) => {
      const open = tab === this.#tab;
      const onclick = () => this.#open(open ? undefined : tab);
      const label = tabs.length === 1 && tab === "watchers" ? "Watchers’ chat" : TABS[tab];
      const attributes = { "data-key": tab, "aria-expanded": String(open), onclick };
      return h("button", attributes, label, badge(this.#unread(this.#keysIn(tab))));
    });
    const close = { class: "close", "aria-label": "Close the chat", onclick: () => this.#fold() };
    fill(find(".talk-tabs", this.#root), tabButtons, h("button", close, "×"));
    const partnerButtons = partners.map((key) => {
      const onclick = () => this.#open("private", key);
      const attributes = { "data-key": key, "aria-pressed": `${key === this.#partner}`, onclick };
      return h("button", attributes, h("bdi", {}, this.#nameOf(key)), badge(this.#unread([key])));
    });
    fill(find(".partners", this.#root), partnerButtons);
  }

  /**
   * @param {Tab | undefined} tab
   * @param {string} [partner] Else the first who has written something new.
   */
  #open(tab, partner) {
    this.#tab = tab;
    partner ??= this.#keysIn("private").find((key) => this.#unread([key]));
    this.#partner = partner ?? this.#partner;
    this.draw();
    if (tab === "notes") this.notes.refresh();
    for (const thread of this.#threads.values()) thread.scrollToEnd();
  }

  #toggle() {
    if (this.#tab) return this.#fold();
    const tabs = this.#tabs();
    this.#open(tabs.find((tab) => this.#unread(this.#keysIn(tab))) ?? tabs[0]);
    find("[aria-expanded=true]", this.#root).focus();
  }

  #fold() {
    this.#open(undefined);
    this.#opener.focus({ preventScroll: true });
  }

  /** Also makes the threads that are empty so far. */
  #tabs() {
    const { players, seat, status } = this.play.frame;
    const seatedHere = ![undefined, this.play.token].includes(kept(this.table).token);
    if (this.#latest.has("table")) this.#thread("table");
    if (this.#latest.has("watchers")) this.#thread("watchers");
    players.forEach((player, other) => {
      if (!this.#latest.has("private") || other === seat || !player || player.bot || player.vacant)
        return;
      this.#thread("private", { seat: other, joined: player.joined });
    });
    return /** @type {Tab[]} */ (Object.keys(TABS)).filter((tab) => {
      if (tab === "watchers" && seatedHere && status !== "finished") return false;
      return this.#keysIn(tab === "notes" ? "table" : tab).length > 0;
    });
  }

  /**
   * @param {Feed} feed
   * @param {Recipient} [other]
   */
  #thread(feed, other) {
    const key = other ? `${feed}:${other.joined}` : feed;
    let thread = this.#threads.get(key);
    if (!thread) {
      thread = new Thread(`/tables/${this.table}/talk/${feed}`, this.play.token, other);
      this.#threads.set(key, thread);
      this.#root.append(thread.root);
    }
    return thread;
  }

  /**
   * @param {string} key
   * @param {Thread} thread
   */
  #describe(key, thread) {
    const { players, seat, status } = this.play.frame;
    if (seat !== null && players[seat]?.forfeited && status !== "finished") {
      thread.describe("You have left this game, and can talk again when it has ended.", false);
    } else if (thread.to) {
      const name = this.#nameOf(key);
      const seated = players[thread.to.seat]?.joined === thread.to.joined;
      const hint = `Only you and ${name} can read this, also after the game.`;
      thread.describe(hint, seated && `Message to ${name}`);
    } else if (key === "table") {
      thread.describe("For the players and any referee. Watchers never see it.", "Message to all");
    } else if (status === "finished") {
      thread.describe("The game has ended, so players and watchers all see this.", "Message");
    } else if (this.play.token) {
      thread.describe("You may see secrets, so you can write here only after the game.", false);
    } else thread.describe("Players see this chat when the game has ended.", "Message");
  }

  /** @param {string} key A private thread's. */
  #nameOf(key) {
    const { to, messages } = /** @type {Thread} */ (this.#threads.get(key));
    const seated = this.play.frame.players.find((player) => player?.joined === to?.joined);
    const wrote = messages.find(({ sender }) => sender.joined === to?.joined);
    return seated?.name ?? (wrote ? `${wrote.sender.name} (left)` : "a former player");
  }

  /** @param {Message} message */
  #otherIn({ sender, to }) {
    if (to?.seat !== this.play.frame.seat) return to ?? undefined;
    return /** @type {Recipient} */ ({ seat: sender.seat, joined: sender.joined });
  }

  /** @param {Tab} tab */
  #keysIn(tab) {
    return [...this.#threads.keys()].filter((key) => key.startsWith(tab));
  }

  /** @param {string[]} keys */
  #unread(keys) {
    const { read = {} } = kept(this.table);
    const { seat } = this.play.frame;
    return keys.flatMap((key) =>
      (this.#threads.get(key)?.messages ?? []).filter(
        ({ n, sender }) => n > (read[`${seat} ${key}`] ?? 0) && (seat ?? -1) !== sender.seat,
      ),
    ).length;
  }

  /** @param {string} key */
  #markRead(key) {
    const latest = this.#threads.get(key)?.messages.at(-1);
    if (!latest || !this.#unread([key])) return;
    const mark = { [`${this.play.frame.seat} ${key}`]: latest.n };
    keep(this.table, { read: { ...kept(this.table).read, ...mark } });
  }
}

/** @param {number} unread */
function badge(unread) {
  const words = h("span", { class: "unseen" }, " unread");
  return unread > 0 && h("span", { class: "unread" }, unread > 99 ? "99+" : unread, words);
}
