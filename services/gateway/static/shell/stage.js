/** Finds a game's board module, and hands it a scene whenever there is something new to draw. */

import { insist } from "./api.js";
import { find, keepingFocus } from "./dom.js";
import { named } from "./words.js";

/** @import { Play } from "./play.js" */
/** @import { BoardModule, Frame } from "./types.js" */

/**
 * @param {Play} play
 * @returns {Promise<(past: Frame | undefined) => void>} Draws an earlier frame, or else the present.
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
  });
  /** @type {unknown[]} */
  let drawn = [];

  return (past) => {
    const frame = past ?? play.frame;
    root.hidden = frame.status === "open";
    root.ariaBusy = String(play.busy);
    const sources = [frame, past || play.drafts.length === 0 ? null : play.options];
    if (root.hidden || sources.every((source, place) => source === drawn[place])) return;
    drawn = sources;
    const { options, drafts, openers } = past ? { options: [], drafts: [], openers: [] } : play;
    const { view, seq } = frame;
    const names = frame.players.map((_, seat) => named(frame, [seat]));
    keepingFocus(root, () =>
      board.draw({
        view,
        seq,
        seat: play.frame.seat,
        names,
        options,
        drafts,
        openers,
        live: !past,
      }),
    );
    root.dataset.seq = String(seq);
  };
}
