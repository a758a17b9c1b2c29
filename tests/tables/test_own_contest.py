"""A contest that only this file knows: a deck of its own, marks, charms, and a take in parts."""

from msgspec.structs import replace

from tests.helpers import converse, of_type, rules_of, told
from twenty_one.engine.events import Notice
from twenty_one.engine.seat import Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game
from twenty_one.tables.contest import Contest
from twenty_one.tables.contest_sitting import ContestSitting
from twenty_one.tables.contests import kinds
from twenty_one.tables.journal import Journal, Record
from twenty_one.tables.results import ContestResult
from twenty_one.tables.sheet import Sheet

CHARMS = {"hearts": lambda hand: sum(card[1] == "h" for card in hand.cards)}


class Sprint(Contest, frozen=True):
    kind = key = "sprint"
    deck: tuple[str, ...]
    marked: tuple[str, ...]
    charms: tuple[str, ...]
    take: int = 0

    @property
    def finished(self):
        return self.take >= 400

    def next_shoe(self, game, key):
        return Shoe(self.deck)

    def after_round(self, game):
        (hand,) = game.seats[0].hands
        items = {"win": 1, "marks": len(set(hand.cards) & set(self.marked))}
        items |= {charm: CHARMS[charm](hand) for charm in self.charms}
        told = [Notice("take", f"{name} +{adds}") for name, adds in items.items()]
        return replace(self, take=self.take + 100 * sum(items.values())), game, told

    def result(self, seat):
        return ContestResult(self.kind, "", self.take)

    def heading(self, view, name):
        return "sprint", f"take {self.take}"

    def sheet(self, view, people, lettering):
        return Sheet(f"You took {self.take}.")

    def summary(self, view):
        return {"take": self.take}


def sprint():
    contest = Sprint(("Kh", "9s", "Qh", "8s"), marked=("Kh",), charms=("hearts",))
    return ContestSitting(
        Record("sprint", Game(rules_of(), (Seat("Ann"),)), contest=contest), Journal()
    )


class WithSprint(kinds.PublishedView, frozen=True):
    sprint: Sprint | None = None


def test_the_faces_play_it_to_its_end(monkeypatch):
    monkeypatch.setattr(kinds, "PublishedView", WithSprint)
    text = told(sprint(), "10", "stand")
    assert all(line in text for line in ("win +1", "marks +1", "hearts +2", "You took 400."))
    assert of_type(converse(sprint(), "10", "stand"), "summary")[0]["take"] == 400
