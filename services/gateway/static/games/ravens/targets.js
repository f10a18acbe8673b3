/** The places on the track that stand for options. */

import { chosen, classes, offered, svg, target } from "../../shell/kit.js";
import { plate } from "./art.js";
import { cardNumber } from "./land.js";
import { bearing, laneOf, pathOf, shifted } from "./layout.js";

/** @import { Command, Option } from "../../shell/types.js" */
/** @import { Card } from "./land.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Box, Race, Table, View } from "./types.js" */

/**
 * @param {Race} scene
 * @param {Layout} layout
 * @param {Card[]} cards
 * @param {Table} table
 */
export function drawTargets(scene, layout, cards, table) {
  const { view, options, drafts } = scene;
  /**
   * @param {Option} option
   * @param {Box} box
   * @param {SVGElement} [sign]
   */
  const choice = (option, box, sign) =>
    target(light(box, { round: sign }, sign), option.label, () => table.choose(option));
  const lit = [];
  const draft = drafts.at(-1)?.command;

  for (const { id, box } of cards) {
    const option = options.find(({ command }) => cardNamed(command) === id);
    if (draft && cardNamed(draft) === id)
      lit.push(target(chosen(light(box, {})), `Put card ${id} back`, table.back));
    else if (option) lit.push(choice(option, box));
  }
  for (const option of options.filter(
    ({ command }) => command.type === "slide" && command.toward,
  )) {
    const column = layout.columnOf(option.command.slot);
    const box = layout.box(column, laneOf(option.command.toward, 1));
    const outward = `rotate(${bearing(layout.point(column, 0), box)})`;
    lit.push(
      choice(
        option,
        box,
        svg("path", { class: "sign", d: "M-9 0H9M2-7L9 0L2 7", transform: outward }),
      ),
    );
  }
  for (const option of options.filter(
    ({ command, draft }) => command.type === "place_loop" && draft,
  )) {
    const plus = svg("path", { class: "sign", d: "M-7 0H7M0-7V7" });
    lit.push(choice(option, loopSite(view, layout, option.command, 1), plus));
  }
  if (draft?.type === "place_loop") {
    const site = chosen(light(loopSite(view, layout, draft, 2), { site: true }));
    lit.push(target(site, "Choose another place", table.back));
  }
  const flight =
    offered(options, "fly") ??
    only(options.filter(({ command }) => command.type === "fly_with_pair"));
  if (flight && scene.seat !== null) {
    const next = pathOf(view, scene.seat)[view.players[scene.seat].flown + 1];
    lit.push(choice(flight, { ...layout.box(0, 0), ...layout.space(next, scene.seat) }));
    // The light would hide half of the card's number.
    const number = Number(next.slice(1));
    if (layout.numbers.includes(number))
      lit.push(cardNumber(number, layout.point(layout.columnOf(number), 0)));
  }
  return lit;
}

/**
 * Where a loop would go.
 * @param {View} view
 * @param {Layout} layout
 * @param {Command} command
 * @param {number} columns
 */
export function loopSite(view, layout, { side, west }, columns) {
  const loop = view.track.loops.find((each) => each.side === side && each.west === west);
  return layout.box(
    layout.columnOf(west) + 0.5,
    laneOf(side, (loop?.cards.length ?? 0) + 1),
    columns,
    1,
  );
}

/**
 * The card that a command named last.
 * @param {Command} command
 */
export function cardNamed(command) {
  if (command.type === "swap") return command.second ?? command.first;
  return command.toward ? undefined : (command.target ?? command.slot);
}

/**
 * @param {Box} box
 * @param {Record<string, unknown>} states
 * @param {SVGElement} [sign]
 */
function light(box, states, sign) {
  const glow = sign ? svg("circle", { class: "tap-ring", r: 18 }) : plate("tap-ring", box, 2.5);
  const element = svg("g", { class: classes("light", states) }, plate("reach", box, 0), glow, sign);
  element.style.transform = shifted(box);
  return element;
}

/** @param {Option[]} options */
function only(options) {
  return options.length === 1 ? options[0] : undefined;
}
