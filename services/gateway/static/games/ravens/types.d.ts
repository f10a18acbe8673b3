/** The JSON of the game's view and pack. */

import type { Host, Scene } from "../../shell/types.js";

export type Side = "a" | "b";
export type Faces = [string, string];
/** A slot's number, or a loop card as the address of its west half. */
export type CardId = number | string;

export interface Slot {
  number: number;
  card: string;
  faces: Faces;
  shift: Side | null;
  top: "slid" | "loop" | null;
}

export interface Loop {
  side: Side;
  west: number;
  east: number;
  cards: { card: string; faces: Faces }[];
}

export interface Raven {
  raven: string;
  at: string;
  flown: number;
  finished: boolean;
  hand: string[] | null;
  flight_in_hand: number;
  loki_in_hand: number;
  flight_pile: number;
  loki_pile: number;
  discard: string[];
  spent: string[];
  visited: string[];
  touched: CardId[];
}

export interface View {
  race: number;
  first: number;
  active: number | null;
  track: { slots: Slot[]; loops: Loop[] };
  path: { address: string; terrain: string }[];
  land_deck: number;
  revealed: { faces: Faces } | null;
  players: Raven[];
}

export interface Pack {
  numbers: { loki_draw: number };
  terrains: { id: string; name: string }[];
  flight_cards: { id: string; terrain: string }[];
  loki_cards: { id: string; tricks: [string, string] }[];
}

export type Race = Scene<View>;
export type Table = Host<Pack>;

export interface Point {
  x: number;
  y: number;
}

/** By its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}
