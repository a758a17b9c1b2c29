"""A table for a Python program to play at."""

from collections.abc import Mapping, Sequence

from twenty_one.engine.commands import Command, Question
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.errors import Refusal
from twenty_one.tables.contests.kinds import published
from twenty_one.tables.journal import Journal, Party
from twenty_one.tables.sittings.open_play import LocalSitting
from twenty_one.tables.view import Update, View

__all__ = ["Command", "Question", "Refusal", "Update", "View", "open_table"]


class OpenTable:
    def __init__(self, party: Party) -> None:
        self._sitting = LocalSitting(party, Journal())
        self._sitting.news()

    @property
    def view(self) -> View:
        return published(self._sitting.view)

    def play(self, command: Command) -> Update:
        """Answer `view.questions[0]`. A Refusal changes nothing."""
        question = self._sitting.question
        if not question:
            raise Refusal("not-seated", "Everyone has left the table.")
        self._sitting.send(question.player, command)
        first, *_ = self._sitting.news()
        if isinstance(first, Refusal):
            raise first
        return Update(first.events, published(first.view))


def open_table(
    table: str = "classic",
    *,
    players: Sequence[str] = ("You",),
    rules: Mapping[str, object] | None = None,
    bots: int = 0,
    seed: str | None = None,
) -> OpenTable:
    """Seat players with new racks at a built-in table or a table file. Nothing is saved."""
    return OpenTable(Party(load_rules(table, rules), tuple(players), bots, seed))
