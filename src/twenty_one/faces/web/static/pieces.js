// Each kind of thing that a screen can hold.

/** @import {Line, Piece, Pieces, Square} from "./types.js" */

import { drawCard } from "./cards.js";
import { drawButton } from "./controls.js";
import { classes, make, paragraph, set, shape } from "./dom.js";
import { drawHand } from "./felt.js";
import { drawSheet } from "./sheet.js";
import { drawShelf } from "./shelf.js";

/** @type {{[Kind in keyof Pieces]: (of: Pieces[Kind]) => Element}} */
const DRAW = {
  line: paragraph,
  sheet: drawSheet,
  shelf: drawShelf,
  hand: (hand) => make("div", "shown-hand", drawHand(hand)),
  emblem: () => set(make("div", "emblem", drawCard("As"), drawCard("Kh")), { "aria-hidden": true }),
  choices: (buttons) => make("div", "choices", ...buttons.map(drawButton)),
  tiles: (tiles) =>
    make(
      "div",
      "tiles",
      ...tiles.map(([name, { text, tone }]) => make("p", "", make("b", tone ?? "", text), name)),
    ),
  field: drawField,
  listing: drawListing,
  graph: drawGraph,
  chart: drawChart,
  rounds: (rounds) => make("div", "rounds", ...rounds.map(drawRound)),
  deck: (cards) => make("div", "deck", ...cards.map(drawFromTheDeck)),
};

/** @param {Piece} piece */
export function drawPiece({ kind, of }) {
  return set(DRAW[kind](/** @type {never} */ (of)), { "data-key": kind });
}

/** @param {Pieces["field"]} asked */
function drawField({ label, offered, go }) {
  const typing = {
    value: offered,
    maxlength: 300,
    autocomplete: "off",
    enterkeyhint: "go",
    "data-key": label,
  };
  const submit = set(make("button", "marked", go), { type: "submit" });
  return make("form", "asking", make("label", "", label, set(make("input", ""), typing)), submit);
}

/** @param {Pieces["listing"]} listing */
function drawListing({ title, columns, rows, left }) {
  /** @type {(tag: string, cells: Line[]) => Element} */
  const row = (tag, cells) =>
    make(
      "tr",
      "",
      ...cells.map(({ text, tone = "" }, place) =>
        make(
          text ? tag : "td",
          classes({ figure: place >= left, [tone]: tone, long: text.length > 14 }),
          text,
        ),
      ),
    );
  const head =
    columns.some(Boolean) &&
    make(
      "thead",
      "",
      row(
        "th",
        columns.map((text) => ({ text })),
      ),
    );
  const table = make(
    "table",
    "",
    title && make("caption", "", title),
    head,
    make("tbody", "", ...rows.map((cells) => row("td", cells))),
  );
  return set(make("div", "listing", table), { tabindex: 0 });
}

/** @param {Pieces["graph"]} graph */
function drawGraph({ ends, lines }) {
  const drawn = lines.map((depths) =>
    shape("polyline", { points: depths.map((y, x) => `${x},${y}`).join(" ") }),
  );
  const picture = shape(
    "svg",
    { viewBox: "0 -2 299 104", preserveAspectRatio: "none", "aria-hidden": "true" },
    ...drawn,
  );
  return make(
    "div",
    "graph",
    make("div", "", ...ends.map((end) => make("small", "", end))),
    picture,
  );
}

/** @param {Pieces["chart"]} chart */
function drawChart({ ups, blocks, key }) {
  /** @type {(tag: string, square: Square) => Element} */
  const square = (tag, { text, mark }) => make(tag, `square is-${mark}`, text.trim());
  const tables = blocks.map(({ title, rows }) =>
    make(
      "table",
      "",
      make("tr", "", ...[title, ...ups].map((text) => make("th", "", text))),
      ...rows.map(([label, squares]) =>
        make(
          "tr",
          "",
          set(make("th", "", label), { scope: "row" }),
          ...squares.map((one) => square("td", one)),
        ),
      ),
    ),
  );
  const meanings = key.map(([one, told]) => make("span", "", square("b", one), ` ${told}`));
  return make("div", "chart", ...tables, make("p", "", ...meanings));
}

/** @param {Pieces["rounds"][number]} round */
function drawRound({ summary, story }) {
  const parts = summary.map(({ text, tone }) => make("span", tone ?? "", text));
  return make(
    "details",
    "",
    make("summary", "", ...parts),
    make("div", "", ...story.map((text) => make("p", "", text))),
  );
}

/** @param {Pieces["deck"][number]} held */
function drawFromTheDeck({ card, name, copies, mark, key, chosen }) {
  const drawn = drawCard(card);
  const note = [copies > 1 && `×${copies}`, mark].filter(Boolean).join(" ");
  if (note) drawn.append(make("b", "mark", note));
  const cell = make(key ? "button" : "span", classes({ gone: !copies, chosen }), drawn);
  const does = key
    ? { type: "button", "data-press": key, "aria-pressed": chosen }
    : { role: "img" };
  return set(cell, { ...does, "aria-label": `${name} ×${copies} ${mark}`, "data-key": card });
}
