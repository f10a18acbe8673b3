/** The six guilds in words: their members, their stocks and what their functions would do. */

import { counted, spelled } from "../../shell/kit.js";
import { facts, list, listed, part } from "../../shell/prose.js";
import { forecast } from "./signs.js";
import { heap, reason, things } from "./text-players.js";

/** @import { Guild, Sight } from "./types.js" */

/** @type {Record<string, (sight: Sight) => Record<string, string>>} */
const STOCKS = {
  farmer: ({ view }) => ({
    Barn: heap(view.barn),
    "Beads on the chickens": beads(view.chickens),
    Purse: counted(view.charities.farmers_purse, "shilling"),
  }),
  merchant: ({ view, pack }) =>
    Object.fromEntries(
      pack.goods.map(({ id, prices }) => {
        const next = prices.slice(0, view.market[id]).toReversed().map(String);
        const price = next.length > 0 ? `, sold for ${next.join(", then ")}` : "";
        return [`${spelled(id)} in the market`, `${view.market[id]} of ${prices.length}${price}`];
      }),
    ),
  alchemist: ({ view, pack }) => ({
    [`Workshop, in piles of ${pack.numbers.workshop_pile}`]: heap(view.workshop),
    "For sale": things(view.for_sale),
  }),
  knight: ({ view, names }) => ({
    "Markers in the rows": listed(
      view.rows.map((count, row) => `${count} in ${row in names ? `${names[row]}'s` : "a spare"}`),
    ),
  }),
  noble: ({ view, pack }) => {
    /** @param {boolean} sealed */
    const spaces = (sealed) =>
      listed(
        pack.scrolls
          .filter(({ id }) => view.scrolls.includes(id) === sealed)
          .map(({ row, column }) => `row ${row} column ${column}`),
      );
    return { "Scrolls with a seal": spaces(true), "Empty scrolls": spaces(false) };
  },
  monk: ({ view }) => ({
    "Beads on the rosary": beads(view.rosary),
    Coffer: counted(view.charities.church_coffer, "shilling"),
  }),
};

/** @param {Sight} sight */
export function describeGuilds(sight) {
  return part(
    "The guilds",
    sight.view.guilds.map((each) => guild(each, sight)),
  );
}

/**
 * @param {Guild} guild
 * @param {Sight} sight
 */
function guild({ id, members, standings, functions, feudums_left }, sight) {
  const { view, names, texts } = sight;
  const claims = [...new Set([...members, ...standings.keys()])].flatMap((seat) => {
    const { rank, stars, terms } = standings[seat];
    const reeve = view.players[seat].reeves.includes(id) ? ", and a reeve" : "";
    const sources = listed(terms.map(({ text }) => text));
    const standing = `${rank ?? "no rank"} with ${counted(stars, "star")} for ${sources}${reeve}`;
    return stars > 0 ? `${names[seat]}, ${standing}` : [];
  });
  const works = functions.map(({ id, kind, effect, barred, feast }) => {
    const best = effect ? ` ${forecast(kind, effect, names)}` : "";
    const how = feast ? " You could do it at a feast." : reason(barred);
    return `${spelled(kind)}: ${texts[id]}${best}${how}`;
  });
  return part(
    `The ${id} guild`,
    facts({
      Members: claims.join("; ") || "none",
      ...STOCKS[id](sight),
      "Feudums left to found": feudums_left,
    }),
    list(works),
  );
}

/** @param {number[]} values */
function beads(values) {
  const sum = values.reduce((total, value) => total + value, 0);
  return listed(values.map(String)) + (values.length > 1 ? `, which make ${sum}` : "");
}
