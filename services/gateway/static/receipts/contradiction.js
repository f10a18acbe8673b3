/** Holding a table's log against the receipts and the promise that this browser kept. */

/** @import { Commit } from "../shell/types.js" */
/** @import { Shelved } from "./shelf.js" */

/**
 * @typedef {object} Contradiction
 * @property {string} text
 * @property {Shelved[]} records Those that the log does not bear out.
 * @property {string} [restore] The hash of the recorded restore that explains them all, if one does.
 */

/**
 * @param {Commit[]} log Whole, and read after the records were.
 * @param {Shelved[]} records In order.
 * @param {string | undefined} promised The seed's hash, as first published.
 * @returns {Promise<Contradiction | undefined>}
 */
export async function contradictionIn(log, records, promised) {
  const broken = records.filter(({ receipt }) => log[receipt.seq - 1]?.hash !== receipt.hash);
  if (promised && !(await keepsPromise(log, promised))) {
    const text = "The seed behind this game's shuffles and rolls is not the one that was promised.";
    return { text, records: broken };
  }
  if (broken.length === 0) return undefined;
  const restores = log.filter((commit) => eventIn(commit, "table_restored"));
  const unexplained = broken.find((record) => !restoreBehind(record, restores));
  if (unexplained)
    return { text: accusation(unexplained.receipt.seq, log.length), records: broken };
  const restore = /** @type {Commit} */ (restoreBehind(broken[broken.length - 1], restores));
  const text =
    `The server was restored from a backup, and play went back to move ${restore.seq - 1}. ` +
    "Your receipts for the moves that were lost no longer match. They are still kept.";
  return { text, records: broken, restore: restore.hash };
}

/**
 * @param {Commit | undefined} commit
 * @param {string} type
 */
export function eventIn(commit, type) {
  return commit?.events.find((event) => event.type === type);
}

/**
 * A restore loses only the commits from its own `seq` on, and only those made before it.
 * @param {Shelved} record
 * @param {Commit[]} restores
 */
function restoreBehind({ receipt, at }, restores) {
  return restores.findLast(({ seq, at: when }) => seq <= receipt.seq && Date.parse(when) > at);
}

/**
 * @param {number} seq
 * @param {number} length
 */
function accusation(seq, length) {
  const receipt = `you hold its receipt for move ${seq}`;
  if (length === 0) return `The server no longer has this game, but ${receipt}.`;
  if (length < seq) return `The server's history now ends at move ${length}, but ${receipt}.`;
  return `The server's history has been changed: move ${seq} no longer matches your receipt.`;
}

/**
 * Without WebCrypto, as on plain HTTP, the seed revealed at the end cannot be hashed.
 * @param {Commit[]} log
 * @param {string} promised
 */
async function keepsPromise(log, promised) {
  if (log.length > 0 && eventIn(log[0], "table_opened")?.seed_hash !== promised) return false;
  const ended = eventIn(log.at(-1), "game_ended");
  if (!ended || !crypto.subtle) return true;
  const { bytesOf, hexOf, isHex, sha256 } = await import("../verify/formulas.js");
  return isHex(ended.seed, 32) && hexOf(await sha256(bytesOf(ended.seed))) === promised;
}
