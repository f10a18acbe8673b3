/** The game in words: what is going on, the viewer's things, the rivals', the land and the guilds. */

import { counted, spelled } from "../../shell/kit.js";
import { facts, list, listed, part, table } from "../../shell/prose.js";
import { byId, words } from "./signs.js";
import { pieceName, piecesOf } from "./sites.js";
import { describeGuilds } from "./text-guilds.js";
import { describePlayers, heap, reason, things } from "./text-players.js";
import { progress } from "./tracks.js";

/** @import { Sight } from "./types.js" */

/** @param {Sight} sight */
export function describe(sight) {
  if (sight.view.players.length === 0) return [];
  return [now(sight), ...describePlayers(sight), land(sight), describeGuilds(sight), tracks(sight)];
}

/** @param {Sight} sight */
function now(sight) {
  const { view, names, pack, texts, seat } = sight;
  const { step } = view;
  const next = progress(sight);
  const where = (/** @type {string} */ id) => byId(pack.locations, id).name;
  const fight = step?.assault;
  const cards = (view.players[seat ?? -1]?.secrets?.cards ?? []).map((card) => {
    const ability = pack.abilities.find((each) => view.advanced && each.card === card.id);
    const special = ability && ` ${ability.name}: ${texts[ability.id]}`;
    const does = `${byId(pack.cards, card.id).name}: ${texts[card.id]}${reason(card.barred)}`;
    return special && !card.barred ? does + special + reason(card.ability_barred) : does;
  });
  return part(
    "Now",
    facts({
      Epoch: `${view.epoch}, ${view.round ? `round ${view.round}` : "set-up"}`,
      "Next dawn": next && `${next.showing} of ${counted(next.needed, "stack")} ready`,
      "Start player": names[view.first],
      Turn: view.active !== null && names[view.active],
      Attack:
        fight &&
        `${names[fight.attacker]} with ${fight.attack} against ${names[fight.defender]} with ${fight.defence}, at ${where(fight.location)}`,
      Starving:
        step?.location &&
        `${names[step.attacker ?? -1]} against ${names[step.victim ?? -1]}'s ${step.marker} at ${where(step.location)}`,
      Harvest: step?.goods && things(step.goods),
    }),
    part("Your cards", list(cards)),
  );
}

/** @param {Sight} sight */
function land(sight) {
  const { view, pack } = sight;
  const regions = pack.regions.map(({ id, name }) =>
    table(
      view.stacks[id] < pack.epochs.length
        ? `${name}, with a tile of epoch ${view.stacks[id]} on top`
        : `${name}, with no tile left`,
      ["Location", "Markers", "Standing or lying there", "Routes"],
      pack.locations.filter(({ region }) => region === id).map((each) => location(each, sight)),
    ),
  );
  return part("The map", facts({ Ferries: view.ferries_open ? "running" : "closed" }), regions);
}

/**
 * @param {Sight["pack"]["locations"][number]} location
 * @param {Sight} sight
 */
function location({ id, name, start }, sight) {
  const { view, pack, names } = sight;
  const { kind, guild, ruler, serf, subject, immune, goods, landscape, produce, vessels } =
    view.sites[id];
  const sealed = (/** @type {string} */ marker) => (immune.includes(marker) ? " on a seal" : "");
  const markers = [
    ruler !== null && `${names[ruler]} rules`,
    subject && `a subject${sealed("subject")} supports them`,
    serf !== null && `${names[serf]} is serf${sealed("serf")}`,
  ];
  const resource = landscape && byId(pack.landscapes, landscape).resource;
  const there = [
    ...piecesOf({ view, seat: null, plan: undefined })
      .filter((piece) => piece.location === id)
      .map((piece) => pieceName(piece, names)),
    ...vessels.map((vessel) => `an empty ${words(vessel)}`),
    heap(goods, ""),
    resource && `the ${words(landscape)} with ${heap({ [resource]: produce }, "nothing")}`,
  ];
  const routes = pack.routes.filter(({ a, b }) => a === id || b === id);
  const ways = [...new Set(routes.map(({ mode }) => mode))].map((mode) => {
    const ends = routes.filter((each) => each.mode === mode).map(({ a, b }) => (a === id ? b : a));
    return `${spelled(mode)} to ${listed(ends.map((end) => byId(pack.locations, end).name))}.`;
  });
  return [
    `${name}, ${guild ? `${guild} ` : ""}${kind}${start ? ", a start" : ""}`,
    listed(markers.flatMap((each) => each || [])),
    there.filter(Boolean).join("; ") || "nothing",
    ways.join(" "),
  ];
}

/** @param {Sight} sight */
function tracks({ view, pack, names }) {
  /** @param {(player: Sight["view"]["players"][number]) => boolean} there */
  const discs = (there) => listed(names.filter((_, seat) => there(view.players[seat])));
  const categories = new Set(view.players.flatMap(({ points }) => Object.keys(points)));
  const needs = pack.epochs.slice(1).map(({ epoch, stacks }) => {
    const state = epoch === pack.epochs.length ? "empty" : "showing it";
    return `epoch ${epoch} with ${counted(stacks, "stack")} ${state}`;
  });
  return part(
    "The tracks",
    facts({
      Dawns: listed(needs),
      "In the bag": heap(view.bag),
      "Seals in the pile": view.pile_size,
      "Writs in the deck": view.writ_deck_size,
      "Vessels yet to be invented": things(view.spare_vessels),
    }),
    table(
      "The epic voyage",
      ["Space", "VP if foremost", "VP if behind", "Discs"],
      pack.voyage.map(({ space, vp_leading, vp_trailing, draws_writs }) => [
        `Space ${space}${draws_writs ? ", with a writ" : ""}`,
        vp_leading,
        vp_trailing,
        discs(({ voyage }) => voyage === space),
      ]),
    ),
    table(
      "Military service",
      ["Space", "VP lost without it", "At dawns", "Discs"],
      pack.numbers.military_penalties.map((penalty, place) => [
        `Space ${place + 1}`,
        penalty,
        listed(pack.epochs.flatMap((each) => (each.military_due > place ? `${each.epoch}` : []))),
        discs(({ military }) => military > place),
      ]),
    ),
    table(
      "Points",
      ["For", ...names],
      [...categories].map((each) => [each, ...view.players.map((n) => `${n.points[each] ?? 0}`)]),
    ),
  );
}
