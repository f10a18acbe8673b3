/** The pages for logging in, signing up, and the links that come by mail. */

import { call } from "../shell/api.js";
import { seatedTables } from "../shell/memory.js";
import { onSubmit } from "./forms.js";

/** A fragment never reaches the server, so it may hold a ticket or an invite. */
const fragment = location.hash.slice(1);

/** Back to where the visitor came from, if that is a page of ours. */
function goOn() {
  const next = new URLSearchParams(fragment).get("next") ?? "/";
  const url = new URL(URL.canParse(next, location.origin) ? next : "/", location.origin);
  const home = url.origin !== location.origin || url.pathname === "/";
  if (!home) location.replace(url);
  else location.replace(seatedTables().length ? "/account" : "/");
}

onSubmit("login", (body) => call("/session", { body }).then(goOn));
onSubmit("signup", (body) => call("/accounts", { body }).then(goOn));
onSubmit("forgot", async (body) => (await call("/account/forgot", { body })).detail);
onSubmit("reset", (fields) =>
  call("/account/reset", { body: { ...fields, ticket: fragment } }).then(goOn),
);
onSubmit("confirm", async () => {
  const { detail } = await call("/account/confirm", { body: { ticket: fragment } });
  document.querySelector("#confirm .row")?.remove();
  return detail;
});

for (const link of document.querySelectorAll("a"))
  if ("onward" in link.dataset) link.hash = fragment;
addEventListener("hashchange", () => location.reload());
