/** An export's commits so far: "Chain", "Chance" and "Texts" in docs/export.md. */

import * as formulas from "./formulas.js";
import { Altered } from "./reading.js";

/** @import { Bytes, Receipt } from "./formulas.js" */

const { RANGE, bytesOf, hexOf, sha256 } = formulas;
const MOST_NONCES = 64;

export class Chain {
  /** By `seq`. */
  hashes = ["00".repeat(32)];
  /** @type {any} The `table_opened` event. */
  opened;
  ended = false;
  draws = 0;
  textsLeftOut = 0;
  /** @type {number[]} The commits that record a restore from a backup. */
  restores = [];
  /** @type {string[]} */
  #nonces = [];
  /** @type {Bytes | undefined} */
  #key;
  /** @type {Map<string, number>} */
  #drawn = new Map();
  #started = false;
  #before = { at: 0, revision: 1 };

  /**
   * @param {import("./reading.js").Header} header
   * @param {Bytes} pack
   */
  constructor(header, pack) {
    this.header = header;
    this.pack = pack;
    this.seed = bytesOf(header.seed);
  }

  get seq() {
    return this.hashes.length - 1;
  }

  /** @param {{commit: any, bytes: Bytes, hash: string}} next */
  async add({ commit, bytes, hash }) {
    const previous = this.hashes[this.seq];
    this.hashes.push(hash);
    const expected = await formulas.chainHash(previous, this.seed, this.seq, bytes);
    const suspects = this.seq === 1 ? "it, its hash or the header's seed" : "it or its hash";
    this.#require(hash === expected, `does not match its hash: ${suspects} has been changed`);
    this.#require(commit.at >= this.#before.at, "is dated before the commit that it follows");
    this.#require(commit.revision >= this.#before.revision, "lowers the rules revision");
    this.#before = commit;

    /** @type {any[]} */
    const events = commit.events;
    const named = (/** @type {string} */ type) => events.filter((event) => event?.type === type);
    await this.#open(named("table_opened"));
    await this.#text(events.flatMap((event) => event?.text_hash ?? []));
    for (const { nonce } of named("seat_taken")) this.#nonce(nonce?.value);
    this.#started ||= commit.draws?.length > 0 || named("game_started").length > 0;
    for (const draw of commit.draws ?? []) await this.#draw(draw);
    if (named("table_restored").length > 0) {
      this.restores.push(this.seq);
      this.#key = undefined;
    }
    for (const { seed } of named("game_ended")) {
      this.#require(seed === this.header.seed, "reveals a seed other than the one promised");
      this.ended = true;
    }
  }

  /** @param {Receipt} seal */
  close({ table, seq, hash }) {
    const stray = Object.keys(this.header.texts).find((key) => +key < 1 || +key > this.seq);
    if (stray) throw new Altered(1, "The header has a text for a commit that is not there.");
    const sealed = table === this.header.table && seq === this.seq && hash === this.hashes[seq];
    this.#require(sealed, "is not the one sealed: the seal, or some commit, has been changed");
  }

  /** @param {any[]} openings */
  async #open(openings) {
    const due = this.seq === 1 ? 1 : 0;
    this.#require(openings.length === due, "breaks the rule that a table opens once, in commit 1");
    if (!due) return;
    const [{ table, seed_hash: seedHash, pack, public_key: key }] = openings;
    this.#require(table === this.header.table, "opens a table other than the header's");
    this.#require(
      seedHash === hexOf(await sha256(this.seed)),
      "promised a seed other than the header's",
    );
    this.#require(pack === hexOf(await sha256(this.pack)), "pinned a pack other than the file's");
    this.#require(formulas.isHex(key, 32), "names no Ed25519 key");
    [this.opened] = openings;
  }

  /** @param {unknown[]} hashes */
  async #text(hashes) {
    this.#require(hashes.length <= 1, "holds more than one text");
    const kept = this.header.texts[this.seq];
    if (kept) {
      const holds = !kept.salt.includes("\n") && (await formulas.textHash(kept)) === hashes[0];
      this.#require(holds, "does not hold the text that the header gives");
    } else this.textsLeftOut += hashes.length;
  }

  /** @param {unknown} nonce */
  #nonce(nonce) {
    if (nonce === null) return;
    this.#require(typeof nonce === "string", "has a damaged nonce");
    this.#require(!this.#started, "adds a nonce after play began, which could steer the draws");
    this.#require(this.#nonces.length < MOST_NONCES, "adds more nonces than a table has seats");
    this.#nonces.push(String(nonce));
  }

  /** @param {unknown} draw */
  async #draw(draw) {
    const [source, index, ...numbers] = Array.isArray(draw) ? draw : [];
    const whole = numbers.length === 2 && numbers.every((each) => /^\d{1,20}$/.test(each));
    const wrong = "has a draw that the seed and nonces do not give";
    this.#require(typeof source === "string" && whole, wrong);
    this.#require(index === (this.#drawn.get(source) ?? 0), "skips or repeats a draw");
    const [bound, value] = numbers.map(BigInt);
    this.#require(bound >= 1 && bound <= RANGE, wrong);
    const restore = this.restores.slice(-1).map((seq) => `restore ${seq}`);
    this.#key ??= await formulas.chanceKey(this.seed, [...this.#nonces, ...restore]);
    this.#require(value === (await formulas.drawValue(this.#key, source, index, bound)), wrong);
    this.#drawn.set(source, index + 1);
    this.draws++;
  }

  /**
   * @param {boolean} holds
   * @param {string} otherwise
   */
  #require(holds, otherwise) {
    if (!holds) throw new Altered(this.seq, `Commit ${this.seq} ${otherwise}.`);
  }
}
