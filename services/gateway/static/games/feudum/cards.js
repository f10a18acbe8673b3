/** The viewer's action cards: all eleven while they are chosen, and then the hand. */

import { chosen, classes, h, target } from "../../shell/kit.js";
import { cardOf } from "./choices.js";
import { byId, icon } from "./signs.js";

/** @import { Player, Realm, Secrets } from "./types.js" */

/**
 * @param {Player} player
 * @param {Secrets} secrets
 * @param {Realm} realm
 */
export function drawCards(player, secrets, realm) {
  const { view, pack, plan } = realm;
  if (!view.step) return false;
  if (view.step.type !== "choosing") {
    const cards = [
      ...secrets.hand.map((id) => drawCard(id, { picked: cardOf(plan) === id }, secrets, realm)),
      ...player.played.map((id) => drawCard(id, { spent: true }, secrets, realm)),
    ];
    return cards.length > 0 && h("div", { class: "cards hand" }, cards);
  }
  /** @type {string[]} */
  const picked = (plan?.type === "choose_cards" ? plan : secrets.selection)?.cards ?? [];
  return h(
    "div",
    { class: "cards deck" },
    pack.cards.map(({ id }) => drawCard(id, { picked: picked.includes(id) }, secrets, realm)),
  );
}

/**
 * @param {string} id
 * @param {{picked?: boolean, spent?: boolean}} looks
 * @param {Secrets} secrets
 * @param {Realm} realm
 */
function drawCard(id, { picked = false, spent }, secrets, { pack, desk, plan, texts }) {
  const { name } = byId(pack.cards, id);
  const barred = secrets.cards.find((each) => each.id === id)?.barred;
  const card = h(
    "div",
    { class: classes("card", { spent, barred }), "data-card": id, title: texts[id] },
    h("span", { class: "art" }, icon(`card-${id}`)),
    h("b", {}, name),
    barred && h("span", { class: "warning", title: barred.text }, "!"),
  );
  chosen(card, picked);
  if (plan?.type !== "choose_cards" || !plan.cards?.includes(id))
    return desk.wire(card, `card:${id}`, name);
  const cards = plan.cards.filter((/** @type {string} */ each) => each !== id);
  const fewer = { label: "Choose your cards.", command: { ...plan, cards }, draft: true };
  return target(card, `Put back ${name}`, () => desk.choose(fewer));
}
