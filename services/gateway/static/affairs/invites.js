/** The links that a player passes on to a substitute, a referee or a commentator. */

import { insist } from "../shell/api.js";
import { openSheet } from "../shell/closeup.js";
import { h } from "../shell/dom.js";
import { addressOf, linkField } from "../shell/links.js";
import { entry } from "../shell/menu.js";
import { refuse } from "../shell/notices.js";
import { named, spelled } from "../shell/words.js";
import { takesPart } from "./offers.js";

/** @import { Play } from "../shell/play.js" */
/** @import { Frame } from "../shell/types.js" */
/** @import { Opening } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {Opening} opening
 */
export function openingLink(frame, { role, seat, invite }) {
  const label = `${spelled(role)}'s link`;
  const address = `${addressOf(frame.table)}#${seat === null ? "office" : "invite"}=${invite}`;
  const official = frame.officials.find((each) => each.role === role)?.name ?? `the ${role}`;
  const place = seat === frame.seat ? "your seat" : `the place of ${named(frame, [seat ?? 0])}`;
  const use =
    seat === null ? `Send it to ${official} alone.` : `Whoever accepts it takes ${place}.`;
  return linkField(label, `${use} It works once.`, address, "primary");
}

/** @param {Play} play */
export async function showInvites({ frame, token }) {
  try {
    /** @type {{others: Opening[]}} */
    const { others } = await insist(`/tables/${frame.table}/invite`, { token });
    const links = others.map((opening) => openingLink(frame, opening));
    openSheet("Links to pass on", links.length > 0 ? links : h("p", {}, "All have been used."));
  } catch (error) {
    refuse(error);
  }
}

/** @param {Play} play */
export function invitesEntry(play) {
  const { frame } = play;
  const open =
    frame.officials.some(({ present }) => !present) ||
    frame.players.some(
      (player, seat) => player?.vacant || (player?.offered && seat === frame.seat),
    );
  return (
    open &&
    takesPart(frame) &&
    entry("Links to pass on…", "For a substitute or an official.", () => showInvites(play))
  );
}
