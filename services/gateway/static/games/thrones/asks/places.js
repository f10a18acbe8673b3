/** Raids, retreats, removals, consolidation and musters: tap an area, then say what happens there. */

import { added, h } from "../../../shell/kit.js";
import { drafted, figureTile, hint, litAreas, redraft, tray } from "./parts.js";

/** @import { Option } from "../../../shell/types.js" */
/** @import { Display, Figure, Recruit, War } from "../types.js" */

/** @type {Record<string, string>} */
const ADVICE = {
  raid: "Tap the order to raid, or one of your raids.",
  retreat: "Tap the area to retreat to.",
  remove_order: "Tap the order to remove.",
  consolidate: "Tap the order to resolve.",
  muster: "Tap a lit castle to muster there.",
};

/**
 * @param {War} war
 * @param {Display} display
 */
export function askPlace(war, display) {
  /** @type {Recruit[]} */
  const recruits = drafted(war, "recruits");
  /** @type {(option: Option) => Recruit | undefined} */
  const recruitOf = ({ command }) => added(command.recruits ?? [], recruits);
  /** @type {(option: Option) => string[]} */
  const areasOf = (option) => {
    const { area, to, origin, target } = option.command;
    return [recruitOf(option)?.area, area, to, origin, target].filter(Boolean);
  };
  const areas = [...new Set(war.options.flatMap(areasOf))];
  const pointed = areas.length === 1 ? areas[0] : areas.find((id) => id === war.pointing.area);
  const here = war.options.filter((option) => pointed && areasOf(option).includes(pointed));

  for (const area of areas) {
    const act = () => war.point({ area: area === pointed ? undefined : area });
    display.lit[area] = { label: `Choose ${war.name(area)}`, act };
  }
  display.chosen = pointed ? [pointed] : [];
  const choice = areas.length > 1 && litAreas(war, display);
  if (recruits.length === 0) display.sight = [...display.sight, ...areas];
  display.veiled = areas.length > 0;
  display.buttons = [
    ...here.filter((option) => !recruitOf(option)),
    ...war.options.filter((option) => areasOf(option).length === 0),
  ];
  const house = war.own?.id ?? "";
  for (const { command } of here) {
    const { origin, target, to } = command;
    if (target) display.arrows.push({ from: origin, to: target, house, kind: "raid" });
    if (to && war.view.combat) {
      display.arrows.push({ from: war.view.combat.area, to, house, kind: "support" });
    }
  }
  const offers = here.flatMap((option) => {
    const recruit = recruitOf(option);
    return recruit ? offer(war, display, option, recruit) : [];
  });
  if (choice) display.dock.push(hint(ADVICE[war.options[0].command.type]), choice);
  if (offers.length > 0) {
    display.dock.push(hint("Muster in ", h("b", {}, war.name(pointed ?? "")), ":"), tray(offers));
  }
  if (recruits.length > 0) {
    const raised = recruits.map((recruit) => raise(war, display, recruit));
    display.dock.push(hint(h("small", {}, "Mustered so far. Tap one to undo it.")), tray(raised));
  }
}

/**
 * A ship can also be launched by tapping its water.
 * @param {War} war
 * @param {Display} display
 * @param {Option} option
 * @param {Recruit} recruit
 */
function offer(war, display, option, { area, to, unit, upgrade }) {
  const tap = { label: option.label, act: () => war.host.choose(option) };
  if (to !== area) display.lit[to] = { ...tap, label: `Launch a ship in ${war.name(to)}` };
  const words = to !== area ? war.name(to) : `${upgrade ? "footman → " : ""}${war.name(unit)}`;
  return figureTile({ house: war.own?.id ?? "", unit, tap }, words);
}

/**
 * Stand a drafted recruit on the map.
 * @param {War} war
 * @param {Display} display
 * @param {Recruit} recruit
 */
function raise(war, display, recruit) {
  const { to, unit, upgrade } = recruit;
  const recruits = drafted(war, "recruits").filter((each) => each !== recruit);
  const act = () =>
    recruits.length > 0 ? redraft(war, "Muster", { type: "muster", recruits }) : war.host.cancel();
  const tap = { label: `Undo the ${war.name(unit)} in ${war.name(to)}`, act };
  /** @type {Figure} */
  const figure = { house: war.own?.id ?? "", unit, mark: "planned" };
  const figures = display.figures[to];
  const replaced = upgrade ? figures.findIndex((each) => each.unit === "footman") : -1;
  if (replaced >= 0) figures.splice(replaced, 1);
  figures.push(figure);
  return figureTile({ ...figure, tap }, war.name(to));
}
