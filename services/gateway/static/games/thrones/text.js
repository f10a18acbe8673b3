/** The war in words: what is going on, the viewer's house, the others, then the rest of the map. */

import { counted } from "../../shell/kit.js";
import { facts, list, listed, part, table } from "../../shell/prose.js";
import { inOrder } from "./cards.js";
import { describeCombat } from "./combat-text.js";
import { standing } from "./display.js";
import * as words from "./words.js";

/** @import { Area, Display, House, Move, Placement, War } from "./types.js" */

/** @param {War} war */
export function describe(war) {
  const { view, pack, own, name } = war;
  const { orders } = standing(war);
  const houses = [...(own ? [own] : []), ...view.houses.filter((each) => each !== own)];
  const free = pack.areas.filter(({ id }) => !view.areas[id].controller && isOpen(war, id));
  const closed = pack.areas.filter(({ id }) => !isOpen(war, id)).map(({ id }) => name(id));
  return [
    part(
      `Round ${Math.max(1, view.round)} of ${pack.constants.rounds.value}`,
      matter(war),
      drafted(war),
      describeCombat(war),
    ),
    ...houses.map((each) => house(war, each, orders)),
    influence(war),
    omens(war),
    part(
      "The rest of the map",
      areas(war, "Areas that nobody holds", free, orders),
      facts({ Impassable: listed(closed, "") }),
    ),
  ];
}

/** @param {War} war */
function matter(war) {
  const { view, name, own } = war;
  const { step, plea } = view;
  const auction = words.auctionOf(war);
  const capture = step?.type === "capturing" && words.captureOf(war, step);
  const bids = auction?.bidders.map(({ house, bid }) => `${war.who(house)}: ${bid}`);
  return [
    facts({
      Now: words.phaseOf(war),
      Resolving: step?.cause && words.cardOf(war, step.cause, own?.id),
      "Banned orders": listed(view.banned.map(name), ""),
      Port: capture && capture.join(". "),
      "Asking for support":
        plea &&
        `${war.who(plea.house)}, from ${name(plea.origin)} against the neutral force in ${name(plea.area)}`,
      "Support given from": plea && listed(plea.support.map(name), ""),
    }),
    auction && part(auction.title, list(bids ?? [])),
    cards(war, "Objectives to be shared out", view.objective_pool, own?.id),
  ];
}

/**
 * What the open draft has gathered, which the picture shows on the map.
 * @param {War} war
 */
function drafted({ drafts, name }) {
  /** @type {Record<string, (Placement & Move)[]>} Each item has the fields of its own list. */
  const { orders = [], moves = [], recruits = [], units = [] } = drafts.at(-1)?.command ?? {};
  return part(
    "Your move so far",
    list([
      ...orders.map(({ area, order }) => order && `${name(order)} in ${name(area)}`),
      ...moves.map(({ unit, to }) => `A ${name(unit)} to ${name(to)}`),
      ...recruits.map(({ unit, to }) => `A new ${name(unit)} in ${name(to)}`),
      ...units.map(({ unit, area }) => `A ${name(unit)} in ${name(area)}`),
    ]),
  );
}

/**
 * @param {War} war
 * @param {House} house
 * @param {Display["orders"]} orders
 */
