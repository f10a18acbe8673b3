/** What each tab holds, so that a replay can mark the tabs that a move changed, and turn to one. */

/** @import { Scene } from "../../shell/types.js" */
/** @import { Gaze, Tab, View } from "./types.js" */

/** @type {Record<Tab, (view: View, seat: number) => unknown>} */
export const CONTENTS = {
  Actions: (view) => view.occupied,
  Boards: (view, seat) => view.players[seat].boards,
  Feast: (view, seat) => view.players[seat].feast,
  Clan: ({ players }, seat) => {
    const { ships, emigrated, played, hand_size, pregnant } = players[seat];
    return [ships, emigrated, played, hand_size, pregnant];
  },
  Supply: (view) => [view.strips, view.islands, view.special_tiles, view.buildings],
};

/**
 * Where to look to see what a replayed move changed.
 * @param {Scene<View>} scene
 * @param {(space: string) => number} columnOf
 * @returns {Partial<Gaze>}
 */
export function whereChanged({ view, seat: viewer, changed }, columnOf) {
  const seats = [viewer ?? 0, ...view.players.keys()];
  const space = Object.keys(view.occupied).find((id) => changed((v) => v.occupied[id]));
  if (space) return { tab: "Actions", whose: view.occupied[space].seat, column: columnOf(space) };
  for (const tab of /** @type {Tab[]} */ (["Boards", "Feast", "Clan"])) {
    const whose = seats.find((seat) => changed((v) => CONTENTS[tab](v, seat)));
    if (whose === undefined) continue;
    const { boards } = view.players[whose];
    const board = boards.findIndex((_, place) => changed((v) => v.players[whose].boards[place]));
    return { tab, whose, board: Math.max(board, 0) };
  }
  const whose = seats.find((seat) => changed((v) => v.players[seat].stock));
  return whose === undefined ? {} : { whose };
}
