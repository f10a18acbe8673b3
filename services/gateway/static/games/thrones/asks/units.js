/** Casualties, and any other choice of units: tap the pieces, then confirm. */

import { added } from "../../../shell/kit.js";
import { drafted, figureTile, hint, redraft, tray } from "./parts.js";

/** @import { Display, Figure, Piece, War } from "../types.js" */

/**
 * @param {War} war
 * @param {Display} display
 */
export function askUnits(war, display) {
  /** @type {Piece[]} */
  const chosen = drafted(war, "units");
  /** @type {Map<Figure, string>} */
  const shown = new Map();
  /** @param {Piece} piece */
  const unmarked = ({ area, unit, routed }) =>
    [...display.figures[area], ...display.arrows.flatMap((a) => (a.to === area && a.figures) || [])]
      .filter(({ house, mark }) => house === (ownerIn(war, area) ?? house) && !mark)
      .filter((figure) => figure.unit === unit && Boolean(figure.routed) === routed);

  for (const piece of chosen) {
    const [figure] = unmarked(piece);
    const units = chosen.filter((each) => each !== piece);
    const label = `Spare the ${named(war, piece)}`;
    const act = () =>
      units.length > 0
        ? redraft(war, "Choose units", { type: "choose_units", units })
        : war.host.cancel();
    if (!figure) continue;
    const replaced = ["upgrade_footmen", "downgrade_knights"].includes(war.view.step?.effect?.op);
    shown.set(
      Object.assign(figure, { mark: replaced ? "picked" : "doomed", tap: { label, act } }),
      piece.area,
    );
  }
  for (const option of war.options) {
    /** @type {Piece | undefined} */
    const piece = added(option.command.units, chosen);
    if (!piece) {
      display.buttons.push(option);
      continue;
    }
    const label = `Choose the ${named(war, piece)}`;
    // Even the last unit only opens a draft, so that a slip of the finger destroys nothing.
    const act = () => redraft(war, option.label, option.command);
    for (const figure of unmarked(piece)) {
      shown.set(Object.assign(figure, { tap: { label, act } }), piece.area);
    }
  }
  display.chosen = [...new Set(shown.values())];
  display.sight = [...display.sight, ...display.chosen];
  const tiles = [...shown].sort(([a, at], [b, to]) => (at + a.unit).localeCompare(to + b.unit));
  display.dock.push(
    hint("Tap units to choose them, and again to change your mind."),
    tray(tiles.map(([figure, area]) => figureTile(figure, named(war, { ...figure, area })))),
  );
}

/**
 * @param {War} war
 * @param {{area: string, unit: string, routed?: boolean}} piece
 */
function named({ name }, { area, unit, routed }) {
  return `${routed ? "routed " : ""}${name(unit)} in ${name(area)}`;
}

/**
 * Whose units are meant where two houses stand: the viewer's own, unless a card strikes the enemy.
 * @param {War} war
 * @param {string} area
 */
function ownerIn({ view: { combat, step }, own }, area) {
  if (combat?.area !== area) return undefined;
  const sides = [combat.attacker, combat.defender].map(({ tally }) => tally.house);
  const strikes = step?.effect?.op === "destroy_opponent_unit";
  return sides.find((house) => (house === own?.id) !== strikes);
}
