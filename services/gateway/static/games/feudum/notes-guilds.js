/** The notes on a guild, its ranks, its functions and what it hands on. */

import { h, seatMark, spelled } from "../../shell/kit.js";
import { ranksOf } from "./guilds.js";
import { fact, lore, ruled } from "./lore.js";
import { amount, amounts, byId, emblem, forecast, icon, ruleLink, tally, why } from "./signs.js";

/** @import { Note, Realm } from "./types.js" */

/** @type {(realm: Realm, id: string) => Note} */
export function guild(realm, id) {
  const { pack, texts, view } = realm;
  const works = pack.functions.filter((each) => each.guild === id);
  return [
    [emblem(id), `The ${id} guild`],
    lore(realm, "functions"),
    works.map(({ id, kind, rule }) =>
      h("p", {}, h("b", {}, `${spelled(kind)}. `), texts[id], " ", ruleLink(rule)),
    ),
    fact(icon("feudum"), `Feudums left to found: ${byId(view.guilds, id).feudums_left}.`),
  ];
}

/** @type {(realm: Realm, id: string) => Note} */
export function ranks(realm, id) {
  const { view, names, pack } = realm;
  const { standings, members } = byId(view.guilds, id);
  const { pawn_stars, feudum_stars, location_stars } = pack.numbers;
  const seats = new Set([...members, ...standings.keys()]);
  const rows = [...seats].flatMap((seat) => {
    const { rank, stars, terms, unseated } = standings[seat];
    if (terms.length === 0) return [];
    return h(
      "div",
      { class: "standing" },
      fact(seatMark(seat), `${names[seat]}: ${rank ?? "no rank"}`, amount("star", stars)),
      h(
        "ul",
        {},
        terms.map((term) => h("li", {}, term.text, " ", amount("star", term.stars))),
      ),
      why(unseated),
    );
  });
  const dawn = ranksOf(realm).map(({ id, dawn_vp }) => `${id} ${dawn_vp}`);
  const related = byId(pack.guilds, id).related;
  return [
    [emblem(id), `Stars in the ${id} guild`],
    rows.length > 0 ? rows : fact("Nobody has a star here."),
    ruled(
      `Each ${id} pawn gives ${pawn_stars} and each ${id} feudum ${feudum_stars}. With either, each ${related} that you rule gives ${location_stars}.`,
      "FEU-14.1",
    ),
    ruled(`Points at each dawn: ${dawn.join(", ")}.`, "FEU-18.3"),
  ];
}

/** @type {(realm: Realm, id: string) => Note} */
export function work(realm, id) {
  const { pack, view, texts, names } = realm;
  const { guild, kind, rule } = byId(pack.functions, id);
  const { holder, effect, barred } = byId(byId(view.guilds, guild).functions, id);
  return [
    [emblem(guild), spelled(id)],
    ruled(texts[id], rule),
    effect && h("p", { class: "effect" }, forecast(kind, effect, names)),
    holder !== null && fact(seatMark(holder), `${names[holder]} may ${kind}.`),
    why(barred),
    kind === "trade" && guild !== "farmer" && lore(realm, "payment"),
  ];
}

/** @type {(realm: Realm, id: string) => Note} */
export function flow({ pack, texts }, id) {
  const ring = pack.guilds.map((each) => each.id);
  const next = ring[(ring.indexOf(id) + 1) % ring.length];
  const works = pack.functions.filter(
    ({ guild, kind }) => (guild === id && kind === "push") || (guild === next && kind === "pull"),
  );
  return [
    [emblem(id), "to", emblem(next), `From ${id} to ${next}`],
    works.map(({ id, rule }) =>
      h("p", {}, h("b", {}, `${spelled(id)}. `), texts[id], " ", ruleLink(rule)),
    ),
  ];
}

/** @param {Realm} realm */
export function inventions({ pack }) {
  const costs = [...pack.vessels, ...pack.barrels.map(({ cost }) => ({ id: "krud", cost }))];
  return fact(costs.map(({ id, cost }) => h("span", {}, icon(id), "for", amounts(tally(cost)))));
}
