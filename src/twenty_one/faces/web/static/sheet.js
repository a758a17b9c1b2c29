// Rules, standings and results, over the felt.

/** @import {Placing, Sheet} from "./types.js" */

import { byId, make } from "./dom.js";

/** @param {Sheet} sheet */
export function showSheet({ title, paragraphs = [], placings = [], podium }) {
  byId("sheet-title").textContent = title;
  const steps = make("div", "podium", ...placings.slice(0, 3).map(drawStep));
  steps.ariaHidden = "true";
  const body = make(
    "div",
    "",
    podium && steps,
    make("table", "", ...placings.map(drawRow)),
    ...paragraphs.map((text) => make("p", "", text)),
  );
  byId("sheet-body").replaceChildren(body);
  const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  if (!dialog.open) dialog.showModal();
  byId("sheet-body").scrollTop = 0;
}

/** @param {Placing} placing */
function drawStep({ place, name }) {
  return make("div", "", make("bdi", "", name), make("b", "", place));
}

/** @param {Placing} placing */
function drawRow({ place, name, amount, note }) {
  const who = make("th", "", make("bdi", "", name), make("small", "", note));
  return make("tr", "", make("td", "", place), who, make("td", "", amount));
}
