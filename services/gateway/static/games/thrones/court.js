/** The round, the Westeros cards, the wildlings and the three influence tracks. */

import { classes, h } from "../../shell/kit.js";
import { arms, count, icon } from "./art.js";
import { drawCard, lookCloser, shelf } from "./cards.js";
import { playerOf } from "./houses.js";
import { DECKS, TRACKS, auctionOf, captureOf, phaseOf } from "./words.js";

/** @import { War } from "./types.js" */

/**
 * The strip over the map.
 * @param {War} war
 */
export function drawHerald(war) {
  const { view, pack } = war;
  const { rounds, wildlings_attack_at } = pack.constants;
  const omens = view.westeros.flatMap(({ discards, pending }, deck) =>
    discards.slice(-1).map((id) =>
      war.showing(
        h(
          "button",
          {
            class: classes("omen", { pending }),
            "data-key": DECKS[deck],
            onclick: () => showDecks(war),
          },
          h("small", {}, DECKS[deck]),
          h("span", {}, war.name(id)),
        ),
        (v) => v.westeros[deck].discards,
      ),
    ),
  );
  return [
    war.showing(
      h(
        "h2",
        {},
        h("span", {}, `Round ${Math.max(1, view.round)}`, h("small", {}, ` of ${rounds.value}`)),
        h("small", { class: "phase" }, phaseOf(war)),
      ),
      (v) => [v.round, v.phase],
    ),
    h("div", { class: "omens" }, omens),
    war.showing(
      h(
        "button",
        {
          class: "threat",
          "data-key": "wildlings",
          "--share": view.wildlings / wildlings_attack_at.value,
          onclick: () => showWildlings(war),
        },
        count("wildling", `${view.wildlings}/${wildlings_attack_at.value}`, "Wildlings"),
      ),
      (v) => v.wildlings,
    ),
  ];
}

/** @param {War} war */
export function drawTracks(war) {
  const { view, pack } = war;
  const stars = pack.layouts.find(({ id }) => id === view.layout)?.star_orders ?? [];
  const used = { throne: false, blade: view.blade_used, raven: view.raven_used };
  const rows = TRACKS.map(([track, token, name]) => {
    const places = view.tracks[track].map((house, place) =>
      h(
        "li",
        { class: classes("place", { own: house === war.own?.id }), title: war.who(house) },
        arms(house),
        h("span", { class: "unseen" }, war.who(house)),
        token === "raven" && h("small", {}, "★".repeat(stars[place])),
      ),
    );
    return h(
      "div",
      {
        class: classes("track", {
          used: used[token],
          prize: [view.step?.prize, view.step?.track].includes(track),
        }),
      },
      icon(token),
      h("span", {}, name, used[token] && h("small", {}, `${token} used`)),
      war.showing(h("ol", {}, places), (v) => [
        v.tracks[track],
        token === "blade" && v.blade_used,
        token === "raven" && v.raven_used,
      ]),
    );
  });
  return h("section", { class: "tracks" }, rows);
}

/**
 * What the table is dealing with, when the map does not show it: a card, a port, or an auction.
 * @param {War} war
 */
export function drawMatter(war) {
  const { step, combat, wildling_deck, objective_pool } = war.view;
  if (!step || combat) return null;
  if (step.type === "capturing") {
    const [title, offer] = captureOf(war, step);
    return h("section", {}, h("h3", {}, title), h("p", {}, offer));
  }
  if (step.type === "ravening" && step.looked && wildling_deck[0]) {
    return shelf("The raven shows you", [drawCard(war, wildling_deck[0])]);
  }
  if (step.type === "drafting" && war.options.length === 0) {
    const cards = objective_pool.map((id) => drawCard(war, id, war.own?.id));
    return shelf("Objectives to be shared out", cards);
  }
  if (step.type === "claiming" && war.options.length === 0) {
    const special = war.view.houses.find(({ id }) => id === step.house)?.special_objective;
    return shelf("Now scoring", special ? [drawCard(war, special.id, step.house)] : []);
  }
  if (step.type === "scoring" && war.options.length === 1) {
    const held = war.own?.secrets?.objectives.map(({ id }) => drawCard(war, id, war.own?.id));
    return shelf("You meet none of your secret objectives", held ?? []);
  }
  if (step.cause) return shelf("Now resolving", [drawCard(war, step.cause, war.own?.id)]);
  const auction = auctionOf(war);
  if (!auction) return null;
  const bidders = auction.bidders.map(({ house, bid }) => {
    const shown = step.type === "bidding" ? h("b", {}, bid) : count("power", Number(bid), "Bid");
    return h("span", {}, arms(house), playerOf(war, house), shown);
  });
  return h("section", {}, h("h3", {}, auction.title), h("div", { class: "bidders" }, bidders));
}

/** @param {War} war */
function showDecks(war) {
  const { westeros, banned } = war.view;
  const now = westeros.flatMap(({ discards }) => discards.slice(-1));
  lookCloser(
    "Westeros cards",
    shelf(
      "This round",
      now.map((id) => drawCard(war, id)),
    ),
    banned.length > 0 && h("p", {}, `Banned this round: ${banned.map(war.name).join(", ")}.`),
    h(
      "dl",
      {},
      westeros.flatMap(({ size, discards }, deck) => [
        h("dt", {}, `Deck ${DECKS[deck]}`),
        h("dd", {}, `${size} left. Drawn: ${discards.map(war.name).join(", ")}.`),
      ]),
    ),
  );
}

/** @param {War} war */
function showWildlings(war) {
  const { wildlings, wildling_deck, last_wildling_card } = war.view;
  const limit = war.pack.constants.wildlings_attack_at.value;
  /** @param {(string | null)[]} ids */
  const cards = (ids) => ids.flatMap((id) => (id ? drawCard(war, id) : []));
  const unseen = war.pack.wildling_cards.filter(({ id }) => !wildling_deck.includes(id));
  lookCloser(
    "The wildlings",
    h("p", {}, `Their strength is ${wildlings}. At ${limit} they attack at once.`),
    shelf("On top of the deck", cards(wildling_deck.slice(0, 1))),
    shelf("Their last attack", cards([last_wildling_card])),
    shelf("Not yet seen", cards(unseen.map(({ id }) => id))),
  );
}
