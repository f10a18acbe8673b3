/** Each house's standing in a line, and all that is known of it on a tap. */

import { classes, h, seatMark } from "../../shell/kit.js";
import { arms, count, inline, unitPiece } from "./art.js";
import { drawCard, inOrder, lookCloser, shelf } from "./cards.js";

/** @import { House, War } from "./types.js" */

/** @param {War} war */
export function drawHouses(war) {
  const rows = war.view.houses.map((house) =>
    war.showing(row(war, house), (v) => ledgerOf(v.houses.find(({ id }) => id === house.id))),
  );
  return h("section", { class: "houses" }, h("h3", {}, "Houses, in turn order"), rows);
}

/**
 * Who leads a house, behind the seat's mark. It goes beside the house's shield or name.
 * @param {War} war
 * @param {string} id
 */
export function playerOf({ view, names, name }, id) {
  const seat = view.houses.find((house) => house.id === id)?.seat ?? null;
  const words = seat === null ? name(id) : [seatMark(seat), " ", h("bdi", {}, names[seat])];
  return h("span", { class: "led" }, words);
}

/**
 * The viewer's objectives, which it needs at every decision.
 * @param {War} war
 */
export function drawObjectives(war) {
  const { own } = war;
  if (!own?.special_objective || war.view.phase === "setup") return null;
  const held = [own.special_objective, ...(own.secrets?.objectives ?? [])];
  const cards = held.map(({ id }) => drawCard(war, id, own.id));
  return shelf("Your objectives: do not discuss them", cards);
}

/**
 * @param {War} war
 * @param {string} id
 */
export function showHouse(war, id) {
  const house = war.view.houses.find((each) => each.id === id);
  if (!house) return;
  /** @param {string[]} ids */
  const cards = (ids) => inOrder(war, ids).map((card) => drawCard(war, card, id));
  const reserve = Object.entries(house.reserve).map(([unit, left]) =>
    h(
      "span",
      { class: "amount", role: "img", "aria-label": `${war.name(unit)}: ${left}` },
      inline(unitPiece({ house: id, unit })),
      left,
    ),
  );
  const secret = house.secrets?.objectives.map((card) => card.id) ?? [];
  lookCloser(
    war.who(id),
    h(
      "dl",
      {},
      [
        ["Home", war.name(house.home)],
        ["Power", `${house.power} available, ${house.power_pool} in the pool`],
        ["Supply", `Level ${house.supply}: armies of up to ${house.army_limits.join(", ")}`],
        ["Army sizes", house.armies.join(", ") || "None"],
        ["Starred orders", house.stars],
        ...(house.special_objective ? [["Secret objectives", house.objectives_held]] : []),
      ].flatMap(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]),
      h("dt", {}, "Reserve"),
      h("dd", { class: "reserve" }, reserve),
    ),
    shelf("In hand", cards(house.hand)),
    shelf("Discarded", cards(house.discards)),
    shelf(
      "Objectives",
      cards(house.special_objective ? [house.special_objective.id, ...secret] : []),
    ),
    shelf("Scored", cards(house.scored)),
  );
}

/**
 * @param {War} war
 * @param {House} house
 */
function row(war, house) {
  const { id, seat, army_limits, armies } = house;
  const player = seat === null ? "" : war.names[seat] + (seat === war.seat ? ", you" : "");
  const cards = war.pack.house_cards
    .filter((card) => card.house === id)
    .map(({ id: card, name, strength }) => {
      const spent = house.discards.includes(card);
      return h(spent ? "s" : "i", { title: spent ? `${name}, discarded` : name }, strength);
    });
  const supplied = `Armies ${armies.join(", ") || "none"}, of at most ${army_limits.join(", ")}`;
  const goal = war.pack.constants.points_to_win.value;
  return h(
    "button",
    {
      class: classes(`house of-${id}`, { own: house === war.own }),
      "data-key": id,
      onclick: () => showHouse(war, id),
    },
    arms(id),
    h(
      "span",
      { class: "who" },
      h("b", {}, war.name(id)),
      h("small", {}, seat !== null && seatMark(seat), ` ${player}`),
    ),
    h(
      "span",
      { class: "figures" },
      count("power", house.power, "Available power"),
      count("laurel", `${house.score}/${goal}`, house.special_objective ? "Points" : "Castles"),
    ),
    h("span", { class: "hand" }, cards, house.has_sealed && h("small", {}, "sealed")),
    h(
      "span",
      { class: "supplied" },
      h(
        "span",
        { role: "img", "aria-label": supplied, title: supplied },
        armySlots(army_limits, armies),
      ),
      count("supply", house.supply, "Supply"),
    ),
  );
}

/**
 * A column for each army that supply allows, filled as far as there are units in it.
 * @param {number[]} limits
 * @param {number[]} armies
 */
export function armySlots(limits, armies) {
  const columns = limits.map((limit, place) =>
    h(
      "span",
      {},
      Array.from({ length: limit }, (_, n) => h("i", { class: n < armies[place] ? "full" : null })),
    ),
  );
  return h("span", { class: "limits" }, columns);
}

/**
 * What a house's row stands for. Its armies are left out, since the map shows them move.
 * @param {House | undefined} house
 */
function ledgerOf(house) {
  return (
    house && [
      house.power,
      house.score,
      house.supply,
      house.discards,
      house.has_sealed,
      house.secrets?.sealed,
      house.objectives_held,
    ]
  );
}
