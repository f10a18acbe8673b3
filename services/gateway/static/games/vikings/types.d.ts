/** The JSON of the game's view and pack, and what the board's parts share. */

import type { Host, Scene } from "../../shell/types.js";
import type { Muster } from "./muster.js";

export type Resource = "beer" | "gold";
export type Goods = Record<Resource, number>;

export interface Entry {
  id: string;
  name: string;
  basis: string;
  stands_in_for?: string | null;
}

/** A card, a building or a foe: each has some of these. */
export interface Piece extends Entry {
  kind?: string;
  pile?: string;
  cost?: Goods | null;
  attack?: number;
  defence?: number;
  toughness?: number;
  play?: { op: string; resource?: string }[];
  ability?: { type: string; amount: number; resource: Resource | null };
}

export interface HallLevel {
  level: number;
  cost: Goods | null;
  vp: number;
  defence: number;
  max_types: number;
  max_copies: number;
  favour_when_damaged: boolean;
  basis: string;
}

export interface Pack {
  cards: Piece[];
  foes: Piece[];
  buildings: Piece[];
  town_hall: HallLevel[];
  missions: (Entry & { vp: number; at_least: number })[];
  bonuses: (Entry & { vp: number })[];
  constants: { favour_thresholds: { value: number[] }; exchange_rate: { value: number } };
}

export interface Building {
  kind: string;
  finished: boolean;
  damaged: boolean;
  tokens: number;
  defence: number;
}

export interface Clan {
  clan: string;
  vp: number;
  hand_size: number;
  deck_size: number;
  unseen: Record<string, number>;
  in_play: string[];
  discard: string[];
  trashed: string[];
  hall_level: number;
  village: Building[];
  pool: Goods;
  loose: Goods;
  missions: { id: string; progress: number }[];
  completed: string[];
  attacked: boolean;
  secrets: {
    hand: string[];
    kept: string[] | null;
    glimpse: { seat: number; cards: string[] } | null;
  } | null;
}

export interface View {
  round: number;
  last_round: boolean;
  goal: number;
  first: number;
  active: number | null;
  market: Record<string, number>;
  row: string[];
  path_size: number;
  favours: string[];
  favours_left: number;
  bonuses: { id: string; amounts: number[] }[];
  attack: {
    attacker: number;
    defender: number;
    assaults: { building: number; cards: string[]; strength: number; defence: number }[];
  } | null;
  clans: Clan[];
}

/** One stack against one building or monster, with the cards that guard it. */
export interface Clash {
  site: string;
  name: string;
  cards: string[];
  strength: number;
  /** A building's own, or a monster's toughness. */
  defence: number;
  guards: string[];
  guard: number;
}

export type Table = Host<Pack>;

/** All that a part of the board is drawn from. */
export interface Saga extends Scene<View> {
  table: Table;
  muster: Muster;
  clashes: Clash[];
}
