/** How to play, laid over the table. The words are those of the game's own page. */

import { fill, find, h } from "./dom.js";

/** @param {string} game */
export function offerHelp(game) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#help"));
  const guide = find("#help-guide");
  find("#rules").setAttribute("href", `/rules/${game}`);
  find("#open-help").hidden = false;
  find("#open-help").addEventListener("click", () => {
    dialog.showModal();
    if (guide.querySelector("#guide")) return;
    guideOf(game).then(
      (words) => fill(guide, words),
      () => fill(guide, h("p", { class: "problem" }, "The guide could not be loaded. Try again.")),
    );
  });
}

/** @param {string} game */
async function guideOf(game) {
  const html = await (await fetch(`/rules/${game}`)).text();
  const guide = find("#guide", new DOMParser().parseFromString(html, "text/html"));
  for (const link of guide.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", `${location.origin}/rules/${game}`).href;
    link.target = "_blank";
  }
  return guide;
}
