/** One clan's place at the table: its banner, piles, village, missions and cards in play. */

import { classes, h, offered, offering, picture, seatMark } from "../../shell/kit.js";
import { faceOf, hallFace, showPiles, slot } from "./cards.js";
import { forSale, spending } from "./paying.js";
import { RESOURCES, chief, entry, tally, unseenOf } from "./pieces.js";
import { amount, amounts, emblem, standIn, value } from "./signs.js";
import { drawVillage } from "./village.js";

/** @import { Clan, Saga } from "./types.js" */

/**
 * @param {number} seat
 * @param {Saga} saga
 */
export function drawClan(seat, saga) {
  const { view } = saga;
  const clan = view.clans[seat];
  const mine = seat === saga.seat;
  const besieged = view.attack?.defender === seat;
  const village = drawVillage(seat, saga);
  village.append(h("div", { class: "yard" }, yard(seat, saga)));
  return h(
    "section",
    {
      class: classes("clan", { mine, besieged, active: view.active === seat }),
      "--seat": `var(--seat-${seat})`,
      "aria-label": chief(saga, seat),
    },
    h(
      "header",
      {},
      banner(seat, saga),
      piles(seat, saga),
      saga.showing(value("points", clan.vp), (v) => v.clans[seat].vp),
    ),
    village,
    h(
      "div",
      { class: "missions" },
      clan.missions.map((each) =>
        saga.showing(mission(each, mine, saga), (v) =>
          v.clans[seat].missions.find(({ id }) => id === each.id),
        ),
      ),
      mine && upgrade(clan, saga),
    ),
  );
}

/**
 * @param {Saga} saga
 * @param {number} seat The seat that has looked.
 */
export function showGlimpse(saga, seat) {
  const glimpse = saga.view.clans[seat].secrets?.glimpse;
  if (!glimpse) return;
  const title = `The hand of ${chief(saga, glimpse.seat)}`;
  showPiles(saga.table, title, { "When you looked": glimpse.cards });
}

/**
 * @param {number} seat
 * @param {Saga} saga
 */
function banner(seat, saga) {
  const { view, names, options, table } = saga;
  const clan = view.clans[seat];
  const hall = table.pack.town_hall[clan.hall_level - 1];
  const types = new Set(clan.village.slice(1).map(({ kind }) => kind)).size;
  const element = h(
    "div",
    { class: "banner" },
    emblem(seat),
    h(
      "span",
      { class: "whose" },
      seatMark(seat),
      h("bdi", {}, names[seat]),
      seat === saga.seat && h("small", {}, "you"),
    ),
    h("small", {}, `${clan.clan} clan · ${types}/${hall.max_types} building types`),
  );
  return offering(element, offered(options, "peek_at", { rival: seat }), saga.table);
}

/**
 * @param {number} seat
 * @param {Saga} saga
 */
function piles(seat, saga) {
  const { table, view, showing } = saga;
  const clan = view.clans[seat];
  const unseen = unseenOf(clan);
  const hand = clan.secrets?.hand;
  /** @type {Record<string, string[]>} */
  const hidden = hand
    ? { Hand: hand, "Deck, in no order": unseen }
    : { "Hand and deck together, in no order": unseen };
  /** @type {(name: string, size: number, shown: Record<string, string[]>) => HTMLElement} */
  const pile = (name, size, shown) =>
    h(
      "button",
      {
        class: classes("heap", { empty: size === 0 }),
        "aria-label": `${size} ${name} of ${chief(saga, seat)}`,
        "data-key": `${name} ${clan.clan}`,
        onclick: () => showPiles(table, chief(saga, seat), shown),
      },
      h("b", {}, size),
      " ",
      h("small", {}, name),
    );
  return [
    showing(pile("Hand", clan.hand_size, hidden), (v) => v.clans[seat].hand_size),
    showing(pile("Deck", clan.deck_size, hidden), (v) => v.clans[seat].deck_size),
    showing(
      pile("Discards", clan.discard.length, {
        Discards: clan.discard,
        "Out of the game": clan.trashed,
      }),
      (v) => v.clans[seat].discard,
    ),
  ];
}

/**
 * What lies about the village for now: cards in play, loose tokens, and news of a raid.
 * @param {number} seat
 * @param {Saga} saga
 */
function yard(seat, saga) {
  const { view, table, seat: viewer } = saga;
  const clan = view.clans[seat];
  const mine = seat === viewer;
  const raider = view.attack?.defender === seat ? view.attack.attacker : null;
  const loose = RESOURCES.filter((each) => clan.loose[each]).map((each) =>
    offering(amount(each, clan.loose[each]), mine ? spending(each, saga) : undefined, saga.table),
  );
  const pool = mine ? [] : amounts(clan.pool);
  const played = tally(clan.in_play).map(([id, count]) => {
    const { kind, art, name } = faceOf(table, id);
    return h(
      "span",
      { class: "thumb", "data-kind": kind, role: "img", "aria-label": `${count} ${name} in play` },
      picture(art),
      count > 1 && h("b", {}, count),
    );
  });
  const inPlay = {
    class: "played",
    "data-key": `In play ${clan.clan}`,
    onclick: () => showPiles(table, chief(saga, seat), { "In play": clan.in_play }),
  };
  return [
    raider !== null &&
      saga.showing(
        h("span", { class: "tag alarm" }, seatMark(raider), `${saga.names[raider]} attacks!`),
        (v) => v.attack,
      ),
    raider === null && clan.attacked && h("span", { class: "tag" }, "Raided"),
    view.first === seat && h("span", { class: "tag" }, "First"),
    viewer !== null &&
      view.clans[viewer].secrets?.glimpse?.seat === seat &&
      h("button", { class: "tag", onclick: () => showGlimpse(saga, viewer) }, "Hand you saw"),
    pool.length > 0 &&
      saga.showing(h("span", { class: "tag" }, "Pool", pool), (v) => v.clans[seat].pool),
    loose.length > 0 &&
      saga.showing(h("span", { class: "tag loose" }, "Loose", loose), (v) => v.clans[seat].loose),
    played.length > 0 && saga.showing(h("button", inPlay, played), (v) => v.clans[seat].in_play),
  ];
}

/**
 * @param {Clan["missions"][number]} held
 * @param {boolean} mine
 * @param {Saga} saga
 */
function mission({ id, progress }, mine, saga) {
  const found = entry(saga.table.pack.missions, id);
  const face = { ...found, kind: "mission", art: "mission", text: saga.table.texts[id] ?? "" };
  const reached = Math.min(progress, found.at_least);
  const option = mine ? offered(saga.options, "claim", { mission: id }) : undefined;
  const barred = reached === found.at_least && !option && offered(saga.options, "end_turn");
  const element = h(
    "div",
    { class: "mission", "--done": `${(100 * reached) / found.at_least}%` },
    value("points", found.vp),
    h("strong", {}, found.name, standIn(found)),
    h("span", { class: "progress" }, `${reached}/${found.at_least}`),
    mine && h("small", {}, barred ? "No more missions this round." : face.text),
  );
  return slot(offering(element, option, saga.table), face);
}

/**
 * @param {Clan} clan
 * @param {Saga} saga
 */
function upgrade(clan, saga) {
  const next = saga.table.pack.town_hall[clan.hall_level];
  if (!next) return null;
  const element = h(
    "div",
    { class: "upgrade" },
    h("strong", {}, "Raise hall"),
    h("span", {}, next.cost && amounts(next.cost), value("points", next.vp)),
  );
  return slot(forSale(element, "upgrade", {}, saga), hallFace(next));
}
