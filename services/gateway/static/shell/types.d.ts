/** The API's JSON, and the contract between the shell and a board (docs/boards.md). */

import type { Dispute, Motion, Official, Role } from "../affairs/types.js";
import type { Clock, Timer } from "../clocks/types.js";
import type { Child } from "./dom.js";

export interface Command {
  type: string;
  [field: string]: any;
}

export interface Option {
  label: string;
  command: Command;
  draft: boolean;
}

export interface Seated {
  name: string;
  bot: string | null;
  forfeited: boolean;
  late: boolean;
  deadline: string | null;
  joined: number;
  vacant: boolean;
  offered: boolean;
  overdue: boolean;
}

/** What a frame and a lobby card have in common. */
export interface Standing {
  game: string;
  seq: number;
  at: string;
  status: "open" | "playing" | "finished";
  cancelled?: boolean;
  players: (Seated | null)[];
  waiting_on: number[];
  scores: number[];
  winners: number[];
}

export interface Frame extends Standing {
  table: string;
  variant: string;
  settings: Record<string, unknown>;
  clock: Clock | null;
  timers: (Timer | null)[];
  seat: number | null;
  view: any;
  prompt: { id: string; text: string; rule: string; options: Option[] } | null;
  table_options: Option[];
  /** The viewer's. */
  last_move?: number | null;
  /** The first and last commit of each run that was undone. */
  undone?: [number, number][];
  /** The viewer's, for a referee or commentator. */
  role: Role | null;
  officials: Official[];
  motions: Motion[];
  disputes: Dispute[];
  paused_until: string | null;
  /** Only a fork has one. */
  origin?: { table: string; seq: number } | null;
  imported?: boolean;
  /** Anybody may sit down. */
  open?: boolean;
  /** The standing orders that would answer the prompt. */
  fitting_orders?: { order: string; text: string; answer: string }[];
  may_queue?: boolean;
}

/** The viewer's next turn, as if it began now. */
export interface TurnAhead {
  seq: number;
  view: any;
  options: Option[];
  queue(command: Command): Promise<unknown>;
}

export interface LogEvent {
  type: string;
  rule: string;
  text: string;
  weight: "heading" | "normal" | "detail" | "silent";
  automatic?: boolean;
  [field: string]: any;
}

export interface Commit {
  seq: number;
  seat: number | null;
  at: string;
  hash: string;
  by_bot: boolean;
  events: LogEvent[];
  /** A move in the game, rather than table business. */
  move: boolean;
  undone?: boolean;
  /** What its author wrote, such as the reason for a dispute. */
  said?: string;
}

export interface ScoreSheet {
  seq: number;
  history: { seq: number; totals: number[]; categories: Record<string, number>[] }[];
}

export interface Update {
  after: number;
  seq: number;
  commits: Commit[];
  frame: Frame | null;
}

export interface Schema {
  title?: string;
  description?: string;
  type?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  items?: Schema;
}

export interface GameInfo {
  id: string;
  name: string;
  variants: { id: string; name: string; min_seats: number; max_seats: number }[];
  bots: string[];
  settings: Record<string, Schema>;
}

export interface Preview<View = any> {
  seq: number;
  view: View;
  /** For each seat, its points by category. */
  scores: Record<string, number>[];
  /** For a move tried before its question: a suggested answer, and the drafts that extend it. */
  ahead?: Option[];
  refusal?: undefined;
}

/** Why a move that was tried out would be refused. */
export interface Refusal {
  seq: number;
  refusal: { rule: string; reason: string };
}

export type Plan = Record<string, any> | null;

/** What the shell gives a board once. */
export interface Host<Pack = any> {
  /** The components that this table pinned. */
  pack: Pack;
  /** What each of them does, in words, by its id. */
  texts: Record<string, string>;
  /** Make a move, or open a draft. */
  choose(option: Option): void;
  /** Close the innermost draft. */
  back(): void;
  /** Close every draft. */
  cancel(): void;
  /** A draft's options, without opening it: for previews. */
  narrow(draft: Command): Promise<Option[]>;
  /** What a move would lead to, or why it would be refused. */
  preview(command: Command): Promise<Preview | Refusal>;
  /** The seat's private plan. A spectator's is `null`. */
  plan: { read(): Promise<Plan>; keep(plan: Plan): Promise<void> };
}

/** What has changed since the viewer's last move, or in the replay, what one move changed. */
export interface Changes<View = any> {
  /** Whether this part of the view differs from what it was then. */
  changed(part: (view: View) => unknown): boolean;
  /** Say what part of the view an element shows, and it is highlighted if that changed. */
  showing<E extends Element>(element: E, part: (view: View) => unknown): E;
}

/** What a board draws. */
export interface Scene<View = any> extends Changes<View> {
  view: View;
  /** The position's number. It is the same when only the drafts have changed. */
  seq: number;
  /** The viewer's, or `null` for a spectator. */
  seat: number | null;
  names: string[];
  /** What can be chosen now: the innermost draft's options, or else the prompt's. */
  options: Option[];
  /** The open drafts, outermost first. */
  drafts: Option[];
  /** The prompt's own options, whatever drafts are open. Choosing one closes the drafts. */
  openers: Option[];
  /** False while an earlier position is replayed. */
  live: boolean;
}

/** One line of the key. */
export interface Sign {
  /** As the board draws it. It is laid on felt, outside the board's root, about 40 px across. */
  picture: Element;
  name: string;
  meaning?: string;
}

export interface SignGroup {
  title: string;
  signs: Sign[];
}

export interface Board<View = any> {
  draw(scene: Scene<View>): void;
  /** All that the picture says, in the parts of `prose.js`. It has no controls. */
  describe(scene: Scene<View>): Child[];
  /** The board's own signs. The shell adds the rings and the seats' marks. */
  key?(scene: Scene<View>): SignGroup[];
}

export interface BoardModule {
  createBoard(root: HTMLElement, host: Host): Promise<Board>;
}
