/** A commit as lines of the log, with runs of small detail folded away. */

import { ruleUrl } from "./api.js";
import { classes, find, h } from "./dom.js";
import { counted } from "./words.js";

/** @import { Commit, Frame, LogEvent } from "./types.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/**
 * Add a commit's lines to a list of them.
 * @param {HTMLElement} list
 * @param {Commit} commit
 * @param {Frame} frame
 */
export function appendCommit(list, commit, frame) {
  const told = commit.events.filter(({ weight }) => weight !== "silent");
  const inherited = frame.origin && commit.seq === 1 ? told.filter(isOfTheGame) : [];
  if (inherited.length > 0) list.append(inheritance(inherited, commit, frame));
  for (const event of inherited.length > 0 ? told.filter((each) => !isOfTheGame(each)) : told) {
    const line = lineOf(event, commit, frame);
    if (event.weight === "detail") fold(list, line, opening(event.text), Boolean(commit.undone));
    else list.append(line);
  }
  if (commit.said) list.append(h("p", { class: "said" }, h("q", {}, h("bdi", {}, commit.said))));
}

/**
 * Enough of a sentence to stand for it on a closed fold.
 * @param {string} text
 */
function opening(text) {
  return text.replace(/^(.{1,60})\s.{20,}$/, (all, start) => (all.length > 80 ? `${start}…` : all));
}

/** @param {LogEvent} event */
function isOfTheGame({ rule }) {
  return !rule.startsWith("TBL-");
}

/**
 * @param {LogEvent} event
 * @param {Commit} commit
 * @param {Frame} frame
 */
function lineOf(event, { seq, at, undone }, { table, game }) {
  const seat = typeof event.seat === "number" && `var(--seat-${event.seat})`;
  const audit = `Audit move ${seq}`;
  return h(
    "div",
    { class: classes(`line ${event.weight}`, { undone }), "data-seq": seq, "--seat": seat },
    h(
      "button",
      { class: "plain", title: `Replay move ${seq}, ${WHEN.format(new Date(at))}` },
      undone ? h("s", {}, event.text) : event.text,
      event.automatic && h("small", {}, " automatic"),
      undone && h("small", {}, " undone"),
    ),
    h(
      "span",
      { class: "sources" },
      h("a", { class: "rule-link", href: ruleUrl(game, event.rule), target: "_blank" }, event.rule),
      h("a", {
        class: "audit-link",
        href: `/tables/${table}/audit/${seq}`,
        target: "_blank",
        title: audit,
        "aria-label": audit,
      }),
    ),
  );
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} line
 * @param {string} text
 * @param {boolean} undone
 */
function fold(list, line, text, undone) {
  const last = list.lastElementChild;
  const summary = () => h("summary", {}, undone ? h("s", {}, text) : text, h("small"));
  const run = last?.matches(undone ? ".run.undone" : ".run:not(.undone)")
    ? last
    : list.appendChild(h("details", { class: classes("run", { undone }) }, summary()));
  run.append(line);
  const more = run.childElementCount - 2;
  find("summary small", run).textContent =
    (more ? ` +${more} more` : "") + (undone ? " undone" : "");
}

/**
 * What a fork took over from its original. There may be thousands of lines, so they are made
 * only when it is opened.
 * @param {LogEvent[]} events
 * @param {Commit} commit
 * @param {Frame} frame
 */
function inheritance(events, commit, frame) {
  const summary = `Inherited from the original game: ${counted(events.length, "event")}`;
  const details = h("details", { class: "inherited" }, h("summary", {}, summary));
  const unfold = () => details.append(...events.map((event) => lineOf(event, commit, frame)));
  details.addEventListener("toggle", unfold, { once: true });
  return details;
}
