// Python, in a worker. Whatever a message changes is stored before its frames go to the page.

import { loadPython, Outdated } from "./python.js";
import { NotSaved, Store, TakenOver } from "./store.js";

const SAVED = "/saved";
const MOST_UPLOADED = 500e6;
const ANSWERED = JSON.stringify({ answered: true });
/** @type {any} */
let python;
/** @type {any} */
let site;
/** @type {Store | undefined} */
let store;
let hasPlayed = false;
let queue = Promise.resolve();

self.onmessage = ({ data }) => {
  queue = queue.then(() => hear(data));
  queue.catch(fail);
};

/** @param {any} message */
async function hear(message) {
  if (message.type === "begin") await begin(message.address, message.opening);
  else if (message.type === "kept") site.saved.is_kept = message.kept;
  else if (message.type === "download") postMessage({ file: copied(), frames: [ANSWERED] });
  else await play(message.type === "upload" ? await uploaded(message.file) : message);
}

/** @param {object} message */
async function play(message) {
  const made = site.hear(JSON.stringify(message));
  const frames = made.toJs();
  made.destroy();
  await store?.save();
  hasPlayed ||= site.has_played;
  postMessage({ frames, played: hasPlayed });
}

/** @param {unknown} error */
function fail(error) {
  const why = reasonFor(error);
  if (why === "broken") console.error(error);
  postMessage({ ended: why });
  self.onmessage = null;
}

/** @param {unknown} error */
function reasonFor(error) {
  if (error instanceof TakenOver) return "elsewhere";
  if (error instanceof NotSaved) return error.isFull ? "full" : "unsavable";
  if (error instanceof Outdated) return "outdated";
  if (error instanceof WebAssembly.CompileError) return "uncompiled";
  return site ? "broken" : "unloaded";
}

/**
 * @param {string} address
 * @param {object} opening
 */
async function begin(address, opening) {
  const env = { TWENTY_ONE_DATA: SAVED, TWENTY_ONE_CACHE: "/game/odds" };
  python = await loadPython(env, (loaded) => postMessage({ loaded }));
  python.FS.mkdir(SAVED);
  store = await Store.open(python.FS, SAVED);
  if (!store) postMessage({ refused: true });
  const meanwhile = (/** @type {string} */ frame) => postMessage({ frames: [frame] });
  site = python.pyimport("twenty_one.faces.web.site").Site(SAVED, address, meanwhile);
  await play(opening);
  postMessage({ ready: true });
}

function copied() {
  site.saved.copy_to("/tmp/copy.db");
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
