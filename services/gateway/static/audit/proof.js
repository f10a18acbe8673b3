/** What a reader needs to redo the draws and the hash. */

import { h } from "../shell/dom.js";
import { capital, counted } from "../shell/words.js";
import { folded, section } from "./parts.js";

/** @import { Audit, Derivation } from "./types.js" */

/** @param {Audit} audit */
export function chanceSection({ chance }) {
  const title = "Shuffles and rolls";
  if (!chance) {
    const wait = "When the game ends and its seed is revealed, any are worked out here.";
    return section("chance", title, h("p", {}, wait));
  }
  const { seed, seed_hash: promise, nonces, key_input: input, key, draws } = chance;
  if (draws.length === 0) return section("chance", title, h("p", {}, "This move drew nothing."));
  return section(
    "chance",
    title,
    h(
      "p",
      {},
      `This move made ${counted(draws.length, "draw")}. Each follows from a seed that was promised`,
      " before anybody sat down, and from the players' nonces. A deck has no order: a card is",
      " chosen as it is drawn. Places count from 0, so a die shows one more than its value.",
    ),
    folded(
      "The key",
      facts([
        ["Seed, in hex", seed],
        ["Its SHA-256, as promised in move 1", promise],
        ["Nonces, in the order of joining", JSON.stringify(nonces)],
        ["Input, in hex: “chance”, a line break, and each nonce's SHA-256", input],
        ["Key = HMAC-SHA256(seed, input)", key],
      ]),
    ),
    [...new Set(draws.map(({ source }) => source))].map((name) => {
      const own = draws.filter(({ source }) => source === name);
      return folded(`${capital(name)}: ${counted(own.length, "draw")}`, own.flatMap(drawParts));
    }),
  );
}

/** @param {Audit} audit */
export function chainSection({ chain }) {
  const { previous, hash, salt, body } = chain;
  const closed = "Secret until the game ends";
  return section(
    "chain",
    "Its place in the chain",
    h("p", {}, "Each move's hash covers all before it. Your receipt for a move has the same hash."),
    folded(
      "The hash",
      facts([
        ["Previous hash", previous],
        ["Salt = HMAC-SHA256(seed, “salt”, a line break and the move's number)", salt ?? closed],
        ["Stored bytes", body ?? closed],
        ["Hash = SHA-256(previous hash, salt, stored bytes)", hash],
      ]),
    ),
  );
}

/** @param {Derivation} draw */
function drawParts({ index, bound, value, attempts }) {
  const steps = attempts.flatMap(({ input, block, number }, place) => [
    ["Input: source, draw and attempt", JSON.stringify(input)],
    ["Block = HMAC-SHA256(key, input)", block],
    ["Its first 8 bytes, as a number", number],
    place < attempts.length - 1
      ? ["Rejected", "So large a number would favour the low values."]
      : ["Value", `${number} mod ${bound} = ${value}`],
  ]);
  return [h("h3", {}, `Draw ${index} gave ${value}, out of 0 to ${bound - 1}`), facts(steps)];
}

/** @param {string[][]} pairs */
function facts(pairs) {
  const rows = pairs.flatMap(([name, value]) => [
    h("dt", {}, name),
    h("dd", {}, h("code", {}, value)),
  ]);
  return h("dl", {}, rows);
}
