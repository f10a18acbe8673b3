/** The JSON of the game's view and pack, and what the board's parts share. */

import type { Child } from "../../shell/dom.js";
import type { Command, Option, Scene } from "../../shell/types.js";
import type { Desk } from "./desk.js";

export type Stock = Record<string, number>;

export interface Named {
  id: string;
  name: string;
}

export interface Route {
  mode: string;
  a: string;
  b: string;
}

export interface Work {
  id: string;
  guild: string;
  kind: string;
  rule: string;
  op: string;
  price: number;
}

export interface Pack {
  regions: Named[];
  locations: (Named & { region: string; start: boolean })[];
  routes: Route[];
  landscapes: { id: string; resource: string }[];
  cards: (Named & { rule: string })[];
  abilities: (Named & { card: string; rule: string; character: string | null })[];
  guilds: { id: string; related: string; charity: string }[];
  functions: Work[];
  ranks: { id: string; dawn_vp: number; min_players: number }[];
  goods: { id: string; prices: number[] }[];
  vessels: { id: string; cost: string[] }[];
  barrels: { cost: string[] }[];
  scrolls: { id: string; row: number; column: number }[];
  mandates: Named[];
  charters: (Named & { locations: string[] })[];
  epochs: { epoch: number; stacks: number; military_due: number }[];
  voyage: { space: number; vp_leading: number; vp_trailing: number; draws_writs: boolean }[];
  numbers: Record<string, number> & { row_sections: number[]; military_penalties: number[] };
}

export interface Reason {
  text: string;
  rule: string;
}

export interface Standing {
  rank: string | null;
  stars: number;
  terms: (Reason & { stars: number })[];
  unseated: Reason | null;
}

export interface WorkView {
  id: string;
  kind: string;
  holder: number | null;
  feast: boolean;
  barred: Reason | null;
  effect: string | null;
  example: Command | null;
  least: number;
  most: number;
}

export interface Guild {
  id: string;
  members: number[];
  standings: Standing[];
  feudums_left: number;
  functions: WorkView[];
}

export interface Pawn {
  character: string;
  location: string;
  vessel: string | null;
  drunk: boolean;
}

export interface Secrets {
  hand: string[];
  selection: { cards: string[]; pouch: string | null } | null;
  cards: { id: string; barred: Reason | null; ability_barred: Reason | null }[];
  writs: string[];
  drawn: string[];
  charters: { id: string; count: number; vp: number }[];
}

export interface Player {
  vp: number;
  points: Record<string, number>;
  pawns: (Pawn | null)[];
  goods: Stock;
  barrel: number;
  new_sulfur: number;
  shillings: number;
  markers: number;
  discs: number;
  tiles: string[];
  vessels: string[];
  seals: number;
  beads: number[];
  reeves: string[];
  military: number;
  voyage: number;
  chosen: boolean;
  hand_size: number;
  played: string[];
  pouch: string | null;
  writ_count: number;
  secrets: Secrets | null;
}

export interface Site {
  kind: string;
  guild: string | null;
  ruler: number | null;
  serf: number | null;
  subject: boolean;
  immune: string[];
  goods: Stock;
  landscape: string | null;
  produce: number;
  vessels: string[];
}

export interface Assault {
  attacker: number;
  defender: number;
  location: string;
  target: number | string;
  attack: number;
  defence: number;
}

/** Each kind of step has some of these. */
export interface Step {
  type: string;
  assault?: Assault;
  attacker?: number;
  victim?: number;
  location?: string;
  farm?: string;
  favours?: number;
  marker?: string;
  offer?: string;
  goods?: string[];
}

export interface View {
  advanced: boolean;
  round: number;
  epoch: number;
  first: number;
  active: number | null;
  step: Step | null;
  players: Player[];
  sites: Record<string, Site>;
  monsters: Record<string, { owner: number; location: string }>;
  stacks: Record<string, number>;
  ferries_open: boolean;
  guilds: Guild[];
  barn: Stock;
  chickens: number[];
  market: Stock;
  workshop: Stock;
  for_sale: string[];
  rows: number[];
  scrolls: string[];
  rosary: number[];
  charities: Record<string, number>;
  bag: Stock;
  pile_size: number;
  writ_deck_size: number;
  spare_vessels: string[];
}

/** A pawn, by its number, or a monster. */
export interface Piece extends Pawn {
  owner: number;
  id: number | string;
  /** What the game's texts call it by, if its owner has another of its character. */
  numeral?: number;
}

/** An option, with what it adds to the open draft. */
export interface Choice {
  option: Option;
  /** The field that it fills or adds to, and with what. */
  field: string | null;
  value: any;
  /** What to tap for it, such as `site:forest_1`. */
  spot: string | null;
}

/** What is said of a thing that was tapped. */
export type Note = [heading: Child | Child[], ...body: (Child | Child[])[]];

/** What the text board is made from. */
export interface Sight extends Scene<View> {
  pack: Pack;
  texts: Record<string, string>;
}

/** What every part of the picture draws from. */
export interface Realm extends Sight {
  desk: Desk;
  choices: Choice[];
  /** The move being put together, or the example being looked at. */
  plan: Command | undefined;
}
