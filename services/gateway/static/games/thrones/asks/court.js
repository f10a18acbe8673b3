/** Bids, and the throne's ordering of equal ones. */

import { h } from "../../../shell/kit.js";
import { arms, count, icon } from "../art.js";
import { drafted, hint, tile, tray } from "./parts.js";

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
  /** @param {string} house */
  const words = (house) =>
    h("span", {}, war.name(house), " ", count("power", war.view.bids[house], "Bid"));
  display.dock.push(
    hint(`Who takes place ${next + 1}?`),
    tray(
      lists[0].slice(0, next).map((house) => tile(arms(house), words(house), undefined)),
      war.options.map((option, n) => {
        const tap = { label: option.label, act: () => war.host.choose(option) };
        return tile(arms(lists[n][next]), words(lists[n][next]), tap);
      }),
    ),
  );
}
