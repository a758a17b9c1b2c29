"""Rivals' manners, their last bet, and their talk."""

import pytest
from msgspec.structs import replace

from twenty_one.engine.commands import Command
from twenty_one.engine.events import RoundOver
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.tables.contests.tournament.cast import CAST
from twenty_one.tables.contests.tournament.circuit import VENUES
from twenty_one.tables.contests.tournament.entry import new_match
from twenty_one.tables.journal import Journal
from twenty_one.tables.sittings.contest import ContestSitting


def updates(field, rounds, seed):
    """Of a match in which Ann bets the least and stands, each with the view before it."""
    record = new_match(load_rules("classic"), ["Ann"], field, rounds, seed)
    sitting, before = ContestSitting(record, Journal()), record.view()
    while True:
        for update in sitting.news():
            yield before, update
            before = update.view
        if sitting.over:
            return
        if not (asked := sitting.question):
            sitting.watch(to_the_end=False)
        elif bet := asked.amount("bet"):
            sitting.send("Ann", Command("bet", bet.least_cents))
        else:
            sitting.send("Ann", Command("stand"))


def rounds_of(field, rounds, seed):
    for _, update in updates(field, rounds, seed):
        yield from ((update.view, e) for e in update.events if isinstance(e, RoundOver))


def test_a_novice_who_is_behind_bets_to_win_the_last_round():
    tried = 0
    for seed in range(40):
        (_, first), *later = rounds_of(("novice",) * 2, 2, str(seed))
        chips = {seat.name: seat.rack.cents for seat in first.seats}
        for seat in later[0][1].seats:
            if seat.bot and (behind := max(chips.values()) - chips[seat.name]):
                assert seat.bet_cents > behind
                tried += 1
    assert tried > 10


def test_whatever_their_manner_novices_far_behind_bet_enough_to_pass_the_leader():
    record = new_match(load_rules("classic"), ["Ann"], ("novice",) * 6, 1, "behind")
    match = replace(record.contest, chips=(130_000, *record.contest.chips[1:]))
    record = replace(record, contest=match, game=match.set_up(record.game))
    sitting = ContestSitting(record, Journal())
    sitting.send("Ann", Command("bet", 2500))
    assert all(seat.bet_cents > 32_500 for seat in sitting.view.seats[1:])


def test_manners_show_in_the_bets():
    played = [over for _, over in rounds_of(("novice",) * 6, 40, "manners")][:10]
    seats = {name: [over.seats[n] for over in played] for n, name in enumerate(["Ann", *CAST][:7])}
    assert {seat.bet_cents for seat in seats["Wes"]} == {2500}
    assert {seat.bet_cents for seat in seats["Lou"]} == {12_500}
    for name, after in (("Gus", -1), ("Abe", 1)):
        pairs = zip(seats[name], seats[name][1:], strict=False)
        assert all((now.bet_cents > 2500) == (last.net_cents * after > 0) for last, now in pairs)


@pytest.mark.parametrize("venue", VENUES[:4], ids=lambda venue: venue.name)
def test_everyone_speaks_and_nothing_is_said_twice(venue):
    said = [
        remark
        for view, over in rounds_of(venue.field, venue.rounds, "talk")
        if (remark := view.contest.remark(view, over))
    ]
    assert len({name for name, _ in said}) == len(venue.field) < len(said)
    assert len({text for _, text in said}) == len(said)


def test_the_podium_says_who_went_out_early():
    *_, (_, last) = updates(("novice",) * 2, 10, "cut")
    notes = [row.note for row in last.view.contest.sheet(last.view, ["Ann"], "ascii").placings]
    assert notes == ["", "", "out in round 5"]
