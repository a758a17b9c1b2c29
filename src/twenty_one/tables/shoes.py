"""Where a table's shoes come from."""

import os
from collections.abc import Sequence

from twenty_one.engine.shoe import Shoe, new_shoe
from twenty_one.engine.shuffle import digest
from twenty_one.tables.journal import Record


def secure_key() -> str:
    return os.urandom(32).hex()


class Shuffles:
    """Makes shoes from the record's seed or the system's randomness. `top` stacks the first."""

    def __init__(self, seeded: bool = False, top: Sequence[str] = ()) -> None:
        self.seeded = seeded
        self._top = top

    def next_shoe(self, record: Record) -> Shoe:
        top, self._top = self._top, ()
        game, key = record.game, self.next_key(record)
        own = record.contest and record.contest.next_shoe(game, key)
        return own or new_shoe(game.variant.deck, game.rules.decks, key, top)

    def next_key(self, record: Record) -> str:
        """The next shuffle's key. A seeded key reveals neither the seed nor any other shoe."""
        return digest(f"{record.seed}/{record.shoes + 1}") if self.seeded else secure_key()
