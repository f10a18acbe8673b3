/** The API's JSON for talk and presence (docs/talk.md). */

export type Feed = "table" | "private" | "watchers";

export interface Person {
  role: "player" | "referee" | "commentator" | "watcher";
  name: string;
  seat: number | null;
  joined: number | null;
}

export interface Recipient {
  seat: number;
  joined: number;
}

export interface Message {
  n: number;
  at: string;
  sender: Person;
  to: Recipient | null;
  text: string;
}

export interface Page {
  type: "talk";
  feed: Feed;
  after: number;
  messages: Message[];
  more: boolean;
}

export interface Presence {
  type: "presence";
  watchers: number;
  seats: number[];
}

export interface Notes {
  text: string;
  version: number;
}
