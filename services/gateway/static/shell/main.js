/** The table's page: lets the viewer in, and wires the shell's parts together. */

import { Affairs } from "../affairs/affairs.js";
import { drawCancelled, drawHost } from "../lobby/hosting.js";
import { NextGame } from "../lobby/next.js";
import { addClocksToMenu } from "../clocks/dialogs.js";
import { Guard } from "../receipts/guard.js";
import { followUpNotices } from "../notify/table.js";
import { Orders } from "../orders/orders.js";
import { TalkPanel } from "../talk/panel.js";
import { openAccess } from "./access.js";
import { announce } from "./announcer.js";
import { insist } from "./api.js";
import { find } from "./dom.js";
import { enter } from "./door.js";
import { drawGathering } from "./gathering.js";
import { offerHelp } from "./help.js";
import { Hindsight } from "./hindsight.js";
import { showLatest } from "./latest.js";
import { Live } from "./live.js";
import { SESSION } from "./memory.js";
import { openMenu } from "./menu.js";
import { refuse, trouble } from "./notices.js";
import { Play } from "./play.js";
import { drawPlayers, tickClocks } from "./players.js";
import { keepClicks } from "./pointers.js";
import { PromptBar } from "./prompt.js";
import { drawParting } from "./parting.js";
import { Release } from "./release.js";
import { drawResult } from "./result.js";
import { openStage } from "./stage.js";

/** @import { Commit, Frame, GameInfo, Update } from "./types.js" */

const SEAT_GONE = "Your seat has changed hands. The log says how.";

/** @param {string} table */
async function open(table) {
  const name = await nameGame(table);
  const token = await enter(table);
  const play = new Play(await insist(`/tables/${table}`, { token }), token, draw);
  // Without its board, a game can still be played by the buttons.
  const drawBoard = await openStage(play).catch(refuse);
  const hindsight = new Hindsight(play, draw);
  const { replay, log } = hindsight;
  const bar = new PromptBar(name, play, replay);
  const talk = new TalkPanel(play);
  const affairs = new Affairs(replay, log);
  const next = new NextGame(play);
  addClocksToMenu();
  const orders = new Orders(play, replay);
  const guard = new Guard(table);
  const release = new Release(play);
  new Live(table, token, {
    onUpdate: receive,
    onLink: (connected) => {
      trouble("link", !connected);
      guard.link(connected);
    },
    onEnded: (why) => drawParting(table, token, why),
    onBuild: (build) => release.hear(build),
    extras: talk,
  });
  let ended = false;

  /** @param {Update} update */
  function receive({ after, commits, frame }) {
    guard.hear(after, commits, frame);
    log.add(commits, frame?.undone);
    if (after > 0) announce(commits, play.frame.seat);
    if (after > 0) showLatest(commits, frame ?? play.frame);
    if (frame) play.advance(frame);
    if (frame && !ended) hindsight.caughtUp();
    if (frame) affairs.caughtUp();
    // A referee's look opens what the log had kept from them.
    const looked = commits.some(({ events }) =>
      events.some(({ type }) => type === "referee_looked"),
    );
    if (after > 0 && looked && play.frame.role === "referee") rereadLog().then(draw, refuse);
    draw();
  }

  async function rereadLog() {
    const commits = await wholeLog(table, token);
    log.replace([...commits, ...log.commits.slice(commits.length)]);
  }

  function draw() {
    const { frame } = play;
    const past = replay.frame;
    document.body.classList.toggle(
      "looking-on",
      Boolean(past) || frame.seat === null || frame.status === "finished",
    );
    document.body.classList.toggle("replaying", Boolean(past));
    find("#gathering").hidden = frame.status !== "open" && !frame.cancelled;
    drawHost(frame);
    next.draw();
    talk.draw();
    affairs.draw();
    orders.draw();
    bar.draw();
    drawPlayers(past ? { ...past, seat: frame.seat } : frame, !past);
    hindsight.draw();
    drawBoard?.(replay);
    // An account's log-in outlives its seat, so no refusal says that the seat has gone.
    if (token === SESSION && frame.seat === null) drawParting(table, token, new Error(SEAT_GONE));
    if (frame.status === "finished" && !ended) end().catch(refuse);
  }

  /** Every secret opens at the end, so the log is read again. */
  async function end() {
    ended = true;
    if (play.frame.cancelled) return drawCancelled();
    const commits = await wholeLog(table, token);
    guard.hear(0, commits, play.frame);
    log.replace(commits);
    hindsight.caughtUp();
    drawResult(play.frame, commits[commits.length - 1], hindsight.scores, token);
    scrollTo({ top: 0 });
    draw();
  }

  openAccess(draw);
  find("#open-menu").addEventListener("click", () => openMenu(play));
  find("#open-menu").hidden = false;
  setInterval(tickClocks, 1000);
  if (play.frame.status === "open") await drawGathering(play.frame, token);
  draw();
  followUpNotices(table, token);
}

/** @param {string} table */
async function nameGame(table) {
  const frame = insist(`/tables/${table}`, {}, () => trouble("opening", true));
  /** @type {[Frame, {games: GameInfo[]}]} */
  const [{ game }, { games }] = await Promise.all([frame, insist("/games")]).finally(() =>
    trouble("opening", false),
  );
  const name = games.find(({ id }) => id === game)?.name ?? game;
  document.title = `${name} · Meadhall`;
  find("#game-name").textContent = name;
  offerHelp(game);
  return name;
}

/**
 * @param {string} table
 * @param {string | undefined} token
 */
async function wholeLog(table, token) {
  /** @type {Commit[]} */
  const commits = [];
  for (let more = true; more;) {
    const page = await insist(`/tables/${table}/log?after=${commits.at(-1)?.seq ?? 0}`, { token });
    commits.push(...page.commits);
    more = page.more;
  }
  return commits;
}

keepClicks();
// Pasting a link into a tab that shows its table changes only the fragment, and loads nothing.
addEventListener("hashchange", () => location.reload());
open(document.body.dataset.table ?? "").catch(refuse);
