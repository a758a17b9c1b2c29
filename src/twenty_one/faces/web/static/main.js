// The way in, and frames shown one after another.

/** @import {Frame, Goodbye, Table} from "./types.js" */

import { drawCard } from "./cards.js";
import { drawControls, listen, ring, setClock } from "./controls.js";
import { byId, field, make, mayMove } from "./dom.js";
import { deal, drawFelt, followTheRail } from "./felt.js";
import { Link } from "./link.js";
import { showSheet } from "./sheet.js";

const LINGER_MS = 1800;
const MOST_BEHIND = 4;
const MOST_SPOKEN = 20;

/** @type {{token: string, name?: string, code?: string, watch?: boolean, seated?: boolean, returning?: boolean, switches?: object}} */
const guest = recall();
/** @type {Table | undefined} */
let table;
/** @type {Frame[]} */
const waiting = [];
/** @type {Animation[]} */
let animations = [];

const link = new Link({
  hello: () => ({ ...guest, type: "join" }),
  frame: receive,
  goodbye: leave,
  lost: () => showStatus(table ? "rejoining" : "joining"),
});

function recall() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    // It is stored at once, so that a second tab finds the same token.
    const known = { token, ...JSON.parse(localStorage.getItem("guest") ?? "{}") };
    localStorage.setItem("guest", JSON.stringify(known));
    return known;
  } catch {
    return { token };
  }
}

/** @param {Partial<typeof guest>} changes */
function remember(changes) {
  Object.assign(guest, changes);
  try {
    localStorage.setItem("guest", JSON.stringify(guest));
  } catch {
    // With storage blocked, the seat is only kept until a reload.
  }
}

/** @param {"joining" | "rejoining" | ""} which */
function showStatus(which) {
  for (const id of ["joining", "rejoining"]) byId(id).hidden = id !== which;
  byId("table").inert = which !== "";
}

function join() {
  showStatus("joining");
  link.connect();
}

/**
 * @param {string} why
 * @param {boolean} needsCode
 */
function showDoor(why, needsCode) {
  showStatus("");
  byId("table").hidden = true;
  byId("door").hidden = false;
  byId("why").textContent = why;
  byId("code-row").hidden = !needsCode;
  field("name").value = guest.name ?? "";
  field("code").value = guest.code ?? "";
  if (!guest.name) field("name").focus();
}

/** @param {Goodbye} goodbye */
function leave({ code, message }) {
  // The tab that took over shares this storage, and is still seated.
  if (code !== "replaced") remember({ seated: false });
  for (const frame of waiting.splice(0)) {
    if (frame.sheet) showSheet(frame.sheet);
  }
  hurry();
  table = undefined;
  showDoor(code === "bye" ? "" : message, code === "wrong-code");
}

/** @param {Frame} frame */
function receive(frame) {
  if (byId("table").inert) {
    remember({ seated: true });
    showStatus("");
    byId("door").hidden = true;
    byId("table").hidden = false;
  }
  if (frame.seconds !== undefined) setClock(frame.seconds);
  if (frame.bell) ring();
  if (frame.switches) remember({ switches: frame.switches });
  if (waiting.push(frame) === 1) showWaiting();
  else if (waiting.length > MOST_BEHIND || document.hidden) hurry();
}

async function showWaiting() {
  while (waiting.length) {
    const frame = waiting[0];
    await show(frame);
    if (waiting[0] !== frame) return;
    waiting.shift();
  }
}

/** @param {Frame} frame */
async function show(frame) {
  const before = table;
  const now = /** @type {Table} */ ({ ...table, ...frame });
  table = now;
  if (frame.arrivals && mayMove()) {
    byId("table").classList.add("dealing");
    drawFelt(now, before);
    await play(deal(frame.arrivals));
    byId("table").classList.remove("dealing");
  }
  if (frame.seats || frame.dealer || frame.tray !== undefined) {
    byId("felt").classList.toggle("paying", !!frame.arrivals);
    drawFelt(now);
  }
  drawControls(now);
  showHappenings(frame, before);
  if (frame.linger && !document.hidden) await play([byId("felt").animate([], LINGER_MS)]);
  if (frame.sheet) showSheet(frame.sheet);
}

/**
 * @param {Frame} frame
 * @param {Table} [before]
 */
function showHappenings({ heading, talk, spoken, cheer, chat, arrivals }, before) {
  if (heading) byId("heading").replaceChildren(...heading.map((part) => make("span", "", part)));
  if (talk) {
    byId("talk").replaceChildren(...talk.map((line) => make("p", "", line)));
    byId("talk").lastElementChild?.scrollIntoView({ block: "nearest" });
    if (before && talk.length) byId("bubble").replaceChildren(make("span", "", talk.at(-1)));
  }
  if (spoken) {
    const log = byId("spoken");
    log.append(make("p", "", spoken.join(" ")));
    if (log.children.length > MOST_SPOKEN) log.firstElementChild?.remove();
  }
  if (cheer) byId("cheer").replaceChildren(make("span", "", cheer));
  if (chat) openChat(true);
  if (arrivals?.some((card) => card.turned) && !guest.returning) remember({ returning: true });
}

/** @param {Animation[]} started */
async function play(started) {
  animations = started;
  await Promise.allSettled(started.map((animation) => animation.finished));
}

function hurry() {
  for (const animation of animations) animation.finish();
}

/** @param {boolean} open */
function openChat(open) {
  byId("chat").classList.toggle("open", open);
  if (open) field("text").focus();
  else field("text").blur();
}

listen((key) => {
  // While cards are on their way, the new question is not yet on show.
  if (byId("table").classList.contains("dealing") && key[2] !== ":") hurry();
  else if (table) link.send({ type: "press", key, turn: table.turn });
});
byId("felt").addEventListener("click", hurry);
byId("hush").addEventListener("click", () => openChat(false));
byId("text").addEventListener("keydown", (event) => event.key === "Escape" && openChat(false));
byId("say").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = field("text").value;
  if (text.trim()) link.send({ type: "say", text });
  field("text").value = "";
  openChat(false);
});
byId("sit").addEventListener("click", () => {
  remember({ watch: false });
  join();
});
byId("door").addEventListener("submit", (event) => {
  event.preventDefault();
  const watch = event.submitter?.id === "watch";
  const code = field("code").value.split("#").pop();
  remember({ name: field("name").value, code, watch });
  // Or a reload would bring back the code that was wrong.
  history.replaceState(null, "", `#${code?.trim().replaceAll(/\s+/g, "-")}`);
  join();
});
addEventListener("resize", followTheRail);
addEventListener("hashchange", () => location.reload());

byId("emblem").append(drawCard("As"), drawCard("Kh"));
guest.code = location.hash.slice(1) || guest.code;
if (guest.seated) join();
else showDoor("", !guest.code);
