/** Taking an export, or a file of receipts, apart: "The file" in docs/export.md. */

import { isHex, utf8 } from "./formulas.js";

/** @import { Bytes, Receipt } from "./formulas.js" */
/** @typedef {{table: string, seed: string, texts: Record<string, {text: string, salt: string}>}} Header */

export const EXPORT_LIMIT = 64 << 20;
const RECEIPTS_LIMIT = 16 << 20;
const HEADER_START = '{"meadhall":"export"';
const COMMIT_START = /^\{"hash":"([0-9a-f]{64})","commit":/;
const COMMIT_FIELDS =
  /^format,seq,at,revision,seat,(by_bot,)?command,events(,draws)?(,asked)?(,waiting_on)?$/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|\S/g;

/** The file is not one that can be judged. */
export class Unreadable extends Error {}

/** The file is not what was signed, or what was signed breaks the format. */
export class Altered extends Error {
  /**
   * @param {number} seq
   * @param {string} reason
   */
  constructor(seq, reason) {
    super(reason);
    this.seq = seq;
  }
}

/** @param {Bytes} file */
export function exportLines(file) {
  if (file.length > EXPORT_LIMIT)
    throw new Unreadable("It is over 64 MiB, the limit for an export.");
  const data = asUtf8(file);
  const [first, second, third] = linesOf(data);
  if (!first) throw new Unreadable("It is empty.");
  const { meadhall, format } = parsed(first) ?? {};
  if (meadhall === "export" && Number.isInteger(format) && format > 1) {
    throw new Unreadable(
      `It is in format ${format}, from a later release. This page reads format 1.`,
    );
  }
  const starts = [first, second, third].map((line) => textOf(line?.subarray(0, 84)));
  if (!starts.some((start) => start.startsWith(HEADER_START) || COMMIT_START.test(start))) {
    throw new Unreadable(`It is not a Meadhall export, which starts with ${HEADER_START}.`);
  }
  return linesOf(data);
}

/**
 * @param {Bytes | undefined} line
 * @returns {Header}
 */
export function readHeader(line) {
  const { table, seed, texts } = parsed(line) ?? {};
  const entries = Object.entries(texts ?? {})
    .filter(([seq]) => /^(0|-?[1-9]\d*)$/.test(seq))
    .map(([seq, kept]) => [seq, { text: String(kept?.text), salt: String(kept?.salt) }]);
  const header = { table: String(table), seed, texts: Object.fromEntries(entries) };
  const written = JSON.stringify({ meadhall: "export", format: 1, ...header });
  if (!isHex(seed, 32) || written !== unescaped(textOf(line))) {
    throw new Altered(1, "The header is missing or damaged.");
  }
  return header;
}

/** @param {Bytes | undefined} line */
export function readPack(line) {
  if (line && textOf(line.subarray(0, 8)) === '{"pack":' && isClosed(line))
    return line.slice(8, -1);
  throw new Altered(1, "The pack, which follows the header, is missing or damaged.");
}

/**
 * @param {Bytes | undefined} line
 * @param {number} seq
 */
export function readCommit(line, seq) {
  if (!line) throw new Altered(seq, `The file is cut short: it ends before commit ${seq}.`);
  const hash = COMMIT_START.exec(textOf(line.subarray(0, 84)))?.[1];
  const bytes = line.slice(84, -1);
  const commit = parsed(bytes);
  if (!hash || !isClosed(line) || !isCommit(commit) || !isCompact(textOf(bytes))) {
    throw new Altered(seq, `Commit ${seq} is missing, cut short or damaged.`);
  }
  if (commit.seq !== seq) {
    throw new Altered(seq, `Commit ${commit.seq} stands where commit ${seq} should be.`);
  }
  return { commit, bytes, hash };
}

/**
 * @param {Bytes | undefined} line
 * @param {number} seq The last commit's.
 */
export function readSeal(line, seq) {
  const seal = asReceipt(parsed(line)?.seal);
  if (seal && JSON.stringify({ seal }) === textOf(line)) return seal;
  throw new Altered(seq, `The seal that follows commit ${seq}, the last, is missing or damaged.`);
}

/**
 * A receipt or a reply that holds one; or several, in a list or one after another.
 * @param {Bytes} file
 */
export function readReceipts(file) {
  if (file.length > RECEIPTS_LIMIT)
    throw new Unreadable("It is over 16 MiB, the limit for receipts.");
  let depth = 0;
  const listed = textOf(asUtf8(file)).replace(TOKEN, (token) => {
    depth += "{[".includes(token) ? 1 : "}]".includes(token) ? -1 : 0;
    return depth === 0 ? `${token},` : token;
  });
  /** @type {any[]} */
  const values = parsed(utf8(`[${listed.trim().slice(0, -1)}]`))?.flat() ?? [];
  const receipts = values.flatMap((value) => asReceipt(value?.receipt ?? value) ?? []);
  if (receipts.length > 0 && receipts.length === values.length) return receipts;
  throw new Unreadable("It does not hold receipts.");
}

/**
 * @param {any} value
 * @returns {Receipt | undefined}
 */
function asReceipt(value) {
  const { table, seq, hash, signature, ...more } = value ?? {};
  const placed = typeof table === "string" && Number.isSafeInteger(seq) && seq > 0;
  const whole = placed && isHex(hash, 32) && isHex(signature, 64) && Object.keys(more).length === 0;
  return whole ? { table, seq, hash, signature } : undefined;
}

/** @param {any} commit */
function isCommit(commit) {
  return (
    COMMIT_FIELDS.test(Object.keys(commit ?? {}).join()) &&
    commit.format === 1 &&
    [commit.seq, commit.at, commit.revision].every(Number.isInteger) &&
    [commit.events, commit.draws ?? []].every(Array.isArray)
  );
}

/**
 * JSON, with integers past 53 bits as strings. Nothing if it is damaged or repeats a field.
 * @param {Bytes | undefined} bytes
 * @returns {any}
 */
function parsed(bytes) {
  let fields = 0;
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    const exact = text.replace(TOKEN, (token) => {
      if (token === ":") fields++;
      return /^\d{16,}$/.test(token) && !Number.isSafeInteger(+token) ? `"${token}"` : token;
    });
    const value = JSON.parse(exact, (_, each) => {
      if (each?.constructor === Object) fields -= Object.keys(each).length;
      return each;
    });
    return fields === 0 ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Valid JSON as `JSON.stringify` would write it, with its fields left as they come.
 * @param {string} json
 */
function unescaped(json) {
  const tokens = json.match(TOKEN) ?? [];
  return tokens.map((each) => (each[0] === '"' ? JSON.stringify(JSON.parse(each)) : each)).join("");
}

/** @param {string} json Valid. */
function isCompact(json) {
  return json.match(TOKEN)?.join("") === json;
}

/** @param {Bytes} line */
function isClosed(line) {
  return line.at(-1) === "}".charCodeAt(0);
}

/** @param {Bytes | undefined} bytes */
function textOf(bytes) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/**
 * Those that are not blank, trimmed.
 * @param {Bytes} data
 * @returns {Generator<Bytes, undefined>}
 */
function* linesOf(data) {
  const isSpace = (/** @type {number} */ byte) => byte === 32 || (byte >= 9 && byte <= 13);
  for (let start = 0, stop = 0; start < data.length; start = ++stop) {
    if (isSpace(data[start])) continue;
    while (stop < data.length && data[stop] !== 10 && data[stop] !== 13) stop++;
    let end = stop;
    while (isSpace(data[end - 1])) end--;
    yield data.subarray(start, end);
  }
}

/**
 * With no byte-order mark, the zero bytes around the first character show the encoding.
 * @param {Bytes} file
 */
function asUtf8(file) {
  const [a, b, c, d] = file;
  if (a === 0xef && b === 0xbb && c === 0xbf) return file.subarray(3);
  const little = (a === 0xff && b === 0xfe) || (a !== 0 && b === 0);
  if (!little && a !== 0 && !(a === 0xfe && b === 0xff)) return file;
  if (little ? c !== 0 || d !== 0 : b !== 0) {
    return utf8(new TextDecoder(little ? "utf-16le" : "utf-16be").decode(file));
  }
  const words = new DataView(file.buffer, file.byteOffset, file.length);
  const characters = Array.from({ length: file.length >> 2 }, (_, n) => {
    const point = words.getUint32(4 * n, little);
    return String.fromCodePoint(point > 0x10ffff ? 0xfffd : point);
  });
  return utf8(characters.join("").replace(/^\ufeff/, ""));
}
