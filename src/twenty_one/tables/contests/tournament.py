"""A match with equal chips, a rising minimum, cuts, play-offs and one winner."""

from collections.abc import Sequence

from msgspec.structs import replace

from twenty_one.engine.chips import Chips, fewest
from twenty_one.engine.commands import Command, Question
from twenty_one.engine.events import Event, Notice
from twenty_one.engine.match import MAX_BET_CENTS, MOST_ROUNDS, START_CENTS, Match
from twenty_one.engine.money import dollars
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.engine.seat import Seat
from twenty_one.engine.state import Game
from twenty_one.engine.terms import Terms
from twenty_one.engine.view import View
from twenty_one.errors import Refusal
from twenty_one.tables.contests.open_play import OpenPlay, Turn
from twenty_one.tables.contests.rivals import rival_command, rival_seats
from twenty_one.tables.journal import Record
from twenty_one.tables.shuffles import secure_key

_STACK = Chips(white=25, red=20, green=15, black=5)


def new_match(
    table: RuleSet,
    people: Sequence[str],
    field: Sequence[str],
    rounds: int,
    seed: str | None,
    venue: str = "",
) -> Record:
    """`field` is each rival's strength. It always has a seed, so that it resumes exactly."""
    players = len(people) + len(field)
    if not 1 <= rounds <= MOST_ROUNDS:
        raise Refusal("bad-match", f"A tournament has 1 to {MOST_ROUNDS} rounds.")
    if not 2 <= players <= MAX_SEATS:
        raise Refusal(
            "bad-match", f"A tournament has 2 to {MAX_SEATS} players, and that makes {players}."
        )
    seats = [*map(Seat, people), *rival_seats(field, people)]
    game = Game(replace(table.rules, side_bets=()), tuple(replace(s, rack=_STACK) for s in seats))
    match = Match(rounds, (START_CENTS,) * players, (0,) * players, venue=venue)
    return _set_up(Record("tournament", game, seed=secure_key() if seed is None else seed), match)


class Tournament(OpenPlay):
    def step_away(self, record: Record, player: str, command: Command) -> Turn:
        match, game = _match(record), record.game
        if command.action == "sit-out":
            raise Refusal("illegal-move", "In a tournament everyone bets, every round.")
        if match.play_off:
            raise Refusal("illegal-move", "Finish the play-off first.")
        match = _placed(match, [game.seats.index(game.seat(player))])
        seats = [replace(s, answered=True) if s.name == player else s for s in game.seats]
        record = replace(record, game=replace(game, seats=tuple(seats)), match=match)
        events: list[Event] = [Notice("out", f"{player} gives up.")]
        if len(match.still_in) == 1 and not game.is_open:
            record, ending = _ended(record, match, match.still_in[0])
            events += ending
        return record, events

    def bet_made(self, record: Record, player: str, command: Command) -> Record:
        if not command.secret:
            return record
        match, game = _match(record), record.game
        used = (*match.secrets_used, game.seats.index(game.seat(player)))
        return replace(record, match=replace(match, secrets_used=used))

    def goes_on_unaided(self, record: Record) -> bool:
        return record.game.is_open or bool(people_in(record))

    def computer_move(self, view: View, question: Question) -> Command:
        return rival_command(view, question)

    def after_round(self, record: Record) -> Turn:
        match, seats = _match(record), record.game.seats
        held = [seat.rack.cents for seat in seats]
        if match.play_off:
            return _decide(
                record, replace(match, play_off=()), match.play_off, held, match.for_the_win
            )
        is_cut = match.next_cut == match.played + 1
        before, match = match, replace(match, chips=tuple(held), played=match.played + 1)
        short = [p for p in match.still_in if held[p] < match.minimum(match.played + 1)]
        if not match.rounds_left or len(match.still_in) - len(short) < 2:
            # The others are placed by their chips, and then by those that they had before.
            best = max(held[p] for p in match.still_in)
            rest = [p for p in match.still_in if held[p] < best]
            match = _placed(match, sorted(rest, key=lambda p: (held[p], before.chips[p])))
            return _decide(record, match, match.still_in, held, for_the_win=True)
        match = _placed(match, sorted(short, key=lambda p: (held[p], before.chips[p])))
        events: list[Event] = [
            Notice("out", f"{seats[p].name} cannot meet the minimum, and is out.") for p in short
        ]
        if is_cut and not short:
            record, more = _decide(record, match, match.still_in, held, for_the_win=False)
        else:
            record, more = _set_up(record, _button_moved(match)), []
        if (minimum := match.minimum(match.played + 1)) > match.minimum(match.played):
            more.append(Notice("minimum", f"The minimum bet is now {dollars(minimum)}."))
        return record, events + more


def people_in(record: Record) -> list[str]:
    seats = record.game.seats
    return [seats[player].name for player in _match(record).still_in if not seats[player].bot]


def _match(record: Record) -> Match:
    assert record.match
    return record.match


def _decide(
    record: Record, match: Match, among: Sequence[int], held: Sequence[int], for_the_win: bool
) -> Turn:
    """Of these, the one with most wins, or the one with least leaves. A tie is played off."""
    seats, telling = record.game.seats, (max if for_the_win else min)(held[p] for p in among)
    tied = tuple(player for player in among if held[player] == telling)
    if for_the_win:
        match = _placed(match, sorted(set(among) - set(tied), key=held.__getitem__))
    if len(tied) > 1:
        names, prize = (
            " and ".join(seats[p].name for p in tied),
            "the win" if for_the_win else "a place",
        )
        told = (
            f"{names} are level, and play one round for {prize}, with {dollars(START_CENTS)} each."
        )
        match = replace(match, play_off=tied, for_the_win=for_the_win)
        return _set_up(record, _button_moved(match)), [Notice("play-off", told)]
    if for_the_win:
        return _ended(record, match, tied[0])
    told = f"{seats[tied[0]].name} has the shortest stack, and is out."
    return _set_up(record, _button_moved(_placed(match, tied))), [Notice("out", told)]


def _ended(record: Record, match: Match, winner: int) -> Turn:
    told = f"{record.game.seats[winner].name} wins the tournament!"
    return _set_up(record, _placed(match, [winner])), [Notice("winner", told)]


def _placed(match: Match, worst_first: Sequence[int]) -> Match:
    places = list(match.places)
    for player in worst_first:
        places[player] = places.count(0)
    return replace(match, places=tuple(places))


def _button_moved(match: Match) -> Match:
    playing = match.play_off or match.still_in
    return replace(match, button=next((p for p in playing if p > match.button), playing[0]))


def _set_up(record: Record, match: Match) -> Record:
    """For the next round. Those who are not in it keep their seats, and are not asked to bet."""
    game, playing, seats = record.game, match.play_off or match.still_in, []
    for player, seat in enumerate(game.seats):
        rack = seat.rack if seat.rack.cents == match.chips[player] else fewest(match.chips[player])
        rack = _STACK if player in match.play_off else rack
        seats.append(replace(seat, rack=rack, answered=player not in playing))
    terms = Terms(
        min_bet_cents=match.minimum(match.played + 1),
        max_bet_cents=MAX_BET_CENTS,
        first_seat=match.button,
        bets_in_turn=True,
        may_bet_in_secret=tuple(seats[p].name for p in playing if p not in match.secrets_used),
    )
    return replace(record, game=replace(game, seats=tuple(seats), terms=terms), match=match)
