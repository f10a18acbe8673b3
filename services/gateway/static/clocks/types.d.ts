/** Clocks in the API's JSON (docs/clocks.md). */

export interface Clock {
  move_seconds?: number;
  bank_seconds?: number;
  increment_seconds?: number;
  cap_seconds?: number;
  on_timeout: "remind" | "bot" | "forfeit";
  vacation_days?: number;
  quiet_hours?: boolean;
}

export interface QuietHours {
  start: string;
  end: string;
  offsets: [since: number, minutes: number][];
}

export interface Timer {
  seconds: number;
  runs_from: string | null;
  stops: { why: "pause" | "dispute" | "vacation"; until: string }[];
  quiet: { since: string; hours: QuietHours | null }[];
  vacation_seconds: number;
}
