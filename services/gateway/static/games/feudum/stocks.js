/** What lies in each guild, with what a planned action would take away and bring. */

import { classes, h, spelled } from "../../shell/kit.js";
import { workOf } from "./choices.js";
import { amount, byId, icon, marker, times } from "./signs.js";

/** @import { Realm } from "./types.js" */
/** @typedef {(spot: string) => number} Change How many a spot gains, or loses if below zero. */

/** @type {Record<string, (realm: Realm, change: Change) => HTMLElement[]>} */
const STOCKS = {
  farmer: (realm, change) => [
    barn(realm, change),
    h("div", { class: "beside" }, chickens(realm, change), charity("farmers_purse", realm)),
  ],
  merchant: (realm, change) => [market(realm, change)],
  alchemist: (realm, change) => [workshop(realm, change), forSale(realm, change)],
  knight: (realm, change) => [rows(realm, change)],
  noble: (realm, change) => [scrolls(realm, change)],
  monk: (realm, change) => [rosary(realm, change), charity("church_coffer", realm)],
};

/**
 * @param {string} guild
 * @param {Realm} realm
 */
export function drawStock(guild, realm) {
  const [leaving, arriving] = flow(realm);
  /** @type {Change} */
  const change = (spot) =>
    arriving.filter((each) => each === spot).length -
    leaving.filter((each) => each === spot).length;
  return h("div", { class: "stock" }, STOCKS[guild](realm, change));
}

/**
 * The spots that the plan's items leave, and those where they arrive.
 * @param {Realm} realm
 * @returns {[string[], string[]]}
 */
function flow({ plan, pack, seat, view }) {
  /** @type {(stock: string, items?: unknown[]) => string[]} */
  const at = (stock, items = []) => items.map((item) => `${stock}:${item}`);
  if (!plan) return [[], []];
  switch (workOf(plan, pack)?.op) {
    case "buy_goods":
      return [at("market", plan.goods), []];
    case "stock_market":
      return [at("barn", plan.goods), at("market", plan.goods)];
    case "stock_workshop":
      return [at("market", plan.goods), at("workshop", plan.goods)];
    case "buy_vessel":
      return [at("sale", [plan.vessel]), []];
    case "buy_own_row":
      return [times(view.rows[seat ?? -1] ?? 0, () => `row:${seat}`), []];
    case "buy_seals":
      return [at("scroll", plan.spaces), []];
    case "markers_to_seals":
      return [at("row", plan.rows), at("scroll", plan.spaces)];
    case "seals_to_beads":
      return [at("scroll", plan.spaces), at("scroll", plan.spaces).map(() => "rosary")];
    case "bead_to_chicken":
      return [[], ["chickens"]];
    case "invent": {
      /** @type {string[]} */
      const made = plan.inventions ?? [];
      const vessels = made.filter((id) => id !== "krud");
      const barrels = pack.barrels.slice(0, made.length - vessels.length);
      const paid = [...vessels.map((id) => byId(pack.vessels, id)), ...barrels];
      const goods = paid.flatMap(({ cost }) => cost);
      return [at("workshop", goods), at("sale", vessels)];
    }
    default:
      return [[], []];
  }
}

/**
 * One of a line of spaces that fill from the first.
 * @param {number} place
 * @param {number} count
 * @param {number} change
 * @param {() => Element} item
 * @param {string | number} [caption]
 */
function slot(place, count, change, item, caption) {
  const [now, then] = [place < count, place < count + change];
  const looks = { full: now, going: now && !then, coming: then && !now };
  return h("span", { class: classes("slot", looks) }, (now || then) && item(), caption);
}

/** @param {string} text */
function label(text) {
  return h("small", {}, text);
}

/** @type {(realm: Realm, change: Change) => HTMLElement} */
function barn({ view, desk, pack }, change) {
  const heaps = pack.goods.map(({ id }) => {
    const less = change(`barn:${id}`);
    const heap = h("span", { class: "heap" }, amount(id, view.barn[id]));
    if (less) heap.append(h("b", { class: "less" }, `−${-less}`));
    return desk.wire(heap, `barn:${id}`, `${spelled(id)} in the barn`);
  });
  const total = sum(Object.values(view.barn));
  return h("div", { class: "barn" }, label(`${total} of ${pack.numbers.barn} goods`), heaps);
}

