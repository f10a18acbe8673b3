/** The track as one SVG, in layers. */

import { fill, svg } from "../../shell/kit.js";
import { landCard } from "./art.js";
import { cardsOf, drawCard, moveCard } from "./land.js";
import { shifted } from "./layout.js";
import { Bird } from "./ravens.js";
import { drawGround, drawSigns } from "./route.js";
import { cardNamed, drawTargets, loopSite } from "./targets.js";

/** @import { Command } from "../../shell/types.js" */
/** @import { Card } from "./land.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Faces, Race, Table, View } from "./types.js" */

export class Track {
  birds = [new Bird(0), new Bird(1)];
  #land = svg("g");
  #preview = svg("g", { class: "preview" });
  #targets = svg("g");
  /** @type {Card[]} */
  #cards = [];
  element = svg(
    "svg",
    { class: "track", role: "group", "aria-label": "The track" },
    this.#land,
    this.#preview,
    this.#targets,
    this.birds.map(({ element }) => element),
  );

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {Race} scene
   * @param {Layout} layout
   * @param {boolean} moving Whether to show how things got to their places.
   */
  draw(scene, layout, moving) {
    const { view } = scene;
    const guided = scene.seat ?? view.active ?? view.first;
    const cards = cardsOf(view, layout);
    const drawn = cards.map((card) =>
      scene.showing(drawCard(card, view, this.table.pack, layout), (v) => lieOf(card.id, v)),
    );
    const targets = drawTargets(scene, layout, cards, this.table);
    this.element.setAttribute("width", String(layout.width));
    this.element.setAttribute("height", String(layout.height));
    fill(this.#land, drawGround(scene, layout, guided), drawn, drawSigns(view, layout, guided));
    fill(this.#preview);
    fill(this.#targets, targets);

    const picking =
      scene.drafts.length > 0 && scene.options.some(({ command }) => cardNamed(command));
    for (const [place, card] of cards.entries()) {
      const lit = targets.some(({ style }) => style.transform === drawn[place].style.transform);
      drawn[place].classList.toggle("dim", picking && !lit);
      if (moving) moveCard(drawn[place], card, this.#cards, cards);
    }
    for (const bird of this.birds) {
      bird.draw(view, layout, moving);
      scene.showing(bird.element, (v) => v.players[bird.seat].at);
    }
    this.#cards = cards;
  }

  /**
   * Show a loop card where it would lie.
   * @param {View} view
   * @param {Layout} layout
   * @param {Command} command
   * @param {Faces} faces
   */
  preview(view, layout, command, faces) {
    const site = loopSite(view, layout, command, 2);
    this.#preview.style.transform = shifted(site);
    fill(this.#preview, landCard(faces, site, layout.upright));
  }
}

/**
 * How a card lies: a land card by its number, or a loop card by its place.
 * @param {Card["id"]} id
 * @param {View} view
 */
function lieOf(id, { track }) {
  const loops = track.loops.flatMap(({ side, west, cards }) =>
    cards.filter((_, place) => id === `${side}${west}.${place + 1}`),
  );
  const slot = track.slots.find(({ number }) => number === id);
  return slot ? [slot.faces, slot.shift] : loops;
}
