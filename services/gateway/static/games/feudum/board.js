/** Feudum: the map, the guilds and the tracks in tabs, the players beside them, and the dock. */

import {
  calm,
  classes,
  fill,
  h,
  keepingFocus,
  loadStyles,
  loadSymbols,
  spelled,
} from "../../shell/kit.js";
import { Desk } from "./desk.js";
import { drawDock } from "./dock.js";
import { drawRing, drawRoster, stockOf } from "./guilds.js";
import { key } from "./key.js";
import { Land, changedSites, sceneOf } from "./map.js";
import { drawNote } from "./notes.js";
import { drawPlayers } from "./players.js";
import { NUMERALS, times } from "./signs.js";
import { describe } from "./text.js";
import { TRACKS, drawTracks, progress } from "./tracks.js";

/** @import { Board, Host, Scene } from "../../shell/types.js" */
/** @import { Pack, Realm, View } from "./types.js" */

const TIP = "Tap anything that is not lit, and it explains itself.";
const TABS = ["map", "guilds", "tracks", "players"];
/** The spots that lie in each tab. */
const SPOTS = { map: /^(site|piece|region):/, guilds: /^(work|barn|market|sale|row|scroll):/ };

/**
 * @param {HTMLElement} root
 * @param {Host<Pack>} host
 * @returns {Promise<Board<View>>}
 */
export async function createBoard(root, host) {
  await Promise.all([
    loadStyles(new URL("board.css", import.meta.url)),
    loadSymbols(new URL("art.svg", import.meta.url)),
  ]);
  const land = new Land(host.pack);
  const [herald, ring, tracks, lords, roster, note, dock] = [
    "herald",
    "ring",
    "tracks",
    "lords",
    "roster",
    "notes",
    "dock",
  ].map((name) => h("div", { class: name }));
  const side = h("div", { class: "side" }, lords, roster, h("p", { class: "tip" }, TIP));
  const foot = h("div", { class: "foot" }, dock, note);
  const board = h("div", {}, foot, herald, land.element, ring, tracks, side);
  root.append(board);
  const desk = new Desk(host, () => keepingFocus(root, paint));
  /** @type {Scene<View>} */
  let shown;
  /** @type {Scene<View> | undefined} The last scene whose changes the map brought into view. */
  let followed;
  let lit = "";

  function paint() {
    const realm = desk.realm(shown);
    const spots = realm.choices.flatMap(({ spot }) => spot ?? []);
    const busy = Object.entries(SPOTS).flatMap(([tab, kind]) =>
      spots.some((spot) => kind.test(spot)) ? [tab] : [],
    );
    // A question about a fight or a harvest is about a place, even if nothing there is lit.
    if (realm.choices.length > 0 && sceneOf(shown.view)) busy.push("map");
    const first = !lit;
    const fresh = lit !== (lit = JSON.stringify([spots, busy, shown.view.step?.assault]));
    if (fresh && busy.length > 0 && !busy.includes(desk.tab)) desk.tab = busy[0];
    board.className = classes(`feudum at-${desk.tab} seats-${shown.names.length}`, {
      [`seat-${shown.seat}`]: shown.seat !== null,
    });
    board.ariaBusy = String(desk.waiting);
    fill(herald, drawEpoch(realm), drawTabs(realm, busy));
    if (["map", "players"].includes(desk.tab)) land.draw(realm);
    fill(ring, desk.tab === "guilds" && drawRing(realm));
    fill(tracks, desk.tab === "tracks" && drawTracks(realm));
    fill(lords, drawPlayers(realm));
    fill(roster, drawRoster(realm));
    fill(note, drawNote(realm));
    fill(dock, drawDock(realm));
    const unseen = followed !== (followed = shown) && changedTabs(realm).includes("map");
    if (desk.tab === "map" && (fresh || unseen)) land.follow(realm, first && !unseen);
    if (!fresh || busy.length === 0) return;
    const place = desk.tab === "map" ? board : ring.querySelector(".stock .target, .target");
    place?.scrollIntoView({
      block: desk.tab === "map" ? "start" : "nearest",
      behavior: calm() ? "instant" : "smooth",
    });
  }

  // Escape closes a note or drops a held move first. Only then may the shell close a draft.
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !(desk.topic || desk.held.length)) return;
      event.stopImmediatePropagation();
      desk.set(desk.topic ? { topic: null } : { held: [] });
    },
    { capture: true },
  );

  return {
    draw(scene) {
      if (scene.view.players.length === 0) return;
      shown = scene;
      desk.follow(scene);
      paint();
    },
    key: (scene) => key({ ...scene, pack: host.pack, texts: host.texts }),
    describe: (scene) => describe({ ...scene, pack: host.pack, texts: host.texts }),
  };
}

/** @param {Realm} realm */
function drawEpoch(realm) {
  const { view, desk } = realm;
  const next = progress(realm);
  const pips =
    next && times(next.needed, (place) => h("i", { class: place < next.showing && "on" }));
  const heading = h("h2", {}, `Epoch ${NUMERALS[view.epoch]}`);
  const epoch = h(
    "div",
    { class: "epoch" },
    heading,
    h("span", {}, view.round ? `Round ${view.round}` : "Set-up"),
    next && h("span", { class: "pips" }, pips, `to dawn ${NUMERALS[next.epoch]}`),
  );
  realm.showing(heading, (v) => v.epoch);
  return desk.explains(epoch, "epochs", "the epoch");
}

/**
 * @param {Realm} realm
 * @param {string[]} busy The tabs that hold something to tap.
 */
function drawTabs(realm, busy) {
  const { desk } = realm;
  const changed = changedTabs(realm);
  const tabs = TABS.map((tab) =>
    h(
      "button",
      {
        class: classes(`tab for-${tab}`, {
          busy: busy.includes(tab),
          changed: changed.includes(tab) && tab !== desk.tab,
        }),
        "aria-pressed": String(desk.tab === tab),
        "data-key": `tab ${tab}`,
        onclick: () => desk.set({ tab, topic: null }),
      },
      spelled(tab),
    ),
  );
  return h("div", { class: "tabs" }, tabs);
}

/**
 * The tabs in which something has just changed.
 * @param {Realm} realm
 */
function changedTabs(realm) {
  const { changed } = realm;
  return [
    changedSites(realm).length > 0 && "map",
    changed((v) => v.guilds.map(({ id, members }) => [members, stockOf(id, v)])) && "guilds",
    [TRACKS.tiles, TRACKS.voyage, TRACKS.military].some(changed) && "tracks",
    changed((v) => v.players.map((player) => ({ ...player, secrets: null }))) && "players",
  ];
}
