/** The audit's JSON (docs/audit.md). */

import type { LogEvent, Option } from "../shell/types.js";

export interface Sum {
  title: string;
  terms: { amount: number; text: string; rule?: string; card?: string }[];
  total: number;
}

export interface Reckoning {
  title: string;
  sums: Sum[];
  outcome: string;
  rule: string;
}

export interface Move {
  seq: number;
  seat: number | null;
  name: string | null;
  by_bot: boolean;
  at: string;
  move: boolean;
  undone: boolean;
  said: string | null;
  events: LogEvent[];
  reckonings: Reckoning[];
}

export interface Rule {
  id: string;
  text: string;
  ruling: boolean;
}

export interface Card {
  id: string;
  name: string;
  text: string | null;
  basis: "sourced" | "recalled" | "standin";
}

export interface Choice {
  question: { text: string; rule: string } | null;
  options: Option[];
  table_options: Option[];
  command: unknown;
  chosen: Option[];
}

export interface Derivation {
  source: string;
  index: number;
  bound: number;
  value: number;
  attempts: { input: string; block: string; number: string }[];
}

export interface Audit extends Move {
  table: string;
  game: string;
  status: "open" | "playing" | "finished";
  latest: number;
  asker: number | null;
  disputable: boolean;
  verdict: "sound" | "differs" | "altered" | "unchecked";
  reason: string;
  broken_at: number | null;
  chain: { previous: string; hash: string; salt?: string; body?: string };
  revision: number | null;
  current_revision: number;
  pack: string;
  players: string[];
  choice: Choice | null;
  scores: {
    seat: number;
    before: number;
    after: number;
    categories: Record<string, [number, number]>;
  }[];
  story: { title: string; ongoing: boolean; moves: Move[] } | null;
  rewound: { to: number; seen: { seq: number; by: number[] | null; events: LogEvent[] }[] } | null;
  rules: Rule[];
  cards: Card[];
  chance: {
    seed: string;
    seed_hash: string;
    nonces: string[];
    key_input: string;
    key: string;
    draws: Derivation[];
  } | null;
}
