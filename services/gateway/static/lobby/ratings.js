/** Tables of ratings: every game's on the ratings page, and one's own on the account page. */

import { session } from "../shell/account.js";
import { insist } from "../shell/api.js";
import { fill, find, h } from "../shell/dom.js";

/** @import { Rating } from "./types.js" */

const { account } = await session;

/**
 * @param {string} heading Of the column that names each row.
 * @param {[label: string, rating: Rating][]} rows
 * @param {string} [own] The label of the row to mark.
 */
function ratingsTable(heading, rows, own) {
  const headings = ["Rank", heading, "Rating", "Games", "Wins"];
  return h(
    "table",
    { class: "ratings" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([label, { rank, rating, games, wins }]) =>
        h(
          "tr",
          { class: label === own && "own" },
          h("td", {}, rank),
          h("th", { scope: "row" }, h("bdi", {}, label), label === own && h("small", {}, " you")),
          [rating, games, wins].map((number) => h("td", {}, number)),
        ),
      ),
    ),
  );
}

/**
 * @param {HTMLElement} section
 * @param {Rating[]} shown
 */
async function drawBoard(section, shown = []) {
  /** @type {{players: Rating[], total: number}} */
  const { players, total } = await insist(`/ratings/${section.dataset.game}?after=${shown.length}`);
  const all = [...shown, ...players];
  fill(
    find("div", section),
    all.length > 0
      ? ratingsTable(
          "Player",
          all.map((each) => [each.name, each]),
          account?.name,
        )
      : h("p", { class: "quiet" }, "No rated game has finished yet."),
    all.length < total && h("button", { onclick: () => drawBoard(section, all) }, "Show more"),
  );
}

/** @param {HTMLElement} section */
async function drawOwn(section) {
  /** @type {[{ratings: Record<string, Rating>}, {games: {id: string, name: string}[]}]} */
  const [{ ratings }, { games }] = await Promise.all([
    insist("/account/ratings"),
    insist("/games"),
  ]);
  const rated = games.filter(({ id }) => id in ratings);
  if (rated.length === 0) return;
  fill(
    section,
    ratingsTable(
      "Game",
      rated.map(({ id, name }) => [name, ratings[id]]),
    ),
  );
}

for (const section of document.querySelectorAll("section")) {
  if (section.dataset.game) drawBoard(section);
}
if (account && document.getElementById("own-ratings")) drawOwn(find("#own-ratings"));
