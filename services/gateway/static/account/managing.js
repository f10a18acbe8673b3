/** The account's own page. */

import { claim, session } from "../shell/account.js";
import { Problem, call, insist } from "../shell/api.js";
import { fill, find, h } from "../shell/dom.js";
import { kept, seatedTables } from "../shell/memory.js";
import { reasonOf } from "../shell/notices.js";
import { onSubmit } from "./forms.js";

/** @import { Account } from "../shell/account.js" */
/** @typedef {{id: string, label: string, created: string}} Token */

/** @param {string} selector */
function input(selector) {
  return /** @type {HTMLInputElement} */ (find(selector));
}

/** @param {Account} account */
function draw({ name, email, unconfirmed_email: waiting }) {
  for (const shown of ["#shown-name", "#account-link span"]) find(shown).textContent = name;
  input("#name input").value = name;
  find("#shown-email").textContent = waiting ? `${waiting} (not confirmed)` : (email ?? "None");
  input("#email input").value = waiting ?? email ?? "";
  find("#email").hidden = !(mail || waiting || email);
  if (!mail) return;
  find("#resend").hidden = !waiting;
  const meanwhile = email ? ` Until then, ${email} stays in use.` : "";
  find("#unconfirmed").textContent = `Open the link that was mailed to ${waiting}.${meanwhile}`;
}

async function drawTokens() {
  /** @type {{tokens: Token[]}} */
  const { tokens } = await insist("/account/tokens");
  find("#shown-tokens").textContent = String(tokens.length || "None");
  fill(find("#tokens"), tokens.map(tokenRow));
}

/** @param {Token} token */
function tokenRow({ id, label, created }) {
  async function onclick() {
    try {
      await call(`/account/tokens/${id}`, { method: "DELETE" });
      find("#token .done").textContent = `${label} is revoked.`;
      find("#fresh").hidden = true;
      find("#token input").focus();
    } catch (error) {
      find("#token .problem").textContent = reasonOf(error);
    }
    await drawTokens();
  }
  const made = h("span", { class: "quiet" }, ` made ${new Date(created).toLocaleDateString()}`);
  const revoke = h(
    "button",
    { class: "danger", "aria-label": `Revoke ${label}`, onclick },
    "Revoke",
  );
  return h("li", { class: "row apart" }, h("span", {}, h("bdi", {}, label), made), revoke);
}

async function claimStrays() {
  const refusals = new Set();
  let added = 0;
  for (const table of seatedTables()) {
    try {
      await claim(table, kept(table).token ?? "");
      added++;
    } catch (error) {
      if (!(error instanceof Problem && [403, 404, 409].includes(error.status))) throw error;
      refusals.add(error.message);
    }
  }
  find("#stray-count").hidden = find("#claim .row").hidden = true;
  return [`Added ${seats(added)} to your account.`, ...refusals].join(" ");
}

/** @param {number} count */
function seats(count) {
  return `${count} ${count === 1 ? "seat" : "seats"}`;
}

const { account, mail } = await session;
if (account) {
  draw(account);
  await drawTokens();
} else location.replace("/account/login#next=/account");

find("#strays").hidden = seatedTables().length === 0;
find("#stray-count").textContent =
  `This browser holds ${seats(seatedTables().length)} as a guest. ` +
  "In your account, a seat opens on any device where you log in.";
input("#fresh input").addEventListener("focus", () => input("#fresh input").select());

onSubmit("claim", claimStrays);
onSubmit("logout", () => call("/session", { method: "DELETE" }).then(() => location.assign("/")));
onSubmit("name", async (body) => {
  draw(await call("/account/name", { method: "PUT", body }));
  return "The name is changed.";
});
onSubmit("email", async (body) => {
  draw(await call("/account/email", { method: "PUT", body }));
  if (!body.email) return "The address is removed.";
  return mail ? "A link that confirms the address is on its way." : "The address is saved.";
});
onSubmit("resend", async () => (await call("/account/email/resend", { body: {} })).detail);
onSubmit("password", async (body) => {
  return (await call("/account/password", { method: "PUT", body })).detail;
});
onSubmit("elsewhere", async () => (await call("/account/sessions", { method: "DELETE" })).detail);
onSubmit("token", async (body) => {
  input("#fresh input").value = (await call("/account/tokens", { body })).token;
  input("#token input").value = "";
  find("#fresh").hidden = false;
  input("#fresh input").focus();
  await drawTokens();
  return "Copy the token now: it is not shown again.";
});
onSubmit("delete", async (body) => {
  const { detail } = await call("/account/delete", { body });
  find("#account-link").hidden = true;
  const home = h("a", { class: "button primary", href: "/" }, "Back to the hall");
  fill(find("main"), h("h1", {}, "Farewell"), h("p", { role: "status" }, detail), h("p", {}, home));
});
