/** The notes on a location, and on a piece. */

import { h, seatMark, spelled } from "../../shell/kit.js";
import { fact, lore, ruled } from "./lore.js";
import { amount, amounts, byId, emblem, icon, words } from "./signs.js";
import { pieceName, piecesOf } from "./sites.js";

/** @import { Note, Realm } from "./types.js" */

/** @type {(realm: Realm, id: string) => Note} */
export function site(realm, id) {
  const { view, pack, names } = realm;
  const { kind, guild, ruler, serf, subject, immune, goods, landscape, produce } = view.sites[id];
  const { name, start } = byId(pack.locations, id);
  const here = piecesOf(realm).filter(({ location }) => location === id);
  return [
    [icon(kind), `${name}: ${guild ? `${guild} ` : ""}${kind}`],
    ruler === null
      ? fact("Nobody rules here.", start && " It is a start location.")
      : fact(seatMark(ruler), `${names[ruler]} rules${subject ? ", with a subject" : ""}.`),
    serf !== null && fact(seatMark(serf), `${names[serf]} is the serf.`),
    immune.map((marker) => fact(icon("seal"), `The ${marker} cannot be starved.`)),
    here.length > 0 &&
      fact(
        here.map((each) =>
          h("span", {}, emblem(each.character, each.owner), pieceName(each, names)),
        ),
      ),
    amounts(goods).length > 0 && fact("Lying here:", amounts(goods)),
    landscape && [
      fact(
        icon(landscape),
        `${spelled(landscape)}, with`,
        amount(byId(pack.landscapes, landscape).resource, produce),
      ),
      ...lore(realm, "landscape"),
    ],
    lore(realm, kind, "markers"),
  ];
}

/** @type {(realm: Realm, owner: string, id: string) => Note} */
export function piece(realm, owner, id) {
  const { pack, names, view, texts } = realm;
  const found = piecesOf(realm).find((each) => `${each.owner}:${each.id}` === `${owner}:${id}`);
  if (!found) return ["That piece is not on the map"];
  const { character, location, vessel, drunk } = found;
  const abilities = pack.abilities.filter((each) => view.advanced && each.character === character);
  return [
    [emblem(character, found.owner), pieceName(found, names)],
    fact(
      `At ${byId(pack.locations, location).name}${vessel ? `, aboard a ${words(vessel)}` : ""}.`,
    ),
    lore(realm, character in view.monsters ? "monster" : "pawn", ...(drunk ? ["drunk"] : [])),
    abilities.map(({ id, name, rule }) => ruled(`${name}: ${texts[id]}`, rule)),
  ];
}
