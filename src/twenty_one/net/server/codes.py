"""A server's two codes. The plain one can be overheard, so it opens no encrypted connection."""

from collections.abc import Iterable
from typing import Literal

from twenty_one.net.phrases import CODE_WORDS, new_phrase, same_phrase
from twenty_one.net.server.night import Night
from twenty_one.storage.notes import Notes
from twenty_one.text import name_key

Way = Literal["encrypted", "local", "exposed"]
"""How a connection comes: over TLS, plainly from this machine, or plainly from another."""


class Codes:
    def __init__(self, notes: Notes, night: Night, renew: bool) -> None:
        self._notes, self._night = notes, night
        self.main, self.plain = notes.text("code"), notes.text("plain code")
        if renew or not self.main:
            self.change(keeping=())
        elif not self.plain:
            self.plain = new_phrase(CODE_WORDS)
            notes.keep("plain code", self.plain)

    def change(self, keeping: Iterable[str]) -> None:
        """The old ones go on working for these names."""
        saved, keys = self._night.saved, list(map(name_key, keeping))
        saved.old_codes = {key: saved.old_codes.get(key, self.main) for key in keys}
        saved.old_plain_codes = {key: saved.old_plain_codes.get(key, self.plain) for key in keys}
        self.main, self.plain = new_phrase(CODE_WORDS), new_phrase(CODE_WORDS)
        self._notes.keep("code", self.main)
        self._notes.keep("plain code", self.plain)
        self._night.save()

    def withdraw_old(self, name: str) -> None:
        for old in (self._night.saved.old_codes, self._night.saved.old_plain_codes):
            old.pop(name_key(name), None)

    def good_for(self, way: Way, name: str | None = None) -> set[str]:
        """With no name, as before one has been given, anyone's old code will do."""
        saved = self._night.saved
        kinds = [(self.main, saved.old_codes)] * (way != "exposed")
        kinds += [(self.plain, saved.old_plain_codes)] * (way != "encrypted")
        theirs = {
            c for _, old in kinds for key, c in old.items() if name is None or key == name_key(name)
        }
        return {code for code, _ in kinds} | theirs

    def takes(self, code: str, way: Way, name: str | None) -> bool:
        """A whole pasted link is taken for the code at its end."""
        return any(same_phrase(code.rpartition("#")[2], one) for one in self.good_for(way, name))
