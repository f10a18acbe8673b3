/** A game's form on the front page, which opens a table and goes to it. */

import { clockFields } from "../clocks/form.js";
import { call } from "../shell/api.js";
import { fill, find } from "../shell/dom.js";
import { reasonOf } from "../shell/notices.js";
import { spelled } from "../shell/words.js";
import { choiceField, nameField, settingField, switchField } from "./fields.js";

/** @import { Choices } from "./fields.js" */

/**
 * @param {HTMLElement} form
 * @param {import("../shell/types.js").GameInfo} game
 */
export function offerGame(form, game) {
  const terms = termsFields(game);
  const buttons = [...form.querySelectorAll("button")];
  const problem = find(".problem", form);
  /** @param {boolean} disabled */
  const disable = (disabled) => buttons.forEach((button) => (button.disabled = disabled));

  fill(find(".fields", form), terms.elements);
  form.addEventListener("change", terms.reconcile);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    disable(true);
    try {
      const body = terms.request(event.submitter?.getAttribute("value"));
      const { id, invite } = await call("/tables", { body });
      location.assign(`/tables/${id}#invite=${invite}`);
    } catch (error) {
      problem.textContent = reasonOf(error);
      problem.hidden = false;
      disable(false);
    }
  });
  addEventListener("pageshow", () => disable(false));
  disable(false);
}

/** @param {import("../shell/types.js").GameInfo} game */
function termsFields(game) {
  const variant = choiceField(
    "Variant",
    game.variants.map(({ id, name }) => [id, name]),
  );
  const seats = choiceField("Seats", numbers(2, 2));
  const bots = choiceField("Seats for bots", numbers(0, 0));
  const bot = choiceField(
    "Bot",
    game.bots.map((id) => [id, spelled(id)]),
    "standard",
  );
  const clock = clockFields();
  const referee = nameField("Referee for disputes");
  const listed = switchField("List this game, so that anyone here can watch", false);
  const settings = Object.entries(game.settings).map(([name, schema]) => ({
    name,
    ...settingField(name, schema),
  }));

  /** Offer only what fits the other choices. */
  function reconcile() {
    const chosen = game.variants.find(({ id }) => id === variant.value()) ?? game.variants[0];
    seats.offer(numbers(chosen.min_seats, chosen.max_seats), seats.value());
    bots.offer(numbers(0, Math.max(0, seats.value() - 2)), bots.value());
  }

  /** @param {string | null} [against] Who takes the other seats: friends, bots or anyone. */
  function request(against) {
    const alone = against === "bots";
    return {
      game: game.id,
      variant: variant.value(),
      seats: seats.value(),
      bots: Array(alone ? seats.value() - 1 : bots.value()).fill(bot.value()),
      settings: Object.fromEntries(settings.map(({ name, value }) => [name, value()])),
      listed: listed.value(),
      open: against === "anyone",
      clock: clock.value(),
      referee: referee.value(),
    };
  }

  reconcile();
  const fields = [variant, seats, bots, bot, ...settings].map(({ element }) => element);
  return {
    elements: [...fields, ...clock.elements, referee.element, listed.element],
    reconcile,
    request,
  };
}

/**
 * @param {number} least
 * @param {number} most
 * @returns {Choices}
 */
function numbers(least, most) {
  return Array.from({ length: most - least + 1 }, (_, n) => [least + n, String(least + n)]);
}
