/** Subscribing this browser to Web Push. */

/** @import { NewContact } from "./types.js" */

/** Empty if push can be had. */
export function whyNoPush() {
  if (!isSecureContext) return "Browser notices need the server to be on HTTPS.";
  const isAble = "serviceWorker" in navigator && "PushManager" in window;
  return isAble ? "" : "This browser cannot show notices.";
}

/**
 * @param {string} serverKey
 * @returns {Promise<NewContact>}
 */
export async function subscribe(serverKey) {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(
      "Notifications are blocked. Allow them in the browser's settings for this site.",
    );
  }
  try {
    const { pushManager } = await activeWorker();
    const options = { userVisibleOnly: true, applicationServerKey: serverKey };
    const subscription = await pushManager.subscribe(options).catch(async (error) => {
      if (error.name !== "InvalidStateError") throw error;
      // It is subscribed under the key of an earlier server at this address.
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    });
    const { endpoint = "", keys } = subscription.toJSON();
    return { kind: "push", address: endpoint, keys };
  } catch {
    throw new Error("The browser's push service refused. It is off in private windows.");
  }
}

/** Its scope is this folder, so it stands between no page and the network. */
async function activeWorker() {
  const registration = await navigator.serviceWorker.register("/static/notify/worker.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((go) => worker.addEventListener("statechange", go, { once: true }));
  }
  return registration;
}
