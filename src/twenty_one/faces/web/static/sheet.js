// Rules, standings and results, over the felt.

/** @import {Placing, Sheet} from "./types.js" */

import { byId, make, set } from "./dom.js";

/** @param {Sheet | null} sheet Null closes the one that is open. */
export function showSheet(sheet) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  if (!sheet) return dialog.close();
  byId("sheet-title").textContent = sheet.title;
  byId("sheet-body").replaceChildren(drawSheet(sheet));
  if (!dialog.open) dialog.showModal();
  byId("sheet-body").scrollTop = 0;
}

/** @param {Sheet} sheet */
export function drawSheet({ paragraphs = [], placings = [], podium, share }) {
  const steps = make("div", "podium", ...placings.slice(0, 3).map(drawStep));
  return make(
    "div",
    "sheet",
    podium && set(steps, { "aria-hidden": true }),
    placings.length > 0 && make("table", "", ...placings.map(drawRow)),
    ...paragraphs.map((text) => make("p", "", text)),
    share && make("p", "share", share),
  );
}

/** @param {Placing} placing */
function drawStep({ place, name }) {
  return make("div", "", make("bdi", "", name), make("b", "", place));
}

/** @param {Placing} placing */
function drawRow({ place, name, amount, note }) {
  const who = set(make("th", "", make("bdi", "", name), make("small", "", note)), { scope: "row" });
  return make("tr", "", make("td", "", place), who, make("td", "", amount));
}
