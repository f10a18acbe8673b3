/** A location with its markers, goods and landscape, and the pieces that stand there. */

import { chosen, classes, seatShape, svg, target } from "../../shell/kit.js";
import { SITES } from "./atlas.js";
import { moversOf } from "./choices.js";
import { shield, sprite, words } from "./signs.js";

/** @import { Named, Piece, Realm, Site } from "./types.js" */

const PIECE = 38;

/**
 * Every pawn and monster, where the planned move would leave it.
 * @param {Pick<Realm, "view" | "plan" | "seat">} realm
 * @returns {Piece[]}
 */
export function piecesOf({ view, plan, seat }) {
  /** @type {Piece[]} */
  const pieces = view.players.flatMap(({ pawns }, owner) =>
    pawns.flatMap((pawn, id) => {
      const twin = pawns.some((other) => other !== pawn && other?.character === pawn?.character);
      return pawn ? [{ ...pawn, owner, id, numeral: twin ? id + 1 : undefined }] : [];
    }),
  );
  for (const [id, beast] of Object.entries(view.monsters))
    pieces.push({ ...beast, id, character: id, vessel: null, drunk: false });
  if (seat === null || !plan) return pieces;
  for (const step of [...(plan.steps ?? []), plan.godspeed].filter(Boolean)) {
    const piece = pieces.find(({ owner, id }) => owner === seat && id === step.piece);
    const aboard = typeof step.piece === "number" && !["road", "ferry"].includes(step.mode);
    if (piece) Object.assign(piece, { location: step.to, vessel: aboard ? step.mode : null });
  }
  const [character, location] = [plan.character ?? plan.monster, plan.location];
  if (character && location)
    pieces.push({ owner: seat, id: "new", character, location, vessel: null, drunk: false });
  return pieces;
}

/**
 * The locations that a move is about so far.
 * @param {Realm["plan"]} plan
 * @returns {(string | undefined)[]}
 */
export function plannedSites(plan) {
  const last = plan?.godspeed ?? plan?.steps?.at(-1);
  return [plan?.location, plan?.farm, plan?.pilfer?.location, last?.to, ...(plan?.locations ?? [])];
}

/**
 * @param {Piece} piece
 * @param {string[]} names
 */
export function pieceName(piece, names) {
  return `${names[piece.owner]}'s ${pieceWord(piece)}`;
}

/** @param {Piece} piece */
export function pieceWord({ character, numeral }) {
  return `${words(character)}${numeral ? ` ${numeral}` : ""}`;
}

/**
 * @param {Named} location
 * @param {boolean} altered
 * @param {Realm} realm
 */
export function drawSite({ id, name }, altered, realm) {
  const { view, desk, plan, pack } = realm;
  const site = view.sites[id];
  const [x, y] = SITES[id];
  const charter = pack.charters.find((each) => desk.topic === `writ:${each.id}`);
  const group = svg(
    "g",
    {
      class: classes("site", {
        [`ruled seat-${site.ruler}`]: site.ruler !== null,
        altered,
        planned:
          plannedSites(plan).includes(id) ||
          id === view.step?.farm ||
          charter?.locations.includes(id),
        contested: id === (view.step?.assault?.location ?? view.step?.location),
      }),
      transform: `translate(${x} ${y})`,
      "data-site": id,
    },
    svg("circle", { class: "reach", r: 58 }),
    svg("circle", { class: "halo", r: 45 }),
    svg("circle", { class: "plate", r: 33 }),
    sprite(site.kind, 0, -2, site.kind === "feudum" ? 60 : 50),
    site.guild && [
      svg("circle", { class: `crest guild-${site.guild}`, cx: 0, cy: 22, r: 13 }),
      sprite(site.guild, 0, 22, 18),
    ],
    svg("text", { class: "name", y: 56 }, name),
    drawMarkers(site),
    drawLandscape(site),
    drawGoods(site),
  );
  return desk.wire(group, `site:${id}`, name);
}

/**
 * Each location's pieces and empty vessels, in a row above it.
 * @param {Realm} realm
 */
