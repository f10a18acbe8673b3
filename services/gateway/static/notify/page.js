/** The page of an account's notices. */

import { Problem, insist } from "../shell/api.js";
import { fill, find, h } from "../shell/dom.js";
import { reasonOf } from "../shell/notices.js";
import { accountPanel, logInLink } from "./account.js";

try {
  const { element } = await accountPanel(await insist("/account/notices"));
  fill(find("#choices"), h("p", {}, "These are for all your games."), element);
} catch (error) {
  const advice = " to choose notices for all your games. A guest does so in each table's menu.";
  const isGuest = error instanceof Problem && error.status === 401;
  fill(find("#choices"), h("p", {}, isGuest ? [logInLink(), advice] : reasonOf(error)));
}
