/** One contact: how it fares, and what it is told of. */

import { h } from "../shell/dom.js";

/** @import { Contact, Kind, Topic } from "./types.js" */

/** @type {Record<Kind, string>} */
export const KINDS = {
  mail: "Mail",
  push: "Browser",
  discord: "Discord",
  slack: "Slack",
  ntfy: "ntfy",
  json: "JSON webhook",
};
/** @type {[Topic, string][]} */
const TOPICS = [
  ["turn", "My turn"],
  ["clock", "Time running out"],
  ["vote", "Votes and disputes"],
  ["game", "Invitations, start and end"],
  ["digest", "Daily digest"],
];

/**
 * @param {Contact} contact
 * @param {boolean} unfolded
 * @param {(tail: string, request: {method?: "PUT" | "DELETE", body?: unknown}) => void} ask
 */
export function contactRow(contact, unfolded, ask) {
  /** @param {string} name */
  const key = (name) => ({ "data-key": `${contact.id} ${name}` });
  const boxes = TOPICS.map(([topic]) =>
    h("input", { type: "checkbox", checked: contact.topics.includes(topic), ...key(topic) }),
  );
  const hour = h(
    "select",
    key("hour"),
    Array.from({ length: 24 }, (_, n) =>
      h("option", { value: n, selected: n === contact.hour }, `${String(n).padStart(2, "0")}:00`),
    ),
  );
  const { timeZone: here } = Intl.DateTimeFormat().resolvedOptions();
  const zone = h(
    "select",
    { "aria-label": "Time zone", ...key("zone") },
    [...new Set([contact.zone, here])].map((name) => h("option", {}, name)),
  );

  function onchange() {
    const topics = TOPICS.filter((_, n) => boxes[n].checked).map(([topic]) => topic);
    ask("", { method: "PUT", body: { topics, hour: Number(hour.value), zone: zone.value } });
  }

  const test = () => ask("/test", { body: {} });
  const remove = () => ask("", { method: "DELETE" });
  return h(
    "li",
    {},
    h("p", {}, h("strong", {}, KINDS[contact.kind]), " ", contact.label),
    h("p", { class: `status ${contact.failure ? "problem" : "quiet"}` }, statusOf(contact)),
    h(
      "details",
      { open: unfolded, onchange },
      h("summary", key("topics"), "What to send"),
      h(
        "div",
        { class: "topics" },
        TOPICS.map(([, label], n) => h("label", { class: "tick" }, boxes[n], label)),
      ),
      contact.topics.includes("digest") &&
        h("div", { class: "row" }, h("label", { class: "tick" }, "Digest at", hour), zone),
    ),
    h(
      "div",
      { class: "row" },
      h("button", { onclick: test, ...key("test") }, contact.confirmed ? "Test" : "Send again"),
      h("button", { onclick: remove, ...key("remove") }, "Remove"),
    ),
  );
}

/** @param {Contact} contact */
function statusOf({ status, failure, confirmed, at }) {
  if (status === "sending") return "Sending a test…";
  if (status === "stopped") return `Stopped until a test gets through. ${failure}`;
  if (status === "failing") return `Not delivered. ${failure}`;
  if (!confirmed) return "Open the link that we mailed you. No notice is sent until then.";
  const when = new Date(at ?? 0).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return `Delivered ${when}`;
}
