"""A server's two codes. The plain code can be overheard, so it never works over encryption."""

from collections.abc import Iterable
from typing import Literal

from twenty_one.net.phrases import CODE_WORDS, new_phrase, same_phrase
from twenty_one.net.server.night import Night
from twenty_one.storage.notes import Notes
from twenty_one.text import name_key

Way = Literal["encrypted", "local", "exposed"]
"""How a client connects: over TLS, unencrypted from this machine, or unencrypted from another."""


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
        """Make new codes. The old codes still work for the names in `keeping`."""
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
        """The codes that this connection may use. With no name, anyone's old code counts."""
        saved = self._night.saved
        kinds = []
        if way != "exposed":
            kinds.append((self.main, saved.old_codes))
        if way != "encrypted":
            kinds.append((self.plain, saved.old_plain_codes))
        theirs = {
            c for _, old in kinds for key, c in old.items() if name is None or key == name_key(name)
        }
        return {code for code, _ in kinds} | theirs

    def takes(self, code: str, way: Way, name: str | None) -> bool:
        """Whether the code is accepted. A pasted link counts as the code at its end."""
        return any(same_phrase(code.rpartition("#")[2], one) for one in self.good_for(way, name))
