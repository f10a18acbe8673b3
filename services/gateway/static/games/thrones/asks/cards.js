/** House cards and objectives: tap as many as the question wants, then confirm. */

import { chosen, h, target } from "../../../shell/kit.js";
import { drawCard, inOrder } from "../cards.js";
import { hint, toggled } from "./parts.js";

/** @import { Option } from "../../../shell/types.js" */
/** @import { Display, War } from "../types.js" */

/**
 * @param {War} war
 * @param {Display} display
 */
export function askCards(war, display) {
  if (war.options.length === 0) return;
  const wanted = cardsOf(war.options[0]).length;
  const sealed = war.own?.secrets?.sealed;
  const only = war.options.length === 1 ? cardsOf(war.options[0]) : [];
  const picks = war.pointing.picks ?? (sealed?.card ? [sealed.card] : only);
  const cards = inOrder(war, war.options.flatMap(cardsOf)).map((id) => {
    const card = drawCard(war, id, war.own?.id);
    const act = () => war.point({ picks: toggled(picks, id).slice(-wanted) });
    return target(chosen(card, picks.includes(id)), war.name(id), act);
  });
  const tap = wanted > 1 ? `Tap ${wanted} cards.` : "Tap a card.";
  const advice = only.length > 0 ? "Only this card is on offer." : tap;
  display.dock.push(
    hint(sealed ? "Your choice is sealed. You can still change it." : advice),
    h("div", { class: "cards" }, cards),
  );
  const goals = war.pack.objectives.find(({ id }) => id === picks.at(-1))?.goals ?? [];
  display.chosen = goals.flatMap(({ areas }) => areas ?? []);
  display.sight = [...display.sight, ...display.chosen];
  display.buttons = war.options.filter((option) =>
    cardsOf(option).every((id) => picks.includes(id) && id !== sealed?.card),
  );
}

/**
 * @param {Option} option
 * @returns {string[]}
 */
function cardsOf({ command }) {
  return command.cards ?? [command.card];
}
