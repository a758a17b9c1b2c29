"""How a rival bets and plays."""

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
from twenty_one.tables.contests.tournament.bets import Position, good_bet, plain_catch_up
from twenty_one.tables.contests.tournament.cast import CAST
from twenty_one.tables.contests.tournament.chances import sensible_bets, win_chances
from twenty_one.tables.contests.tournament.scoreboard import Scoreboard

_MOST_MINIMUMS = {"novice": 5, "regular": 3, "shark": 2}
"""The largest bet that a rival's manner can lead to, in minimum bets, for each strength."""
_SHARKS_ENDGAME = 12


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
    behind, secret = max(at.others.values(), default=0) - at.mine, False
    if not at.others:
        cents = at.least
    elif seat.bot == "novice":
        is_last_chance = at.rounds_left == 1 and behind >= 0
        cents = plain_catch_up(at) if is_last_chance else _by_manner(view, seat, at)
    elif seat.bot == "regular" and at.rounds_left > 1:
        is_late = at.rounds_left == 2 and behind >= 0
        cents = plain_catch_up(at) if is_late else _by_manner(view, seat, at)
    else:
        cents = good_bet(at)
        if cents == at.least and at.rounds_left > _SHARKS_ENDGAME:
            cents = _by_manner(view, seat, at)
        elif seat.bot == "shark" and at.rounds_left == 1:
            bets = sensible_bets(at)
            cents = max(zip(win_chances(view.rules, at, bets), bets, strict=True))[1]
            others_to_bet = any(not other.answered for other in view.seats if other is not seat)
            secret = others_to_bet and seat.name in view.current_terms.may_bet_in_secret
    return Command("bet", cents // DOLLAR * DOLLAR, secret=secret)


def _by_manner(view: GameView, seat: Seat, at: Position) -> int:
    """Bet in the rival's own manner. `seat` still holds the last round's bet and result."""
    most = at.least * _MOST_MINIMUMS[seat.bot or ""]
    wanted = {
        "careful": at.least,
        "steady": 2 * at.least,
        "bold": most,
        "hunches": at.least * (1 + _whim(view, seat) % (most // at.least)),
        "presses": 2 * seat.bet_cents if seat.net_cents > 0 else at.least,
        "chases": 2 * seat.bet_cents if seat.net_cents < 0 else at.least,
        "copies": max(at.bets.values(), default=at.least),
    }
    return at.allowed(min(most, wanted[CAST[seat.name].manner if seat.name in CAST else "hunches"]))


def _in_the_last_round(
    view: GameView, seat: Seat, at: Position, moves: list[ActionName], usual: ActionName, hand: Hand
) -> ActionName:
    """Choose a move for the last round, where finishing first matters more than expected value."""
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
    """What a rival gains if all their live hands win, as is likely when this player's does."""
    return sum(-h.stake.cents if h.bust or h.surrendered else h.stake.cents for h in seat.hands)


def _chips(view: GameView, seat: Seat) -> int:
    return seat.rack.cents + seat.at_stake(view.phase != "bet")


def _whim(view: GameView, seat: Seat) -> int:
    return int(digest(f"{seat.name}/{view.round}/{view.seen}"), 16)
