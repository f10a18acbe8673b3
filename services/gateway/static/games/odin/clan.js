/** All that one player has besides their boards: ships, animals, occupations and points. */

import { capital, classes, counted, h, numeral, offered } from "../../shell/kit.js";
import { total } from "./outcome.js";
import { button, icon, points, shelf, ware } from "./signs.js";
import { plot } from "./supply.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Option } from "../../shell/types.js" */
/** @import { Saga } from "./types.js" */

const TIMINGS = {
  immediate: "When played",
  anytime: "Any time",
  each_time: "Each time",
  as_soon_as: "As soon as",
};

/** @param {Saga} saga */
export function drawClan(saga) {
  const { player, catalogue, own, openers } = saga;
  const sides = catalogue.pack.artisan_tiles.find(({ id }) => id === player.artisan_tile)?.sides;
  const hand =
    player.hand?.map((id) => card(id, saga)) ??
    Array.from({ length: player.hand_size }, () =>
      h("span", { class: "back" }, icon("occupation")),
    );
  const played = player.played.map((id) => {
    const uses = own
      ? openers.filter(({ command }) => command.type === "use_card" && command.card === id)
      : [];
    return card(
      id,
      saga,
      uses.map((use) => action(uses.length > 1 ? use.label : "Use", use, saga)),
    );
  });
  const clan = (/** @type {Saga["view"]} */ view) => view.players[saga.gaze.whose];
  const none = h("small", {}, "None.");
  return h(
    "div",
    { class: "racks" },
    saga.showing(harbour(saga), (v) => [clan(v).ships, clan(v).emigrated]),
    shelf("Score", numeral(total(player)), scoreSheet(saga)),
    saga.showing(
      shelf("Occupations in hand", null, hand.length > 0 ? hand : none.cloneNode(true)),
      (v) => clan(v).hand_size,
    ),
    saga.showing(
      shelf(
        "Occupations played",
        player.tokens.length > 0 && `and ${counted(player.tokens.length, "point token")}`,
        played.length > 0 ? played : none,
      ),
      (v) => [clan(v).played, clan(v).tokens],
    ),
    saga.showing(shelf("Stables", null, stables(saga)), (v) =>
      catalogue.pack.animals.map(({ id }) => [clan(v).stock[id] ?? 0, clan(v).pregnant[id] ?? 0]),
    ),
    sides &&
      shelf(
        "Artisan shed",
        "not built yet: either side",
        sides.map((side) => plot(side, saga)),
      ),
  );
}

/**
 * @param {string} id
 * @param {Saga} saga
 * @param {Child[]} buttons
 */
export function card(id, { catalogue, table, player }, buttons = []) {
  const { name, vp, timing, deck, number } = catalogue.occupation[id];
  return h(
    "div",
    { class: classes(`occupation ${timing}`, { spent: player.spent.includes(id) }) },
    h("h4", {}, name, points(vp)),
    h("p", {}, table.texts[id]),
    h("small", {}, `${TIMINGS[timing]} · ${deck.toUpperCase()} ${number}`),
    buttons.length > 0 && h("div", { class: "uses" }, buttons),
  );
}

/**
 * @param {Child | Child[]} content
 * @param {Option | undefined} option
 * @param {Saga} saga
 */
export function action(content, option, { table }) {
  return option && button(content, option.label, () => table.choose(option), "lit");
}

/** @param {Saga} saga */
function harbour(saga) {
  const { player, catalogue, own } = saga;
  const { constants, ships } = catalogue.pack;
  const options = own ? saga.openers : [];
  const moored = player.ships.map(({ kind, ore }, ship) => {
    const { name, berth, ore_slots } = catalogue.ship[kind];
    const hold = Array.from({ length: ore_slots }, (_, slot) =>
      slot < ore ? icon("ore") : h("span", { class: "hollow" }),
    );
    const element = h(
      "div",
      { class: "berth" },
      icon(kind),
      h("small", {}, name),
      h("span", { class: "hold", role: "img", "aria-label": `${name} with ${ore} ore` }, hold),
      action("Arm", offered(options, "arm", { ship }), saga),
      action("Unload", offered(options, "unload", { ship }), saga),
    );
    return { berth, element };
  });
  const berths = Object.entries({
    small: constants.small_berths,
    large: constants.large_berths,
  }).flatMap(([size, count]) => {
    const here = moored.filter(({ berth }) => berth === size);
    return Array.from(
      { length: count },
      (_, place) =>
        here[place]?.element ??
        h(
          "div",
          { class: "berth free", title: `A free ${size} berth` },
          icon(size === "small" ? "whaling_boat" : "knarr"),
        ),
    );
  });
  const yard = ships.map(({ id, name, price }) => {
    const buy = offered(options, "buy_ship", { ship: id });
    const content = `Buy a ${name}: ${price} silver`;
    return (
      action(content, buy, saga) ?? button(content, `${capital(name)}: ${price} silver`, false)
    );
  });
  const gone =
    player.emigrated.length > 0 && `${counted(player.emigrated.length, "ship")} emigrated`;
  return shelf(
    "Harbour",
    gone || "ore aboard helps in whaling and pillaging",
    h("div", { class: "bay" }, berths),
    own && h("div", { class: "yard" }, yard),
  );
}

/** @param {Saga} saga */
function stables({ player: { stock, pregnant }, catalogue }) {
  const herds = catalogue.pack.animals
    .filter(({ id }) => stock[id])
    .map(({ id }) => {
      const herd = ware(catalogue, id, { count: stock[id] });
      if (pregnant[id]) herd.append(h("small", {}, `${pregnant[id]} pregnant`));
      return herd;
    });
  return herds.length > 0 ? herds : h("small", {}, "No animals.");
}

/** @param {Saga} saga */
function scoreSheet({ player }) {
  const rows = Object.entries(player.score).map(([name, score]) =>
    h(
      "div",
      { class: classes("", { nil: score === 0, worse: score < 0 }) },
      h("dt", {}, name),
      h("dd", {}, numeral(score)),
    ),
  );
  return h("dl", { class: "score-sheet" }, rows);
}
