/** Declaring support: each order is given to a side or to nobody, by tapping it or its row. */

import { h } from "../../../shell/kit.js";
import { arms } from "../art.js";
import { hint, tile } from "./parts.js";

/** @import { Option } from "../../../shell/types.js" */
/** @import { Display, War } from "../types.js" */

/** @typedef {"attacker" | "defender" | "nobody"} Given */

/** @type {Given[]} */
const SIDES = ["attacker", "defender", "nobody"];

/**
 * @param {War} war
 * @param {Display} display
 */
export function askSupport(war, display) {
  const { combat, plea } = war.view;
  const houses = {
    attacker: combat?.attacker.tally.house ?? plea?.house,
    defender: combat?.defender.tally.house,
    nobody: undefined,
  };
  const areas = [...new Set(war.options.flatMap(({ command }) => givenIn(command)))];
  const current =
    war.options.find(({ label }) => label === war.pointing.label) ??
    war.options.find(({ command }) => givenIn(command).length === 0) ??
    war.options[0];

  const rows = areas.map((area) => {
    const choices = SIDES.flatMap((side) => {
      const option = war.options.find((each) =>
        areas.every((id) => sideOf(each, id) === (id === area ? side : sideOf(current, id))),
      );
      const act = () => war.point({ label: option?.label });
      return option ? { house: houses[side], chosen: option === current, act } : [];
    });
    const now = choices.findIndex(({ chosen }) => chosen);
    const { act } = choices[(now + 1) % choices.length];
    display.lit[area] = { label: `Change the support from ${war.name(area)}`, act };
    const [{ house }, to] = [choices[now], combat?.area ?? plea?.area];
    if (house && to) display.arrows.push({ from: area, to, house, kind: "support" });
    return h(
      "div",
      { class: "tray pledge" },
      h("b", {}, war.name(area)),
      choices.map(({ house, chosen, act }) => {
        const whom = house ? war.who(house) : "Nobody";
        const label = `${war.name(area)} supports ${whom}`;
        return tile(house && arms(house), whom, { label, act }, chosen);
      }),
    );
  });
  display.sight = [...display.sight, ...areas];
  display.buttons = [current];
  display.dock.push(hint("Tap whom each of your support orders helps."), rows);
}

/**
 * @param {Option["command"]} command
 * @returns {string[]}
 */
function givenIn({ attacker, defender }) {
  return [...attacker, ...defender];
}

/**
 * @param {Option} option
 * @param {string} area
 */
function sideOf({ command }, area) {
  return SIDES.find((side) => command[side]?.includes(area)) ?? "nobody";
}
