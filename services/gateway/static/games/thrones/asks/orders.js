/** Laying orders, changing them, and the raven's swap: tap an area, then a token. */

import { h } from "../../../shell/kit.js";
import { inline, orderToken } from "../art.js";
import { ORDERS } from "../words.js";
import { drafted, hint, litAreas, redraft, tile, tray } from "./parts.js";

/** @import { Option } from "../../../shell/types.js" */
/** @import { Display, Placement, War } from "../types.js" */

const DIM = "A dim token is in use, is banned, or needs a ★ that you do not have.";

/**
 * @param {War} war
 * @param {Display} display
 */
export function askOrders(war, display) {
  const { own, options, drafts, openers } = war;
  if (!own) return;
  const sealed = own.secrets?.sealed?.orders;
  /** @type {Placement[]} */
  const placements = drafts.length > 0 ? drafted(war, "orders") : (sealed ?? []);
  const open = openIn(placements);
  const laid = placements.filter(({ order }) => order);
  /** @param {Option[]} among */
  const openable = (among) => among.flatMap(({ command }) => openIn(command.orders ?? []) ?? []);
  const areas = openable(openers);
  const tappable = open ? areas : [...openable(options), ...laid.map(({ area }) => area)];

  for (const area of areas) {
    const order = laid.find((each) => each.area === area)?.order ?? null;
    display.orders[area] = { house: own.id, order };
    if (!tappable.includes(area)) continue;
    const orders = [...laid.filter((each) => each.area !== area), { area, order: null }];
    const label = `${order ? "Change the order" : "Give an order"} in ${war.name(area)}`;
    const act = () =>
      area === open ? war.host.back() : redraft(war, label, { type: "place_orders", orders });
    display.lit[area] = { label, act };
  }
  display.sight = drafts.length > 0 ? [] : areas;
  if (open) {
    display.chosen = [open];
    /** @param {Option} option */
    const orderOf = ({ command }) =>
      command.orders.find((/** @type {Placement} */ { area }) => area === open).order;
    display.dock.push(
      hint("Choose the order for ", h("b", {}, war.name(open)), "."),
      palette(war, (id) => options.find((option) => orderOf(option) === id)),
    );
    return;
  }
  display.buttons = options.filter(({ draft }) => !draft);
  const starred = laid.filter(({ order }) => war.pack.orders.find((o) => o.id === order)?.star);
  display.dock.push(
    sealed && drafts.length === 0
      ? hint("Your orders are sealed. Tap one to change it.")
      : hint(
          display.buttons.length > 0
            ? "Tap an order to change it. "
            : "Tap an area to give an order. ",
          h(
            "small",
            {},
            `${laid.length} of ${areas.length} laid, ${starred.length} of ${own.stars} ★`,
          ),
        ),
    tray(
      areas.map((area) => {
        const order = war.pack.orders.find(({ id }) => id === display.orders[area].order);
        const picture = order ? inline(orderToken(own.id, order), 52) : h("i", { class: "vacant" });
        const tap = display.lit[area];
        return tile(picture, war.name(area), tap && { ...tap, label: `${war.name(area)}: order` });
      }),
    ),
  );
}

/**
 * @param {War} war
 * @param {Display} display
 */
export function askSwap(war, display) {
  const open = war.drafts.at(-1)?.command.area;
  for (const option of war.openers.filter(({ command }) => command.type === "swap_order")) {
    const { area } = option.command;
    const act = () => (area === open ? war.host.cancel() : war.host.choose(option));
    display.lit[area] = { label: option.label, act };
  }
  display.sight = Object.keys(display.lit);
  if (!open) {
    display.dock.push(hint("Tap one of your orders to swap it."), litAreas(war, display));
    return;
  }
  display.chosen = [open];
  display.dock.push(
    hint("Swap the order in ", h("b", {}, war.name(open)), " for:"),
    palette(war, (id) => war.options.find(({ command }) => command.order === id)),
  );
}

/** @param {Placement[]} placements */
function openIn(placements) {
  return placements.find(({ order }) => !order)?.area;
}

/**
 * Every token, always in the same place. Those that are not on offer are dim.
 * @param {War} war
 * @param {(order: string) => Option | undefined} optionFor
 */
function palette({ pack, own, host }, optionFor) {
  const tokens = pack.orders.map((order) => {
    const option = optionFor(order.id);
    const tap = option && { label: order.name, act: () => host.choose(option) };
    return tile(inline(orderToken(own?.id ?? "", order), 52), order.name, tap);
  });
  const uses = Object.values(ORDERS).flatMap(([name, use]) => [h("b", {}, name), ` ${use}. `]);
  const dim = pack.orders.some(({ id }) => !optionFor(id)) && DIM;
  return [h("div", { class: "tray palette" }, tokens), h("p", { class: "uses" }, uses, dim)];
}
