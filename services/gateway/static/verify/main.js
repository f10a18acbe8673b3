/** The page at /verify: takes files, and shows the report. Nothing is sent anywhere. */

import { receiptsButton } from "../receipts/download.js";
import { shelved } from "../receipts/shelf.js";
import { fill, find, h } from "../shell/dom.js";
import { EXPORT_LIMIT, Unreadable, readReceipts } from "./reading.js";
import { counted, verify } from "./verify.js";

/** @import { Bytes, Receipt } from "./formulas.js" */
/** @import { Report } from "./verify.js" */

const VERDICTS = {
  intact: "✓ Intact",
  altered: "✗ Altered",
  unreadable: "Unreadable",
  unchecked: "Not fully checked",
};
const STANDINGS = Object.entries({
  agrees: "Signed by this key, and agreeing with the file",
  contradicts: "Signed by this key, and contradicting the file",
  other_key: "Not signed by this key, and contradicting the file",
  forged: "Forged or damaged, and proving nothing",
  foreign: "For another table, and ignored",
});

const recordField = /** @type {HTMLInputElement} */ (find("#record"));
const receiptsField = /** @type {HTMLInputElement} */ (find("#receipts"));
const output = find("#report");
let latestRun = 0;

async function run() {
  const turn = ++latestRun;
  const [record] = recordField.files ?? [];
  output.hidden = !record;
  if (!record) return;
  output.dataset.verdict = "";
  fill(output, h("p", {}, `Checking ${record.name}…`));
  const report = await judge(record, [...(receiptsField.files ?? [])]);
  if (turn === latestRun) show(report);
}

/**
 * @param {File} record
 * @param {File[]} receiptFiles
 * @returns {Promise<Report>}
 */
async function judge(record, receiptFiles) {
  let file = record;
  try {
    /** @type {Receipt[][]} */
    const given = [];
    for (file of receiptFiles) given.push(readReceipts(await bytesIn(file)));
    file = record;
    const report = await verify(await bytesIn(record), async (table) => [
      ...given.flat(),
      ...(await shelved(table)).map(({ receipt }) => receipt),
    ]);
    if (report.verdict === "unreadable") throw new Unreadable(report.reason);
    return report;
  } catch (error) {
    const cause = error instanceof Error ? error.message : "It cannot be read.";
    return { verdict: "unreadable", reason: `${file.name}: ${cause}` };
  }
}

/**
 * No more than it takes to see that a file is too large.
 * @param {File} file
 * @returns {Promise<Bytes>}
 */
async function bytesIn(file) {
  return new Uint8Array(await file.slice(0, EXPORT_LIMIT + 1).arrayBuffer());
}

/** @param {Report} report */
function show({ verdict, seq, reason, table, fingerprint, checked, unchecked, receipts }) {
  const held = new Map(Object.entries(receipts ?? {}));
  const findings = STANDINGS.flatMap(([standing, words]) => {
    const seqs = held.get(standing);
    return seqs ? `${words}: ${counted(seqs.length, "receipt")}, up to seq ${seqs.at(-1)}` : [];
  });
  output.dataset.verdict = verdict;
  fill(
    output,
    h("h2", {}, VERDICTS[verdict], seq !== undefined && ` at seq ${seq}`),
    h("p", {}, reason),
    table && h("p", { class: "quiet" }, "Table ", h("code", {}, table.slice(0, 64))),
    fingerprint && h("p", { class: "quiet" }, "Key fingerprint ", h("code", {}, fingerprint)),
    list("Checked", checked),
    list("Not checked", unchecked),
    list("Receipts", findings),
  );
  output.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} heading
 * @param {string[]} items
 */
function list(heading, items = []) {
  const rows = items.map((item) => h("li", {}, item));
  return rows.length > 0 && [h("h3", {}, heading), h("ul", {}, rows)];
}

/**
 * Each dropped file goes to the field that it belongs in.
 * @param {File[]} files
 */
async function take(files) {
  const [record, receipts] = [new DataTransfer(), new DataTransfer()];
  for (const file of files) {
    const isReceipts = await bytesIn(file)
      .then(readReceipts)
      .then(Boolean, () => false);
    (isReceipts || record.files.length > 0 ? receipts : record).items.add(file);
  }
  if (record.files.length > 0) recordField.files = record.files;
  if (receipts.files.length > 0) receiptsField.files = receipts.files;
  await run();
}

async function listKept() {
  /** @type {Map<string, import("../receipts/shelf.js").Shelved[]>} */
  const tables = new Map();
  for (const record of await shelved()) {
    const { table } = record.receipt;
    (tables.get(table) ?? tables.set(table, []).get(table))?.push(record);
  }
  const rows = [...tables].map(([table, records]) =>
    h(
      "li",
      { class: "row apart" },
      h(
        "span",
        {},
        h("a", { href: `/tables/${table}` }, lastPlayed(records)),
        h("br"),
        `${counted(records.length, "receipt")}, up to move ${records.at(-1)?.receipt.seq}`,
      ),
      receiptsButton(table, "Download"),
    ),
  );
  fill(find("#kept ul"), rows);
  find("#kept").hidden = rows.length === 0;
}

/** @param {import("../receipts/shelf.js").Shelved[]} records */
function lastPlayed(records) {
  const at = records.at(-1)?.at;
  const when = at && new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return when ? `The game last played on ${when}` : "A game";
}

find("#no-crypto").hidden = Boolean(crypto.subtle);
find("#files").hidden = !crypto.subtle;
find("#files").addEventListener("change", run);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  if (crypto.subtle) take([...(event.dataTransfer?.files ?? [])]);
});
listKept();
