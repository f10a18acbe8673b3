/** The page of an account's notices. */

import { logInLink, session } from "../shell/account.js";
import { insist } from "../shell/api.js";
import { fill, find, h } from "../shell/dom.js";
import { reasonOf } from "../shell/notices.js";
import { NoticePanel } from "./panel.js";

const PATH = "/account/notices";

async function draw() {
  const { account } = await session;
  if (!account) {
    const advice = " to choose notices for all your games. A guest does so in each table's menu.";
    return [h("p", {}, logInLink("Log in"), advice)];
  }
  const { element } = new NoticePanel(PATH, undefined, await insist(PATH), account);
  return [h("p", {}, "Your choices here hold for all your games."), element];
}

fill(
  find("#choices"),
  await draw().catch((error) => h("p", { class: "problem" }, reasonOf(error))),
);
