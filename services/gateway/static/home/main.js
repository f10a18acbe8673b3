/** The front page. */

import { insist } from "../shell/api.js";
import { find } from "../shell/dom.js";
import { Listing } from "./listing.js";
import { offerGame } from "./starting.js";
import { Yours } from "./yours.js";

const REFRESH_MS = 30_000;

/** @type {{games: import("../shell/types.js").GameInfo[]}} */
const { games } = await insist("/games");
const names = new Map(games.map(({ id, name }) => [id, name]));
const yours = new Yours(names);
const open = new Listing("#open", "open", 3, names);
const playing = new Listing("#listed", "playing", 10, names);
const finished = new Listing("#finished", "finished", 5, names);

async function refresh() {
  if (document.hidden) return;
  for (const list of [yours, open, finished]) list.refresh();
  const count = await playing.refresh();
  const link = find("#to-listed");
  link.hidden = !count;
  link.textContent = `Watch ${count} in progress`;
}

for (const game of games) offerGame(find(`form[data-game="${game.id}"]`), game);
refresh();
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
