// The game as a site. Python runs in a worker, and this passes messages to and from it.

import { opening } from "./address.js";
import { arrive, haltFor, onAct, startAlone } from "./alone.js";
import { byId, field, make, set } from "./dom.js";

const STALLED_MS = 30000;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const tabs = new BroadcastChannel("twenty-one");
const send = startAlone((message) => worker.postMessage(message));
let stalled = 0;
let isWorthKeeping = false;

/** @param {string} why */
function end(why) {
  worker.terminate();
  clearTimeout(stalled);
  haltFor(why);
}

worker.onerror = (event) => end(event.message ? "outdated" : "unloaded");
worker.onmessage = ({ data }) => {
  if (data.loaded) showLoaded(data.loaded);
  if (data.refused) {
    byId("unsaved").hidden = false;
    document.body.classList.add("unsaved");
  }
  if (data.ended) end(data.ended);
  if (data.ready) whenReady();
  if (data.file) {
    const href = URL.createObjectURL(new Blob([data.file], { type: "application/vnd.sqlite3" }));
    set(make("a", ""), { href, download: "twenty-one.db" }).click();
  }
  if (data.played && !isWorthKeeping) addEventListener("click", askToKeep, { once: true });
  isWorthKeeping ||= data.played;
  for (const frame of data.frames ?? []) arrive(JSON.parse(frame));
};

/**
 * A download that has stopped may yet go on, so it is not ended.
 * @param {number} value
 */
function showLoaded(value) {
  set(/** @type {Element} */ (document.querySelector("#loading progress")), { value });
  clearTimeout(stalled);
  stalled = setTimeout(() => {
    byId("stopped").textContent = byId("stalled").textContent;
    byId("again").hidden = false;
  }, STALLED_MS);
}

function whenReady() {
  clearTimeout(stalled);
  tabs.postMessage("open");
  tabs.onmessage = () => end("elsewhere");
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  navigator.storage?.persisted?.().then(tellIfKept);
}

// Firefox asks the player, so this waits for something to keep, and for a tap.
function askToKeep() {
  navigator.storage?.persist?.().then(tellIfKept);
}

/** @param {boolean} kept */
function tellIfKept(kept) {
  worker.postMessage({ type: "kept", kept });
}

onAct("download", () => send({ type: "download" }));
onAct("upload", () => field("chooser").click());
onAct("update", async () => {
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
});
field("chooser").onchange = () => {
  const file = field("chooser").files?.[0];
  if (file) send({ type: "upload", file });
  field("chooser").value = "";
};

showLoaded(0);
worker.postMessage({
  type: "begin",
  address: location.origin + location.pathname,
  opening: opening(),
});
