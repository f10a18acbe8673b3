export interface StandingOrder {
  id: string;
  text: string;
  given: boolean;
}

export interface Report {
  what: "answered" | "played" | "dropped" | "lapsed";
  seq: number;
  label: string;
  why: string;
  rule?: string;
}

export interface OwnOrders {
  seq: number;
  standing: StandingOrder[];
  resting: boolean;
  queued: { label: string } | null;
  reports: Report[];
  taken_over: boolean;
}
