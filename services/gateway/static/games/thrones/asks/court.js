/** Bids, and the throne's ordering of equal ones. */

import { capital, h } from "../../../shell/kit.js";
import { arms, count, icon } from "../art.js";
import { STAKES } from "../words.js";
import { drafted, hint, tile } from "./parts.js";

/** @import { Option } from "../../../shell/types.js" */
/** @import { Display, War } from "../types.js" */

/**
 * @param {War} war
 * @param {Display} display
 */
export function askBid(war, display) {
  const sealed = war.own?.secrets?.sealed?.bid;
  const pointed = war.options.find(({ label }) => label === war.pointing.label);
  const shown = pointed?.command.power ?? sealed;
  const bids = war.options.map(({ label, command: { power } }) => {
    const tap = { label: `${power} power`, act: () => war.point({ label }) };
    return tile(icon("power"), h("b", {}, power), tap, power === shown);
  });
  display.dock.push(
    hint(
      sealed === undefined
        ? "How much power do you bid, in secret?"
        : `Your bid of ${sealed} is sealed. You can still change it.`,
    ),
    h("div", { class: "tray bids" }, bids),
    h("p", { class: "uses" }, `${capital(STAKES[war.view.step?.prize])}. Every bid is spent.`),
  );
  if (pointed && shown !== sealed) display.buttons = [pointed];
}

/**
 * @param {War} war
 * @param {Display} display
 */
export function askRank(war, display) {
  /** @type {string[]} */
  const placed = drafted(war, "houses");
  const lists = war.options.map(({ command }) => /** @type {string[]} */ (command.houses));
  const differ = lists[0].findIndex((house, place) => lists.some((list) => list[place] !== house));
  const next = differ < 0 ? placed.length : differ;
  /** @type {(house: string, place: string, option?: Option) => HTMLElement} */
  const bidder = (house, place, option) => {
    const words = [place, war.who(house), " ", count("power", war.view.bids[house], "Bid")];
    const tap = option && { label: option.label, act: () => war.host.choose(option) };
    const element = tile(arms(house), h("span", {}, words), tap);
    element.dataset.house = house;
    element.toggleAttribute("data-last", option?.draft === false);
    return element;
  };
  display.dock.push(
    hint(`Tap the house that takes place ${next + 1}.`),
    h(
      "div",
      { class: "tray ranking" },
      lists[0].slice(0, next).map((house, place) => bidder(house, `${place + 1}. `)),
      war.options.map((option, n) => bidder(lists[n][next], "", option)),
    ),
  );
}
