/** The second verifier: all that docs/export.md lets one check without a game's rules. */

import { Chain } from "./chain.js";
import { fingerprint, isSigned } from "./formulas.js";
import * as reading from "./reading.js";

/** @import { Bytes, Receipt } from "./formulas.js" */
/** @typedef {"agrees" | "contradicts" | "other_key" | "forged" | "foreign"} Standing */
/**
 * @typedef {object} Report
 * @property {"intact" | "altered" | "unreadable" | "unchecked"} verdict
 * @property {string} reason
 * @property {number} [seq] The first commit that is bad or missing.
 * @property {string} [table]
 * @property {string} [fingerprint]
 * @property {string[]} [checked]
 * @property {string[]} [unchecked]
 * @property {Partial<Record<Standing, number[]>>} [receipts] Their `seq`s, in order.
 */

/**
 * @param {Bytes} file
 * @param {(table: string) => Receipt[] | Promise<Receipt[]>} receiptsFor
 * @returns {Promise<Report>}
 */
export async function verify(file, receiptsFor = () => []) {
  try {
    const chain = await follow(reading.exportLines(file));
    const { table } = chain.header;
    const receipts = await weigh(await receiptsFor(table), chain);
    return {
      ...ruling(receipts, chain),
      table,
      fingerprint: await fingerprint(chain.opened.public_key),
      checked: checked(chain),
      unchecked: unchecked(chain, receipts.agrees?.at(-1) ?? 0),
      receipts,
    };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const reason = error.message;
    if (error instanceof reading.Altered) return { verdict: "altered", seq: error.seq, reason };
    if (error instanceof reading.Unreadable) return { verdict: "unreadable", reason };
    if (error.name !== "NotSupportedError") throw error;
    const lack = "this browser has no Ed25519, so the seal and the receipts cannot be checked";
    return { verdict: "unchecked", reason: `The chain and the draws hold together, but ${lack}.` };
  }
}

/** @param {Iterator<Bytes, undefined>} lines */
async function follow(lines) {
  const next = () => lines.next().value;
  const chain = new Chain(reading.readHeader(next()), reading.readPack(next()));
  while (!chain.ended) await chain.add(reading.readCommit(next(), chain.seq + 1));
  const seal = reading.readSeal(next(), chain.seq);
  chain.close(seal);
  if (next()) throw new reading.Altered(chain.seq, "Something has been added after the seal.");
  if (await isSigned(seal, chain.opened.public_key)) return chain;
  throw new reading.Altered(chain.seq, "The seal is not signed by the key that commit 1 names.");
}

/**
 * @param {Receipt[]} given
 * @param {Chain} chain
 */
async function weigh(given, { header, hashes, opened }) {
  const receipts = [...new Map(given.map((each) => [JSON.stringify(each), each])).values()];
  const signed = (/** @type {Receipt} */ receipt) => isSigned(receipt, opened.public_key);
  const known = new Set(hashes.slice(1));
  let sameKey = false;
  for (const receipt of receipts.filter(({ table }) => table === header.table)) {
    sameKey ||=
      known.has(receipt.hash) || (await signed({ ...receipt, hash: hashes[receipt.seq] }));
  }
  /** @type {NonNullable<Report["receipts"]>} */
  const standings = {};
  for (const receipt of receipts.sort((one, other) => one.seq - other.seq)) {
    /** @type {Standing} */
    let standing = sameKey ? "forged" : "other_key";
    if (receipt.table !== header.table) standing = "foreign";
    else if (await signed(receipt)) {
      standing = receipt.hash === hashes[receipt.seq] ? "agrees" : "contradicts";
    }
    (standings[standing] ??= []).push(receipt.seq);
  }
  return standings;
}

/**
 * @param {NonNullable<Report["receipts"]>} receipts
 * @param {Chain} chain
 * @returns {Report}
 */
function ruling({ agrees, contradicts, other_key: otherKey, forged, foreign }, { restores }) {
  if (contradicts) {
    const [seq] = contradicts;
    const from = (agrees?.findLast((kept) => kept < seq) ?? 0) + 1;
    const where = from === seq ? `commit ${seq}` : `one of commits ${from} to ${seq}`;
    const restore = restores.findLast((each) => from <= each && each <= seq);
    const excuse = restore
      ? ` Commit ${restore} records a restore from a backup, which would do this.`
      : "";
    const reason = `The same key signed another history: it was rewritten at ${where}.${excuse}`;
    return { verdict: "altered", seq, reason };
  }
  if (otherKey) {
    const reason =
      `The receipt for commit ${otherKey[0]} has another hash and was not signed by this file's key. ` +
      "If it came from the server, the game was rewritten and signed with another key.";
    return { verdict: "altered", seq: otherKey[0], reason };
  }
  const intact = "The file is as it was signed";
  if (forged) {
    const reason = `${intact}, but the receipt for commit ${forged[0]} is forged or damaged.`;
    return { verdict: "unchecked", reason };
  }
  if (foreign && !agrees) {
    return { verdict: "unchecked", reason: `${intact}, but no receipt is for this table.` };
  }
  return { verdict: "intact", reason: `${intact}, and every draw follows from the promised seed.` };
}

/** @param {Chain} chain */
function checked({ seq, draws, header }) {
  return [
    `The chain of ${counted(seq, "commit")}, and the signature on its last hash`,
    "The seed and the pack, against the hashes in commit 1",
    `${counted(draws, "draw")}, from the seed and the players' nonces`,
    `${counted(Object.keys(header.texts).length, "text")} (names, and what was said in disputes)`,
  ];
}

/**
 * @param {Chain} chain
 * @param {number} receipted The latest commit that a receipt vouches for.
 */
function unchecked({ seq, textsLeftOut, opened }, receipted) {
  return [
    "The rules: whether each move was legal and each score right. The command “meadhall verify” checks that.",
    opened.terms?.origin && "The position that this fork inherited, which is taken as given",
    textsLeftOut > 0 && `${counted(textsLeftOut, "text")} that the file leaves out`,
    receipted < seq &&
      `Whether the key's holder rewrote ${receipted + 1 === seq ? "commit" : `commits ${receipted + 1} to`} ${seq}. Only a receipt kept from the game can show that.`,
  ].filter(Boolean);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
