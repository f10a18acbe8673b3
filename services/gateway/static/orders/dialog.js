/** The dialog in which standing orders are given and withdrawn. */

import { fill, h, keepingFocus } from "../shell/dom.js";
import { reasonOf } from "../shell/notices.js";
import { RESTING, told } from "./words.js";

/** @import { Orders } from "./orders.js" */
/** @import { OwnOrders, StandingOrder } from "./types.js" */

const ABOUT =
  "Standing orders answer for you at once, and nobody else sees them." +
  " They lapse when a move is taken back, or the seat changes hands.";

/**
 * @param {Orders} orders
 * @param {boolean} [forPrompt] Only those that would answer the open question.
 */
export async function openOrders(orders, forPrompt = false) {
  const fitting = forPrompt ? (orders.play.frame.fitting_orders ?? []) : [];
  const title = forPrompt ? "Always answer this way" : "Standing orders";
  const box = h("dialog", { id: "standing", "aria-label": title, onclose: () => box.remove() });
  const body = h("div");
  const problem = h("p", { class: "problem", role: "alert", hidden: true });

  /** @param {() => Promise<OwnOrders>} request */
  async function show(request) {
    problem.hidden = true;
    try {
      await request();
    } catch (error) {
      problem.textContent = reasonOf(error);
      problem.hidden = false;
    }
    const { own } = orders;
    if (own) keepingFocus(body, () => fill(body, forPrompt ? offers() : everything(own)));
  }

  function offers() {
    return fitting.map(({ order, text, answer }) => {
      const give = () => show(() => orders.give(order, true).then((now) => (box.close(), now)));
      return h(
        "div",
        { class: "offer" },
        h("button", { class: "primary", "data-key": order, onclick: give }, text),
        h("span", { class: "quiet" }, `Answers now: ${answer}.`),
      );
    });
  }

  /** @param {OwnOrders} own */
  function everything({ standing, resting, reports, taken_over }) {
    const lately = reports.map((report) => h("li", {}, told(report))).reverse();
    return [
      taken_over && h("p", {}, "This seat has changed hands, so any earlier orders have lapsed."),
      resting && h("p", {}, RESTING),
      h("div", { class: "ticks" }, standing.map(tick)),
      lately.length > 0 && h("details", {}, h("summary", {}, "Lately"), h("ul", {}, lately)),
    ];
  }

  /** @param {StandingOrder} order */
  function tick(order) {
    const { id, given, text } = order;
    const onchange = () => show(() => orders.give(id, input.checked));
    const input = h("input", { type: "checkbox", checked: given, "data-key": id, onchange });
    return h("label", { class: "tick" }, input, h("span", {}, text));
  }

  const close = h("button", { autofocus: true, onclick: () => box.close() }, "Close");
  fill(
    box,
    h("div", { class: "row apart" }, h("h2", {}, title), close),
    h("p", { class: "quiet" }, ABOUT),
    body,
    problem,
  );
  await show(() => orders.refresh());
  document.body.appendChild(box).showModal();
}
