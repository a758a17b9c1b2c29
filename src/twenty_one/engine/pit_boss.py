"""The dealer's one right step, and what is wrong with any other."""

from twenty_one.engine.cards import best_total, is_soft, value
from twenty_one.engine.commands import Command
from twenty_one.engine.hand import Hand, Result, Wager
from twenty_one.engine.money import dollars
from twenty_one.engine.showdown import any_hand_waits, dealer_must_draw, due, unsettled
from twenty_one.engine.side_bets import SIDE_BETS
from twenty_one.engine.state import Game
from twenty_one.errors import Mistake, Refusal

# Keeps the total of absurd payouts within what the store can hold.
_MOST_MISPAID = 10**12


def right_step(game: Game) -> Command:
    match game.phase:
        case "peek" | "reveal":
            return Command(game.phase)
        case "draw" if dealer_must_draw(game):
            return Command("draw")
        case "draw" if game.trainee:
            return Command("call", count=best_total(game.dealer))
        case "draw":
            return Command("stand")
        case "settle":
            return _settling(due(game, unsettled(game)[0])[1])
    return Command("deal")


def _settling(result: Result) -> Command:
    """A token that loses is taken, though the player loses nothing."""
    if result.net_cents > 0:
        return Command("pay", result.net_cents)
    return Command("take" if result.net_cents or result.outcome == "lose" else "push")


def check_step(game: Game, command: Command) -> None:
    if command.action == "call" and command.count is None:
        raise Refusal("bad-amount", "Call the total, such as: call 18.")
    if command.action == "pay" and (command.cents or 0) <= 0:
        raise Refusal("bad-amount", "Name the winnings, without the stake, such as: pay 7.50.")
    if game.phase == "draw":
        _check_hand(game, command)
    elif game.phase == "settle":
        _check_payout(game, command)


def _check_hand(game: Game, command: Command) -> None:
    total, draws = best_total(game.dealer), dealer_must_draw(game)
    if (command.action == "draw") != draws:
        if total == 17 and is_soft(game.dealer) and any_hand_waits(game):
            reason = f"Soft 17: this table {'hits' if draws else 'stands'}."
        elif draws:
            reason = f"That is {total}: the dealer draws to 17."
        elif not any_hand_waits(game):
            reason = "Every hand is already decided, so the dealer does not draw."
        else:
            reason = f"That is {total}: the dealer draws nothing on 17 or more."
        raise Mistake("wrong-draw", reason)
    if command.action == "call" and command.count != total:
        values = [value(card) for card in game.dealer]
        if is_soft(game.dealer):
            values[values.index(1)] = 11
        raise Mistake("wrong-call", f"{' + '.join(map(str, values))} is {total}.")


def _check_payout(game: Game, command: Command) -> None:
    bet, result = due(game, unsettled(game)[0])
    given = {"take": -bet.stake.cents, "push": 0}.get(command.action, command.cents or 0)
    if given != result.net_cents or command.action != _settling(result).action:
        why = _hand(game, bet, result) if isinstance(bet, Hand) else _wager(bet, result)
        raise Mistake("wrong-payout", why, min(abs(given - result.net_cents), _MOST_MISPAID))


def _hand(game: Game, hand: Hand, result: Result) -> str:
    stake, net = hand.stake.cents + hand.token_cents, result.net_cents
    why = game.variant.wording(hand, result, game.dealer).sentence
    if net <= 0:
        return f"{why} {'Take it.' if _settling(result).action == 'take' else 'That is a push.'}"
    if hand.token_cents:
        why += f" The token wins {dollars(hand.token_cents)}, as a bet would."
    if not result.pays:
        return f"{why} Pay even money, {dollars(net)}."
    sum_of = f"{dollars(stake)} + {dollars(net - stake)}, so " if net > stake else ""
    return f"{why} {dollars(stake)} at {result.pays} is {sum_of}{dollars(net)}."


def _wager(wager: Wager, result: Result) -> str:
    stake, net = wager.stake.cents, result.net_cents
    if wager.name == "insurance" and net < 0:
        return "Your first two cards are not 21: take the insurance."
    if net < 0:
        return f"No line of {SIDE_BETS[wager.name].title} is made: take it."
    line = (result.line or wager.name).capitalize()
    return f"{line}: {dollars(stake)} at {result.pays} is {dollars(net)}."
