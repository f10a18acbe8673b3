/** The viewer's dock: what to do next, the choices that have no place on the board, and the cards. */

import { classes, h, target } from "../../shell/kit.js";
import { drawCards } from "./cards.js";
import { FREE_ACTIONS, cardOf, workOf } from "./choices.js";
import { drawPurse } from "./players.js";
import { amount, badge, byId, emblem, icon, ruleLink, title, why } from "./signs.js";

/** @import { Option } from "../../shell/types.js" */
/** @import { Choice, Realm } from "./types.js" */

/** These are tapped where they lie. All other choices are buttons here. */
const ON_THE_BOARD = /^(site|card|work|scroll|writ):/;
const UNTOUCHED = "Tap a card to read it. One with a red mark could not be used as things stand.";
const SEALED = "Your cards are sealed. To change them, tap a card and choose again.";
const PICTURED = ["goods", "good", "inventions", "vessel", "tile"];
const CRESTED = ["character", "guild", "monster"];

/** @type {Record<string, string>} By the type of the options, and the field that they fill. */
const GUIDES = {
  "take_goods goods": "Pick your starting goods.",
  "place_pawn character": "Pick a character. It joins the guild of its name.",
  "place_pawn location": "Tap a lit location to start there.",
  "choose_cards cards": "Tap the cards that you want this round.",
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
  "guild function": "Tap a lit trade, pull or push to see what it would do.",
  "guild goods": "Pick the goods, one at a time.",
  "guild rows": "Tap a knight row to take a marker from.",
  "guild spaces": "Tap a lit scroll.",
  "guild location": "Tap a lit location.",
  "keep_writ writ": "Tap the writ to keep.",
  "collect locations": "Tap each landscape to collect from.",
};

