/** The dock's buttons: the moves that have no card or building of their own. */

import { h, offered, offering, openSheet, picture, target } from "../../shell/kit.js";
import { RESOURCES, without } from "./pieces.js";

/** @import { Option } from "../../shell/types.js" */
/** @import { Saga, Table } from "./types.js" */

/** @param {Saga} saga */
export function drawDeeds(saga) {
  const { options, drafts, muster, table } = saga;
  /** @type {(option: Option | undefined, style: string, ...face: (Node | string)[]) => HTMLElement | undefined} */
  const deed = (option, style, ...face) =>
    option &&
    offering(
      h("div", { class: `deed ${style}` }, face.length > 0 ? face : option.label),
      option,
      saga.table,
    );
  const cancel = target(h("div", { class: "deed minor" }, "Cancel"), "Cancel", () =>
    muster.cancel(),
  );
  if (muster.held.length > 0) {
    const play =
      muster.held.length === 1 ? offered(options, "play", { card: muster.held[0] }) : undefined;
    return [deed(play, "", "Play its effect"), cancel];
  }
  const end = offered(options, "end_turn");
  if (end) {
    const resources = offered(options, "play_resources");
    const claim = claiming(saga);
    const first = claim || deed(resources, "", "Play all", ...RESOURCES.map(picture));
    return [first, deed(end, first ? "minor" : ""), more(saga, claim ? resources : undefined)];
  }
  const draft = drafts.at(-1)?.command;
  const finish = options.find(
    ({ command, draft: open }) =>
      !open && (draft || command.cards) && without(command.cards, draft?.cards).length === 0,
  );
  const word = draft && { attack: "Launch attack", fight: "Fight", defend: "Defend" }[draft.type];
  return [
    ...RESOURCES.map((resource) => {
      const option = offered(options, "choose_resource", { resource });
      return option && deed(option, "", option.label, picture(resource));
    }),
    deed(
      finish,
      !draft && options.length > 1 ? "minor" : "",
      ...(draft ? [word ?? "Confirm"] : []),
    ),
    drafts.length > 1 &&
      target(h("div", { class: "deed minor" }, "Undo"), "Undo", () => table.back()),
    draft && cancel,
  ];
}

/**
 * The rare ways to pay, and to end a turn.
 * @param {Saga} saga
 * @param {Option} [displaced] One that has had to give up its button.
 */
function more({ options, table }, displaced) {
  const rare = options.filter(
    (each) =>
      each === displaced || (each.draft && each.command.tokens) || each.command.withhold?.length,
  );
  const open = () => chooseAmong("More moves", rare, table);
  return (
    rare.length > 0 && target(h("div", { class: "deed minor slim" }, "More…"), "More moves", open)
  );
}

/**
 * A mission that is met stands beside the end of the turn, so that it is not forgotten.
 * @param {Saga} saga
 */
function claiming({ options, table }) {
  const claims = options.filter(({ command }) => command.type === "claim");
  const label = "Complete a mission";
  const act = () => (claims[1] ? chooseAmong(label, claims, table) : table.choose(claims[0]));
  return claims.length > 0 && target(h("div", { class: "deed" }, label), label, act);
}

/**
 * @param {string} title
 * @param {Option[]} options
 * @param {Table} table
 */
function chooseAmong(title, options, table) {
  const buttons = options.map((option) =>
    h("button", { onclick: () => table.choose(option) }, option.label),
  );
  openSheet(title, h("form", { method: "dialog", class: "rare" }, buttons));
}