function house(war, house, orders) {
  const { view, pack, name } = war;
  const { id, seat, secrets, special_objective: special } = house;
  const leader = seat === null ? "" : seat === war.seat ? ", yours" : `, led by ${war.names[seat]}`;
  const reserve = Object.entries(house.reserve).flatMap(([unit, n]) => Array(n).fill(unit));
  const objectives = [...(special ? [special] : []), ...(secrets?.objectives ?? [])];
  const held = pack.areas.filter((area) => view.areas[area.id].controller === id);
  const sealed = secrets?.sealed;
  return part(
    `House ${name(id)}${leader}`,
    facts({
      [special ? "Points" : "Castles and strongholds"]:
        `${house.score} of ${pack.constants.points_to_win.value}`,
      Power: `${house.power} available, ${house.power_pool} in the pool`,
      Supply: `${house.supply}, for armies of up to ${house.army_limits.join(", ")}`,
      Armies: house.armies.join(", ") || "none",
      "Starred orders allowed": house.stars,
      Reserve: words.unitsOf(war, reserve) || "none",
      "Secret objectives": special && house.objectives_held,
      "Sealed bid": view.step?.type === "bidding" && sealed?.bid,
      "Sealed card": sealed?.card && name(sealed.card),
      "Set aside": listed(sealed?.objectives.map(name) ?? [], ""),
    }),
    areas(war, `Areas that ${name(id)} holds`, held, orders),
    part(
      `${name(id)}’s objectives`,
      list(
        objectives.map((each) => words.cardOf(war, each.id, id) + (each.met ? " Met now." : "")),
      ),
    ),
    cards(war, `${name(id)} has scored`, house.scored, id),
    cards(war, `${name(id)}’s hand`, inOrder(war, house.hand)),
    cards(war, `${name(id)}’s discards`, inOrder(war, house.discards)),
  );
}

/**
 * @param {War} war
 * @param {string} caption
 * @param {Area[]} among
 * @param {Display["orders"]} orders
 */
function areas(war, caption, among, orders) {
  const rows = among.map((area) => {
    const order = orders[area.id]?.order;
    const neighbours = area.adjacent.filter((id) => isOpen(war, id));
    return [
      war.name(area.id),
      words.standingIn(war, area.id).join(", ") || "none",
      order === "hidden" ? "face down" : order ? war.name(order) : "none",
      [area.type, ...words.printedIn(war, area)].join(", "),
      neighbours.map(war.name).join(", "),
    ];
  });
  return table(caption, ["Area", "Pieces", "Order", "Kind", "Borders"], rows);
}

/** @param {War} war */
function influence({ view, name, who }) {
  const used = { throne: false, blade: view.blade_used, raven: view.raven_used };
  const tracks = words.TRACKS.map(([track, token, title]) => {
    const holder = `${who(view.tracks[track][0])} has the ${token}`;
    const spent = used[token] ? ", which is used" : "";
    return [title, `${view.tracks[track].map(name).join(", ")}. ${holder}${spent}.`];
  });
  return part("Influence, highest first", facts(Object.fromEntries(tracks)));
}

/** @param {War} war */
function omens(war) {
  const { westeros, wildlings, wildling_deck, last_wildling_card } = war.view;
  const decks = westeros.map(({ size, discards, pending }, deck) => {
    const earlier = discards.slice(0, -1).map(war.name);
    const told = [
      words.cardOf(war, discards.at(-1)),
      pending && "Not yet resolved.",
      `${counted(size, "card")} left.`,
      earlier.length > 0 && `Drawn before: ${earlier.join("; ")}.`,
    ];
    return [`Deck ${words.DECKS[deck]}`, told.filter(Boolean).join(" ")];
  });
  const unseen = war.pack.wildling_cards.filter(({ id }) => !wildling_deck.includes(id));
  return part(
    "Westeros cards and wildlings",
    facts({
      ...Object.fromEntries(decks),
      Wildlings: `strength ${wildlings}. They attack at ${war.pack.constants.wildlings_attack_at.value}.`,
      "On top of their deck": words.cardOf(war, wildling_deck[0]),
      "Their last attack": words.cardOf(war, last_wildling_card),
      "Not yet seen": listed(unseen.map(({ id }) => war.name(id))),
    }),
  );
}

/**
 * @param {War} war
 * @param {string} title
 * @param {string[]} ids
 * @param {string} [house]
 */
function cards(war, title, ids, house) {
  return part(title, list(ids.map((id) => words.cardOf(war, id, house))));
}

/**
 * @param {War} war
 * @param {string} id
 */
function isOpen({ view }, id) {
  return !view.areas[id].impassable;
}
