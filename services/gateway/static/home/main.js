/** The front page. */

import { insist } from "../shell/api.js";
import { find } from "../shell/dom.js";
import { offerGame } from "./starting.js";
import { drawListed, drawYours } from "./tables.js";

const REFRESH_MS = 30_000;

/** @type {{games: import("../shell/types.js").GameInfo[]}} */
const { games } = await insist("/games");
const names = new Map(games.map(({ id, name }) => [id, name]));

function refresh() {
  if (document.hidden) return;
  drawYours(names);
  drawListed(names);
}

for (const game of games) offerGame(find(`form[data-game="${game.id}"]`), game);
refresh();
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
