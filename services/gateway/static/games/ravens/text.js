/** The race in words: the viewer's cards and way first, then the rival's, then the track. */

import { counted } from "../../shell/kit.js";
import { facts, list, listed, part, table, tally } from "../../shell/prose.js";
import { spelled } from "../../shell/words.js";
import { terrainName } from "./art.js";

/** @import { CardId, Pack, Race, Side, View } from "./types.js" */

/**
 * @param {Race} scene
 * @param {Pack} pack
 */
export function describe(scene, pack) {
  const { view, seat, names } = scene;
  const turnedUp = view.revealed?.faces.map((face) => terrainName(pack, face));
  const removed = view.players
    .flatMap(({ touched }) => touched)
    .filter((id) => typeof id === "number" && view.track.slots.every(({ number }) => number !== id))
    .map((number) => `card ${number}`);
  return [
    ...(seat === 1 ? [1, 0] : [0, 1]).map((each) => player(each, scene, pack)),
    part(
      "The track",
      facts({
        "Turned up for a loop": turnedUp && listed(turnedUp),
        "Just removed by Loki": removed.length > 0 && listed(removed),
        Race: view.race > 1 && `${view.race}, after a tie`,
        "First player": names[view.first],
        "Land deck": counted(view.land_deck, "card"),
      }),
      line(scene, pack),
      loops(scene, pack),
    ),
  ];
}

/**
 * @param {number} seat
 * @param {Race} scene
 * @param {Pack} pack
 */
function player(seat, scene, pack) {
  const { view, seat: viewer, names } = scene;
  const own = view.players[seat];
  const cards = (/** @type {string[]} */ ids) => tally(ids.map((id) => cardName(id, pack)));
  const left = view.path.length - own.flown;
  return part(
    `${own.raven}, ${seat === viewer ? "your raven" : `flown by ${names[seat]}`}`,
    facts({
      Where: own.finished
        ? "home with Odin"
        : `${place(own.at, names)}, with ${counted(left, "space")} to go`,
      Hand: own.hand
        ? cards(own.hand)
        : `${counted(own.flight_in_hand, "flight card")} and ${counted(own.loki_in_hand, "Loki card")}`,
      "Flight pile": counted(own.flight_pile, "card"),
      "Loki pile": counted(own.loki_pile, "card"),
      Played: cards(own.discard),
      "Loki cards gone": own.spent.length > 0 && cards(own.spent),
      "Latest flight": own.visited.length > 0 && `from ${place(own.visited[0], names)}`,
    }),
    !own.finished &&
      part(`${names[seat]}'s way ahead`, list(runs(seat, scene, pack), { ordered: true })),
  );
}

/**
 * Each run of one terrain takes one flight card.
 * @param {number} seat
 * @param {Race} scene
 * @param {Pack} pack
 */
function runs(seat, { view, names }, pack) {
  const ahead = (seat ? view.path.toReversed() : view.path).slice(view.players[seat].flown);
  const starts = [...ahead.keys()].filter((at) => ahead[at].terrain !== ahead[at - 1]?.terrain);
  return starts.map((start, order) => {
    const run = ahead.slice(start, starts[order + 1]);
    const end = place(run[run.length - 1].address, names);
    return `${terrainName(pack, run[0].terrain)}: ${counted(run.length, "space")}, to ${end}`;
  });
}

/**
 * @param {Race} scene
 * @param {Pack} pack
 */
function line(scene, pack) {
  const { view, names } = scene;
  const rows = view.track.slots.map(({ number, faces, shift, top }) => [
    `Card ${number}`,
    space(`a${number}`, scene, pack),
    space(`b${number}`, scene, pack),
    [
      shift && `Slid toward ${sideName(shift, names)}${top === "slid" ? ", over a loop" : ""}.`,
      shift && !top && `${terrainName(pack, faces[shift === "a" ? 0 : 1])} sticks out, unused.`,
      top === "loop" && "Partly under a loop.",
      byLoki(number, view),
    ]
      .filter(Boolean)
      .join(" "),
  ]);
  const columns = ["Land card", sideName("a", names), sideName("b", names), "Notes"];
  return table("The line, from Odin's hall to the far end", columns, rows);
}

/**
 * @param {Race} scene
 * @param {Pack} pack
 */
function loops(scene, pack) {
  const { view, names } = scene;
  const rows = view.track.loops.flatMap(({ side, west, east, cards }) =>
    cards.map((_, ring) => [
      `Loop card ${ring + 1} at ${west} and ${east}, on ${sideName(side, names)}`,
      ...[west, east].map((anchor) => space(`${side}${anchor}.${ring + 1}`, scene, pack)),
      byLoki(`${side}${west}.${ring + 1}`, view),
    ]),
  );
  return table("Loops", ["Loop card", "Nearer the hall", "Nearer the far end", "Notes"], rows);
}

/**
 * @param {string} address
 * @param {Race} scene
 * @param {Pack} pack
 */
function space(address, { view: { path, players }, names }, pack) {
  const terrain = path.find((each) => each.address === address)?.terrain;
  if (!terrain) return "A gap";
  const ravens = players.flatMap(({ at }, seat) =>
    at === address ? `${names[seat]}'s raven` : [],
  );
  return terrainName(pack, terrain) + (ravens.length > 0 ? `, with ${listed(ravens)}` : "");
}

/**
 * @param {CardId} card
 * @param {View} view
 */
function byLoki(card, { players }) {
  return players.some(({ touched }) => touched.includes(card)) && "Just changed by Loki.";
}

/**
 * `a5.1` as "loop card 1 beside card 5 on Astrid's side".
 * @param {string} address
 * @param {string[]} names
 */
function place(address, names) {
  if (address === "start") return "the start";
  const [number, ring] = address.slice(1).split(".");
  const side = sideName(/** @type {Side} */ (address[0]), names);
  return `${ring ? `loop card ${ring} beside ` : ""}card ${number} on ${side}`;
}

/**
 * @param {Side} side
 * @param {string[]} names
 */
function sideName(side, names) {
  return `${names[side === "a" ? 0 : 1]}'s side`;
}

/**
 * @param {string} id
 * @param {Pack} pack
 */
function cardName(id, pack) {
  const flight = pack.flight_cards.find((card) => card.id === id);
  if (flight) return terrainName(pack, flight.terrain);
  const tricks = pack.loki_cards.find((card) => card.id === id)?.tricks ?? [];
  return tricks.map(spelled).join("/");
}
