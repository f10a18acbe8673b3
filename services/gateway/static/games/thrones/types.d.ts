/** The game's pack and view as JSON, and what the board's modules pass to each other. */

import type { Child } from "../../shell/dom.js";
import type { Host, Option, Scene } from "../../shell/types.js";

export type Track = "iron_throne" | "fiefdoms" | "kings_court";
export type Token = "throne" | "blade" | "raven";

interface Named {
  id: string;
  name: string;
}

export interface Area extends Named {
  type: "land" | "sea" | "port";
  adjacent: string[];
  castle: "castle" | "stronghold" | null;
  supply: number;
  power: number;
}

export interface Order extends Named {
  kind: string;
  bonus: number;
  star: boolean;
  count: number;
}

export interface Pack {
  areas: Area[];
  houses: Named[];
  layouts: { id: string; victory: "castles" | "objectives"; star_orders: number[] }[];
  units: (Named & { plural: string; strength: number; strength_attacking_castle: number })[];
  orders: Order[];
  house_cards: (Named & { house: string; strength: number; swords: number; forts: number })[];
  westeros_cards: (Named & { wildling_icon: boolean })[];
  wildling_cards: Named[];
  tide_cards: Named[];
  objectives: (Named & {
    points: Record<string, number>;
    goals: { areas?: string[] }[];
    special_for: string | null;
  })[];
  constants: Record<"rounds" | "points_to_win" | "wildlings_attack_at", { value: number }>;
}

export interface AreaView {
  controller?: string;
  house?: string;
  units?: string[];
  routed?: string[];
  order?: string;
  token?: string;
  garrison?: { house: string; strength: number };
  neutral?: number;
  impassable?: boolean;
}

export interface Placement {
  area: string;
  order: string | null;
}

export interface Move {
  to: string;
  unit: string;
}

export interface Recruit extends Move {
  area: string;
  upgrade: boolean;
}

export interface Piece {
  area: string;
  unit: string;
  routed: boolean;
}

export interface Objective {
  id: string;
  met: boolean;
}

export interface House {
  id: string;
  seat: number | null;
  home: string;
  score: number;
  power: number;
  power_pool: number;
  supply: number;
  army_limits: number[];
  armies: number[];
  stars: number;
  reserve: Record<string, number>;
  hand: string[];
  discards: string[];
  has_sealed: boolean;
  special_objective: Objective | null;
  scored: string[];
  objectives_held: number;
  secrets: {
    sealed: { orders: Placement[]; bid: number; card: string | null; objectives: string[] } | null;
    objectives: Objective[];
  } | null;
}

export interface Term {
  source: "units" | "order" | "garrison" | "support" | "card" | "ability" | "blade" | "tide";
  amount: number;
  rule: string;
  area?: string;
  house?: string;
  item?: string;
  units?: string[];
}

export interface Tally {
  house: string;
  terms: Term[];
  total: number;
  swords: number;
  forts: number;
  skulls: number;
}

export interface Side {
  tally: Tally;
  units: string[];
  routed: string[];
  card: string | null;
  tide: string | null;
}

export interface Outcome {
  area: string;
  attacker: Tally;
  defender: Tally;
  winner: string | null;
}

export interface View {
  layout: string;
  round: number;
  phase: string;
  step: { type: string; [field: string]: any } | null;
  areas: Record<string, AreaView>;
  houses: House[];
  tracks: Record<Track, string[]>;
  blade_used: boolean;
  raven_used: boolean;
  banned: string[];
  westeros: { size: number; discards: string[]; pending: boolean }[];
  wildlings: number;
  wildling_deck: (string | null)[];
  last_wildling_card: string | null;
  bids: Record<string, number>;
  objective_pool: string[];
  plea: { house: string; origin: string; area: string; moves: Move[]; support: string[] } | null;
  combat: {
    area: string;
    origin: string;
    order: string;
    attacker: Side;
    defender: Side;
    winner: string | null;
  } | null;
  last_combat: Outcome | null;
  winner: string | null;
}

/** What the viewer has pointed at and not yet sent. It is dropped when the question changes. */
export interface Pointing {
  area?: string;
  /** Units by their place in the area, or cards by their id. */
  picks?: (number | string)[];
  /** The option that the confirming button would send, by its label. */
  label?: string;
}

/** All that a part of the board draws from. */
export interface War extends Scene<View> {
  host: Host<Pack>;
  pack: Pack;
  /** The viewer's house. */
  own: House | undefined;
  pointing: Pointing;
  point(pointing: Pointing): void;
  /** Of anything in the pack. */
  name(id: string): string;
  /** A house by its player: "Astrid (Stark)". */
  who(house: string): string;
  /** What a card does. */
  text(id: string): string;
}

export interface Tap {
  label: string;
  act(): void;
}

export interface Figure {
  house: string;
  unit: string;
  routed?: boolean;
  mark?: "picked" | "planned" | "doomed";
  tap?: Tap;
}

export interface Arrow {
  from: string;
  to: string;
  house: string;
  kind: "march" | "support" | "raid";
  /** Those who stand on the arrow, outside the area that they attack. */
  figures?: Figure[];
}

/** What the map and the dock are to show: the view, and then what the open question adds. */
export interface Display {
  figures: Record<string, Figure[]>;
  /** An `order` that is `null` is an empty place, and `hidden` is a token's back. */
  orders: Record<string, { house: string; order: string | null | "hidden" }>;
  arrows: Arrow[];
  lit: Record<string, Tap>;
  chosen: string[];
  /** Whether to shade the areas that are neither lit nor chosen. */
  veiled: boolean;
  /** The areas that the view should move to. */
  sight: string[];
  dock: (Child | Child[])[];
  /** The options that the dock shows as plain buttons. */
  buttons: Option[];
}
