/** The viewer's dock: a fight under way, the question, the cards, and what the card in hand does. */

import { h, seatMark, spelled } from "../../shell/kit.js";
import { drawAsking, viewOfWork } from "./asking.js";
import { drawCards } from "./cards.js";
import { cardOf, workOf } from "./choices.js";
import { finisher } from "./guidance.js";
import { drawPurse } from "./players.js";
import { amount, amounts, byId, forecast, icon, ruleLink, tally, why } from "./signs.js";

/** @import { Realm, Secrets } from "./types.js" */

const UNTOUCHED =
  "A card with a red mark cannot be used yet, but one played before it may change that. Tap it to see why.";
const FEAST = "A feast costs 1 wine.";
/** @type {Record<string, string>} The abilities that take the place of their card's action. */
const INSTEAD = { starve: "starve_the_people", tend: "tend_landscape" };
const IMMUNITY = "Your marker stays, and a seal goes under it to protect it. You score nothing.";

/** @param {Realm} realm */
export function drawDock(realm) {
  const { view, seat, drafts } = realm;
  const player = view.players[seat ?? -1];
  const holding =
    player?.secrets &&
    h(
      "div",
      { class: "holding" },
      drawWrits(realm) || drawCards(player, player.secrets, realm),
      drawHint(realm),
    );
  // The focus falls on the first: a card, or else what goes on with the open draft.
  const parts = [holding, drawAsking(realm)];
  return [
    drawClash(realm),
    ...(drafts.length > 0 ? parts.reverse() : parts),
    player &&
      h(
        "div",
        { class: "goods own" },
        drawPurse(player),
        amounts({ barrel: player.barrel }),
        amount("marker", player.markers),
      ),
  ];
}

/**
 * What the card or the function in hand does, and why it could not be used.
 * @param {Realm} realm
 */
function drawHint(realm) {
  const { pack, plan, desk, view, seat, texts, drafts } = realm;
  const work = workOf(plan?.type === "guild" && !desk.topic ? plan : undefined, pack);
  if (work) {
    const open = drafts.length > 0 && desk.held.length === 0 && !finisher(realm);
    const effect = open && viewOfWork(realm)?.effect;
    return h(
      "div",
      { class: "hint" },
      h("p", {}, h("b", {}, `${spelled(work.id)}. `), texts[work.id], " ", ruleLink(work.rule)),
      plan?.feast && h("p", { class: "effect" }, FEAST, " ", ruleLink("FEU-15.8")),
      effect && h("p", { class: "effect" }, forecast(work.kind, effect, realm.names)),
    );
  }
  const id =
    view.step?.type === "choosing" ? desk.card : cardOf(plan && { ...plan, repeat: false });
  const secrets = view.players[seat ?? -1]?.secrets;
  if (!secrets) return null;
  if (!id)
    return view.step?.type === "choosing"
      ? h("div", { class: "hint" }, UNTOUCHED)
      : view.step?.type === "turn" && drawReasons(secrets, realm);
  const instead = pack.abilities.find((each) => each.id === INSTEAD[plan?.type ?? ""]);
  const { id: action, name, rule } = instead ?? byId(pack.cards, id);
  const { barred, ability_barred } = secrets.cards.find((each) => each.id === id) ?? {};
  const ability = view.step?.type === "choosing" && pack.abilities.find(({ card }) => card === id);
  const starved = id === "defend" && view.step?.victim === seat;
  const [text, source] = starved ? [IMMUNITY, "FEU-12.3"] : [texts[action], rule];
  return h(
    "div",
    { class: "hint" },
    h("p", {}, h("b", {}, `${name}. `), text, " ", ruleLink(source)),
    why(barred),
    ability &&
      !barred &&
      !ability_barred &&
      h("p", { class: "special" }, h("b", {}, `${ability.name}. `), texts[ability.id]),
  );
}

/**
 * Why each card in hand with a red mark cannot be used. A phone has room only for the mark.
 * @param {Secrets} secrets
 * @param {Realm} realm
 */
function drawReasons({ hand, cards }, { pack }) {
  const reasons = hand.map((id) => {
    const { barred } = byId(cards, id);
    return barred && why({ ...barred, text: `${byId(pack.cards, id).name}: ${barred.text}` });
  });
  return reasons.some(Boolean) && h("div", { class: "reasons" }, reasons);
}

/**
 * The writs to choose among, in full: those just drawn, or those held while one is being discarded.
 * @param {Realm} realm
 */
function drawWrits({ view, seat, pack, desk, texts, drafts }) {
  const secrets = view.players[seat ?? -1]?.secrets;
  const discarding = drafts.at(-1)?.command.type === "discard_writ";
  const writs = ((discarding ? secrets?.writs : secrets?.drawn) ?? []).map((id) => {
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
function drawClash({ view: { step }, names, pack, plan }) {
  /** @type {(seat: number, ...rest: (Node | string)[]) => HTMLElement} */
  const side = (seat, ...rest) => h("span", {}, seatMark(seat), names[seat], rest);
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
    const victim = h("span", {}, seatMark(step.victim), `${names[step.victim]}'s ${step.marker}`);
    const sentence = h("span", {}, side(step.attacker), "starves", victim, at(step.location));
    return h("div", { class: "clash" }, sentence);
  }
  if (!step?.goods || !step.farm) return null;
  const kept = tally(plan?.type === "take_favours" ? plan.goods : []);
  const harvest = Object.entries(tally(step.goods)).map(([id, n]) =>
    amount(id, n - (kept[id] ?? 0)),
  );
  const favours = `Favours, ${plan?.goods?.length ?? 0} of ${step.favours}`;
  return h(
    "div",
    { class: "clash calm" },
    h("span", {}, `For ${byId(pack.locations, step.farm).name}:`, harvest),
    h("span", {}, favours, amounts(kept)),
  );
}
