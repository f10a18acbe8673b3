/** The form that adds a contact. */

import { h } from "../shell/dom.js";
import { KINDS } from "./contact.js";
import { subscribe, whyNoPush } from "./push.js";

/** @import { Kind, NewContact, Notices } from "./types.js" */

/** @type {Record<Kind, {field?: string, example?: string, hint: string}>} */
const WAYS = {
  mail: {
    field: "Mail address",
    example: "name@example.org",
    hint: "The other players never see it.",
  },
  push: { hint: "This device shows a notice even when the tab is closed." },
  discord: {
    field: "Webhook URL",
    example: "https://discord.com/api/webhooks/…",
    hint: "Make one in a channel's settings, under Integrations.",
  },
  slack: {
    field: "Webhook URL",
    example: "https://hooks.slack.com/services/…",
    hint: "Use the URL of an incoming webhook.",
  },
  ntfy: {
    field: "Topic URL",
    example: "https://ntfy.sh/a-name-nobody-guesses",
    hint: "Subscribe to the same topic in the ntfy app.",
  },
  json: { field: "Webhook URL", example: "https://…", hint: "Each notice is posted as JSON." },
};

/**
 * @param {Notices} notices
 * @param {string} email
 * @param {(make: () => Promise<NewContact>) => Promise<boolean>} add
 */
export function addingForm(notices, email, add) {
  /** @type {Partial<Record<string, string>>} */
  const barred = { push: whyNoPush(), mail: notices.mail ? "" : "This server cannot send mail." };
  const first = Object.keys(KINDS).find((kind) => !barred[kind]);
  const way = h(
    "select",
    { onchange: reconcile },
    Object.entries(KINDS).map(([value, label]) =>
      h("option", { value, disabled: Boolean(barred[value]), selected: value === first }, label),
    ),
  );
  const address = h("input", { spellcheck: "false", autocapitalize: "off" });
  const mention = h("input", { spellcheck: "false", autocomplete: "off" });
  const [name, hint] = [h("span"), h("p", { class: "quiet" })];
  const addressField = h("label", {}, name, address);
  const mentionField = h("label", {}, "Your user id, to be mentioned (optional)", mention);
  const button = h("button", { class: "primary" }, "Add, and send a test");
  const chosen = () => /** @type {Kind} */ (way.value);

  function reconcile() {
    const kind = chosen();
    const { field = "", example = "" } = WAYS[kind];
    name.textContent = field;
    hint.textContent = WAYS[kind].hint;
    addressField.hidden = !field;
    mentionField.hidden = !["discord", "slack"].includes(kind);
    Object.assign(address, {
      type: kind === "mail" ? "email" : "url",
      autocomplete: kind === "mail" ? "email" : "off",
      value: kind === "mail" && notices.contacts.every(({ label }) => label !== email) ? email : "",
      placeholder: example,
      required: Boolean(field),
    });
    mention.value = "";
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    const kind = chosen();
    const typed = { kind, address: address.value, mention: mention.value.trim() };
    if (await add(async () => (kind === "push" ? subscribe(notices.push_key) : typed))) {
      address.value = mention.value = email = "";
    }
    button.ariaDisabled = null;
  }

  reconcile();
  return h(
    "form",
    { onsubmit },
    h("label", {}, "Send notices to", way),
    addressField,
    hint,
    mentionField,
    h("div", { class: "row" }, button),
    Object.values(barred).map((why) => why && h("p", { class: "quiet" }, why)),
  );
}
