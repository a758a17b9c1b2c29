// The whole game for one person: all that the table lacks for that.

/** @import {Frame, Table} from "./types.js" */

import { followHistory, opening, showTrail } from "./address.js";
import { byId, make, set, styled } from "./dom.js";
import { receive, start, stop } from "./page.js";
import { drawRun, fitRun } from "./run.js";
import { drawScreen, fitListings, moveAmongChoices } from "./screen.js";
import { share } from "./share.js";
import { setWorking, showProgress } from "./working.js";

const STYLES = ["screen.css", "pictures.css", "records.css", "run.css", "shelf.css"];
const styles = STYLES.map((name) => {
  const href = new URL(name, import.meta.url).href;
  const link = document.head.appendChild(set(make("link", ""), { rel: "stylesheet", href }));
  return new Promise((loaded, failed) => Object.assign(link, { onload: loaded, onerror: failed }));
});
Promise.all(styles).catch(() => haltFor("unloaded"));

/**
 * Returns the way to send a message that the game will answer.
 * @param {(message: object) => void} post
 */
export function startAlone(post) {
  /** @param {object} message */
  function send(message) {
    awaitAnswers(1);
    post(message);
  }
  start(send, drawMore);
  followHistory(() => send(opening()));
  byId("to-home").hidden = false;
  byId("screen").addEventListener("keydown", moveAmongChoices);
  byId("screen").addEventListener("submit", (event) => {
    event.preventDefault();
    send({ type: "typed", text: byId("screen").querySelector("input")?.value });
  });
  addEventListener("click", ({ target }) => {
    const lines = /** @type {Element} */ (target)
      .closest("[data-share]")
      ?.getAttribute("data-share");
    if (lines) share(lines);
  });
  onAct("print", () => print());
  for (const fit of [fitRun, fitListings]) addEventListener("resize", fit);
  return send;
}

/**
 * @param {string} act What a button asks of the browser.
 * @param {() => void} then
 */
export function onAct(act, then) {
  addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest(`[data-act="${act}"]`)) then();
  });
}

/** @param {Frame} frame */
export async function arrive(frame) {
  await Promise.all(styles);
  if (frame.progress) return showProgress(frame.progress);
  if (frame.answered) return awaitAnswers(-1);
  byId("loading").hidden = true;
  if (frame.trail) showTrail(frame.trail);
  receive(frame);
}

/** @param {number} more */
function awaitAnswers(more) {
  const unanswered = Math.max(0, Number(document.body.dataset.unanswered ?? 0) + more);
  document.body.dataset.unanswered = `${unanswered}`;
  setWorking(unanswered > 0);
}

/** @param {string} why */
export function halt(why) {
  stop();
  setWorking(false);
  for (const one of document.querySelectorAll("main, #loading progress")) set(one, { hidden: "" });
  byId("loading").hidden = byId("again").hidden = false;
  byId("stopped").textContent = why;
}

/** @param {string} id Of the paragraph that says why. */
export function haltFor(id) {
  halt(`${byId(id).textContent}`);
  if (id === "elsewhere") byId("again").textContent = byId("here").textContent;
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
