/** The table's links, each in a field that is easy to copy. */

import { h } from "./dom.js";

/** @param {string} table */
export function watchLink(table) {
  return linkField("Link for watchers", "It shows only what is public.", addressOf(table));
}

/**
 * @param {string} table
 * @param {string} invite
 */
export function inviteLink(table, invite) {
  const hint = "Send it to whoever should take a seat.";
  return linkField("Invite link", hint, `${addressOf(table)}#invite=${invite}`, "primary");
}

/**
 * @param {string} table
 * @param {string} token
 */
export function personalLink(table, token) {
  const hint = "It opens your seat on any device. Save it, and send it to nobody.";
  return linkField("Personal link", hint, `${addressOf(table)}#seat=${token}`);
}

/**
 * @param {string} table
 * @param {string} query
 * @param {boolean} ended
 */
export function positionLink(table, query, ended) {
  const sight = ended ? "as you see it now" : "with only what its reader may know";
  const hint = `It shows this position ${sight}, and lets nobody move or take a seat.`;
  return linkField("Link to this position", hint, addressOf(table) + query, "primary");
}

/** @param {string} table */
export function addressOf(table) {
  const base = document.body.dataset.publicUrl || location.origin;
  return `${base.replace(/\/$/, "")}/tables/${table}`;
}

/**
 * @param {string} label
 * @param {string} hint
 * @param {string} url
 * @param {string} [look] The button's class.
 */
export function linkField(label, hint, url, look) {
  const field = h("input", {
    readonly: true,
    value: url,
    "aria-label": label,
    onfocus: () => field.select(),
  });
  const button = h("button", { class: look, "aria-live": "polite", onclick: copy }, "Copy");

  async function copy() {
    field.select();
    // `navigator.clipboard` is missing on plain HTTP, where the old way still works.
    const copied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(url))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    button.textContent = copied ? "Copied" : "Copy it by hand";
    setTimeout(() => (button.textContent = "Copy"), 2500);
  }

  return h(
    "div",
    { class: "link" },
    h("h3", {}, label),
    h("p", { class: "quiet" }, hint),
    h("div", { class: "row" }, field, button),
  );
}
