/**
 * The receipts that this browser has been given. They are in IndexedDB, one record each, so that
 * tabs never overwrite each other and long games cannot crowd seat tokens out of `localStorage`.
 */

/** @typedef {{table: string, seq: number, hash: string, signature: string}} Receipt */
/**
 * @typedef {object} Shelved
 * @property {Receipt} receipt
 * @property {number} at When its commit was made, by the server's clock, or 0 if it did not say.
 * @property {boolean} [evidence] The server has contradicted it, so it is never thinned out.
 */

const STORE = "receipts";
const KEY = ["receipt.table", "receipt.seq", "receipt.hash"];

/** Fires `change` when this tab has been given a receipt. */
export const shelf = new EventTarget();

/**
 * What storage has not taken, so that it can be downloaded until the page is closed.
 * @type {Set<Shelved>}
 */
const unsaved = new Set();
let refused = false;
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @param {Receipt} receipt
 * @param {string} [at]
 */
export async function keepReceipt({ table, seq, hash, signature }, at) {
  await save([{ receipt: { table, seq, hash, signature }, at: at ? Date.parse(at) : 0 }]);
  shelf.dispatchEvent(new Event("change"));
}

/** @param {Shelved[]} records */
export function keepAsEvidence(records) {
  return save(records.flatMap((each) => (each.evidence ? [] : { ...each, evidence: true })));
}

/**
 * One table's records, or every table's, from all tabs and in order of `seq`.
 * @param {string} [table]
 * @returns {Promise<Shelved[]>}
 */
export async function shelved(table) {
  const waiting = [...unsaved].filter(({ receipt }) => !table || receipt.table === table);
  const range = table === undefined ? undefined : IDBKeyRange.bound([table], [table, []]);
  const stored = await transact("readonly", (store) => store.getAll(range)).catch(() => undefined);
  /** @type {Shelved[]} */
  const records = [...waiting, ...(stored?.result ?? [])];
  const once = new Map(records.map((record) => [String(keyOf(record)), record]));
  return [...once.values()].sort((one, other) => one.receipt.seq - other.receipt.seq);
}

/** Whether closing this page would lose a receipt. */
export function isRefused() {
  return refused;
}

/** @param {Shelved[]} records */
async function save(records) {
  for (const record of records) unsaved.add(record);
  const batch = [...unsaved];
  if (batch.length === 0) return;
  const write = () => transact("readwrite", (store) => batch.map((record) => store.put(record)));
  try {
    await write().catch(async (error) => {
      if (error?.name === "QuotaExceededError") await thinOut();
      return write();
    });
    for (const record of batch) unsaved.delete(record);
    refused = false;
  } catch {
    refused = true; // They are tried again with the next one.
  }
}

/** A receipt covers all commits before it, so each table's latest proves as much as all of them. */
async function thinOut() {
  const records = await shelved();
  const latest = new Map(records.map(({ receipt }) => [receipt.table, receipt.seq]));
  const spare = records.filter(
    ({ receipt, evidence }) => !evidence && receipt.seq !== latest.get(receipt.table),
  );
  await transact("readwrite", (store) => spare.map((record) => store.delete(keyOf(record))));
}

/** @param {Shelved} record */
function keyOf({ receipt }) {
  return [receipt.table, receipt.seq, receipt.hash];
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} use
 * @returns {Promise<T>} Once the transaction is complete.
 */
async function transact(mode, use) {
  try {
    const transaction = (await (database ??= open())).transaction(STORE, mode);
    const result = use(transaction.objectStore(STORE));
    transaction.commit();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    database = undefined; // A browser may close the connection of a tab that sleeps.
    throw error;
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("meadhall.receipts");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: KEY });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
