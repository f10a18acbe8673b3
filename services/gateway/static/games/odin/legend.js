/** The key: a name for every picture that stands without one elsewhere. */

import { capital, h } from "../../shell/kit.js";
import { badge, icon, points, shelf, swatch, vikings } from "./signs.js";

/** @import { Saga } from "./types.js" */

const SIGNS = {
  occupation: "An occupation",
  random_weapon: "A weapon from the pile",
  mountain: "Take from a mountain strip",
  upgrade: "Upgrade a good",
  upgrade_twice: "Upgrade a good twice",
  special: "A special tile",
  anvil: "Can be forged",
  island: "Explore an island",
  emigrate: "Emigrate",
  penalty: "A Thing penalty",
  first: "The start player",
};

/** @param {Saga} saga */
export function legend({ catalogue, view }) {
  const { resources, weapons, ships } = catalogue.pack;
  const things = [...resources, ...weapons, ...ships].map(({ id }) => id);
  /** @param {HTMLElement} sign @param {string} words */
  const entry = (sign, words) => h("span", { class: "entry" }, sign, words);
  return shelf(
    "Key",
    null,
    h(
      "div",
      { class: "legend" },
      ["orange", "red", "green", "blue"].map((hue) => entry(swatch(hue), `${capital(hue)} goods`)),
      [...things, ...Object.keys(view.buildings)].map((id) =>
        entry(icon(id), capital(catalogue.name(id))),
      ),
      Object.entries(SIGNS).map(([name, words]) => entry(icon(name), words)),
      entry(vikings(1), "A Viking"),
      entry(badge("die", 8, "8"), "Roll a die of so many sides"),
      entry(points(3), "Worth so many points"),
    ),
  );
}
