// Table talk, at a network table.

import { byId, field, make, patch, set } from "./dom.js";

/** @param {(text: string) => void} say */
export function startChat(say) {
  byId("table").classList.add("shared");
  byId("to-chat").hidden = false;
  byId("to-chat").addEventListener("click", () => openChat(true));
  byId("hush").addEventListener("click", () => openChat(false));
  byId("chat").addEventListener("keydown", (event) => event.key === "Escape" && openChat(false));
  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    if (field("text").value.trim()) say(field("text").value);
    field("text").value = "";
    field("text").blur();
  });
}

/**
 * @param {string[]} talk
 * @param {boolean} isNew
 */
export function drawTalk(talk, isNew) {
  patch(byId("talk"), ...talk.map((line) => make("p", "", line)));
  toTheLatest();
  if (!isNew || byId("talk").offsetParent) return;
  byId("bubble").replaceChildren(make("span", "", talk.at(-1)));
  markUnread(true);
}

/** @param {boolean} open */
export function openChat(open) {
  byId("chat").classList.toggle("open", open);
  toTheLatest();
  markUnread(false);
  if (open) field("text").focus();
  else field("text").blur();
}

function toTheLatest() {
  byId("talk").scrollTop = byId("talk").scrollHeight;
}

/** @param {boolean} unread */
function markUnread(unread) {
  set(byId("to-chat"), { "aria-label": unread ? "Chat, unread" : "Chat" }).classList.toggle(
    "unread",
    unread,
  );
}
