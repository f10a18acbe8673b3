/** A march: tap the order, then where the army goes. Tapping units first splits it. */

import { added, h } from "../../../shell/kit.js";
import { drafted, figureTile, hint, litAreas, redraft, toggled, tray } from "./parts.js";

/** @import { Option } from "../../../shell/types.js" */
/** @import { Display, Figure, Move, War } from "../types.js" */

/**
 * @param {War} war
 * @param {Display} display
 */
export function askMarch(war, display) {
  const draft = war.drafts.at(-1);
  if (draft) return direct(war, display, draft);
  for (const option of war.options) {
    display.lit[option.command.origin] = {
      label: option.label,
      act: () => war.host.choose(option),
    };
  }
  display.sight = Object.keys(display.lit);
  display.dock.push(hint("Tap the march order that you will resolve."), litAreas(war, display));
}

/**
 * @param {War} war
 * @param {Display} display
 * @param {Option} draft
 */
function direct(war, display, draft) {
  const { origin } = draft.command;
  /** @type {Move[]} */
  const moves = drafted(war, "moves");
  const staying = display.figures[origin];
  const gone = moves.map((move) => depart(war, display, draft, move));
  const steps = war.options.flatMap(({ command }) => added(command.moves, moves) ?? []);
  const free = staying.filter(({ unit, routed }) => !routed && steps.some((s) => s.unit === unit));
  const picks = war.pointing.picks ?? [];
  free.forEach((figure, place) => {
    if (picks.includes(place)) figure.mark = "picked";
    const label = `Pick ${war.name(figure.unit)} ${place + 1}`;
    figure.tap = { label, act: () => war.point({ picks: toggled(picks, place) }) };
  });
  const going = free.filter(({ mark }) => mark || picks.length === 0).map(({ unit }) => unit);
  for (const { to } of steps.filter(({ unit }) => going.includes(unit))) {
    display.lit[to] = { label: `Send to ${war.name(to)}`, act: () => send(war, going, to) };
  }
  display.chosen = [origin];
  display.veiled = free.length > 0;
  display.sight = moves.length > 0 ? [] : [origin, ...steps.map(({ to }) => to)];
  display.buttons = war.options.filter(({ draft }) => !draft);
  const advice =
    picks.length > 0
      ? "Tap a lit area to send the units that you picked."
      : free.length > 1
        ? "Tap a lit area to send them all, or pick units first to split the army."
        : free.length > 0
          ? "Tap a lit area to send this unit."
          : "Confirm the march, or tap a unit to call it back.";
  display.dock.push(
    hint(h("b", {}, `${war.name(origin)}. `), advice),
    tray(
      free.map((figure) => figureTile(figure, war.name(figure.unit))),
      gone.map((figure, place) => figureTile(figure, `→ ${war.name(moves[place].to)}`)),
    ),
    litAreas(war, display),
  );
}

/**
 * Show a unit where the draft has sent it: in the area, or outside it if somebody holds it.
 * @param {War} war
 * @param {Display} display
 * @param {Option} draft
 * @param {Move} move
 */
function depart(war, display, { command }, move) {
  const { origin } = command;
  const { to, unit } = move;
  const staying = display.figures[origin];
  const place = staying.findIndex((figure) => figure.unit === unit && !figure.routed);
  const [{ house }] = staying.splice(place, 1);
  const moves = command.moves.filter((/** @type {Move} */ each) => each !== move);
  const label = `Call the ${war.name(unit)} back from ${war.name(to)}`;
  const act = () => redraft(war, `March from ${war.name(origin)}`, { ...command, moves });
  /** @type {Figure} */
  const figure = { house, unit, mark: "planned", tap: { label, act } };

  let arrow = display.arrows.find((each) => each.to === to);
  if (!arrow) display.arrows.push((arrow = { from: origin, to, house, kind: "march" }));
  const there = war.view.areas[to];
  const held = there.neutral || (there.house ?? there.garrison?.house ?? house) !== house;
  (held ? (arrow.figures ??= []) : display.figures[to]).push(figure);
  return figure;
}

/**
 * Follow the options one unit at a time, as far as they let these units go.
 * @param {War} war
 * @param {string[]} units
 * @param {string} to
 */
async function send(war, units, to) {
  let { options } = war;
  /** @type {Option | undefined} */
  let reached;
  for (const [place, unit] of units.entries()) {
    /** @type {Move[]} */
    const before = reached?.command.moves ?? drafted(war, "moves");
    const next = options.find(({ command }) => {
      const move = added(command.moves, before);
      return move?.to === to && move.unit === unit;
    });
    if (!next) continue;
    reached = next;
    if (place < units.length - 1) options = await war.host.narrow(next.command).catch(() => []);
  }
  if (reached) war.host.choose(reached);
}
