/** The parts of the pack and the view that the board reads (domain/games/odin). */

import type { Host, Scene } from "../../shell/types.js";
import type { Banquet } from "./banquet.js";
import type { Catalogue } from "./catalogue.js";
import type { Grip } from "./grip.js";
import type { Planner } from "./planner.js";

export type Cell = [x: number, y: number];
export type Items = Record<string, number>;

export interface Named {
  id: string;
  name: string;
}

export interface Tile extends Named {
  set: string;
  shape: string[];
  sword: number | null;
  forgeable: boolean;
}

export interface Terrain extends Named {
  kind: "home" | "exploration" | "shed" | "house" | "artisan_shed";
  vp: number;
  vp_norwegians: number | null;
  tier: number | null;
  penalty_total: number;
  grid: string[];
  income: { cells: Cell[]; values: number[]; beyond: number }[];
  bonuses: { cells: Cell[]; gives: Items }[];
  slots: { item: string; penalty: number }[];
  reserved: { item: string; penalty: number; cells: Cell[] } | null;
}

/** One step of an effect, in the words of `vocabulary.py`. */
export interface Op {
  op: string;
  [field: string]: any;
}

export interface Space extends Named {
  column: number;
  colour: string;
  effect: Op[];
  imitation: boolean;
}

export interface Occupation extends Named {
  number: number;
  deck: string;
  clauses: { on: string }[];
  vp: number;
  timing: "immediate" | "anytime" | "each_time" | "as_soon_as";
}

export interface Pack {
  goods: (Tile & { colour: string; upgrades_to: string | null })[];
  animals: { id: string }[];
  resources: (Named & { shape: string[] })[];
  special_tiles: (Tile & { price: number | null })[];
  ships: (Named & {
    berth: string;
    price: number;
    vp: number;
    ore_slots: number;
    emigration_cells: number;
  })[];
  weapons: Named[];
  surfaces: { id: string; allowed: string[] }[];
  boards: Terrain[];
  exploration_tiles: { id: string; letter: string; front: string; back: string }[];
  artisan_tiles: { id: string; sides: string[] }[];
  spaces: Space[];
  occupations: Occupation[];
  rounds: {
    length: number;
    round: number;
    table_cells: number;
    harvest_level: number;
    turn_letter: string | null;
  }[];
  crops: { id: string; level: number }[];
  constants: { small_berths: number; large_berths: number };
}

export interface Placement {
  board: number;
  item: string;
  cells: Cell[];
}

export interface Dish {
  item: string;
  width: number;
}

export interface BoardView {
  board: string;
  pieces: { item: string; cells: Cell[] }[];
  slots: string[];
  income: number;
  enclosed: number[];
  bonuses: Items;
  minus_points: number;
}

export interface Roll {
  kind: "hunt" | "raid";
  die: number;
  face: number;
  result: number;
  rolls_left: number;
}

export interface Player {
  stock: Items;
  pregnant: Items;
  ships: { kind: string; ore: number }[];
  emigrated: string[];
  boards: BoardView[];
  income: number;
  artisan_tile: string | null;
  hand: string[] | null;
  hand_size: number;
  played: string[];
  spent: string[];
  tokens: number[];
  penalties: number;
  thing: number;
  resting: number;
  open_cells: number;
  feast_due: boolean;
  feast: Dish[];
  passed: boolean;
  ready: boolean;
  deciding: { op: string; space: string | null; card: string | null; roll: Roll | null } | null;
  score: Items;
}

export interface View {
  norwegians: boolean;
  round: number;
  rounds: number;
  phase: string;
  stop: "income" | "bonus" | "final_placing" | null;
  first: number;
  active: number | null;
  table_cells: number;
  spaces: string[];
  occupied: Record<string, { seat: number; vikings: number; round: number }>;
  strips: { id: string; items: Items[] }[];
  strips_left: number;
  islands: { tile: string; board: string; silver: number }[];
  special_tiles: string[];
  buildings: Items;
  top_token: number | null;
  weapon_pile: number;
  occupation_pile: number;
  players: Player[];
  winners: number[] | null;
}

export type Table = Host<Pack>;
export type Tab = "Actions" | "Boards" | "Feast" | "Clan" | "Supply";

/** Where the viewer is looking. */
export interface Gaze {
  tab: Tab;
  /** The seat whose things are shown. */
  whose: number;
  /** Which of that seat's boards. */
  board: number;
  /** Of the action board, where only one fits. */
  column: number;
}

/** All that the parts of the board draw from. */
export interface Saga extends Scene<View> {
  table: Table;
  catalogue: Catalogue;
  gaze: Gaze;
  look(change: Partial<Gaze>): void;
  /** The player at `gaze.whose`. */
  player: Player;
  /** Whether that is the viewer, in a game that is going on. */
  own: boolean;
  planner: Planner;
  grip: Grip;
  banquet: Banquet;
}
