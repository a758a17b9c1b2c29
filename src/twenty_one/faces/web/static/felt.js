// The felt, and cards on their way across it.

/** @import {Arrival, Hand, Seat, Table} from "./types.js" */

import { drawCard, drawStacks } from "./cards.js";
import { byId, make, paragraph } from "./dom.js";

const SLIDE_MS = 240;
const TURN_MS = 110;
const PLATE_PX = 130;

/**
 * @param {Table} table
 * @param {Table} [before] While cards are on their way, the money is still this table's.
 */
export function drawFelt(table, before) {
  const { me, tray } = table;
  const [headline, ...rest] = table.lettering;
  byId("lettering").replaceChildren(make("b", "", headline), rest.slice(0, 3).join(" · "));
  byId("shoe").style.setProperty("--left", `${table.shoe / 100}`);
  byId("dealer").replaceChildren(drawHand(table.dealer));

  const seats = table.seats.map((seat) => {
    const own = seat.name === me;
    const money = before?.seats.find((was) => was.name === seat.name)?.money ?? seat.money;
    const shown = { ...seat, money };
    if (own && tray?.drafts.length && (tray.touched || !seat.hands.length)) {
      shown.hands = tray.drafts;
      shown.wagers = [];
    }
    return drawSeat(shown, own);
  });
  byId("seats").replaceChildren(...seats);
  byId("felt").dataset.others = `${table.seats.filter((seat) => seat.name !== me).length}`;
  followTheRail();
}

/** In a wide window the rail is half an ellipse, and each seat is lifted clear of it. */
export function followTheRail() {
  const half = byId("felt").clientWidth / 2;
  const seats = [...byId("seats").querySelectorAll("section")];
  const centres = seats.map((seat) => seat.offsetLeft + seat.offsetWidth / 2);
  seats.forEach((seat, place) => {
    const across = Math.min(1, (Math.abs(centres[place] - half) + PLATE_PX / 2) / half);
    seat.style.setProperty("--lift", `${1 - Math.sqrt(1 - across ** 2)}`);
  });
}

/**
 * @param {Seat} seat
 * @param {boolean} own
 */
function drawSeat(seat, own) {
  const hands = seat.hands.length
    ? seat.hands.map(drawHand)
    : [make("div", "hand", make("span", "cards", make("span", "circle", seat.note)))];
  const plate = make(
    "h2",
    "plate",
    make("bdi", "name", seat.plate),
    " ",
    make("span", "money", seat.money),
  );
  const element = make(
    "section",
    "seat",
    plate,
    make("div", "wagers", ...seat.wagers.map(paragraph)),
    make("div", "hands", ...hands),
  );
  element.dataset.name = seat.name;
  element.style.setProperty("--hands", `${hands.length}`);
  element.classList.toggle("own", own);
  element.classList.toggle("split", hands.length > 1);
  element.classList.toggle("turn", !!seat.turn);
  element.classList.toggle("away", !!seat.away);
  return element;
}

/** @param {Hand} hand */
function drawHand(hand) {
  const held = hand.hole ? [...hand.cards, null] : hand.cards;
  const cards = make("span", "cards", ...held.map(drawCard));
  if (held.length) {
    cards.role = "img";
    cards.ariaLabel = hand.spoken;
  } else {
    cards.append(make("span", "circle"));
  }
  const bet = make(
    "div",
    "bet",
    drawStacks(hand.chips ?? {}, "staked"),
    hand.paid && drawStacks(hand.paid, "paid late"),
    make("span", "stake", hand.stake),
    hand.token && make("b", "token", hand.token),
    hand.verdict && make("b", "verdict late", hand.verdict),
  );
  const total = make(
    "p",
    "total",
    make("span", "long", hand.total),
    !!hand.count && make("span", "short", `${hand.count}`),
  );
  const element = make("div", `hand ${hand.tone ?? ""}`, cards, total, bet);
  element.classList.toggle("live", !!hand.live);
  element.classList.toggle("settled", !!hand.verdict);
  return element;
}

/** @param {Arrival} arrival */
function find({ seat, hand, card }) {
  const seats = [...byId("seats").querySelectorAll("section")];
  const owner = seat === null ? byId("dealer") : seats.find((one) => one.dataset.name === seat);
  return owner?.querySelectorAll(".hand")[hand]?.querySelectorAll(".card")[card];
}

/**
 * Each card leaves the shoe face down, and turns as it lands.
 * @param {Arrival[]} arrivals
 */
export function deal(arrivals) {
  const shoe = byId("shoe").getBoundingClientRect();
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
    if (!arrival.turned) {
      const { x, y } = card.getBoundingClientRect();
      const start = { translate: `${shoe.x - x}px ${shoe.y - y}px`, rotate: "-50deg", scale: 0.6 };
      const path = [{ ...start, opacity: 0 }, { ...start, opacity: 1, offset: 0.01 }, {}];
      const timing = { delay, duration: SLIDE_MS, easing: "ease-out" };
      animations.push(card.animate(path, { ...timing, fill: "backwards" }));
    }
    const staysDown = isDealers && arrival.card === 1 && !arrival.turned && turnedLater;
    if (!staysDown) animations.push(...turnOver(card, delay + (arrival.turned ? 0 : SLIDE_MS / 2)));
    delay += gap;
  }
  return animations;
}

/**
 * @param {Element} card
 * @param {number} delay
 */
function turnOver(card, delay) {
  const [back, face] = card.children;
  if (!face) return [];
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: TURN_MS, fill: "backwards" };
  return [
    back.animate({ scale: ["1 1", "0 1"] }, { ...timing, delay }),
    face.animate({ scale: ["0 1", "1 1"] }, { ...timing, delay: delay + TURN_MS }),
  ];
}
