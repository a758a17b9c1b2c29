// Buttons, keys and the clock.

/** @import {Button, Table, Tray} from "./types.js" */

import { byId, classes, disable, make, paragraph, patch, set } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const HURRY_SECONDS = 10;
const EDITING = /^([\d.k+-]|(at:|up|down|left|right|delete|backspace|escape).*)$/;
const KEY_NAMES = new Map([
  [" ", "enter"],
  ["arrowup", "up"],
  ["arrowdown", "down"],
  ["arrowleft", "left"],
  ["arrowright", "right"],
]);

let restTimer = 0;
let deadline = 0;

/** @param {(key: string) => void} send */
export function listen(send) {
  /** @param {string} key */
  function press(key) {
    const isAnswer = !EDITING.test(key) && !key.includes(":");
    if (isAnswer && restTimer) return;
    // After an answer, the next buttons may come up under the finger before it lands again.
    rest(isAnswer);
    send(key);
  }

  addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    showMenu(!!target.closest("#more") && byId("aside").hidden === true);
    const pressed = /** @type {HTMLElement | null} */ (target.closest("[data-press]"));
    if (!pressed) return;
    // After a mouse or a finger, Enter still deals. After a key, the focus stays where it is.
    if (event.detail) pressed.blur();
    press(pressed.dataset.press ?? "");
  });

  // Tab chooses a side bet, as it does in the terminal, so that digits go where the focus is.
  addEventListener("keyup", (event) => {
    const field = /** @type {HTMLElement | null} */ (document.querySelector(".spot :focus"));
    if (event.key === "Tab" && field) press(field.dataset.press ?? "");
  });

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const key = KEY_NAMES.get(event.key.toLowerCase()) ?? event.key.toLowerCase();
    if (key === "escape" && !byId("aside").hidden) return showMenu(false);
    const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey;
    const isPressed = key === "enter" && target.matches("button:not(.spot *), summary, a");
    const isTyped = key !== "escape" && target.matches("input");
    const scrolls = !byId("screen").hidden && /^(up|down)$/.test(key);
    if (isTheBrowsers || isPressed || isTyped || scrolls || target.closest("dialog, #door, #chat"))
      return;
    if (!EDITING.test(key) && (event.repeat || (key.length > 1 && key !== "enter"))) return;
    event.preventDefault();
    press(key);
  });
  setInterval(tick, 250);
}

/** @param {boolean} open */
function showMenu(open) {
  byId("aside").hidden = !open;
  set(byId("more"), { "aria-expanded": open });
}

/** @param {boolean} on */
function rest(on) {
  clearTimeout(restTimer);
  restTimer = on ? setTimeout(() => rest(false), DOUBLE_TAP_MS) : 0;
  for (const id of ["moves", "screen"]) disable(byId(id), on);
}

/** @param {Table} table */
export function drawControls({ told, moves, tray, aside, asked }) {
  const hadFocus = byId("controls").contains(document.activeElement);
  patch(byId("told"), ...told.map(paragraph));
  patch(byId("tray"), ...(tray ? drawTray(tray) : []));
  const [main, minor] = [true, false].map((kind) => moves.filter((move) => !!move.main === kind));
  patch(
    byId("moves"),
    minor.length > 0 && row("minor", minor.map(drawButton)),
    main.length > 0 && row(main.length > 1 ? "main pair" : "main", main.map(drawButton)),
  );
  patch(byId("aside"), ...aside.map(drawButton));
  byId("table").classList.toggle("asked", asked);
  if (hadFocus && document.activeElement === document.body) {
    const best = byId("moves").querySelector(".marked") ?? byId("moves").querySelector(".main *");
    /** @type {HTMLElement | null} */ (best)?.focus();
  }
}

/**
 * @param {string} kind
 * @param {HTMLElement[]} children
 */
function row(kind, children) {
  return set(make("div", kind, ...children), { "data-key": kind.split(" ")[0] });
}

/** @param {Tray} tray */
function drawTray({ spots, chips, keypad }) {
  return [
    spots &&
      row(
        "spots",
        spots.map((fields) => make("div", "spot", ...fields.map(drawField))),
      ),
    chips && row("chips", chips.map(drawChip)),
    keypad && row("keypad", keypad.map(drawButton)),
  ];
}

/** @param {Button} button */
export function drawButton({ key, label, detail, shortcut, marked, name, share, act }) {
  const element = make(
    "button",
    classes({ marked }),
    shortcut && set(make("kbd", "", shortcut), { "aria-hidden": true }),
    make("span", "", label),
    detail && make("small", "", ` ${detail}`),
  );
  const does = { "data-press": key || undefined, "data-share": share, "data-act": act };
  return set(element, { type: "button", "data-key": key, "aria-label": name, ...does });
}

/** @param {Button} button */
function drawField(button) {
  return set(drawButton({ ...button, marked: false }), { "aria-pressed": !!button.marked });
}

/** @param {Button} chip */
function drawChip({ key, label, detail }) {
  return set(drawButton({ key, label, name: `Add ${label}` }), { class: `chip ${detail}` });
}

/** @param {number | null} seconds */
export function setClock(seconds) {
  deadline = seconds === null ? 0 : performance.now() + 1000 * seconds;
  tick();
}

function tick() {
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  patch(byId("clock"), !!deadline && `${left}`);
  byId("clock").classList.toggle("hurry", left <= HURRY_SECONDS);
}
