/** The round, and the race for points with its favours and its goal. */

import { h, picture, seatMark } from "../../shell/kit.js";

/** @import { Saga } from "./types.js" */

/** @param {Saga} saga */
export function drawTrack({ view, showing, table: { pack } }) {
  const end = Math.max(view.goal, ...view.clans.map(({ vp }) => vp));
  const at = (/** @type {number} */ points) => `${(100 * points) / end}%`;
  const favours = pack.constants.favour_thresholds.value
    .filter((points) => points <= end)
    .map((points) =>
      h(
        "span",
        { class: "milestone", "--at": at(points), title: `A Divine Favour at ${points} VP` },
        picture("bolt"),
        points,
      ),
    );
  const runners = view.clans.map(({ vp }, seat) => {
    const abreast = view.clans.slice(0, seat).filter((other) => other.vp === vp).length;
    return showing(
      h("span", { class: "runner", "--at": at(vp), "--abreast": abreast }, seatMark(seat)),
      (v) => v.clans[seat].vp,
    );
  });
  return [
    showing(
      h(
        "h2",
        {},
        `Round ${view.round}`,
        view.last_round && h("span", { class: "last-round" }, "Last round"),
      ),
      (v) => v.round,
    ),
    h(
      "div",
      { class: "course" },
      favours,
      h("span", { class: "milestone goal", "--at": at(view.goal) }, `${view.goal} VP`),
      runners,
    ),
  ];
}
