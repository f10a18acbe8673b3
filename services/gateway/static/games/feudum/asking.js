/** What to do next, and a button for each choice that has no place on the board. */

import { classes, h, spelled, target } from "../../shell/kit.js";
import { FREE_ACTIONS, cardOf, moversOf, workOf } from "./choices.js";
import { badge, byId, emblem, icon, withNames, words } from "./signs.js";

/** @import { Option } from "../../shell/types.js" */
/** @import { Choice, Realm } from "./types.js" */

/** These are tapped where they lie. All other choices are buttons here. */
const ON_THE_BOARD = /^(site|card|work|scroll|writ):/;
const SEALED = "Your cards are sealed. To change them, tap a card and choose again.";
const NO_DEFEND = "You cannot play Defend. You are asked so that nobody can tell.";
const WHICH_PIECE = "Tap where to step, or first the piece to move.";
/** @type {Record<string, string>} */
const POUCHES = { saltpeter: "A fifth card", sulfur: "Two in a row" };
const PICTURED = ["goods", "good", "inventions", "vessel", "tile"];
const CRESTED = ["character", "guild", "monster"];

/** @type {Record<string, string>} By the type of the options, and the field that they fill. */
const GUIDES = {
  "take_goods goods":
    "Pick your starting goods. Wood and iron improve land, and saltpeter buys a fifth card.",
  "store_sulfur null":
    "From your supply, sulfur plays two cards in a row. As wine, it feeds a pawn.",
  "place_pawn character": "Pick a character. It joins the guild of its name.",
  "place_pawn location": "Tap a lit location to start there.",
  "choose_cards cards": "Tap the cards for this round.",
  "forfeit card": "Tap the card to give up.",
  "migrate character": "Who comes? A pawn earns a star in its guild.",
  "migrate location": "Tap a lit location for the new pawn.",
  "withdraw pawn": "Tap the pawn to take off the map.",
  "move steps": "Tap where to step.",
  "move godspeed": "Your monk may take one more step.",
  "move pilfer": "You may pilfer one thing.",
  "influence locations": "Tap each location that gets a marker.",
  "improve location": "Tap the location to improve.",
  "improve guild": "Which guild does the feudum belong to?",
  "improve stack": "Take a tile from which region?",
  "tend location": "Tap where to lay the landscape.",
  "harvest farm": "Tap the farm to harvest.",
  "attack location": "Tap where to attack.",
  "attack target": "Tap what to attack.",
  "starve location": "Tap where to starve a marker.",
  "guild function": "Tap a lit push, pull or trade to preview it.",
  "guild goods": "Pick the goods, one at a time.",
  "guild rows": "Tap a knight row to take a marker from.",
  "guild spaces": "Tap a lit scroll.",
  "guild location": "Tap a lit location.",
  "take_favours goods": "Pick your favours from the harvest.",
  "guild inventions": "Pick what to invent.",
  "guild vessel": "Pick the vessel to buy.",
  "guild monster": "You may tame a monster as well.",
  "keep_writ writ": "Tap the writ to keep.",
  "collect locations": "Tap each landscape to collect from.",
};

/** @type {Record<string, string>} What each offer is good for. */
const OFFERS = {
  military: "It spares you points at the dawns, but only if you rule a feudum.",
  voyage: "The voyage scores at the end: the further, the more.",
};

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
function drawGuide(realm) {
  const { desk, choices, drafts, view, seat } = realm;
  const ready = desk.held.length === 1 ? desk.held[0] : finisher(realm);
  const guides = choices.map(({ option, field }) => GUIDES[`${option.command.type} ${field}`]);
  const cards = drafts.length === 0 && choices.some(({ option }) => cardOf(option.command));
  const sealed = view.step?.type === "choosing" && view.players[seat ?? -1].chosen;
  const threatened = view.step?.type === "defending" || view.step?.type === "starving";
  const steps = choices.filter(({ field }) => field === "steps");
  const next =
    (sealed && drafts.length === 0 && SEALED) ||
    (desk.piece === null && moversOf(steps).size > 1 && WHICH_PIECE) ||
    guides.find(Boolean) ||
    OFFERS[view.step?.offer ?? ""] ||
    (threatened && drafts.length === 0 && !cards && NO_DEFEND) ||
    (cards && "Tap a lit card to play it.") ||
    (ready && choices.length > 1 && "Confirm, or change it first.");
  return h(
    "p",
    { class: "guide" },
    desk.held.length > 1
      ? "Which way?"
      : ready && h("span", { class: "preview" }, ready.label.replace(/\.?$/, ". ")),
    desk.held.length === 0 && next,
  );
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
 * The option that sends the open draft as it stands.
 * @param {Realm} realm
 */
function finisher({ options, drafts }) {
  const draft = JSON.stringify(drafts.at(-1)?.command);
  return options.find(({ command }) => JSON.stringify(command) === draft);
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
    return pictured(realm.names[value] ?? `Spare ${value + 1}`, badge(value, realm.names));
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
  const picking = choices.some(({ field }) => field && field !== "reeve");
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