export function drawPieces(realm) {
  const pieces = piecesOf(realm);
  return Object.entries(realm.view.sites).flatMap(([id, { vessels }]) => {
    const here = [...pieces.filter(({ location }) => location === id), ...vessels];
    const pitch = Math.min(PIECE + 3, 150 / here.length);
    return here.map((piece, place) => {
      const [x, y] = [SITES[id][0] + (place - (here.length - 1) / 2) * pitch, SITES[id][1] - 50];
      if (typeof piece === "string") {
        const vessel = svg("g", {}, sprite(piece, x, y, PIECE + 4));
        realm.desk.explains(vessel, `mode:${piece}`, `the empty ${words(piece)}`);
        return { key: `${id} ${piece} ${place}`, element: vessel, x, y };
      }
      const element = svg("g", {}, drawPiece(piece, x, y, realm));
      return { key: `${piece.owner} ${piece.id}`, element, x, y };
    });
  });
}

/**
 * @param {Piece} piece
 * @param {number} x
 * @param {number} y
 * @param {Realm} realm
 */
function drawPiece(piece, x, y, { desk, names, choices, seat, view }) {
  const { owner, id, character, vessel, drunk, location } = piece;
  const half = PIECE / 2;
  const rx = character in view.monsters ? half : 8;
  const group = svg(
    "g",
    {
      class: `piece seat-${owner}`,
      transform: `translate(${x} ${y})`,
      "data-at": location,
    },
    svg("rect", { x: -half, y: -half, width: PIECE, height: PIECE, rx }),
    sprite(character, 0, 0, 27),
    vessel && sprite(vessel, 0, -32, 36),
    svg("g", { class: "pip", transform: "translate(13 18) scale(0.21)" }, seatShape(owner)),
    piece.numeral && svg("text", { class: "numeral", x: -13, y: 20 }, piece.numeral),
    drunk && sprite("wine", -17, -15, 24),
  );
  const name = pieceName(piece, names);
  const movers = moversOf(choices);
  if (owner === seat && movers.size > 1 && movers.has(id))
    return target(chosen(group, desk.piece === id), name, () =>
      desk.set({ piece: desk.piece === id ? null : id, held: [] }),
    );
  return desk.wire(group, `piece:${owner}:${id}`, name);
}

/**
 * The ruler wears a crown, with its subject below. The serf stands on the other side.
 * @param {Site} site
 */
function drawMarkers({ ruler, serf, subject, immune }) {
  /** @type {(role: string, seat: number, x: number, y: number, size: number) => SVGElement} */
  const marker = (role, seat, x, y, size) =>
    svg(
      "g",
      { class: `marker ${role}` },
      immune.includes(role) && sprite("seal", x + Math.sign(x) * 13, y + 8, 26),
      shield(seat, x, y, size),
      role === "ruler" && svg("g", { class: "crown" }, sprite("noble", x, y - 22, 20)),
    );
  return svg(
    "g",
    {},
    ruler !== null && subject && marker("subject", ruler, -38, 25, 28),
    ruler !== null && marker("ruler", ruler, -43, -2, 34),
    serf !== null && marker("serf", serf, 37, 25, 28),
  );
}

/** @param {Site} site */
function drawLandscape({ landscape, produce }) {
  return (
    landscape &&
    svg(
      "g",
      { transform: "translate(56 -10)" },
      sprite("tile", 0, 0, 50),
      sprite(landscape, 0, -1, 30),
      svg("text", { class: "count", x: 19, y: 21 }, produce),
    )
  );
}

/** @param {Site} site */
function drawGoods({ goods }) {
  const heaps = Object.entries(goods).filter(([, count]) => count > 0);
  return heaps.map(([good, count], place) =>
    svg(
      "g",
      { transform: `translate(${(place - (heaps.length - 1) / 2) * 31} 75)` },
      sprite(good, 0, 0, 28),
      count > 1 && svg("text", { class: "count", x: 10, y: 14 }, count),
    ),
  );
}
