"""Whom the game is waiting for, and what they may do."""

from twenty_one.game.commands import ActionName, Place, Question
from twenty_one.game.money import DOLLAR
from twenty_one.game.moves import legal_moves
from twenty_one.game.seat import Seat
from twenty_one.game.showdown import unsettled
from twenty_one.game.state import Game


def questions(game: Game) -> tuple[Question, ...]:
    """Every open question, in seat order. There are several only while bets are taken."""
    match game.phase:
        case "bet":
            waiting = [seat for seat in game.seats if not seat.answered]
            asked = [Question(seat.name, _bet_actions(game, seat)) for seat in waiting]
            # Computer players bet as the deal is called, so the last results stay on show.
            ready = all(seat.bot for seat in waiting) and (waiting or game.is_open)
            return (*asked, Question(None, ("deal",))) if ready else tuple(asked)
        case "surrender" | "insurance":
            name = next(seat.name for seat in game.seats if not seat.answered)
            yes: ActionName = "surrender" if game.phase == "surrender" else "insure"
            return (Question(name, (yes, "no"), Place(name)),)
        case "play":
            place = game.turn
            assert place
            seat = game.seat(place.player)
            moves = legal_moves(game.rules, seat, seat.hands[place.hand])
            return (Question(seat.name, moves, place),)
        case "peek" | "reveal":
            return (Question(None, (game.phase,)),)
        case "draw":
            return (Question(None, ("draw", "call" if game.trainee else "stand")),)
        case "settle":
            return (Question(None, ("take", "push", "pay"), unsettled(game)[0]),)


def _bet_actions(game: Game, seat: Seat) -> tuple[ActionName, ...]:
    return ("bet",) if seat.rack.cents >= game.rules.min_bet * DOLLAR else ("rebuy", "no")
