"""Whom the game is waiting for, what they may do, and for how much."""

from twenty_one.engine.chips import NEW_RACK
from twenty_one.engine.commands import ActionName, Amount, Question
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.seat import Place, Seat
from twenty_one.engine.showdown import unsettled
from twenty_one.engine.state import Game
from twenty_one.engine.terms import Terms
from twenty_one.engine.variants.blackjack import Blackjack


def questions(game: Game) -> tuple[Question, ...]:
    """Every open question, in turn. There are several only while bets are taken."""
    match game.phase:
        case "bet":
            return _betting(game)
        case "late-bet":
            seat = next(seat for seat in game.seats_in_turn if not seat.answered)
            return (Question(seat.name, ("bet",), Place(seat.name, 0)),)
        case "surrender" | "insurance":
            seat = next(seat for seat in game.seats_in_turn if not seat.answered)
            yes: ActionName = "surrender" if game.phase == "surrender" else "insure"
            return (Question(seat.name, (yes, "no"), Place(seat.name, seat.asked_spot)),)
        case "play":
            place = game.turn
            assert place
            seat = game.seat(place.player)
            hand = seat.hands[place.hand]
            return (
                Question(seat.name, game.variant.moves(hand, seat.means(hand, game.up)), place),
            )
        case "peek" | "reveal":
            return (Question(None, (game.phase,)),)
        case "draw":
            return (Question(None, ("draw", "call" if game.trainee else "stand")),)
        case "settle":
            return (Question(None, ("take", "push", "pay"), unsettled(game)[0]),)


def _betting(game: Game) -> tuple[Question, ...]:
    terms = game.current_terms
    waiting = [seat for seat in game.seats_in_turn if not seat.answered]
    asked = [
        Question(seat.name, ("bet",) if seat.rack.cents >= terms.min_bet_cents else ("rebuy", "no"))
        for seat in waiting
    ]
    if terms.bets_in_turn and asked:
        return (asked[0],)
    # Computer players bet as the deal is called, so the last results stay on show.
    ready = all(seat.bot for seat in waiting) and (waiting or game.is_open)
    return (*asked, Question(None, ("deal",))) if ready else tuple(asked)


def with_amounts(
    question: Question, seat: Seat | None, variant: Blackjack, terms: Terms
) -> Question:
    if not seat:
        return question
    purse, amounts = seat.rack.cents // DOLLAR * DOLLAR, []
    if "bet" in question.actions:
        most = min(purse, terms.max_bet_cents or purse)
        amounts.append(Amount("bet", seat.bet_cents, terms.min_bet_cents, most))
    if "rebuy" in question.actions:
        amounts.append(Amount("rebuy", NEW_RACK.cents))
    if question.about:
        hand = seat.hands[question.about.hand]
        bet = seat.bet_on(hand.spot)
        for action in question.actions:
            if action in ("double", "split") and variant.is_free(hand, action):
                amounts.append(Amount(action, bet, free=True))
            elif action == "double":
                amounts.append(Amount(action, bet, DOLLAR, min(bet, purse)))
            elif action == "split":
                amounts.append(Amount(action, bet))
            elif action == "insure":
                sure = bet if variant.is_even_money(hand) else None
                amounts.append(
                    Amount(action, half := bet // 2, min(DOLLAR, half), half, sure_cents=sure)
                )
    return Question(question.player, question.actions, question.about, tuple(amounts))
