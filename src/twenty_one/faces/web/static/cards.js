// Drawings of cards and chips.

import { make, set, shape } from "./dom.js";

const [LEFT, MIDDLE, RIGHT] = [41, 58, 75];
const COURTS = "JQK";
const HIGHEST_STACK = 8;

/** @param {...number} rows */
const pairs = (...rows) => rows.flatMap((y) => [LEFT, RIGHT].map((x) => [x, y]));
/** @param {...number} rows */
const singles = (...rows) => rows.map((y) => [MIDDLE, y]);

/** @type {Record<string, number[][]>} */
const PIPS = {
  2: singles(50, 116),
  3: singles(50, 83, 116),
  4: pairs(50, 116),
  5: [...pairs(50, 116), ...singles(83)],
  6: pairs(50, 83, 116),
  7: [...pairs(50, 83, 116), ...singles(66)],
  8: [...pairs(50, 83, 116), ...singles(66, 100)],
  9: [...pairs(48, 72, 96, 120), ...singles(84)],
  T: [...pairs(48, 72, 96, 120), ...singles(60, 108)],
};

/**
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function stamp(name, x, y, scale) {
  return shape("use", { href: `#${name}`, transform: `translate(${x} ${y}) scale(${scale})` });
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  if (COURTS.includes(rank)) {
    const frame = { x: 32, y: 40, width: 61, height: 92, rx: 4, class: "frame" };
    return [shape("rect", frame), stamp(rank, 62.5, 80, 1.28)];
  }
  if (rank === "A") return [stamp(suit, MIDDLE, 88, 2.9)];
  return PIPS[rank].map(([x, y]) => stamp(suit, x + 2, y + 2, y > 90 ? -0.95 : 0.95));
}

/** @param {string | null} card Such as "Kh", or null for one that is face down. */
export function drawCard(card) {
  const element = make("span", card ? "card" : "card down", make("i", "back"));
  if (!card) return element;
  const [rank, suit] = card;
  const [index, ten] = rank === "T" ? ["10", "rank ten"] : [rank, "rank"];
  const fine = [shape("text", { x: 19, y: 33, class: ten }, index), stamp(suit, 17, 53, 1.15)];
  const bold = [shape("text", { x: 29, y: 56, class: ten }, index), stamp(suit, 28, 96, 2.2)];
  const face = shape(
    "svg",
    { viewBox: "0 0 100 140", class: `face ${suit}`, "aria-hidden": "true" },
    shape("g", { class: "fine" }, ...fine, ...middle(rank, suit)),
    shape("g", { class: "bold" }, ...bold),
  );
  element.append(face);
  return set(element, { "data-key": card });
}

/**
 * @param {import("./types.js").Stacks} stacks
 * @param {string} classes
 */
export function drawStacks(stacks, classes) {
  const piles = Object.entries(stacks).map(([colour, count]) => {
    const chips = Array.from({ length: Math.min(count, HIGHEST_STACK) }, () => make("i", colour));
    return make("span", "stack", ...chips);
  });
  return make("span", `stacks ${classes}`, ...piles);
}
