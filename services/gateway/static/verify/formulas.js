/** The formulas of docs/export.md, on WebCrypto. */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{table: string, seq: number, hash: string, signature: string}} Receipt */

export const RANGE = 2n ** 64n;

/** @param {string} text */
export function utf8(text) {
  return new TextEncoder().encode(text);
}

/**
 * @param {unknown} value
 * @param {number} size In bytes.
 */
export function isHex(value, size) {
  return typeof value === "string" && value.length === 2 * size && !/[^0-9a-f]/.test(value);
}

/** @param {Bytes} bytes */
export function hexOf(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} hex */
export function bytesOf(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** @param {Bytes[]} parts */
export async function sha256(...parts) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", joined(parts)));
}

/**
 * @param {Bytes} seed
 * @param {number} seq
 */
export function saltOf(seed, seq) {
  return hmac(seed, utf8(`salt\n${seq}`));
}

/**
 * @param {string} previous
 * @param {Bytes} seed
 * @param {number} seq
 * @param {Bytes} commit
 */
export async function chainHash(previous, seed, seq, commit) {
  return hexOf(await sha256(bytesOf(previous), await saltOf(seed, seq), commit));
}

/**
 * @param {Bytes} seed
 * @param {string[]} nonces
 */
export async function chanceKey(seed, nonces) {
  const digests = await Promise.all(nonces.map((nonce) => sha256(utf8(nonce))));
  return hmac(seed, utf8("chance\n"), ...digests);
}

/**
 * @param {Bytes} key
 * @param {string} source
 * @param {number} index
 * @param {bigint} bound From 1 to `RANGE`.
 */
export async function drawValue(key, source, index, bound) {
  for (let attempt = 0; ; attempt++) {
    const block = await hmac(key, utf8(`${source}\n${index}\n${attempt}`));
    const n = new DataView(block.buffer).getBigUint64(0);
    if (n < RANGE - (RANGE % bound)) return n % bound;
  }
}

/** @param {{text: string, salt: string}} kept */
export async function textHash({ text, salt }) {
  return hexOf(await sha256(utf8(`${salt}\n${text}`)));
}

/**
 * Rejects with a `NotSupportedError` in a browser that has no Ed25519.
 * @param {Receipt} receipt
 * @param {string} publicKey
 */
export async function isSigned({ table, seq, hash, signature }, publicKey) {
  const statement = utf8(`meadhall receipt\n${table}\n${seq}\n${hash}`);
  try {
    const key = await crypto.subtle.importKey("raw", bytesOf(publicKey), "Ed25519", false, [
      "verify",
    ]);
    return await crypto.subtle.verify("Ed25519", key, bytesOf(signature), statement);
  } catch (error) {
    if (error instanceof DOMException && error.name === "DataError") return false;
    throw error;
  }
}

/** @param {string} publicKey */
export async function fingerprint(publicKey) {
  const digits = hexOf(await sha256(bytesOf(publicKey))).slice(0, 32);
  return digits.replace(/(.{4})(?!$)/g, "$1 ");
}

/** @type {WeakMap<Bytes, Promise<CryptoKey>>} */
const hmacKeys = new WeakMap();

/**
 * @param {Bytes} secret
 * @param {Bytes[]} parts
 */
async function hmac(secret, ...parts) {
  const key =
    hmacKeys.get(secret) ??
    crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  hmacKeys.set(secret, key);
  return new Uint8Array(await crypto.subtle.sign("HMAC", await key, joined(parts)));
}

/** @param {Bytes[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
