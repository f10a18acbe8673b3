/** On the result: asking for a rematch, and hearing of one. */

import { call } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { refuse } from "../shell/notices.js";
import { named } from "../shell/words.js";
import { doorOf } from "./mine.js";

/** @import { Offer } from "./types.js" */

/** A finished table has no more commits to send, so the page asks, ever less often. */
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 20_000;

/**
 * @param {string} table
 * @param {string} token
 */
export function rematchOffer(table, token) {
  const root = h("span", { id: "rematch", class: "row", "aria-live": "polite" });
  const path = `/tables/${table}/rematch`;
  let shown = "";

  async function ask() {
    location.assign(doorOf((await call(path, { token, body: {} })).rematch));
  }

  async function decline() {
    await call(path, { token, method: "DELETE" });
    await look();
  }

  async function look() {
    /** @type {{rematch: Offer | null}} */
    const { rematch } = await call(path, { token });
    draw(rematch);
  }

  /** @param {Offer | null} offer */
  function draw(offer) {
    const version = `${offer?.table.id} ${offer?.table.seq}`;
    if (version === shown) return;
    shown = version;
    if (!offer || offer.table.cancelled) {
      const again = h(
        "button",
        { class: "primary", onclick: () => ask().catch(refuse) },
        "Rematch",
      );
      return fill(root, offer && h("span", {}, "The rematch was called off."), again);
    }
    const { players, status, id } = offer.table;
    if (status !== "open" || players[offer.seat ?? 0]) {
      return fill(
        root,
        h("a", { class: "button primary", href: `/tables/${id}` }, "Go to the rematch"),
      );
    }
    const eager = players.flatMap((player, seat) => (player && !player.bot ? [seat] : []));
    const verb = eager.length > 1 ? "want" : "wants";
    fill(
      root,
      eager.length > 0 && h("strong", {}, `${named(offer.table, eager)} ${verb} a rematch.`),
      h("a", { class: "button primary", href: doorOf(offer) }, "Join the rematch"),
      h("button", { onclick: () => decline().catch(refuse) }, "Decline"),
    );
  }

  /** @param {number} wait */
  async function watch(wait) {
    if (!document.hidden) await look().catch(() => undefined);
    if (root.isConnected) setTimeout(watch, wait, Math.min(wait * 1.05, LONGEST_WAIT_MS));
  }

  draw(null);
  setTimeout(watch, 0, FIRST_WAIT_MS);
  return root;
}
