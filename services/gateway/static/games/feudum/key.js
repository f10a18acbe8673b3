/** Every sign of the board, with its name. */

import { h, seatShape, spelled, svg } from "../../shell/kit.js";
import { MODES, drawSample } from "./routes.js";
import { emblem, icon, shield, sprite } from "./signs.js";

/** @import { Sign, SignGroup } from "../../shell/types.js" */
/** @import { Sight } from "./types.js" */

/** @type {Record<string, string>} */
const MEANINGS = {
  saltpeter: "buys a fifth card, and adds to an attack",
  sulfur: "plays two cards in a row, or becomes wine",
  iron: "makes a farm a town",
  wood: "makes an outpost a farm",
  food: "brings in a pawn, and feeds it",
  outpost: "lets its ruler Explore",
  farm: "lets its ruler Harvest",
  town: "lets its ruler Tax",
  feudum: "gives stars in the guild whose crest it bears",
  road: "for any pawn",
  ferry: "runs only while no vessel is for sale",
};
/** @type {Record<string, string>} */
const YIELDS = { target: "targets", shilling: "shillings" };
const VESSEL = "and its routes; above a location, it lies there or carries a pawn";

/**
 * @param {Sight} sight
 * @returns {SignGroup[]}
 */
export function key({ pack, view, seat }) {
  const own = seat ?? 0;
  /** @type {(id: string, name?: string, meaning?: string) => Sign} */
  const sign = (id, name = spelled(id), meaning = MEANINGS[id]) => ({
    picture: h("span", { class: `keyed seat-${own}` }, icon(id)),
    name,
    meaning,
  });
  const marker = (y = 50) => shield(own, 50, y, 72);
  const crown = svg("g", { class: "crown" }, sprite("noble", 50, 18, 42));
  const pawn = svg("g", { class: "pip", transform: "translate(50 50) scale(0.6)" }, seatShape(own));
  return [
    {
      title: "In a player's supply",
      signs: [
        ...pack.goods.map(({ id }) => sign(id)),
        sign("shilling", "Shillings", "pay for trades"),
        sign("marker", "Markers", "for Influence and for ranks"),
        sign("pawn", "Pawns", "that are not on the map"),
        sign("disc", "Discs", "for the voyage, military service and reeves"),
        sign("barrel", "Wine", "feeds a pawn for two rounds"),
        sign("seal", "Seals", "found a feudum, or make a charter score"),
        sign("writ", "Writs", "secret mandates and charters"),
        sign("bead", "Bead", "adds its number to a harvest"),
      ],
    },
    {
      title: "Locations",
      signs: [
        ...["outpost", "farm", "town", "feudum"].map((id) => sign(id)),
        { picture: drawn(marker(62), crown), name: "Ruler", meaning: "on the left, with a crown" },
        {
          picture: drawn(marker()),
          name: "Subject or serf",
          meaning: "below the ruler, or on the right",
        },
        {
          picture: drawn(sprite("seal", 28, 68, 56), marker()),
          name: "Royal Immunity",
          meaning: "this marker cannot be starved",
        },
        {
          picture: h("span", { class: "keyed" }, icon("tile", "II")),
          name: "Region tiles",
          meaning: "the epoch of the top one",
        },
      ],
    },
    {
      title: "Landscapes, on the map or as tiles in a supply",
      signs: [
        ...pack.landscapes.map(({ id, resource }) =>
          sign(id, spelled(id), `yields ${YIELDS[resource] ?? resource}`),
        ),
        sign("target", "Target", "its taker gains a marker"),
      ],
    },
    {
      title: "Pieces, and the guilds of the same names",
      signs: [
        ...[...view.guilds.map(({ id }) => id), "behemoth", "sea_serpent"].map((id) => ({
          picture: emblem(id, own),
          name: spelled(id),
        })),
        { picture: drawn(pawn), name: "Its owner", meaning: "in the corner" },
        sign("wine", "Drunk", "no use in a fight"),
      ],
    },
    {
      title: "Routes",
      signs: Object.entries(MODES).map(([mode, name]) => ({
        picture: drawSample(mode),
        name,
        meaning: MEANINGS[mode] ?? VESSEL,
      })),
    },
    {
      title: "In the guilds and on the tracks",
      signs: [
        sign("star", "Stars", "the most make the master"),
        sign(
          "vp",
          "Veneration points",
          "on a push or a pull, the most that it scores now; with a question mark, a bead decides",
        ),
        sign("disc", "Reeve", "beside a player's stars"),
        sign("wine", "Feast", "for wine, you may do this push or pull"),
        sign("chicken", "Chickens", "their beads score for the farmers' pull and the monks' push"),
        sign("bag", "Farmer's purse", "the farmers' push pays it out"),
        sign("coffer", "Church coffer", "the monks' push pays it out"),
        sign("krud", "Krud", "refills the knights' rows"),
        sign("peak", "Epic voyage", "a space; one with a writ draws writs"),
      ],
    },
    {
      title: "Cards",
      signs: [
        ...pack.cards.map(({ id, name }) => sign(`card-${id}`, name)),
        { picture: h("span", { class: "warning" }, "!"), name: "No use yet" },
        {
          picture: h("span", { class: `played seat-${own}` }, h("span", { class: "back" })),
          name: "Still in hand",
        },
      ],
    },
  ];
}

/** @param {SVGElement[]} parts */
function drawn(...parts) {
  return svg("svg", { class: "picture", viewBox: "0 0 100 100" }, parts);
}
