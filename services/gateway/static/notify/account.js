/** What notices need of the viewer's account. */

import { call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { NoticePanel } from "./panel.js";

/** @param {import("./types.js").Notices} notices */
export async function accountPanel(notices) {
  const { email, unconfirmed_email: typed } = await call("/account");
  return new NoticePanel("/account/notices", undefined, notices, email ?? typed ?? "");
}

/** @param {string} [look] */
export function logInLink(look) {
  const href = `/account/login#next=${encodeURIComponent(location.pathname)}`;
  return h("a", { href, class: look }, "Log in");
}
