"""The state of one game night. It survives a crash, and lasts until the host closes the server."""

import time
from collections import Counter
from collections.abc import Iterable

import msgspec
from msgspec import Struct, field

from twenty_one.app.wording.game_night import played_for
from twenty_one.engine.events import RoundOver, Standing, Standings
from twenty_one.engine.money import dollars
from twenty_one.storage.server_journal import ServerJournal

_LONGEST_BREAK_SECONDS = 12 * 3600
_LISTED = 15
_MOST_MISSED = 2


class PlayedFor(Struct, frozen=True, tag="played-for"):
    """A move that the table made for an absent guest."""

    action: str
    timed_out: bool

    def in_words(self) -> str:
        why = "ran out of time" if self.timed_out else "were away"
        return f"You {why}, so {played_for(self.action)}"


class RoundMissed(Struct, frozen=True, tag="round"):
    round: int
    net_cents: int
    totals: tuple[int, ...]

    def in_words(self) -> str:
        net, held = self.net_cents, " and ".join(map(str, self.totals))
        how = f"{'won' if net > 0 else 'lost'} {dollars(abs(net))}" if net else "broke even"
        return f"In round {self.round:,} you {how}, with {held}."


class SavedNight(Struct):
    """This is saved as JSON, so renaming a field changes the saved format."""

    after_round: int
    began: float
    locked: bool = False
    muted: set[str] = field(default_factory=set)
    kicked_unheard: set[str] = field(default_factory=set)
    """Guests who were kicked while disconnected, whose clients will try to reconnect."""
    old_codes: dict[str, str] = field(default_factory=dict)
    """The code that each guest came in with, if it has changed since they took their place."""
    old_plain_codes: dict[str, str] = field(default_factory=dict)
    tournaments_won: dict[str, int] = field(default_factory=dict)
    absences: dict[str, list[PlayedFor | RoundMissed]] = field(default_factory=dict)
    """What has happened to each guest since they were last at the table."""


class Night:
    def __init__(self, journal: ServerJournal) -> None:
        self._journal = journal
        note = journal.notes.read("night", SavedNight)
        saved = note or SavedNight(0, 0)
        played = journal.played_after(saved.after_round) if note else []
        if time.time() - max([saved.began, *(at for *_, at in played)]) > _LONGEST_BREAK_SECONDS:
            saved, played = SavedNight(journal.last_round(), time.time()), []
        self.saved = saved
        self.tables: dict[str, int] = {}
        """The table that each guest was last at."""
        self._nets = Counter({name: net for name, net, _, _ in played})
        self._rounds = Counter({name: rounds for name, _, rounds, _ in played})
        self.save()

    def save(self) -> None:
        self._journal.notes.keep("night", msgspec.json.encode(self.saved).decode())

    def end(self) -> None:
        self._journal.notes.keep("night", "")

    def note_missed(self, name: str, missed: PlayedFor | RoundMissed) -> None:
        earlier = [one for one in self.saved.absences.get(name, ()) if one != missed]
        self.saved.absences[name] = [*earlier, missed][-_MOST_MISSED:]
        self.save()

    def forget_missed(self, name: str) -> None:
        if self.saved.absences.pop(name, None):
            self.save()

    def add_round(self, over: RoundOver) -> None:
        for seat in over.seats:
            if not seat.bot:
                self._nets[seat.name] += seat.net_cents
                self._rounds[seat.name] += 1

    def add_tournament(self, people: Iterable[str], winner: str) -> None:
        won = self.saved.tournaments_won
        won |= {name: won.get(name, 0) + (name == winner) for name in people}
        self.save()

    def so_far(self, name: str) -> tuple[int, int]:
        """A player's rounds, and their net in cents."""
        return self._rounds[name], self._nets[name]

    def standings(self, viewer: str | None = None, final: bool = False) -> Standings:
        """The standings: everyone, or just the leaders and the `viewer` if one is given."""
        ranked = self._ranked()
        if viewer is not None:
            ranked = ranked[:_LISTED] + [row for row in ranked[_LISTED:] if row.name == viewer]
        return Standings(tuple(ranked), final)

    def _ranked(self) -> list[Standing]:
        """Rank by net winnings, then by tournaments won. Tied players share a place."""
        won = self.saved.tournaments_won
        scores = {name: (self._nets[name], won.get(name, 0)) for name in (*self._rounds, *won)}
        places: dict[tuple[int, int], int] = {}
        ranked = []
        for place, name in enumerate(sorted(scores, key=scores.__getitem__, reverse=True), 1):
            net, wins = scores[name]
            shared = places.setdefault(scores[name], place)
            ranked.append(Standing(shared, name, net, self._rounds[name], wins))
        return ranked