/** @type {(realm: Realm, change: Change) => HTMLElement} */
function chickens({ view, desk, pack }, change) {
  const hens = times(pack.numbers.chickens, (place) => {
    const bead = () => icon("bead", view.chickens[place] ?? "?");
    return h(
      "span",
      {},
      icon("chicken"),
      slot(place, view.chickens.length, change("chickens"), bead),
    );
  });
  return desk.explains(h("div", { class: "chickens" }, hens), "chickens", "the chickens");
}

/**
 * @param {string} id
 * @param {Realm} realm
 */
function charity(id, { view, desk }) {
  const [name, picture] = id === "church_coffer" ? ["Coffer", "coffer"] : ["Purse", "bag"];
  const box = h("div", { class: "charity" }, icon(picture), amount("shilling", view.charities[id]));
  return desk.explains(box, `charity:${id}`, `the ${name.toLowerCase()}`);
}

/** @type {(realm: Realm, change: Change) => HTMLElement} */
function market({ view, desk, pack }, change) {
  const shelves = pack.goods.map(({ id, prices }) => {
    const slots = prices.map((price, place) =>
      slot(place, view.market[id], change(`market:${id}`), () => icon(id), price),
    );
    const shelf = h("div", { class: "shelf", "data-count": view.market[id] }, slots);
    return desk.wire(shelf, `market:${id}`, `${spelled(id)} in the market`);
  });
  return h("div", { class: "market" }, shelves);
}

/** @type {(realm: Realm, change: Change) => HTMLElement} */
function workshop({ view, desk, pack }, change) {
  const piles = pack.goods.map(({ id }) =>
    h(
      "div",
      { class: "pile" },
      times(pack.numbers.workshop_pile, (place) => {
        const space = slot(place, view.workshop[id], change(`workshop:${id}`), () => icon(id));
        if (!space.hasChildNodes()) space.append(icon(id));
        return space;
      }),
    ),
  );
  return desk.explains(h("div", { class: "workshop" }, piles), "workshop", "the workshop");
}

/** @type {(realm: Realm, change: Change) => HTMLElement} */
function forSale({ view, desk, pack }, change) {
  const vessels = pack.vessels.flatMap(({ id }) => {
    const count = view.for_sale.filter((each) => each === id).length;
    const more = change(`sale:${id}`);
    return times(count + Math.max(0, more), (place) =>
      desk.wire(
        slot(place, count, more, () => icon(id)),
        `sale:${id}`,
        `${spelled(id)} for sale`,
      ),
    );
  });
  return h("div", { class: "sale" }, label(vessels.length ? "For sale" : "No vessels"), vessels);
}

/** @type {(realm: Realm, change: Change) => HTMLElement} */
function rows({ view, desk, pack, names }, change) {
  const lines = view.rows.map((count, seat) => {
    const sections = pack.numbers.row_sections.map((size, section, sizes) =>
      h(
        "span",
        { class: "section" },
        times(size, (place) =>
          slot(sum(sizes.slice(0, section)) + place, count, change(`row:${seat}`), () =>
            marker(seat, names),
          ),
        ),
      ),
    );
    const name = seat < names.length ? `${names[seat]}'s row` : `Spare row ${seat + 1}`;
    return desk.wire(h("div", { class: "file" }, sections), `row:${seat}`, name);
  });
  return h("div", { class: "files" }, lines);
}

/** @type {(realm: Realm, change: Change) => HTMLElement} */
function scrolls({ view, desk, pack }, change) {
  const spaces = pack.scrolls.map(({ id, row, column }) => {
    const count = Number(view.scrolls.includes(id));
    const seal = slot(0, count, change(`scroll:${id}`), () => icon("seal"));
    const space = h("span", { class: "scroll", "--row": row, "--column": column }, seal);
    return desk.wire(space, `scroll:${id}`, `Scroll in row ${row}, column ${column}`);
  });
  return h("div", { class: "scrolls" }, spaces);
}

/** @type {(realm: Realm, change: Change) => HTMLElement} */
function rosary({ view, desk, pack }, change) {
  const beads = times(pack.numbers.rosary, (place) => {
    const bead = slot(place, view.rosary.length, change("rosary"), () =>
      icon("bead", view.rosary[place] ?? "?"),
    );
    bead.style.setProperty(
      "--sag",
      String(Math.sin((Math.PI * place) / (pack.numbers.rosary - 1))),
    );
    return bead;
  });
  const string = h("div", { class: "rosary" }, label(`Worth ${sum(view.rosary)}`), beads);
  return desk.explains(string, "rosary", "the rosary");
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
