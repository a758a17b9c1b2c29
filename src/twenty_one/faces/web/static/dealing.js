// Cards on their way across the felt.

/** @import {Arrival} from "./types.js" */

import { byId } from "./dom.js";

const SLIDE_MS = 240;
const TURN_MS = 110;

/** @param {Arrival} arrival */
function find({ seat, hand, card }) {
  const seats = [...byId("seats").children];
  const owner =
    seat === null ? byId("dealer") : seats.find((one) => one.getAttribute("data-key") === seat);
  return owner?.querySelectorAll(".hand")[hand]?.querySelectorAll(".card")[card];
}

/**
 * Each card leaves the shoe face down, and turns as it lands.
 * @param {Arrival[]} arrivals
 */
export function deal(arrivals) {
  const gap = arrivals.length > 8 ? 110 : 200;
  const turnedLater = arrivals.some((arrival) => arrival.turned);
  /** @type {Animation[]} */
  const animations = [];
  let delay = 0;
  for (const arrival of arrivals) {
    const card = find(arrival);
    if (!card) continue;
    const isDealers = arrival.seat === null;
    if (arrival.turned || (isDealers && arrival.card > 1)) delay += 2 * gap;
    card.closest(".hand")?.classList.add("arriving");
    if (!arrival.turned) animations.push(slide(card, byId("shoe"), delay));
    const staysDown = isDealers && arrival.card === 1 && !arrival.turned && turnedLater;
    if (!staysDown) animations.push(...turnOver(card, delay + (arrival.turned ? 0 : SLIDE_MS / 2)));
    delay += gap;
  }
  return animations;
}

/**
 * @param {Element} card
 * @param {Element} source
 * @param {number} delay
 */
export function slide(card, source, delay) {
  const [from, to] = [source.getBoundingClientRect(), card.getBoundingClientRect()];
  const start = {
    translate: `${from.x - to.x}px ${from.y - to.y}px`,
    rotate: "-40deg",
    scale: 0.6,
  };
  const path = [{ ...start, opacity: 0 }, { ...start, opacity: 1, offset: 0.01 }, {}];
  return card.animate(path, { delay, duration: SLIDE_MS, easing: "ease-out", fill: "backwards" });
}

/**
 * @param {Element} card
 * @param {number} delay
 */
export function turnOver(card, delay) {
  const [back, face] = card.children;
  if (!face) return [];
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: TURN_MS, fill: "backwards" };
  return [
    back.animate({ scale: ["1 1", "0 1"] }, { ...timing, delay }),
    face.animate({ scale: ["0 1", "1 1"] }, { ...timing, delay: delay + TURN_MS }),
  ];
}
