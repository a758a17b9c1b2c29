// The sign that the game is busy, for anything that is not done at once.

import { byId, set } from "./dom.js";

const QUICK_MS = 150;
let timer = 0;

/** @param {boolean} on */
export function setWorking(on) {
  if (on) {
    timer ||= setTimeout(() => document.body.classList.add("working"), QUICK_MS);
  } else {
    clearTimeout(timer);
    timer = 0;
    document.body.classList.remove("working");
    byId("progress").hidden = true;
  }
}

/** @param {{line: string, share: number}} progress */
export function showProgress({ line, share }) {
  const [words, bar] = byId("progress").children;
  words.textContent = line;
  set(bar, { value: share });
  byId("progress").hidden = !timer;
}
