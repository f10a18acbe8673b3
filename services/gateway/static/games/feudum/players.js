/** What each player holds. */

import { classes, h, seatMark, spelled } from "../../shell/kit.js";
import { amount, byId, icon, tally, times } from "./signs.js";

/** @import { Player, Realm } from "./types.js" */

/**
 * The viewer first, then the others in turn order.
 * @param {Realm} realm
 */
export function drawPlayers(realm) {
  const { players } = realm.view;
  return players.map((_, place) => drawPlayer((place + (realm.seat ?? 0)) % players.length, realm));
}

/**
 * The goods and shillings, which most choices depend on.
 * @param {Player} player
 */
export function drawPurse(player) {
  return Object.entries(purseOf(player)).map(([id, count]) => amount(id, count));
}

/** @param {Player} player */
function purseOf({ goods, shillings }) {
  return { ...goods, shilling: shillings };
}

/**
 * All else in a supply, by its symbol.
 * @param {Player} player
 */
export function belongings(player) {
  return {
    marker: player.markers,
    pawn: player.pawns.filter((pawn) => !pawn).length,
    disc: player.discs,
    barrel: player.barrel,
    seal: player.seals,
    writ: player.writ_count,
  };
}

/**
 * @param {number} seat
 * @param {Realm} realm
 */
function drawPlayer(seat, { view, names, desk, pack, showing }) {
  const player = view.players[seat];
  /** @param {(player: Player) => Record<string, number>} counts */
  const counters = (counts) =>
    Object.entries(counts(player)).map(([id, count]) =>
      showing(amount(id, count), (v) => counts(v.players[seat])[id]),
    );
  const extras = [
    ...player.beads.map((value) => icon("bead", value)),
    ...Object.entries(tally([...player.tiles, ...player.vessels])).map(([id, n]) => amount(id, n)),
  ];
  const cards = showing(
    h(
      "span",
      { class: "played" },
      player.pouch &&
        h("span", { title: `${spelled(player.pouch)} on the pouch` }, icon(player.pouch)),
      player.played.map((id) =>
        h("span", { class: "face", title: byId(pack.cards, id).name }, icon(`card-${id}`)),
      ),
      times(player.hand_size, () => h("span", { class: "back" })),
      player.chosen && player.hand_size === 0 && h("small", {}, "has chosen"),
    ),
    ({ players: { [seat]: own } }) => [own.played, own.hand_size, own.chosen, own.pouch],
  );
  const sheet = h(
    "div",
    { class: "estate" },
    h("h3", {}, seatMark(seat), h("span", { class: "name" }, names[seat])),
    h("div", { class: "round" }, view.first === seat && h("small", {}, "Start player"), cards),
    h("div", { class: "goods" }, counters(purseOf)),
    h("div", { class: "goods" }, counters(belongings)),
    extras.length > 0 &&
      showing(h("div", { class: "holdings" }, extras), ({ players: { [seat]: own } }) => [
        own.beads,
        own.tiles,
        own.vessels,
      ]),
  );
  const writs = (player.secrets?.writs ?? []).map((id) => {
    const { name } = byId([...pack.mandates, ...pack.charters], id);
    return desk.explains(h("span", { class: "writ-tag" }, icon("writ"), name), `writ:${id}`, name);
  });
  return h(
    "section",
    { class: classes(`lord seat-${seat}`, { active: view.active === seat }) },
    desk.explains(sheet, `player:${seat}`, `${names[seat]}'s supply`),
    writs.length > 0 && h("div", { class: "holdings" }, writs),
  );
}
