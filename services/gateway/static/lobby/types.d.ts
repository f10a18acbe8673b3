/** The lobby's JSON (docs/lobby.md). */

import type { Standing } from "../shell/types.js";

export interface Card extends Standing {
  id: string;
  terms: string[];
  watchers?: number;
}

export interface MyGame {
  table: Card;
  seat: number | null;
  role: string | null;
  group: "waiting" | "running" | "finished";
  need: { what: "move" | "vote" | "dispute"; deadline: string | null; late: boolean } | null;
}

export interface Offer {
  table: Card;
  invite: string;
  seat: number | null;
  rematch_of?: string | null;
}

export interface MyGames {
  games: MyGame[];
  offers: Offer[];
  missing: string[];
}

export interface Rating {
  rank: number;
  name: string;
  rating: number;
  games: number;
  wins: number;
}
