/** The game in words: the round, the viewer's clan, the action board, the supply, the rivals. */

import { capital, counted, numeral } from "../../shell/kit.js";
import { facts, list, listed, part, table } from "../../shell/prose.js";
import { EXTRAS } from "./space.js";
import { GAP } from "./banquet.js";
import { reading } from "./choices.js";
import { phaseOf } from "./header.js";
import { total } from "./outcome.js";
import { bounds, spotName } from "./shapes.js";
import { outlookOf } from "./supply.js";
import { survey } from "./survey.js";

/** @import { Scene } from "../../shell/types.js" */
/** @import { Dish, Saga, View } from "./types.js" */

/** @typedef {Scene<View> & Pick<Saga, "table" | "catalogue" | "planner" | "banquet">} Telling */

/** @param {Telling} telling */
export function describe(telling) {
  const { view, seat } = telling;
  const rivals = [...view.players.keys()].filter((each) => each !== seat);
  return [
    round(telling),
    seat !== null && clan(seat, telling),
    actions(telling),
    supply(telling),
    ...rivals.map((each) => clan(each, telling)),
    goods(telling),
  ];
}

/** @param {Telling} telling */
function round({ view, names, catalogue }) {
  const harvests = catalogue
    .harvests(view.rounds)
    .filter(({ round, crops }) => round > view.round && crops.length > 0)
    .map(({ round, crops }) => `round ${round}, ${listed(crops.map((id) => catalogue.name(id)))}`);
  return part(
    `Round ${view.round} of ${view.rounds}`,
    facts({
      Phase: phaseOf(view),
      Turn: view.active !== null && names[view.active],
      "Start player": names[view.first],
      "Harvests to come": harvests.join("; "),
    }),
  );
}

/**
 * @param {number} seat
 * @param {Telling} telling
 */
function clan(seat, telling) {
  const { view, names, catalogue, planner, banquet } = telling;
  const [player, own] = [view.players[seat], seat === telling.seat];
  const { stock, deciding } = player;
  const { resources, weapons, artisan_tiles } = catalogue.pack;
  const held = resources.toReversed().map(({ id }) => [id, stock[id] ?? 0]);
  const ships = player.ships.map(
    ({ kind, ore }) => catalogue.name(kind) + (ore > 0 ? ` with ${ore} ore` : ""),
  );
  const titles = player.boards.map(({ board }, place) => {
    const twins = [...player.boards.keys()].filter((each) => player.boards[each].board === board);
    return catalogue.name(board) + (twins.length > 1 ? ` ${twins.indexOf(place) + 1}` : "");
  });
  const plans = own && telling.live;
  const planned = planner.tiles
    .filter(({ board, item }) => titles[board] && stock[item])
    .map(
      ({ board, item, cells }) => `${catalogue.name(item)} on ${titles[board]}, ${spotName(cells)}`,
    );
  const points = Object.entries(player.score).filter(([, each]) => each !== 0);
  const sides = artisan_tiles.find(({ id }) => id === player.artisan_tile)?.sides ?? [];
  return part(
    own ? "Your clan" : `${names[seat]}'s clan`,
    facts({
      "Free Vikings": player.thing + (player.passed && view.phase === "actions" ? ", passed" : ""),
      "Deciding on":
        (deciding?.card && catalogue.occupation[deciding.card].name) ||
        (deciding?.space && catalogue.space[deciding.space].name),
      Roll: deciding?.roll && `${deciding.roll.face}. ${reading(deciding.roll)}`,
      Resources: catalogue.words(Object.fromEntries(held)),
      Weapons: listed(
        weapons.flatMap(({ id, name }) => (stock[id] ? counted(stock[id], name) : [])),
      ),
      Goods: listed(
        catalogue.tilesIn(stock).map((item) => `${stock[item]} ${catalogue.hued(item)}`),
      ),
      Pregnant: Object.keys(player.pregnant).length > 0 && catalogue.words(player.pregnant),
      Ships: listed(ships),
      Emigrated: listed(
        player.emigrated.map((kind) => catalogue.name(kind)),
        "",
      ),
      Income: player.income,
      Feast: player.feast_due ? `${counted(player.open_cells, "cell")} to cover` : "served",
      "The last feast": menu(player.feast, telling),
      "Planned feast": plans && player.feast_due && menu(banquet.dishes, telling),
      "Planned tiles": plans && planned.join("; "),
      "Occupations in hand": player.hand_size,
      "Point tokens": listed(player.tokens.map(String), ""),
      Score: `${numeral(total(player))} (${points.map(([name, each]) => `${name} ${numeral(each)}`).join(", ")})`,
    }),
    part("Hand", cards(player.hand ?? [], [], telling)),
    part("Occupations played", cards(player.played, player.spent, telling)),
    player.boards.map((board, place) => survey(catalogue, titles[place], board, view.norwegians)),
    part(
      "Artisan shed, not built yet: either side",
      sides.map((id) => empty(id, telling)),
    ),
  );
}

