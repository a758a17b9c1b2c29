"""Line-by-line play at a network table, where news can arrive at any time."""

import queue
import threading
from collections import deque

from twenty_one.app.actions.dispatch import is_word_for
from twenty_one.app.parsing.host_commands import ORDERS
from twenty_one.faces.lines.console import is_terminal
from twenty_one.faces.lines.dialogue import Dialogue
from twenty_one.faces.lines.lines import typed_lines
from twenty_one.tables.sittings.base import at_network_table, manager
from twenty_one.text import tidy

_LINGER_SECONDS = 2
_READ_AHEAD = 64


class Live:
    """A script's lines are held until there is a question. A person's are handled at once."""

    def __init__(self, dialogue: Dialogue, scripted: bool) -> None:
        self.dialogue = dialogue
        self.lines: deque[str] = deque()
        self._scripted = scripted
        self._asked: object = None

    def pump(self) -> None:
        dialogue, sitting = self.dialogue, self.dialogue.sitting
        while True:
            interrupted = dialogue.catch_up() and not self._scripted
            if dialogue.over or dialogue.controller.jobs.busy:
                return
            asked = sitting.asked
            if asked and (asked != self._asked or (interrupted and dialogue.face.needs_prompt)):
                dialogue.ask()
            elif not asked and not self._scripted:
                dialogue.face.idle()
            self._asked = asked
            if not self.lines or not (asked or self._cannot_wait(self.lines[0])):
                return
            self._asked = None
            dialogue.hear(self.lines.popleft())

    @property
    def leaving(self) -> bool:
        return bool(self.lines) and is_word_for("quit", self.lines[0])

    def _cannot_wait(self, line: str) -> bool:
        sitting = self.dialogue.sitting
        if not self._scripted:
            return not sitting.busy or self.leaving
        if self.leaving:
            return not sitting.busy and not any(map(sitting.at_stake, sitting.people))
        word = tidy(line).partition(" ")[0]
        is_order = manager(sitting) is not None and word in (*ORDERS, "new", "open")
        return word in ("say", "away", "back") or is_order or at_network_table(sitting).watches


def converse_live(dialogue: Dialogue) -> None:
    """Play until the end. If input ends mid-round, wait for the result unless the table is idle."""
    live, room = Live(dialogue, scripted=not is_terminal()), threading.Semaphore(_READ_AHEAD)
    arrivals: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    def read() -> None:
        for line in typed_lines():
            room.acquire()
            arrivals.put(line)
        arrivals.put("quit")

    dialogue.sitting.wake = lambda: arrivals.put(None)
    threading.Thread(target=read, daemon=True).start()
    while True:
        waiting = len(live.lines)
        live.pump()
        if heard := waiting - len(live.lines):
            room.release(heard)
        if dialogue.over:
            return
        try:
            if (line := arrivals.get(timeout=_LINGER_SECONDS)) is not None:
                live.lines.append(line)
        except queue.Empty:
            if live.leaving:
                return
