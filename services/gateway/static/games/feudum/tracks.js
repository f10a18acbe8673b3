/** The epochs and the tiles that bring them on, the epic voyage, military service and the scores. */

import { classes, h, seatMark } from "../../shell/kit.js";
import { NUMERALS, amount, amounts, icon, tally } from "./signs.js";

/** @import { Player, Realm } from "./types.js" */

/** @type {Record<string, (view: Realm["view"]) => unknown>} What each panel shows. */
export const TRACKS = {
  epochs: (view) => view.epoch,
  tiles: (view) => view.stacks,
  voyage: (view) => view.players.map(({ voyage }) => voyage),
  military: (view) => view.players.map(({ military }) => military),
  stores: (view) => [view.bag, view.pile_size, view.writ_deck_size, view.spare_vessels],
  points: (view) => view.players.map(({ points }) => points),
};

/**
 * How near the next epoch is, or `null` in the last.
 * @param {Pick<Realm, "view" | "pack">} realm
 */
export function progress({ view, pack }) {
  const next = pack.epochs.find(({ epoch }) => epoch === view.epoch + 1);
  const showing = Object.values(view.stacks).filter((epoch) => epoch === next?.epoch).length;
  return next ? { epoch: next.epoch, needed: next.stacks, showing } : null;
}

/** @param {Realm} realm */
export function drawTracks(realm) {
  /** @type {(id: string, name: string, hint: string, ...body: HTMLElement[]) => HTMLElement} */
  const panel = (id, name, hint, ...body) =>
    realm.desk.explains(
      realm.showing(
        h("section", { class: id }, h("h3", {}, name, h("small", {}, hint)), body),
        TRACKS[id],
      ),
      id,
      name,
    );
  return [
    panel("epochs", "Epochs", "Each dawn scores. The last ends the game.", epochs(realm)),
    panel("tiles", "Region tiles", "The die takes one each round.", stacks(realm)),
    panel("voyage", "Epic voyage", "Move twice in a round to go on.", voyage(realm)),
    panel("military", "Military service", "Due from a feudum's ruler.", military(realm)),
    panel("stores", "General supply", "", stores(realm)),
    panel("points", "Points", "", points(realm)),
  ];
}

/** @param {Realm} realm */
function epochs({ pack, view }) {
  return course(
    pack.epochs.map(({ epoch, stacks }) => {
      const trigger =
        epoch === pack.epochs.length
          ? `${stacks} stack empty`
          : `${stacks} stacks at ${NUMERALS[epoch]}`;
      return h(
        "div",
        { class: classes("space", { now: epoch === view.epoch, past: epoch < view.epoch }) },
        h("b", {}, NUMERALS[epoch]),
        h("small", {}, stacks ? trigger : "The start"),
      );
    }),
  );
}

/** @param {Realm} realm */
function stacks({ pack, view }) {
  return course(
    pack.regions.map(({ id, name }) =>
      h(
        "div",
        { class: `space in-${id}` },
        icon("tile", view.stacks[id] < pack.epochs.length ? NUMERALS[view.stacks[id]] : "–"),
        h("small", {}, name),
      ),
    ),
  );
}

/** @param {Realm} realm */
function voyage(realm) {
  return course(
    realm.pack.voyage.map(({ space, vp_leading, vp_trailing, draws_writs }) =>
      h(
        "div",
        { class: "space", "--height": space },
        discs(realm, ({ voyage }) => voyage === space),
        icon("peak"),
        h("span", { class: "prize" }, amount("vp", vp_leading), draws_writs && icon("writ")),
        h("small", {}, vp_trailing < vp_leading ? `or ${vp_trailing}` : "for all"),
      ),
    ),
  );
}

/** @param {Realm} realm */
function military(realm) {
  const { numbers, epochs } = realm.pack;
  return course(
    numbers.military_penalties.map((penalty, place) => {
      const dawns = epochs.filter(({ military_due }) => military_due > place);
      return h(
        "div",
        { class: "space" },
        discs(realm, ({ military }) => military > place),
        icon("card-conquer"),
        amount("vp", `−${penalty}`),
        h("small", {}, `at dawn ${dawns.map(({ epoch }) => NUMERALS[epoch]).join(", ")}`),
      );
    }),
  );
}

/** @param {Realm} realm */
function stores({ view }) {
  const others = { seal: view.pile_size, writ: view.writ_deck_size, ...tally(view.spare_vessels) };
  return h(
    "div",
    { class: "holdings" },
    h("span", {}, "In the bag"),
    amounts(view.bag),
    h("span", {}, "Beside it"),
    amounts(others),
  );
}

/** @param {Realm} realm */
function points({ view: { players }, names }) {
  const categories = new Set(players.flatMap(({ points }) => Object.keys(points)));
  if (categories.size === 0) return h("div", {}, "Nobody has scored yet.");
  return h(
    "table",
    {},
    h(
      "tr",
      {},
      h("td"),
      players.map((_, seat) =>
        h("th", { title: names[seat], "aria-label": names[seat] }, seatMark(seat)),
      ),
    ),
    [...categories].map((category) =>
      h(
        "tr",
        {},
        h("th", {}, category),
        players.map(({ points }) => h("td", {}, points[category] ?? "–")),
      ),
    ),
  );
}

/**
 * @param {Realm} realm
 * @param {(player: Player) => boolean} there
 */
function discs({ view }, there) {
  const marks = view.players.map((player, seat) => there(player) && seatMark(seat));
  return h("span", { class: "discs" }, marks);
}

/** @param {HTMLElement[]} spaces */
function course(spaces) {
  return h("div", { class: "course" }, spaces);
}
