"""Checks that a host's shuffle was fair: records each card, then verifies it with the secret."""

import contextlib
import secrets
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from twenty_one.engine import events as e
from twenty_one.engine.cards import Card
from twenty_one.engine.shuffle import digest, shuffled
from twenty_one.engine.variants import VARIANTS
from twenty_one.errors import Failure, Refusal
from twenty_one.files import read_bytes, write_whole
from twenty_one.net import protocol as p
from twenty_one.text import printable


class SeenShoe(Struct):
    """All that one client saw of one shoe. This is the file that `21 verify` reads."""

    server: str
    at: Annotated[int, Meta(ge=0, le=2**33)]
    commitment: str
    nonces: tuple[str, ...]
    decks: int = 0
    pledged: str | None = None
    """The commitment that this client was given before the shuffle, if it was there."""
    nonce: str | None = None
    cards: dict[int, Card] = field(default_factory=dict)
    discards: int = 0
    secret: str | None = None
    game: str = "blackjack"

    def fault(self) -> str | None:
        """Why the shoe fails the check, or None if it passes. The secret must be known."""
        is_as_pledged = self.pledged in (None, self.commitment)
        if digest(self.secret or "") != self.commitment or not is_as_pledged:
            return "the secret is not the one that the server pledged"
        if self.game not in VARIANTS:
            return f"this release does not know the game {printable(self.game)}"
        key = ":".join((self.secret or "", *self.nonces))
        cards = shuffled(VARIANTS[self.game].deck * min(self.decks, 8), key)
        cards += shuffled(cards[: self.discards], f"{key}/discards")
        for place, card in sorted(self.cards.items()):
            if cards[place : place + 1] != (card,):  # A slice, as `place` may be out of range.
                return f"card {place + 1} was {card}, which is not what the shuffle gives"
        return None

    def verdict(self) -> e.Notice:
        if fault := self.fault():
            return e.Notice("shuffle-failed", f"The shuffle check FAILED: {fault}.")
        mixed = "with" if self.nonce in self.nonces else "without"
        told = (
            f"Shuffle checked: all {len(self.cards)} cards seen were fair, {mixed} your randomness."
        )
        return e.Notice("shuffle-checked", told)


def read_shoe(path: Path) -> SeenShoe:
    try:
        return msgspec.json.decode(read_bytes(path), type=SeenShoe)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Failure(f"{path} is not the record of a shoe: {error}.") from None


class ShuffleCheck:
    """Tracks each card's position itself, so the server cannot lie about where it came from."""

    def __init__(self, folder: Path, server: str, name: str, code: str) -> None:
        self._folder, self._server = folder, server
        self._prefix = digest(f"{code}/{name}")[:8]
        self._pledge: p.Mix | None = None
        self._shoe: SeenShoe | None = None
        self._dealt: int | None = None
        self._hole: int | None = None

    def connected(self) -> Iterator[p.AskSecret]:
        """Reset after connecting, and ask for the secrets of shoes that are still unchecked."""
        self._keep()
        self._pledge = self._shoe = self._dealt = self._hole = None
        waiting = sorted(self._folder.glob(f"{self._stem('*')}.open"))[:50]
        for path in waiting:
            with contextlib.suppress(Refusal, Failure):
                yield p.AskSecret(read_shoe(path).commitment)

    def pledged(self, pledge: p.Pledge) -> p.Mix:
        self._pledge = p.Mix(pledge.commitment, secrets.token_hex(16))
        return self._pledge

    def shuffled(self, shuffle: p.Shuffle) -> None:
        self._keep()
        shoe = self._shoe = self._load(shuffle.commitment) or SeenShoe(
            self._server, int(time.time()), shuffle.commitment, shuffle.nonces
        )
        if self._pledge:
            shoe.pledged, shoe.nonce = self._pledge.commitment, self._pledge.nonce

    def saw(self, update: p.TableUpdate) -> None:
        shoe = self._shoe
        if shoe:
            shoe.decks, shoe.game = update.view.rules.decks, update.view.rules.game
        if self._dealt is None:
            self._dealt = update.view.dealt
        elif shoe:
            self._dealt = self._count(shoe, self._dealt, update.events)

    def _count(self, shoe: SeenShoe, dealt: int, events: Sequence[e.Event]) -> int:
        """Record each card's position, starting at `dealt`. Returns the next position."""
        for event in events:
            match event:
                case e.Shuffled():
                    dealt = 0
                case e.Refilled(discards):
                    shoe.discards = discards
                case e.Dealt(_, None):
                    self._hole, dealt = dealt, dealt + 1
                case e.Dealt(_, str(card)):
                    shoe.cards[dealt], dealt = card, dealt + 1
                case e.Revealed(card) if self._hole is not None:
                    shoe.cards[self._hole], self._hole = card, None
                case e.RoundOver():
                    self._keep()
        return dealt

    def revealed(self, secret: p.Secret) -> e.Notice | None:
        current = self._shoe and self._shoe.commitment == secret.commitment
        shoe = self._shoe if current else self._load(secret.commitment)
        if current:
            self._shoe = None
        if not shoe or not shoe.cards:
            return None
        shoe.secret = secret.secret
        self._write(shoe, "json")
        with contextlib.suppress(OSError):
            (self._folder / f"{self._stem(shoe.commitment)}.open").unlink()
        return shoe.verdict()

    def _stem(self, commitment: str) -> str:
        return f"{self._prefix}-{commitment[:16]}"

    def _load(self, commitment: str) -> SeenShoe | None:
        with contextlib.suppress(Refusal, Failure):
            return read_shoe(self._folder / f"{self._stem(commitment)}.open")
        return None

    def _keep(self) -> None:
        if self._shoe and self._shoe.cards:
            self._write(self._shoe, "open")

    def _write(self, shoe: SeenShoe, ending: str) -> None:
        path = self._folder / f"{self._stem(shoe.commitment)}.{ending}"
        with contextlib.suppress(OSError):
            write_whole(path, msgspec.json.encode(shoe))