/**
 * @param {Dish[]} dishes
 * @param {Telling} telling
 */
function menu(dishes, { catalogue }) {
  const words = dishes.map(({ item, width }) =>
    item === GAP.item ? "a gap" : `${catalogue.name(item)} over ${counted(width, "cell")}`,
  );
  return words.join(", ");
}

/**
 * @param {string[]} ids
 * @param {string[]} spent
 * @param {Telling} telling
 */
function cards(ids, spent, { catalogue, table }) {
  const lines = ids.map((id) => {
    const { name, vp } = catalogue.occupation[id];
    return `${name} (${counted(vp, "point")}${spent.includes(id) ? ", used" : ""}). ${table.texts[id]}`;
  });
  return list(lines);
}

/**
 * @param {string} board
 * @param {Telling} telling
 */
function empty(board, { catalogue, view }, note = "") {
  return survey(catalogue, catalogue.name(board) + note, { board }, view.norwegians);
}

/** @param {Telling} telling */
function actions({ view, names, catalogue, table: { texts } }) {
  const spaces = catalogue.pack.spaces.filter(({ id }) => view.spaces.includes(id));
  const columns = [...new Set(spaces.map(({ column }) => column))].sort().map((column) => {
    const rows = spaces
      .filter((space) => space.column === column)
      .map(({ id, name }) => {
        const crew = view.occupied[id];
        return [
          name,
          crew ? `${names[crew.seat]}, ${counted(crew.vikings, "Viking")}` : "Nobody",
          texts[id],
        ];
      });
    const cost = column < 5 ? counted(column, "Viking") : "1 or 2 Vikings";
    const caption = `Column ${column}: ${cost}. ${EXTRAS.get(column)?.[1] ?? ""}`.trim();
    return table(caption, ["Space", "Taken by", "What it does"], rows);
  });
  return part("Action spaces", columns);
}

/** @param {Telling} telling */
function supply(telling) {
  const { view, catalogue } = telling;
  const strips = view.strips.map(
    ({ items }, place) =>
      `Strip ${place + 1}: ${items.map((item) => catalogue.words(item)).join(", ")}`,
  );
  const islands = view.islands.map((island) => {
    const silver = island.silver > 0 && `with ${island.silver} silver`;
    const { reach, turning } = outlookOf(island, telling);
    return empty(island.board, telling, `: ${[reach, silver, turning].filter(Boolean).join(", ")}`);
  });
  const tiles = view.special_tiles.map((id) => {
    const { name, sword, price, forgeable } = catalogue.special[id];
    const terms = [sword ?? "No loot", price ?? "Not for sale", forgeable ? "Yes" : "No"];
    return [capital(name), shape(id, telling), ...terms];
  });
  return part(
    "Supply",
    facts({
      "Occupations to draw": view.occupation_pile,
      "Weapons to draw": view.weapon_pile,
      "Next point token": view.top_token,
      "Mountain strips to come": view.strips_left,
    }),
    part("Mountains, front first", list(strips)),
    part("Islands", islands),
    table("Special tiles", ["Tile", "Shape", "Loot value", "Price", "Can be forged"], tiles),
    part(
      "Buildings",
      Object.entries(view.buildings).map(([id, left]) => empty(id, telling, `: ${left} left`)),
    ),
  );
}

/** @param {Telling} telling */
function goods(telling) {
  const { view, catalogue } = telling;
  const rows = catalogue.pack.goods
    .filter(({ set }) => view.norwegians || set === "base")
    .map(({ id, name, colour, upgrades_to }) => [
      capital(name),
      colour,
      shape(id, telling),
      upgrades_to ? catalogue.name(upgrades_to) : "nothing",
    ]);
  return part("Goods", table("Every good", ["Good", "Colour", "Shape", "Upgrades to"], rows));
}

/**
 * @param {string} item
 * @param {Telling} telling
 */
function shape(item, { catalogue }) {
  const cells = catalogue.shape(item);
  const { width, height } = bounds(cells);
  return cells.length === width * height ? `${width} by ${height}` : `cells ${spotName(cells)}`;
}
