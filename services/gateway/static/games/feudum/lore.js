/** What the fixed parts of the board are for, in a sentence or two, each with its rule. */

import { h } from "../../shell/kit.js";
import { ruleLink } from "./signs.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Pack, Realm } from "./types.js" */

/**
 * @param {Realm} realm
 * @param {string[]} keys
 */
export function lore({ pack, view }, ...keys) {
  const known = loreOf(pack, view.advanced);
  return keys.map((key) => ruled(...known[key]));
}

/** @type {(text: string, rule: string) => HTMLElement} */
export function ruled(text, rule) {
  return h("p", {}, text, " ", ruleLink(rule));
}

/** @param {(Child | Child[])[]} parts */
export function fact(...parts) {
  return h("p", { class: "fact" }, ...parts);
}

/**
 * @param {Pack} pack
 * @param {boolean} advanced
 * @returns {Record<string, [text: string, rule: string]>}
 */
function loreOf({ numbers: n }, advanced) {
  // prettier-ignore
  return {
    goal: ["The most veneration points win, when the fifth epoch dawns.", "FEU-1.1"],
    dawn: [`Each dawn scores guild ranks${advanced ? ", tended landscapes" : ""} and the regions that you are active in.`, "FEU-18.3"],
    ending: ["At the end, the voyage, the locations that you rule, your shillings and your charters score too.", "FEU-19.3"],
    progress: ["After each round the die removes one region tile. An epoch dawns when enough stacks show its number.", "FEU-18.2"],
    tiles: ["Improving a location takes its region's top tile and scores by it, unless that tile is of a later epoch.", "FEU-7.3"],
    wild: ["A tile that you hold pays in place of any one good.", "FEU-1.7"],
    voyage: ["Your second Move of a round lets a disc enter the voyage or go one space on. A space with a scroll draws writs.", "FEU-5.9"],
    voyageScore: ["At the end, the foremost disc of each section scores the larger number, and the others the smaller.", "FEU-19.2"],
    military: ["After a conquest you may put a free disc on your next space.", "FEU-11.9"],
    disloyalty: ["Whoever rules a feudum at a dawn loses points for each space that is due and lacks their disc.", "FEU-18.4"],
    stores: ["Goods are drawn from the bag and paid back into it. A gain takes only what is left.", "FEU-1.3"],
    outpost: ["Ruling an outpost lets you Explore for writs. It can be improved to a farm.", "FEU-8.1"],
    farm: ["A farm's ruler can Harvest it, and ship its goods to the farmers. It can be improved to a town.", "FEU-9.1"],
    town: ["Ruling a town lets you Tax. It can be improved to a feudum.", "FEU-10.1"],
    feudum: [`A feudum gives its ruler ${n.feudum_stars} stars in its guild, but it can be attacked and it owes military service.`, "FEU-14.1"],
    markers: ["The first marker rules. The ruler's second is a subject, and a rival's is the serf, who takes over with another unless there is a subject.", "FEU-6.3"],
    landscape: ["Its serf tends it, scores for it at each dawn, and may collect when it is filled.", "FEU-7.6"],
    road: ["Any pawn may walk a road, for one step.", "FEU-5.2"],
    vessel: ["A pawn needs this vessel for these routes: from its owner's supply, or lying empty at its location. The alchemists sell them.", "FEU-5.2"],
    ferry: [`A crossing costs a step and ${n.ferry_fare} shillings. Ferries run only while the alchemists have no vessel for sale.`, "FEU-5.4"],
    pawn: [`A pawn attacks with ${n.pawn_attack} and defends with ${n.pawn_defence}. It gives Move a step, and its guild a star.`, "FEU-14.1"],
    drunk: ["It has had wine, and adds nothing in a fight until the next nourishing.", "FEU-17.3"],
    monster: ["A monster moves, pilfers and fights for its owner, and pins the rival pawns where it stands.", "FEU-16.14"],
    functions: ["With the Guild card anybody may trade. Only the journeyman may pull, and only the master may push.", "FEU-15.1"],
    payment: ["The price of a trade is dealt out to the master, the journeyman and a charity.", "FEU-15.2"],
    barn: ["Farms ship their goods to the barn. From there they are pushed or pulled into the market.", "FEU-16.1"],
    market: ["Each number is a price, and the rightmost good is sold first. Filling whole rows or columns scores.", "FEU-16.4"],
    workshop: [`Bringing piles up to ${n.workshop_pile} scores. Inventions use these goods to make vessels and barrels of krud.`, "FEU-16.9"],
    sale: ["The alchemists' trade buys one of these. While any is for sale, no ferry runs.", "FEU-16.7"],
    row: ["The knights' trade buys all the markers in your own row. Krud refills the rows, and the nobles' seals are made from them.", "FEU-16.11"],
    scroll: ["Seals found feudums and make charters score. Filling whole rows or columns of scrolls scores.", "FEU-16.13"],
    rosary: ["Seals turn into beads here, and the sum of the beads scores. A bead that you own swells your harvests.", "FEU-16.17"],
    chickens: ["The sum of these beads scores for the farmers' pull and the monks' push. It is also how many surplus goods spill from the barn.", "FEU-16.2"],
    charity: ["Trades pay into it. Its guild's push splits it between the master and the journeyman.", "FEU-15.10"],
    barrel: ["Sulfur in the barrel is wine: it feeds a pawn, and breaks a tie.", "FEU-1.6"],
    mandate: ["A mandate is played once, for one of its rewards.", "FEU-8.5"],
    charter: ["A charter scores at the end, if you have a seal for it.", "FEU-19.5"],
  };
}
