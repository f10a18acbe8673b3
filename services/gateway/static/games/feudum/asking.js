/** A button for each choice that has no place on the board. */

import { classes, h, seatMark, spelled, target } from "../../shell/kit.js";
import { FREE_ACTIONS, workOf } from "./choices.js";
import { drawGuide, finisher } from "./guidance.js";
import { byId, emblem, icon, marker, withNames, words } from "./signs.js";
import { pieceWord, piecesOf } from "./sites.js";

/** @import { Option } from "../../shell/types.js" */
/** @import { Choice, Realm } from "./types.js" */

/** These are tapped where they lie. All other choices are buttons here. */
const ON_THE_BOARD = /^(site|card|work|scroll|writ):/;
/** @type {Record<string, string>} */
const POUCHES = { saltpeter: "A fifth card", sulfur: "Two in a row" };
const PICTURED = ["goods", "good", "inventions", "vessel", "tile"];
const CRESTED = ["character", "guild", "monster"];

/** @param {Realm} realm */
export function drawAsking(realm) {
  return (
    realm.choices.length > 0 && h("div", { class: "asking" }, drawGuide(realm), drawButtons(realm))
  );
}

/**
 * @param {string} label
 * @param {() => void} act
 * @param {Record<string, unknown>} looks
 * @param {(Node | string)[]} face
 */
export function chip(label, act, looks = {}, face = [label]) {
  return target(h("span", { class: classes("chip", looks) }, face), label, act);
}

/** @param {Realm} realm */
function drawButtons(realm) {
  const { desk, choices, drafts, openers } = realm;
  const { held, host } = desk;
  /** @param {Option} option */
  const confirm = (option) => chip("Confirm", () => desk.choose(option), { main: true });
  if (held.length > 0) {
    const alone = held.length === 1 && !held[0].draft;
    const ways = alone ? confirm(held[0]) : held.map((option) => labelled(option, realm));
    const back = chip("Back", () => desk.set({ held: [] }), { faint: true });
    return h("div", { class: "chips" }, ways, back);
  }
  const ready = finisher(realm);
  const offered = choices.map(({ option }) => option);
  const free = offered.filter(
    (each) => openers.includes(each) && FREE_ACTIONS.includes(each.command.type),
  );
  const folded = free.length > 1 && free.length < offered.length ? free : [];
  const loose = choices.filter(
    ({ option, spot, field }) =>
      option !== ready &&
      !folded.includes(option) &&
      (field === "target" || !ON_THE_BOARD.test(spot ?? "")),
  );
  return h(
    "div",
    { class: "chips" },
    loose.map((choice) => drawChoice(choice, loose, realm)),
    drawExample(realm),
    folded.length > 0 && chip("Free actions…", () => desk.set({ held: folded }), { faint: true }),
    ready && confirm(ready),
    drafts.length > 0 && chip("Back", () => host.back(), { faint: true }),
  );
}

/**
 * A picture and a word where those tell it from the others, and otherwise its label.
 * @param {Choice} choice
 * @param {Choice[]} all
 * @param {Realm} realm
 */
function drawChoice({ option, field, value }, all, realm) {
  const alike = all.filter((other) => other.field === field && other.value === value);
  const draw = PICTURED.includes(field ?? "") ? icon : CRESTED.includes(field ?? "") && emblem;
  /** @type {(name: string, picture: Element) => Element} */
  const pictured = (name, picture) =>
    chip(name, () => realm.desk.take([option]), {}, [picture, name]);
  if (field === "pouch") return pictured(POUCHES[value], icon(value));
  if (field === "stack") return pictured(spelled(value), icon("tile"));
  if (field === "rows")
    return pictured(realm.names[value] ?? `Spare row ${value + 1}`, marker(value, realm.names));
  if (option.command.type === "nourish" && (field === "food" || field === "wine")) {
    const pawn = piecesOf(realm).find(({ owner, id }) => owner === realm.seat && id === value);
    return pictured(`${spelled(field)} to ${pawn && pieceWord(pawn)}`, icon(field));
  }
  if (field === "food") return pictured(`Take ${value} as food`, icon("food"));
  if (field === "target") {
    const { defender } = option.command;
    const piece = piecesOf(realm).find(({ owner, id }) => owner === defender && id === value);
    const name = `Attack ${realm.names[defender]}'s ${piece ? pieceWord(piece) : value}`;
    return pictured(name, seatMark(defender));
  }
  if (field === "pilfer" && value.good) {
    const where = byId(realm.pack.locations, value.location).name;
    return pictured(`Pilfer ${value.good} at ${where}`, icon(value.good));
  }
  return draw && alike.length === 1
    ? pictured(spelled(value), draw(value))
    : labelled(option, realm);
}

/**
 * A button says only what its option adds to the draft. The whole is then shown before it is sent.
 * @param {Option} option
 * @param {Realm} realm
 */
function labelled(option, { desk, drafts }) {
  const { label, command } = option;
  const known = drafts.at(-1)?.label;
  const added =
    known && label.startsWith(known) && label.slice(known.length).replace(/^[,:; ]+/, "");
  const faint = drafts.length === 0 && ["forfeit", ...FREE_ACTIONS].includes(command.type);
  const previewed = drafts.length > 0 || FREE_ACTIONS.includes(command.type);
  const act = () => (previewed ? desk.take([option]) : desk.choose(option));
  return chip(added ? spelled(added) : label, act, { faint: faint && desk.held.length === 0 });
}

/**
 * A pull or a push can be filled in with the view's best way to do it.
 * @param {Realm} realm
 */
function drawExample(realm) {
  const { drafts, desk, choices } = realm;
  const draft = drafts.at(-1)?.command;
  const work = viewOfWork(realm);
  const picking = choices.some(({ field }) => field && !["reeve", "food"].includes(field));
  if (!draft || !picking || !work?.example || !work.effect || work.most === 0) return null;
  const command = { ...work.example, repeat: draft.repeat, feast: draft.feast };
  const name = draft.feast ? `Feast for the ${words(work.id)}` : spelled(work.id);
  const effect = withNames(work.effect, realm.names);
  return chip("Pick the best", () =>
    desk.choose({ label: `${name}: ${effect}`, command, draft: true }),
  );
}

/**
 * The guild function that the open draft uses.
 * @param {Realm} realm
 */
export function viewOfWork({ drafts, pack, view }) {
  const work = workOf(drafts.at(-1)?.command, pack);
  return work && byId(byId(view.guilds, work.guild).functions, work.id);
}
