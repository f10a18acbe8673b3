/** The service worker: shows a pushed notice, and goes to its table when it is clicked. */

/**
 * The little that is used of a worker's scope, whose types cannot be loaded beside a page's.
 * @typedef {{url: string, focus(): Promise<unknown>}} Tab
 * @typedef {object} WorkerEvent
 * @property {{json(): {title: string, body: string, url: string, tag: string}}} data
 * @property {Notification} notification
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @typedef {object} Scope
 * @property {ServiceWorkerRegistration} registration
 * @property {{matchAll(which: object): Promise<Tab[]>, openWindow(url: string): unknown}} clients
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

scope.addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  const options = { body, tag, renotify: true, icon: "/static/favicon-turn.svg", data: url };
  event.waitUntil(scope.registration.showNotification(title, options));
});

scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(new URL(event.notification.data)));
});

/**
 * At this worker's own origin, since that is where the browser keeps its seats.
 * @param {URL} link
 */
async function goTo({ pathname, hash }) {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === pathname);
  await (open ? open.focus() : scope.clients.openWindow(pathname + hash));
}
