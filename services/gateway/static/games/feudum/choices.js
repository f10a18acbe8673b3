/** Where each option is tapped: what it adds to the open draft says which thing it is about. */

/** @import { Command, Option } from "../../shell/types.js" */
/** @import { Choice, Pack } from "./types.js" */

export const FREE_ACTIONS = ["exchange_tile", "play_mandate", "discard_writ", "take_seal"];

/** @type {Record<string, string>} */
const CARDS = {
  migrate: "migrate",
  withdraw: "migrate",
  move: "move",
  influence: "influence",
  improve: "improve",
  tend: "improve",
  explore: "explore",
  harvest: "harvest",
  tax: "tax",
  attack: "conquer",
  starve: "conquer",
  defend: "defend",
  guild: "guild",
};

/** An option that fills several fields is about the first of them here. */
// prettier-ignore
const FIELDS = [
  "tiles", "reeve", "pilfer", "godspeed", "steps", "bribe", "stack", "goods", "inventions", "spaces",
  "rows", "vessel", "location", "farm", "locations", "target", "monster", "function", "guild",
  "character", "pawn", "cards", "pouch", "card", "good", "tile", "option", "writ",
  "food", "wine", "favours",
];

/**
 * The card that a command plays, if any.
 * @param {Command | undefined} command
 */
export function cardOf(command) {
  return command?.repeat ? "repeat" : CARDS[command?.type ?? ""];
}

/**
 * @param {Option} option
 * @param {Command | undefined} draft
 * @param {Pack} pack
 * @param {number | null} seat
 * @returns {Choice}
 */
export function place(option, draft, pack, seat) {
  const { command } = option;
  if (!draft && cardOf(command))
    return { option, field: null, value: null, spot: `card:${cardOf(command)}` };
  const field = FIELDS.find((name) => addition(command[name], draft?.[name]) != null) ?? null;
  const value = field && addition(command[field], draft?.[field]);
  return { option, field, value, spot: spotOf(command, field, value, pack, seat) };
}

/**
 * The pieces that could take the next step.
 * @param {Choice[]} choices
 */
export function moversOf(choices) {
  return new Set(choices.flatMap(({ value }) => value?.piece ?? []));
}

/**
 * The pack's record of the function that a guild command uses.
 * @param {Command | undefined} command
 * @param {Pack} pack
 */
export function workOf(command, pack) {
  return pack.functions.find(
    ({ guild, kind }) => guild === command?.guild && kind === command.function,
  );
}

/**
 * @param {Command} command
 * @param {string | null} field
 * @param {any} value
 * @param {Pack} pack
 * @param {number | null} seat
 */
function spotOf(command, field, value, pack, seat) {
  const work = workOf(command, pack);
  if (FREE_ACTIONS.includes(command.type) && command.type !== "discard_writ") return null;
  switch (field) {
    case "cards":
    case "card":
      return `card:${value}`;
    case "location":
    case "locations":
    case "farm":
      return `site:${value}`;
    case "steps":
    case "godspeed":
      return `site:${value.to}`;
    case "pawn":
      return `piece:${seat}:${value}`;
    case "target":
      return value === "feudum" ? `site:${command.location}` : `piece:${command.defender}:${value}`;
    case "stack":
      return `region:${value}`;
    case "writ":
      return `writ:${value}`;
    case "function":
      return `work:${work?.id}`;
    case "goods":
      return work ? `${work.op === "stock_market" ? "barn" : "market"}:${value}` : null;
    case "vessel":
      return `sale:${value}`;
    case "rows":
      return `row:${value}`;
    case "spaces":
      return `scroll:${value}`;
    default:
      return null;
  }
}

/**
 * A field's new value, or the item that a list has gained.
 * @param {unknown} now
 * @param {unknown} before
 */
function addition(now, before) {
  if (!Array.isArray(now)) return before == null ? now : null;
  const old = (Array.isArray(before) ? before : []).map((item) => JSON.stringify(item));
  return now.find((item) => {
    const at = old.indexOf(JSON.stringify(item));
    return at < 0 || !old.splice(at, 1);
  });
}
