/** What each player has, in words. */

import { counted } from "../../shell/kit.js";
import { facts, list, listed, part } from "../../shell/prose.js";
import { byId, counting, tally, words } from "./signs.js";
import { piecesOf } from "./sites.js";

/** @import { Reason, Sight, Stock } from "./types.js" */

/**
 * The viewer first, then the others in turn order.
 * @param {Sight} sight
 */
export function describePlayers(sight) {
  const { players } = sight.view;
  return players.map((_, place) => player((place + (sight.seat ?? 0)) % players.length, sight));
}

/**
 * `{iron: 2, wood: 0, ship: 1}` as "2 iron and 1 ship".
 * @param {Stock} stock
 */
export function heap(stock, none = "none") {
  const heaps = Object.entries(stock).filter(([, count]) => count > 0);
  return heaps.length > 0 ? listed(heaps.map(([id, count]) => counting(id, count))) : none;
}

/** @param {string[]} ids */
export function things(ids) {
  return heap(tally(ids));
}

/**
 * What follows the description of something that cannot be used.
 * @param {Reason | null} barred
 */
export function reason(barred) {
  return barred ? ` Not now. ${barred.text}` : "";
}

/**
 * @param {number} seat
 * @param {Sight} sight
 */
function player(seat, { view, seat: viewer, names, pack, texts }) {
  const own = view.players[seat];
  const { secrets } = own;
  /** @param {string[]} ids */
  const cards = (ids) => ids.length > 0 && listed(ids.map((id) => byId(pack.cards, id).name));
  /** @param {"ruler" | "serf"} role */
  const places = (role) =>
    listed(pack.locations.flatMap(({ id, name }) => (view.sites[id][role] === seat ? name : [])));
  const pieces = piecesOf({ view, seat: null, plan: undefined })
    .filter(({ owner }) => owner === seat)
    .map(({ character, numeral, location, vessel, drunk }) =>
      [
        drunk && "drunk",
        words(character),
        numeral,
        `at ${byId(pack.locations, location).name}`,
        vessel && `aboard a ${words(vessel)}`,
      ]
        .filter(Boolean)
        .join(" "),
    );
  const writs = [...(secrets?.writs ?? []), ...(secrets?.drawn ?? [])].map((id) => {
    const { name } = byId([...pack.mandates, ...pack.charters], id);
    const charter = secrets?.charters.find((each) => each.id === id);
    const drawn = secrets?.drawn.includes(id) ? ", just drawn" : "";
    return `${name}${drawn}. ${texts[id]}${charter ? ` It would score ${charter.vp} now.` : ""}`;
  });
  const sealed = own.chosen && own.hand_size === 0;
  return part(
    seat === viewer ? "You" : names[seat],
    facts({
      Points: `${own.vp}`,
      Chosen: sealed && (cards(secrets?.selection?.cards ?? []) || "in secret"),
      Hand: own.hand_size > 0 && (cards(secrets?.hand ?? []) || counted(own.hand_size, "card")),
      Played: cards(own.played),
      "On the pouch": own.pouch ?? secrets?.selection?.pouch,
      "On the map": listed(pieces),
      Rules: places("ruler"),
      "Serf at": places("serf"),
      Goods: heap(own.goods),
      Wine: own.barrel,
      Shillings: own.shillings,
      Markers: own.markers,
      "Pawns in the supply": own.pawns.filter((pawn) => !pawn).length,
      "Free discs": own.discs,
      Seals: own.seals,
      Beads: own.beads.length > 0 && `worth ${listed(own.beads.map(String))}`,
      Tiles: own.tiles.length > 0 && listed(own.tiles.map(words)),
      Vessels: own.vessels.length > 0 && things(own.vessels),
      Writs: own.writ_count,
    }),
    list(writs),
  );
}
