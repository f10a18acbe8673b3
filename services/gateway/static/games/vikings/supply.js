/** What lies between the clans: Odin's Path, the foes, the market, the favours and the bonuses. */

import { classes, h, offered, offering, seatMark } from "../../shell/kit.js";
import { card, faceOf, slot } from "./cards.js";
import { monsterSite } from "./clashes.js";
import { forSale } from "./paying.js";
import { entry } from "./pieces.js";
import { contested, standIn, value } from "./signs.js";

/** @import { Saga, View } from "./types.js" */

/** @param {Saga} saga */
export function drawSupply(saga) {
  const { view, table } = saga;
  const path = view.row.map((id, place) =>
    saga.showing(onPath(id, place + 1, saga), (v) => v.row[place]),
  );
  const foes = table.pack.foes.map(({ id }) => foe(id, saga));
  const market = Object.entries(view.market).map(([id, left]) =>
    saga.showing(pile(id, left, saga), (v) => v.market[id]),
  );
  const favours = view.favours.map((id) =>
    saga.showing(favour(id, saga), (v) => v.favours.includes(id)),
  );
  const bonuses = view.bonuses.map((each, place) =>
    saga.showing(bonus(each, saga), (v) => v.bonuses[place]),
  );
  const favoursLeft = favours.length > 0 ? `${view.favours_left} to come` : "all taken";
  return [
    shelf("path", "Odin's Path", `${view.path_size} to come`, [...path, ...foes]),
    shelf("market", "Market", "", market),
    shelf("favours", "Divine Favours", favoursLeft, favours),
    shelf("bonuses", "Bonuses", "at the end", bonuses),
  ];
}

/**
 * @param {string} name
 * @param {string} title
 * @param {string} aside
 * @param {HTMLElement[]} items
 */
function shelf(name, title, aside, items) {
  return h(
    "section",
    { class: `shelf ${name}`, "aria-label": title },
    h("h3", {}, title, " ", h("small", {}, aside)),
    h("div", { class: "wares" }, items),
  );
}

/**
 * @param {string} id
 * @param {number} position
 * @param {Saga} saga
 */
function onPath(id, position, saga) {
  const face = faceOf(saga.table, id);
  const element = card(face);
  if (position === 1) element.append(h("span", { class: "ribbon" }, "Leaves next"));
  forSale(element, "buy", { item: position }, saga);
  const label = `Fight ${face.name} (path ${position})`;
  return slot(contested(element, monsterSite(position), label, saga), face);
}

/**
 * @param {string} id
 * @param {Saga} saga
 */
function foe(id, saga) {
  const face = faceOf(saga.table, id);
  const element = card(face);
  element.append(h("span", { class: "ribbon stays" }, "Always here"));
  return slot(contested(element, monsterSite(id), `Fight ${face.name}`, saga), face);
}

/**
 * @param {string} id
 * @param {number} left
 * @param {Saga} saga
 */
function pile(id, left, saga) {
  const { options, table } = saga;
  const face = faceOf(table, id);
  const element = card(face);
  element.prepend(h("span", { class: "count" }, left ? `×${left}` : "Gone"));
  element.classList.toggle("spent", left === 0);
  offering(element, offered(options, "recruit", { card: id }), table);
  return slot(forSale(element, "buy", { item: id }, saga), face);
}

/**
 * @param {string} id
 * @param {Saga} saga
 */
function favour(id, saga) {
  const face = faceOf(saga.table, id);
  return slot(
    offering(card(face), offered(saga.options, "take_favour", { card: id }), saga.table),
    face,
  );
}

/**
 * @param {View["bonuses"][number]} standing
 * @param {Saga} saga
 */
function bonus({ id, amounts }, { table, names }) {
  const found = entry(table.pack.bonuses, id);
  const face = { ...found, kind: "bonus", art: "bonus", text: table.texts[id] ?? "" };
  const standings = amounts.map((amount, seat) =>
    h(
      "span",
      {
        class: classes("standing", { ahead: amount > 0 && amount === Math.max(...amounts) }),
        role: "img",
        "aria-label": `${names[seat]} ${amount}`,
      },
      seatMark(seat),
      amount,
    ),
  );
  const element = h(
    "div",
    { class: "bonus" },
    value("points", face.vp),
    h(
      "span",
      { class: "about" },
      h("strong", {}, face.name, standIn(face)),
      h("small", {}, face.text),
    ),
    h("span", { class: "standings" }, standings),
  );
  return slot(element, face);
}
