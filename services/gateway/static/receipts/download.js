/** Taking receipts home, as the JSON Lines that `meadhall verify --receipt` reads. */

import { h } from "../shell/dom.js";
import { isRefused, shelved } from "./shelf.js";

/**
 * @param {string} table
 * @param {string} [label]
 */
export function receiptsButton(table, label = "Download receipts") {
  async function onclick() {
    const lines = (await shelved(table)).map(({ receipt }) => `${JSON.stringify(receipt)}\n`);
    const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
    h("a", { href, download: `receipts-${table}.jsonl` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return h("button", { onclick }, label);
}

/**
 * For the menu. It has its size at once, so that nothing moves under a finger.
 * @param {string} table
 */
export function receiptsSection(table) {
  const count = h("span", { class: "quiet" });
  const button = receiptsButton(table);
  shelved(table).then((records) => {
    count.textContent = records.length > 0 ? `${records.length} kept` : "None yet";
    button.disabled = records.length === 0;
  });
  const loss = "This browser will not store them. Download them before you close the page.";
  return h(
    "div",
    { class: "link" },
    h("h3", {}, "Your receipts"),
    h("p", { class: "quiet" }, "With them you can prove it if the history is ever changed."),
    isRefused() && h("p", { class: "problem" }, loss),
    h("div", { class: "row" }, button, count),
  );
}