/** @param {Realm} realm */
export function drawDock(realm) {
  const { view, seat, choices } = realm;
  const player = view.players[seat ?? -1];
  const asking = choices.length > 0;
  return [
    drawClash(realm),
    asking && h("div", { class: "asking" }, drawGuide(realm), drawButtons(realm)),
    player?.secrets &&
      h(
        "div",
        { class: "holding" },
        drawWrits(realm) || drawCards(player, player.secrets, realm),
        drawHint(realm),
      ),
    player && h("div", { class: "goods own" }, drawPurse(player), amount("marker", player.markers)),
  ];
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
function drawGuide({ desk, choices, drafts, view, seat }) {
  const sealed = view.step?.type === "choosing" && view.players[seat ?? -1].chosen;
  if (sealed && drafts.length === 0) return h("p", { class: "guide preview" }, SEALED);
  const guides = choices.map(({ option, field }) => GUIDES[`${option.command.type} ${field}`]);
  const cards = drafts.length === 0 && choices.some(({ option }) => cardOf(option.command));
  const text =
    desk.held.length === 1
      ? desk.held[0].label
      : desk.held.length > 1
        ? "Which way?"
        : (guides.find(Boolean) ?? (cards && "Tap a lit card to play it."));
  return text && h("p", { class: classes("guide", { preview: desk.held.length === 1 }) }, text);
}

/** @param {Realm} realm */
function drawButtons(realm) {
  const { desk, choices, drafts, openers } = realm;
  const { held, host } = desk;
  if (held.length > 0) {
    const ways =
      held.length === 1
        ? [chip("Confirm", () => desk.choose(held[0]), { main: true })]
        : held.map((option) => labelled(option, realm));
    const back = chip("Back", () => desk.set({ held: [] }), { quiet: true });
    return h("div", { class: "chips" }, ways, back);
  }
  /** @param {Choice} choice */
  const isFree = ({ option }) =>
    openers.includes(option) && FREE_ACTIONS.includes(option.command.type);
  const free = choices.filter(isFree).map(({ option }) => option);
  const loose = choices.filter((each) => !isFree(each) && !ON_THE_BOARD.test(each.spot ?? ""));
  return h(
    "div",
    { class: "chips" },
    loose.map((choice) => drawChoice(choice, loose, realm)),
    drawExample(realm),
    free.length > 0 && chip("Free actions…", () => desk.set({ held: free }), { quiet: true }),
    drafts.length > 0 && chip("Back", () => host.back(), { quiet: true }),
  );
}

/**
 * A picture and a word where those tell it from the others, and otherwise its whole label.
 * @param {Choice} choice
 * @param {Choice[]} all
 * @param {Realm} realm
 */
function drawChoice({ option, field, value }, all, realm) {
  const alike = all.filter((other) => other.field === field && other.value === value);
  const draw = PICTURED.includes(field ?? "") ? icon : CRESTED.includes(field ?? "") && emblem;
  if (!draw || alike.length > 1) return labelled(option, realm);
  return chip(title(value), () => realm.desk.take([option]), {}, [draw(value), title(value)]);
}

/**
 * @param {Option} option
 * @param {Realm} realm
 */
function labelled(option, { desk, drafts }) {
  const main = JSON.stringify(option.command) === JSON.stringify(drafts.at(-1)?.command);
  const quiet = option.command.type === "forfeit";
  const unseen = option.command.type === "guild" && !option.draft;
  const act = () => (unseen ? desk.take([option]) : desk.choose(option));
  return chip(option.label, act, { main, quiet });
}

/**
 * A pull or a push can be filled in with the view's best way to do it.
 * @param {Realm} realm
 */
function drawExample(realm) {
  const { drafts, desk } = realm;
  const draft = drafts.at(-1)?.command;
  const work = viewOfWork(realm);
  if (!draft || !work?.example || !work.effect || work.most === 0) return null;
  const { repeat, feast } = draft;
  const best = { label: work.effect, command: { ...work.example, repeat, feast }, draft: false };
  return chip("Pick the best", () => desk.take([best]));
}

/**
 * The guild function that the open draft uses.
 * @param {Realm} realm
 */
function viewOfWork({ drafts, pack, view }) {
  const work = workOf(drafts.at(-1)?.command, pack);
  return work && byId(byId(view.guilds, work.guild).functions, work.id);
}

/**
 * What the card or the function in hand does, and why it could not be used.
 * @param {Realm} realm
 */
function drawHint(realm) {
  const { pack, plan, desk, view, seat, texts, drafts } = realm;
  const work = workOf(plan?.type === "guild" && !desk.topic ? plan : undefined, pack);
  if (work) {
    const effect = drafts.length > 0 && desk.held.length === 0 && viewOfWork(realm)?.effect;
    return h(
      "div",
      { class: "hint" },
      h("p", {}, h("b", {}, `${title(work.id)}. `), texts[work.id], " ", ruleLink(work.rule)),
      effect &&
        h("p", { class: "effect" }, work.kind === "trade" ? "For example: " : "At best: ", effect),
    );
  }
  const id = view.step?.type === "choosing" ? desk.card : cardOf(plan);
  const secrets = view.players[seat ?? -1]?.secrets;
  if (!secrets) return null;
  if (!id) return view.step?.type === "choosing" && h("div", { class: "hint" }, UNTOUCHED);
  const { name, rule } = byId(pack.cards, id);
  return h(
    "div",
    { class: "hint" },
    h("p", {}, h("b", {}, `${name}. `), texts[id], " ", ruleLink(rule)),
    why(byId(secrets.cards, id).barred),
  );
}

/** @param {Realm} realm */
function drawWrits({ view, seat, pack, desk, texts }) {
  const secrets = view.players[seat ?? -1]?.secrets;
  const writs = (secrets?.drawn ?? []).map((id) => {
    const { name } = byId([...pack.mandates, ...pack.charters], id);
    const charter = secrets?.charters.find((each) => each.id === id);
    const writ = h(
      "div",
      { class: "writ" },
      h("b", {}, icon("writ"), name, charter && h("span", {}, amount("vp", charter.vp), " now")),
      texts[id],
    );
    return desk.wire(writ, `writ:${id}`, name);
  });
  return writs.length > 0 && h("div", { class: "writs" }, writs);
}

/**
 * An attack, a starving or an inspected harvest under way, which everybody sees.
 * @param {Realm} realm
 */
function drawClash({ view: { step }, names, pack }) {
  /** @type {(seat: number, ...rest: (Node | string)[]) => HTMLElement} */
  const side = (seat, ...rest) => h("span", {}, badge(seat, names), names[seat], rest);
  /** @param {string} id */
  const at = (id) => h("span", {}, `at ${byId(pack.locations, id).name}`);
  if (step?.assault) {
    const { attacker, defender, attack, defence, location } = step.assault;
    return h(
      "div",
      { class: "clash" },
      side(attacker, icon("card-conquer"), h("b", {}, `attack ${attack}`)),
      side(defender, icon("card-defend"), h("b", {}, `defence ${defence}`)),
      at(location),
    );
  }
  if (step?.attacker !== undefined && step.victim !== undefined && step.location) {
    const victim = side(step.victim, `'s ${step.marker}`);
    return h("div", { class: "clash" }, side(step.attacker), "starves", victim, at(step.location));
  }
  const harvest = step?.goods?.map((good) => icon(good));
  return harvest && h("div", { class: "clash calm" }, h("span", {}, "The harvest:", harvest));
}
