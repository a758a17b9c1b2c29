// The way to a server. It finds its own way back until the server says goodbye.

/** @import {Frame, Goodbye} from "./types.js" */

import { byId } from "./dom.js";

const PING_MS = 2000;
const DOUBT_MS = 1500;
const LOST_MS = 6000;
const LONGEST_RETRY_MS = 3000;
// About two minutes' worth. They are counted and not timed, since a locked phone makes none.
const MOST_TRIES = 45;

/**
 * @typedef {object} Listener
 * @property {() => object} hello
 * @property {(frame: Frame) => void} frame
 * @property {(goodbye: Goodbye) => void} goodbye
 * @property {(is: boolean) => void} reachable
 * @property {number} [mostTries]
 */

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;
  /** @type {number[]} */
  #timers = [];
  #isAwaiting = false;
  #isWanted = false;
  #tries = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that is unlocked, or back in range, should not sit out a timer.
    document.addEventListener("visibilitychange", () => this.#hurry());
    addEventListener("online", () => this.#hurry());
    addEventListener("offline", () => this.#isWanted && this.retry());
  }

  connect() {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/table`);
    [this.#socket, this.#isWanted, this.#isAwaiting] = [socket, true, true];
    socket.onopen = () => {
      socket.send(JSON.stringify(this.#listener.hello()));
      this.#isAwaiting = false;
      this.#after(PING_MS, () => this.send());
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.#after(LOST_MS, () => this.retry());
  }

  /**
   * A ping follows, so that a link which has silently died is soon noticed.
   * @param {object} [message]
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (message) this.#socket.send(JSON.stringify(message));
    if (this.#isAwaiting) return;
    this.#socket.send(JSON.stringify({ type: "ping" }));
    this.#clearTimers();
    this.#isAwaiting = true;
    this.#after(DOUBT_MS, () => this.#listener.reachable(false));
    this.#after(LOST_MS, () => this.retry());
  }

  retry() {
    if (!document.hidden && ++this.#tries > (this.#listener.mostTries ?? MOST_TRIES)) {
      const message = byId("unreachable").textContent ?? "";
      return this.#hear({ type: "goodbye", code: "unreachable", message });
    }
    this.#drop();
    this.#isWanted = true;
    this.#listener.reachable(false);
    this.#after(Math.min(250 * (2 ** this.#tries - 2), LONGEST_RETRY_MS), () => this.connect());
  }

  /** @param {Frame | Goodbye | {type: "pong"}} message */
  #hear(message) {
    [this.#isAwaiting, this.#tries] = [false, 0];
    this.#clearTimers();
    if (message.type === "goodbye") {
      this.#isWanted = false;
      this.#drop();
      return this.#listener.goodbye(message);
    }
    this.#after(PING_MS, () => this.send());
    if (message.type === "frame") this.#listener.frame(message);
    this.#listener.reachable(true);
  }

  #hurry() {
    if (!this.#isWanted || document.hidden) return;
    if (this.#socket) this.send();
    else this.connect();
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    this.#timers.push(setTimeout(then, document.hidden ? Math.max(ms, LONGEST_RETRY_MS) : ms));
  }

  #clearTimers() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  #drop() {
    this.#clearTimers();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
