// Buttons, keys and the clock.

/** @import {Button, Table} from "./types.js" */

import { byId, make, paragraph } from "./dom.js";

const DOUBLE_TAP_MS = 450;
const HURRY_SECONDS = 10;
const EDITING = /^([\d.k]|(field:|spot:|up|down|left|right|delete|backspace|escape).*)$/;
const KEY_NAMES = new Map([
  [" ", "enter"],
  ["arrowup", "up"],
  ["arrowdown", "down"],
  ["arrowleft", "left"],
  ["arrowright", "right"],
]);

let resting = false;
let deadline = 0;
/** @type {string | undefined} */
let focused;

/** @param {(key: string) => void} send */
export function listen(send) {
  /** @param {string} key */
  function press(key) {
    if (EDITING.test(key)) return send(key);
    if (resting) return;
    // The next buttons may come up under the finger before it lands again.
    rest(true);
    setTimeout(() => rest(false), DOUBLE_TAP_MS);
    send(key);
  }

  byId("table").addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    const showsMore = button?.id === "more" && button.ariaExpanded === "false";
    byId("more").ariaExpanded = `${showsMore}`;
    if (!button?.value) return;
    // After a mouse or a finger, Enter still deals. After a key, the focus stays where it is.
    if (event.detail) button.blur();
    press(button.value);
  });

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const key = KEY_NAMES.get(event.key.toLowerCase()) ?? event.key.toLowerCase();
    const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey;
    const isTaken = target.closest(key === "enter" ? "input, dialog, button" : "input, dialog");
    if (isTheBrowsers || isTaken || byId("table").hidden) return;
    if (!EDITING.test(key) && (event.repeat || (key.length > 1 && key !== "enter"))) return;
    event.preventDefault();
    press(key);
  });
  setInterval(tick, 250);
}

/** @param {boolean} on */
function rest(on) {
  resting = on;
  for (const button of document.querySelectorAll("#moves button, #aside button")) {
    button.ariaDisabled = `${on}`;
  }
}

/** @param {Table} table */
export function drawControls({ told, moves, tray, aside, watching, asked }) {
  const active = document.activeElement;
  if (active instanceof HTMLButtonElement && active.value) focused = active.value;
  else if (active !== document.body) focused = undefined;

  byId("told").replaceChildren(...told.map(paragraph));
  byId("moves").replaceChildren(...moves.map((move) => drawButton(move, `move-${move.key}`)));
  byId("aside").replaceChildren(...aside.map((one) => drawButton(one, "")));
  byId("tray").replaceChildren(
    make("div", "fields", ...(tray?.fields ?? []).map(drawField)),
    make("div", "chips", ...(tray?.chips ?? []).map(drawChip)),
  );
  byId("tray").hidden = !tray;
  byId("told").scrollTop = byId("told").scrollHeight;
  byId("sit").hidden = !watching;
  byId("table").classList.toggle("asked", asked);
  rest(resting);

  // Someone who goes by the focus finds it on the same button, or else on the best new one.
  const buttons = [...byId("table").querySelectorAll("button")];
  const same = buttons.find((button) => button.value === focused);
  const next = byId("moves").querySelector(".marked") ?? byId("moves").firstElementChild;
  if (focused) /** @type {HTMLElement | null} */ (same ?? next)?.focus();
}

/**
 * @param {Button} button
 * @param {string} classes
 */
function drawButton({ key, label, detail, shortcut, marked }, classes) {
  const hint = make("kbd", "", shortcut);
  hint.ariaHidden = "true";
  const element = make("button", classes, hint, label, detail && make("small", "", ` ${detail}`));
  element.setAttribute("value", key);
  element.classList.toggle("marked", !!marked);
  return element;
}

/** @param {Button} button */
function drawField(button) {
  const element = drawButton({ ...button, marked: false }, "");
  element.ariaPressed = `${!!button.marked}`;
  return element;
}

/** @param {Button} chip */
function drawChip({ key, label, detail }) {
  const element = drawButton({ key, label }, `chip ${detail}`);
  element.ariaLabel = `Add ${label}`;
  return element;
}

/** @param {number | null} seconds */
export function setClock(seconds) {
  deadline = seconds === null ? 0 : performance.now() + 1000 * seconds;
  tick();
}

function tick() {
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const shown = deadline ? `${left}` : "";
  if (byId("clock").textContent !== shown) byId("clock").textContent = shown;
  byId("clock").classList.toggle("hurry", left <= HURRY_SECONDS);
}

/** @type {AudioContext | undefined} */
let sound;

// Safari lets a page make a sound only through a context that a touch has woken.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => {
    sound ??= new AudioContext();
    sound.resume();
  });
}

export function ring() {
  navigator.vibrate?.(150);
  if (!sound) return;
  const [tone, volume, now] = [sound.createOscillator(), sound.createGain(), sound.currentTime];
  tone.frequency.value = 1320;
  volume.gain.setValueAtTime(0.15, now).exponentialRampToValueAtTime(0.001, now + 0.6);
  tone.connect(volume).connect(sound.destination);
  tone.start();
  tone.stop(now + 0.6);
}
