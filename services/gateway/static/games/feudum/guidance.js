/** The dock's line of guidance: the move so far, and what to do next. */

import { h } from "../../shell/kit.js";
import { FREE_ACTIONS, cardOf, moversOf } from "./choices.js";

/** @import { Realm } from "./types.js" */

const SEALED = "Your cards are sealed. To change them, tap a card and choose again.";
const NO_DEFEND = "You cannot play Defend. You are asked so that nobody can tell.";
const NOTHING_LEFT = "You have no free action left to take.";
const WHICH_PIECE = "Tap where to step, or first the piece to move.";
/** Drafts that change nothing on the board, so that only words can show them. */
const UNSEEN = ["take_goods", "nourish"];
const TOO_MANY_WRITS = "You hold too many writs. Discard one, or play a mandate.";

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
  "collect locations":
    "Tap a lit location to collect there. Left stocked, it scores more at the next dawn.",
  "guild food": "You may take food in place of shillings.",
  "guild reeve": "You may make a disc your reeve here, which scores at each push or pull.",
  "harvest favours":
    "You may keep some goods as favours, which turns any beads of yours into seals.",
  "tend tile": "Pick the landscape to lay.",
  "nourish food": "Feed each pawn, or it leaves the map.",
  "nourish wine": "Feed each pawn, or it leaves the map.",
  "exchange_tile tile": "Pick the tile to give up.",
  "exchange_tile good": "Pick the good to take for it.",
  "discard_writ writ": "Tap the writ to discard.",
  "play_mandate option": "Pick a reward.",
  "play_mandate vessel": "Pick the vessel.",
};

/** @type {Record<string, string>} What each offer is good for. */
const OFFERS = {
  military: "It spares you points at the dawns, but only if you rule a feudum.",
  voyage: "The voyage scores at the end: the further, the more.",
  dig: "You keep the writ that you have, and gain another.",
};

/** @type {Record<string, string>} By the step, where no option has a guide. */
const STEPS = {
  defending: "Tap Defend for 1 more defence and 1 VP, or keep the card.",
  starving: "Tap Defend to save your marker, or keep the card.",
  arming: "You win only if your attack is more than the defence.",
  last_call:
    "This is your last chance to use tiles and mandates. A charter scores only with a seal.",
};

/** @param {Realm} realm */
export function drawGuide(realm) {
  const { held } = realm.desk;
  if (held.length > 1) return h("p", { class: "guide" }, "Which way?");
  const draft = realm.drafts.at(-1);
  const sofar = held[0] ?? finisher(realm) ?? (UNSEEN.includes(draft?.command.type ?? "") && draft);
  return h(
    "p",
    { class: "guide" },
    sofar && h("span", { class: "preview" }, sofar.label.replace(/\.?$/, ". ")),
    held.length === 0 && nextStep(realm),
  );
}

/** @param {Realm} realm */
function nextStep(realm) {
  const { desk, choices, drafts, view, seat, pack, plan } = realm;
  const [step, player] = [view.step?.type ?? "", view.players[seat ?? -1]];
  const guide = choices
    .filter(({ option }) => drafts.length > 0 || !FREE_ACTIONS.includes(option.command.type))
    .map(({ option, field }) => GUIDES[`${option.command.type} ${field}`])
    .find(Boolean);
  if (drafts.length > 0) {
    const steps = choices.filter(({ field }) => field === "steps");
    if (desk.piece === null && moversOf(steps).size > 1) return WHICH_PIECE;
    if (guide && choices.some(({ field }) => field === "cards")) {
      const size = pack.numbers.hand + Number(plan?.pouch === "saltpeter");
      return `${guide} You have ${plan?.cards.length} of ${size}.`;
    }
    return guide ?? (finisher(realm) && choices.length > 1 && "Confirm, or change it first.");
  }
  const cards = choices.some(({ option }) => cardOf(option.command));
  if (player.new_sulfur === 0 && player.writ_count > pack.numbers.writ_limit) return TOO_MANY_WRITS;
  if (player.new_sulfur === 0 && step === "choosing" && player.chosen) return SEALED;
  if (step === "last_call" && choices.length === 1) return guide ?? NOTHING_LEFT;
  if (!cards && (step === "defending" || step === "starving")) return guide ?? NO_DEFEND;
  return (
    guide ??
    OFFERS[view.step?.offer ?? ""] ??
    STEPS[step] ??
    (cards
      ? "Tap a lit card to play it."
      : step === "turn" && "None of your cards can be used now.")
  );
}

/**
 * The option that sends the open draft as it stands.
 * @param {Realm} realm
 */
export function finisher({ options, drafts }) {
  const draft = JSON.stringify(drafts.at(-1)?.command);
  return options.find(({ command }) => JSON.stringify(command) === draft);
}
