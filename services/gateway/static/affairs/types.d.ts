/** A table's business, as a frame shows it. */

export type Role = "referee" | "commentator";
export type Verdict = "uphold" | "rewind";

export interface Motion {
  id: number;
  seat: number;
  matter: { type: string; [field: string]: any };
  text: string;
  said: string | null;
  waiting_on: number[];
  lapses: string;
  /** It is carried, not dropped, if nobody has refused by then. */
  silence_consents: boolean;
}

export interface Dispute {
  id: number;
  seat: number;
  move: number;
  reason: string | null;
  answers: { seat: number; wants: Verdict; said: string | null }[];
  /** Those who have not answered. */
  waiting_on: number[];
  stops_clocks: boolean;
  lapses: string;
}

export interface Official {
  role: Role;
  name: string;
  present: boolean;
  looked: number | null;
}

export interface Opening {
  role: Role | "substitute";
  seat: number | null;
  invite: string;
}
