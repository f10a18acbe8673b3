/** The ways out of a game: a substitute, a bot, or resigning. */

import { h } from "../shell/dom.js";
import { entry } from "../shell/menu.js";
import { refuse } from "../shell/notices.js";
import { ask } from "./asking.js";
import { showInvites } from "./invites.js";
import { offered } from "./offers.js";

/** @import { Play } from "../shell/play.js" */
/** @import { Command } from "../shell/types.js" */

/** @param {Play} play */
export function leavingEntries(play) {
  const { frame } = play;
  const [substitute, bot] = ["substitute", "bot"].map((to) => offered(frame, "hand_over", { to }));
  const [stay, resign] = [offered(frame, "keep_seat"), offered(frame, "resign")];
  const remaining = frame.players.filter((player) => !player?.forfeited).length;
  const sequel = remaining > 2 ? "A bot plays on for you, but cannot win." : "The game ends.";

  /**
   * @param {string} action
   * @param {string} outcome
   * @param {Command} command
   */
  const confirm = (action, outcome, command) =>
    ask({
      title: `${action}?`,
      parts: [h("p", {}, `${outcome} This cannot be undone.`)],
      action,
      cancel: "Keep playing",
      grave: true,
      send: () => play.tell(command),
    });

  return [
    substitute &&
      entry("Find a substitute", "You get a link to pass on, and play until it is used.", () =>
        play.tell(substitute).then(() => showInvites(play), refuse),
      ),
    stay && entry("Keep your seat", "The substitute's link stops working.", () => play.act(stay)),
    bot &&
      entry("Hand to a bot…", "It takes over for good, and can still win.", () =>
        confirm(
          "Hand your seat to a bot",
          "It plays on in your place, and your link stops working.",
          bot,
        ),
      ),
    resign &&
      entry("Resign…", `You lose. ${sequel}`, () =>
        confirm("Resign", `You lose. ${sequel}`, resign),
      ),
  ];
}
