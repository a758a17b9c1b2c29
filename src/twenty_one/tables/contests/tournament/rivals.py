"""A tournament's computer players, at three strengths."""

from collections.abc import Iterable, Sequence

from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.habits import best_known_chart, habit_chart
from twenty_one.engine.cards import hard_total, value
from twenty_one.engine.commands import ActionName, Command, Question
from twenty_one.engine.hand import Hand
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.seat import Seat
from twenty_one.engine.shuffle import digest
from twenty_one.engine.view import GameView
from twenty_one.tables.bots import affordable_moves
from twenty_one.tables.contests.tournament.bets import Position, good_bet
from twenty_one.tables.contests.tournament.chances import sensible_bets, win_chances
from twenty_one.tables.contests.tournament.scoreboard import Scoreboard
from twenty_one.text import name_key

_NAMES = {
    "novice": ("Mae", "Gus", "Lou", "Pia", "Wes", "Abe", "Dot"),
    "regular": ("Otto", "Ivy", "Rex", "Nell", "Uma", "Sal", "Hal"),
    "shark": ("Vera", "Duke", "Kit", "Zoe", "Vic", "Lin", "Max"),
}
STRENGTHS = tuple(_NAMES)
MIXED = ("novice", "regular", "shark", "novice", "regular", "shark")


def rival_seats(field: Sequence[str], people: Iterable[str]) -> list[Seat]:
    taken, seats = {name_key(name) for name in people}, []
    for strength in field:
        name = next(name for name in _NAMES[strength] if name_key(name) not in taken)
        taken.add(name_key(name))
        seats.append(Seat(name, bot=strength))
    return seats


def position(view: GameView, match: Scoreboard, name: str) -> Position:
    terms = view.current_terms
    playing = {player: view.seats[player] for player in match.play_off or match.still_in}
    others = {player: seat for player, seat in playing.items() if seat.name != name}
    mine = next(seat for seat in playing.values() if seat.name == name)
    cut = match.next_cut
    return Position(
        mine.rack.cents,
        {player: _chips(view, seat) for player, seat in others.items()},
        {
            player: seat.bet_cents
            for player, seat in others.items()
            if seat.has_bet and seat.bet_cents
        },
        terms.min_bet_cents,
        terms.max_bet_cents,
        1 if match.play_off else match.rounds_left,
        cut - match.played if cut and not match.play_off else None,
    )


def rival_command(view: GameView, match: Scoreboard, question: Question) -> Command:
    seat = view.seat(question.player)
    assert seat
    at = position(view, match, seat.name)
    if view.phase == "bet":
        return _bet(view, seat, at)
    if view.phase == "insurance":
        return Command("insure" if seat.bot == "novice" else "no")
    assert question.about
    hand, up, moves = view.hand(question.about), value(view.dealer[0]), affordable_moves(question)
    if seat.bot == "novice" and _whim(view, seat) % 2:
        return Command(chart_move(habit_chart(view.rules, "cautious"), hand, up, moves))
    move = chart_move(best_known_chart(view.rules), hand, up, moves)
    if seat.bot == "shark" and view.phase == "play" and at.rounds_left == 1:
        move = _in_the_last_round(view, seat, at, moves, move, hand)
    return Command(move)


def _bet(view: GameView, seat: Seat, at: Position) -> Command:
    whim, secret = _whim(view, seat), False
    if not at.others:
        cents = at.least
    elif seat.bot == "novice":
        cents = at.allowed(at.least * (1, 1, 2, 2, 3, 4)[whim % 6])
    elif seat.bot == "regular":
        behind = max(at.others.values()) - at.mine
        cents = at.allowed(
            behind + 2 * at.least
            if behind >= 0 and at.rounds_left <= 2
            else at.least * (1 + whim % 2)
        )
    else:
        cents = good_bet(at)
        if at.rounds_left == 1:
            bets = sensible_bets(at)
            cents = max(zip(win_chances(view.rules, at, bets), bets, strict=True))[1]
            others_to_bet = any(not other.answered for other in view.seats if other is not seat)
            secret = others_to_bet and seat.name in view.current_terms.may_bet_in_secret
    return Command("bet", cents // DOLLAR * DOLLAR, secret=secret)


def _in_the_last_round(
    view: GameView, seat: Seat, at: Position, moves: list[ActionName], usual: ActionName, hand: Hand
) -> ActionName:
    """Only first place counts now, so the stake matters more than the hand's worth."""
    mine, stake = _chips(view, seat), seat.staked_cents
    others = [view.seats[player] for player in at.others]
    if not others or any(other.shown_rack for other in others):
        return usual
    to_beat = max(_chips(view, other) + _likely_win(other) for other in others)
    if "surrender" in moves and mine - stake // 2 > max(
        _chips(view, o) + 2 * o.staked_cents for o in others
    ):
        return "surrender"
    if (
        "double" in moves
        and hard_total(hand.cards) <= 11
        and mine + stake <= to_beat < mine + 2 * stake
    ):
        return "double"
    if usual == "surrender" and mine - stake // 2 <= to_beat:
        up = value(view.dealer[0])
        return chart_move(best_known_chart(view.rules), hand, up, set(moves) - {"surrender"})
    return usual


def _likely_win(seat: Seat) -> int:
    """If this player's hand wins, most other live ones do too."""
    return sum(-h.stake.cents if h.bust or h.surrendered else h.stake.cents for h in seat.hands)


def _chips(view: GameView, seat: Seat) -> int:
    return seat.rack.cents + seat.at_stake(view.phase != "bet")


def _whim(view: GameView, seat: Seat) -> int:
    return int(digest(f"{seat.name}/{view.round}/{view.seen}"), 16)
