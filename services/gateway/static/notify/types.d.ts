export type Kind = "mail" | "push" | "discord" | "slack" | "ntfy" | "json";
export type Topic = "turn" | "game" | "vote" | "clock" | "digest";

export interface Contact {
  id: string;
  kind: Kind;
  label: string;
  topics: Topic[];
  zone: string;
  hour: number;
  confirmed: boolean;
  status: "sending" | "sent" | "failing" | "stopped";
  failure: string | null;
  at: string | null;
}

export interface Notices {
  contacts: Contact[];
  mail: boolean;
  push_key: string;
  by_account: boolean;
}

export interface NewContact {
  kind: Kind;
  address: string;
  keys?: Record<string, string>;
  mention?: string;
}
