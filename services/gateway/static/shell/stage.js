/** Finds a game's board module, and hands it a scene whenever there is something new to draw. */

import { asText } from "./access.js";
import { insist } from "./api.js";
import { baseline, changesBetween } from "./changes.js";
import { find, keepingFocus } from "./dom.js";
import { showKey } from "./key.js";
import { PlanKeeper } from "./plan.js";
import { TextBoard } from "./textboard.js";
import { named } from "./words.js";

/** @import { Play } from "./play.js" */
/** @import { Replay } from "./replay.js" */
/** @import { BoardModule, Scene } from "./types.js" */

/**
 * @param {Play} play
 * @returns {Promise<(replay: Replay) => void>} Draws the replay's frame, or else the present.
 */
export async function openStage(play) {
  const { table, game } = play.frame;
  const root = find("#board");
  /** @type {[BoardModule, unknown, {texts: Record<string, string>}]} */
  const [module, pack, { texts }] = await Promise.all([
    import(`../games/${game}/board.js`),
    insist(`/tables/${table}/pack`),
    insist(`/tables/${table}/texts`),
  ]);
  const board = await module.createBoard(root, {
    pack,
    texts,
    choose: (option) => play.choose(option),
    back: () => play.back(),
    cancel: () => play.cancel(),
    narrow: (draft) => play.narrow(draft),
    preview: (command) =>
      insist(`/tables/${table}/preview`, { token: play.token, body: { command } }),
    plan: new PlanKeeper(table, play.token),
  });
  const text = new TextBoard(play);
  const sinceMoving = baseline();
  /** @type {unknown[]} */
  let drawn = [];
  /** @type {Scene} */
  let scene;
  find("#open-key").addEventListener("click", () => showKey(scene, board.key?.(scene) ?? []));

  return ({ frame: past, before: stepped, eyes }) => {
    const since = sinceMoving(play.frame);
    const before = past ? stepped : (stepped ?? since);
    const frame = past ?? play.frame;
    root.hidden = frame.status === "open" || Boolean(frame.cancelled);
    find("#open-key").hidden = root.hidden;
    root.inert = asText();
    find("#text-board").hidden = root.hidden || !asText();
    root.ariaBusy = String(play.busy);
    const ahead = past ? null : play.ahead;
    const sources = [
      frame,
      before,
      ahead,
      asText(),
      past || play.drafts.length === 0 ? null : play.options,
    ];
    if (root.hidden || sources.every((source, place) => source === drawn[place])) return;
    drawn = sources;
    const { options, drafts, openers } = past ? { options: [], drafts: [], openers: [] } : play;
    const { view, seq } = frame;
    const names = frame.players.map((_, seat) => named(frame, [seat]));
    scene = {
      view: ahead?.view ?? view,
      seq,
      seat: past && eyes !== "all" ? past.seat : play.frame.seat,
      names,
      options,
      drafts,
      openers,
      live: !past,
      ...changesBetween(before?.view, view),
    };
    if (asText()) text.draw(scene, board.describe(scene));
    else keepingFocus(root, () => board.draw(scene));
    root.dataset.seq = String(seq);
  };
}
