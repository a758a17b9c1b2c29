// The run: how it stands, and then its table or its shop.

/** @import {Hand, Run, Trinket} from "./types.js" */

import { drawStacks } from "./cards.js";
import { slide, turnOver } from "./dealing.js";
import { byId, classes, make, mayMove, patch, set, styled } from "./dom.js";
import { drawHand, fit } from "./felt.js";
import { play } from "./sound.js";

const IN_PLAY = "#run .in-play .card";

/**
 * @param {Run} run
 * @param {boolean} sounds
 */
export function drawRun(run, sounds) {
  const held = [...document.querySelectorAll(IN_PLAY)];
  const sleeve = [...document.querySelectorAll("#run .sleeve .card")].map((card) =>
    card.getAttribute("data-key"),
  );
  const wasDown = !!document.querySelector("#run .dealers .down");
  for (const moving of byId("run").getAnimations({ subtree: true })) {
    if (!("animationName" in moving) && !("transitionProperty" in moving)) moving.finish();
  }
  patch(byId("run"), drawStanding(run), run.offers ? drawShop(run.offers) : drawTable(run));
  fitRun();
  const turned = wasDown && !document.querySelector("#run .dealers .down");
  for (const card of document.querySelectorAll(IN_PLAY)) {
    if (held.includes(card)) continue;
    if (sounds) play("card");
    const isSwapped = sleeve.includes(card.getAttribute("data-key"));
    const source = document.querySelector(isSwapped ? "#run .sleeve" : "#run .pack");
    if (!mayMove() || !source) continue;
    if (!(turned && card.closest(".dealers"))) slide(card, source, 0);
    if (!isSwapped) turnOver(card, turned ? 0 : 100);
  }
}

export function fitRun() {
  const stage = /** @type {HTMLElement | null} */ (document.querySelector("#run .stage"));
  if (stage) fit(stage);
}

/** @param {Run} run */
function drawStanding({ lives, cash, take, charms, boss, fighting }) {
  const hearts = set(make("span", "lives", "♥".repeat(lives[0])), {
    role: "img",
    "aria-label": lives[1],
  });
  const bar = make(
    "p",
    classes({ bar: true, met: take[0] >= 1 }),
    styled(make("i", ""), { full: take[0] }),
    make("b", "", take[1]),
  );
  const slots = charms.map((charm) => (charm ? drawCharm(charm) : make("span", "slot")));
  return set(
    make(
      "div",
      "standing",
      make("div", "purse", hearts, bar, make("b", "cash", cash)),
      make("div", "charms", ...slots),
      make("p", classes({ boss: true, fighting }), boss),
    ),
    { "data-key": "standing" },
  );
}

/** @param {Trinket} charm */
function drawCharm(charm) {
  const fired = charm.fired && set(make("b", "fired", charm.fired), { "data-key": charm.fired });
  return set(drawTrinket(charm, make("small", "", charm.text), fired), {
    "aria-label": `${charm.name}, ${charm.text}`,
  });
}

/**
 * @param {Trinket} trinket
 * @param {...import("./dom.js").Child} parts
 */
function drawTrinket({ key, name, emblem, kind, lit, dim }, ...parts) {
  const picture = set(make("i", "", emblem), { "aria-hidden": true });
  const button = make(
    "button",
    classes({ trinket: true, [kind.split(" ")[0]]: true, lit, dim }),
    picture,
    ...parts,
  );
  return set(button, { type: "button", "data-key": name, "data-press": key });
}

/** @param {Trinket[]} offers */
function drawShop(offers) {
  const drawn = offers.map((one) =>
    drawTrinket(
      one,
      make("b", "", one.name),
      make("span", "price", one.price),
      make("small", "", one.text),
    ),
  );
  return set(make("div", "shop scrolls", ...drawn), { "data-key": "shop" });
}

/** @param {Run} run */
function drawTable({
  dealer,
  hands = [],
  sleeve,
  deck,
  chips = [0, ""],
  placard,
  tally,
  counted,
  banner,
}) {
  /** @type {(kind: string, ...hands: (Hand | null | undefined)[]) => Element} */
  const place = (kind, ...all) =>
    set(make("div", kind, ...all.map((hand) => hand && drawHand(hand))), {
      "data-key": kind.split(" ")[0],
    });
  const piles = Array.from({ length: Math.ceil(Math.min(chips[0], 15) / 5) }, (_, pile) =>
    drawStacks({ white: Math.min(5, chips[0] - 5 * pile) }, ""),
  );
  const sum =
    tally &&
    make(
      "p",
      classes({ tally: true, counted }),
      `${tally[0]} = `,
      set(make("b", "", tally[1]), { "data-key": tally[1] }),
    );
  const said = banner
    ? set(make("p", "banner", banner), { "data-key": banner })
    : sum || make("p", "placard", placard);
  const stage = make(
    "div",
    "stage",
    place("dealers in-play", dealer ?? { cards: [], total: " " }),
    set(make("div", "middle", said), { "data-key": "middle" }),
    place(
      classes({ "hands own in-play": true, split: hands.length > 1 }),
      ...(hands.length ? hands : [{ cards: [] }]),
    ),
    place("sleeve", sleeve),
    place("pack", deck),
    set(make("div", "pile", make("div", "", ...piles), make("b", "total", chips[1])), {
      "data-key": "pile",
    }),
  );
  return set(make("div", "cloth", stage), { "data-key": "cloth" });
}
