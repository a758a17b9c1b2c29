// The game as a site. Python runs in a worker, and this passes messages to and from it.

import { arrive, halt, startAlone } from "./alone.js";
import { byId, make, set } from "./dom.js";

const THINKING_MS = 400;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const tabs = new BroadcastChannel("twenty-one");
let thinking = 0;

/** @param {object} message */
function send(message) {
  worker.postMessage(message);
  thinking ||= setTimeout(() => document.body.classList.add("thinking"), THINKING_MS);
}

/** @param {string} id Of the paragraph that says why. */
function end(id) {
  worker.terminate();
  halt(`${byId(id).textContent}`);
}

worker.onerror = () => end("unloaded");
worker.onmessage = ({ data }) => {
  clearTimeout(thinking);
  thinking = 0;
  document.body.classList.remove("thinking");
  if (data.loaded)
    set(/** @type {Element} */ (document.querySelector("progress")), { value: data.loaded });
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
  for (const frame of data.frames?.map(JSON.parse) ?? []) {
    if (frame.type === "goodbye") halt(frame.message);
    else arrive(frame);
  }
};

function whenReady() {
  // A challenge is taken up once. After that, the saved games know the way back to it.
  history.replaceState(null, "", location.pathname);
  tabs.postMessage("open");
  tabs.onmessage = () => end("elsewhere");
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  navigator.storage?.persist?.().then((kept) => worker.postMessage({ type: "kept", kept }));
}

addEventListener("click", (event) => {
  const act = /** @type {Element} */ (event.target).closest("[data-act]")?.getAttribute("data-act");
  if (act === "download") send({ type: "download" });
  if (act === "upload") {
    const chooser = set(document.createElement("input"), { type: "file" });
    chooser.onchange = () => chooser.files?.[0] && send({ type: "upload", file: chooser.files[0] });
    chooser.click();
  }
});
addEventListener("hashchange", () => location.reload());

startAlone(send);
worker.postMessage({
  type: "open",
  link: location.hash.slice(1, 500),
  address: location.origin + location.pathname,
});
