// Python, in a worker. Whatever a message changes is stored before its frames go to the page.

import { Store, TakenOver } from "./store.js";

const SAVED = "/saved";
const MOST_UPLOADED = 500e6;
/** @type {any} */
let python;
/** @type {any} */
let site;
/** @type {Store | undefined} */
let store;
let queue = Promise.resolve();

self.onmessage = ({ data }) => {
  queue = queue.then(() => hear(data)).catch(fail);
};

/** @param {any} message */
async function hear(message) {
  if (message.type === "open") await begin(message.address);
  if (message.type === "kept") site.is_kept = message.kept;
  else if (message.type === "download") postMessage({ file: copied() });
  else await play(message.type === "upload" ? await uploaded(message.file) : message);
  if (message.type === "open") postMessage({ ready: true });
}

/** @param {object} message */
async function play(message) {
  const made = site.hear(JSON.stringify(message));
  const frames = made.toJs();
  made.destroy();
  await store?.save();
  postMessage({ frames });
}

/** @param {unknown} error */
function fail(error) {
  const isFull = error instanceof DOMException;
  const why =
    error instanceof TakenOver ? "elsewhere" : !site ? "unloaded" : isFull ? "full" : "broken";
  if (why === "broken" || why === "unloaded") console.error(error);
  postMessage({ ended: why });
  self.onmessage = null;
}

/** @param {string} address */
async function begin(address) {
  const parts = await (await fetch("parts.json")).json();
  countDownloads(parts.bytes);
  const game = fetch("game.zip").then((response) => response.arrayBuffer());
  // They are named at run time, since they are there only in a built site.
  const [{ loadPyodide }, module] = await Promise.all(
    ["./pyodide.js", "./pyodide.asm.js"].map((name) => import(name)),
  );
  python = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    createPyodideModule: module.default,
    lockFileContents: parts.lock,
    env: { TWENTY_ONE_DATA: SAVED, TWENTY_ONE_CACHE: "/game/odds", USER: "Player" },
  });
  python.unpackArchive(await game, "zip", { extractDir: "/game" });
  python.FS.mkdir(SAVED);
  store = await Store.open(python.FS, SAVED).catch(() => void postMessage({ refused: true }));
  python.runPython("import sys; sys.path.insert(0, '/game'); sys.dont_write_bytecode = True");
  python
    .pyimport("twenty_one.faces.web.wheels")
    .fetch_when_imported(python.toPy(parts.wheels), unpack);
  site = python.pyimport("twenty_one.faces.web.site").Site(SAVED, address);
}

/** @param {number} whole */
function countDownloads(whole) {
  const usual = fetch;
  let loaded = 0;
  globalThis.fetch = async (...wanted) => {
    const response = await usual(...wanted);
    const reader = response.clone().body?.getReader();
    (async () => {
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        loaded += part.value.length;
        postMessage({ loaded: loaded / whole });
      }
    })();
    // Some hosts do not know WebAssembly's type, without which a browser will not compile it.
    const type = "application/wasm";
    const isMistyped =
      response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== type;
    return isMistyped
      ? new Response(response.body, { headers: { "Content-Type": type } })
      : response;
  };
}

/**
 * An import cannot wait for a promise, so this blocks. Returns whether the wheel could be had.
 * @param {string} wheel
 */
function unpack(wheel) {
  const request = new XMLHttpRequest();
  request.open("GET", wheel, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return false;
  }
  if (request.status === 200)
    python.unpackArchive(request.response, "zip", { extractDir: "/game" });
  return request.status === 200;
}

function copied() {
  site.copy_to("/tmp/copy.db");
  const file = python.FS.readFile("/tmp/copy.db");
  python.FS.unlink("/tmp/copy.db");
  return file;
}

/** @param {File} file */
async function uploaded(file) {
  const path = `/tmp/${Math.random()}.db`;
  python.FS.writeFile(path, new Uint8Array(await file.slice(0, MOST_UPLOADED).arrayBuffer()));
  return { type: "typed", text: path };
}
