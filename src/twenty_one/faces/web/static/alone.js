// The whole game for one person: all that the table lacks for that.

/** @import {Frame, Table} from "./types.js" */

import { byId, make, set, styled } from "./dom.js";
import { receive, start, stop } from "./page.js";
import { drawRun, fitRun } from "./run.js";
import { drawScreen, moveAmongChoices } from "./screen.js";

const styles = ["screen.css", "run.css", "shelf.css"].map((name) => {
  const href = new URL(name, import.meta.url).href;
  const link = document.head.appendChild(set(make("link", ""), { rel: "stylesheet", href }));
  return new Promise((loaded) => link.addEventListener("load", loaded));
});

/** @param {(message: object) => void} send */
export function startAlone(send) {
  start(send, drawMore);
  byId("to-home").hidden = false;
  byId("again").addEventListener("click", () => location.reload());
  byId("screen").addEventListener("keydown", moveAmongChoices);
  byId("screen").addEventListener("submit", (event) => {
    event.preventDefault();
    send({ type: "typed", text: byId("screen").querySelector("input")?.value });
  });
  addEventListener("click", (event) =>
    share(/** @type {Element} */ (event.target).closest("[data-share]")),
  );
  addEventListener("keydown", (event) => {
    const isPlain = event.key === "c" && !event.ctrlKey && !event.metaKey;
    if (isPlain) share(document.querySelector("#screen:not([hidden]) [data-share]"));
  });
  addEventListener("resize", fitRun);
}

/** @param {Frame} frame */
export async function arrive(frame) {
  await Promise.all(styles);
  byId("loading").hidden = true;
  receive(frame);
}

/** @param {string} why */
export function halt(why) {
  stop();
  /** @type {HTMLElement} */ for (const one of document.querySelectorAll("main, progress"))
    set(one, { hidden: "" });
  byId("loading").hidden = byId("again").hidden = false;
  byId("stopped").textContent = why;
}

/**
 * @param {Frame} frame
 * @param {Table} now
 */
function drawMore(frame, now) {
  if (frame.colours) styled(document.documentElement, frame.colours);
  if (frame.screen !== undefined) drawScreen(frame.screen, now.turn);
  byId("run").hidden = !now.run;
  if (now.run) drawRun(now.run, !!now.sounds);
}

/**
 * By a phone's share sheet, or else the clipboard. The lines are on the screen if both refuse.
 * @param {Element | null} button
 */
function share(button) {
  const text = button?.getAttribute("data-share");
  if (!text) return;
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  (hasSheet ? navigator.share({ text }) : navigator.clipboard?.writeText(text))?.catch(() => {});
}
