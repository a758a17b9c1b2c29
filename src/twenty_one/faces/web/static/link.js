// The way to the server. It finds its own way back until the server says goodbye.

/** @import {Frame, Goodbye} from "./types.js" */

const PING_MS = 4000;
const LONGEST_RETRY_MS = 3000;
// About two minutes' worth. They are counted and not timed, since a locked phone makes none.
const MOST_TRIES = 45;
const GIVEN_UP = "The table cannot be reached, and may have closed. Join to try again.";

/**
 * @typedef {object} Listener
 * @property {() => object} hello
 * @property {(frame: Frame) => void} frame
 * @property {(goodbye: Goodbye) => void} goodbye
 * @property {() => void} lost
 */

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;
  #timer = 0;
  #retryMs = 0;
  #tries = 0;
  #heard = true;
  #open = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that is unlocked, or back in range, should not sit out a timer.
    document.addEventListener("visibilitychange", () => this.#hurry());
    addEventListener("online", () => this.#hurry());
    addEventListener("offline", () => this.#open && this.#retry());
  }

  connect() {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/table`);
    this.#socket = socket;
    this.#open = true;
    socket.onopen = () => this.send(this.#listener.hello());
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#heard = false;
    this.#timer = setTimeout(() => this.#check(), 2 * PING_MS);
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {Frame | Goodbye | {type: "pong"}} message */
  #hear(message) {
    this.#heard = true;
    this.#retryMs = this.#tries = 0;
    if (message.type === "frame") this.#listener.frame(message);
    if (message.type === "goodbye") {
      this.#open = false;
      this.#drop();
      this.#listener.goodbye(message);
    }
  }

  #check() {
    clearTimeout(this.#timer);
    if (!this.#heard) return this.#retry();
    this.#heard = false;
    this.send({ type: "ping" });
    this.#timer = setTimeout(() => this.#check(), PING_MS);
  }

  #hurry() {
    if (!this.#open || document.hidden) return;
    if (!this.#socket) this.connect();
    else if (this.#heard) this.#check();
  }

  #retry() {
    if (!document.hidden && ++this.#tries > MOST_TRIES) {
      return this.#hear({ type: "goodbye", code: "unreachable", message: GIVEN_UP });
    }
    this.#drop();
    this.#listener.lost();
    this.#timer = setTimeout(() => this.connect(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs + 250, LONGEST_RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
