"""Resumes a tournament, or starts one."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.rulebook.files import RuleSet, load_rules
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.engine.seat import Seat
from twenty_one.engine.state import Game
from twenty_one.errors import Refusal
from twenty_one.tables.contests.tournament.cast import MIXED, rival_seats
from twenty_one.tables.contests.tournament.circuit import (
    VENUES,
    check_open,
    venue_after,
    venue_named,
    venues_won,
)
from twenty_one.tables.contests.tournament.match import STACK, Match
from twenty_one.tables.contests.tournament.scoreboard import START_CENTS, USUAL_ROUNDS
from twenty_one.tables.host_commands import LONGEST_MATCH
from twenty_one.tables.journal import Journal, Record
from twenty_one.tables.shoes import secure_key
from twenty_one.tables.sittings.contest import Stage
from twenty_one.tables.view import View

_PLAYERS = 6


class Tournament(Struct, frozen=True):
    venue: str = ""
    """A venue has its own table, rounds and rivals."""
    table: RuleSet | None = None
    rounds: int = USUAL_ROUNDS
    bots: int | None = None
    rivals: str | None = None
    """One strength for all the rivals, or None for a mixture."""
    seed: str | None = None
    new: bool = False
    """Whether to give up an unfinished match."""

    def record(self, journal: Journal, people: Sequence[str]) -> Record:
        if venue := venue_named(self.venue):
            people = people[:1]
            check_open(venue, venues_won(journal.results(people[0])))
        for record in journal.contests(people, Match.kind):
            if isinstance(record.contest, Match) and record.contest.venue == self.venue:
                if not (self.new or record.contest.finished):
                    return record
                journal.forget(record)
        return self.fresh(people)

    def fresh(self, people: Sequence[str]) -> Record:
        """Start a new match. It always has a seed, so that it resumes exactly."""
        bots = max(0, _PLAYERS - len(people)) if self.bots is None else self.bots
        field = ((self.rivals,) * MAX_SEATS if self.rivals else MIXED * 2)[:bots]
        table, rounds = self.table or load_rules("vegas"), self.rounds
        if venue := venue_named(self.venue):
            table, rounds, field = load_rules(venue.table), venue.rounds, venue.field
        return new_match(table, people, field, rounds, self.seed, self.venue)

    def stage(self, journal: Journal, people: Sequence[str]) -> Stage:
        won = len(venues_won(journal.results(people[0])))
        circuit = f"circuit {won} of {len(VENUES)}"
        for where in unfinished(journal, people).values():
            return Stage(f"{circuit} · go on: {where}", f"Your match is waiting: {where}", True)
        next_up = f" · next: {VENUES[won].title}" if won < len(VENUES) else ", all won"
        return Stage(circuit + next_up)

    def after(self, view: View) -> tuple[str, "Tournament"]:
        match, field = view.contest, [seat.bot for seat in view.seats if seat.bot]
        assert isinstance(match, Match)
        if venue := venue_named(match.venue):
            onward = venue_after(venue) if match.places[0] == 1 else None
            label = f"On to {onward.title}" if onward else "Play again"
            return label, Tournament((onward or venue).name)
        rivals = field[0] if len(set(field)) == 1 else None
        return "Play again", Tournament(
            "", RuleSet("", view.rules), match.rounds, len(field), rivals
        )


def unfinished(journal: Journal, people: Sequence[str]) -> dict[str, str]:
    """Where each match has got to, by its venue."""
    return {
        record.contest.venue: ", ".join(record.contest.stage)
        for record in journal.contests(people, Match.kind)
        if isinstance(record.contest, Match) and record.is_under_way
    }


def new_match(
    table: RuleSet,
    people: Sequence[str],
    field: Sequence[str],
    rounds: int,
    seed: str | None,
    venue: str = "",
) -> Record:
    """Make a new match's record. `field` lists each rival's strength."""
    players = len(people) + len(field)
    if not 1 <= rounds <= LONGEST_MATCH:
        raise Refusal("bad-match", f"A tournament has 1 to {LONGEST_MATCH} rounds.")
    if not 2 <= players <= MAX_SEATS:
        told = f"A tournament has 2 to {MAX_SEATS} players, and that makes {players}."
        raise Refusal("bad-match", told)
    seats = [*map(Seat, people), *rival_seats(field, people)]
    game = Game(replace(table.rules, side_bets=()), tuple(replace(s, rack=STACK) for s in seats))
    match = Match(rounds, (START_CENTS,) * players, (0,) * players, venue=venue)
    seed = secure_key() if seed is None else seed
    return Record(match.kind, match.set_up(game), seed=seed, contest=match)
