"""Whether a command may be carried out. An action passes only if `questions` offers it."""

from msgspec.structs import replace

from twenty_one.engine.commands import MOVES, Command, Question
from twenty_one.engine.money import DOLLAR, MOST_CENTS, dollars
from twenty_one.engine.pit_boss import check_step
from twenty_one.engine.questions import questions
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Place, Seat, Spot, spots_left_for
from twenty_one.engine.state import Game
from twenty_one.engine.terms import Terms
from twenty_one.errors import Refusal

_LONGEST_ODDS = 1000


def check(game: Game, player: str | None, command: Command) -> Question:
    """The question that this command answers, or a Refusal."""
    for question in questions(game):
        if question.player == player:
            break
    else:
        raise Refusal("not-your-turn", "It is not your turn.")
    if player is not None and game.phase == "bet" and command.action in ("sit-out", "leave"):
        return question
    if command.action not in question.actions:
        raise Refusal("illegal-move", _why_not(game, question, command))
    if player is None:
        check_step(game, command)
    elif game.phase == "late-bet":
        seat = game.seat(player)
        only_the_amount = Command("bet", bet_cents(command))
        check_bet(game, replace(seat, rack=seat.rack + seat.hands[0].stake), only_the_amount)
    elif command.action == "bet":
        check_bet(game, game.seat(player), command)
    elif command.action == "double" and question.about:
        _check_double(game, question.about, command.cents)
    elif command.action == "insure" and question.about and command.cents is not None:
        _check_insurance(game.seat(player), question.about, command.cents)
    elif command.action == "ace" and command.count not in (1, 11):
        raise Refusal("bad-amount", "An ace counts as 1 or 11: say ace 1 or ace 11.")
    return question


def bet_cents(command: Command) -> int:
    return command.chips.cents if command.chips else command.cents or 0


def spots_of(command: Command) -> tuple[Spot, ...]:
    return (Spot(bet_cents(command), command.side_bets), *command.other_spots)


def check_bet(game: Game, seat: Seat, command: Command) -> None:
    terms, spots, chips = game.current_terms, spots_of(command), command.chips
    _check_room(game, seat, len(spots))
    for spot in spots:
        _check_whole(spot.bet_cents, "A bet", terms.min_bet_cents)
    if chips and (chips.loose_cents or min(chips.colours.values()) < 0):
        raise Refusal("bad-amount", "A bet is made of whole chips.")
    if chips and not seat.rack.holds(chips):
        held = seat.rack.colours
        short = [
            f"{held[colour]} {colour}" for colour, n in chips.colours.items() if n > held[colour]
        ]
        raise Refusal("not-enough-chips", f"You hold only {' and '.join(short)}.")
    needed = sum(spot.bet_cents + sum(side for _, side in spot.side_bets) for spot in spots)
    if needed > seat.rack.cents:
        message = f"That takes {dollars(needed)}, and you have {dollars(seat.rack.cents)}."
        raise Refusal("not-enough-chips", message)
    for spot in spots:
        _check_spot(game.rules, terms, spot)
    if seat.rack.cents + _LONGEST_ODDS * needed > MOST_CENTS:
        most = max(0, MOST_CENTS - seat.rack.cents) // _LONGEST_ODDS // DOLLAR * DOLLAR
        raise Refusal("above-maximum", f"The house can cover a bet of {dollars(most)} at most.")
    if command.secret and seat.name not in terms.may_bet_in_secret:
        raise Refusal("no-secret-bet", "You have no secret bet to make.")


def _check_room(game: Game, seat: Seat, spots: int) -> None:
    if spots == 1:
        return
    if spots > (most := game.current_terms.spots):
        told = (
            f"A player may have {most} spots at most." if most > 1 else "Here it is one spot each."
        )
        raise Refusal("too-many-spots", told)
    if spots > (free := spots_left_for(seat, game.seats)):
        raise Refusal("too-many-spots", f"Only {free} of the table's spots can be yours just now.")


def _check_spot(rules: Rules, terms: Terms, spot: Spot) -> None:
    cents = spot.bet_cents
    if cents < terms.min_bet_cents:
        raise Refusal("below-minimum", f"The minimum bet here is {dollars(terms.min_bet_cents)}.")
    if 0 < terms.max_bet_cents < cents:
        raise Refusal("above-maximum", f"The maximum bet here is {dollars(terms.max_bet_cents)}.")
    if len(dict(spot.side_bets)) < len(spot.side_bets):
        raise Refusal("bad-side-bet", "Name each side bet once.")
    for name, side in spot.side_bets:
        if name not in rules.side_bets:
            offered = ", ".join(rules.side_bets)
            here = f"takes only these side bets: {offered}" if offered else "has no side bets"
            raise Refusal("bad-side-bet", f"This table {here}.")
        _check_whole(side, "A side bet")
        if side > cents:
            raise Refusal("bad-side-bet", f"A side bet is at most the bet, {dollars(cents)}.")


def _check_double(game: Game, place: Place, cents: int | None) -> None:
    seat = game.seat(place.player)
    hand = seat.hands[place.hand]
    bet = seat.bet_on(hand.spot)
    cents = bet if cents is None else cents
    if game.variant.is_free(hand, "double"):
        if cents != bet:
            raise Refusal("bad-amount", f"A free double is for the whole bet, {dollars(bet)}.")
        return
    _check_whole(cents, "A double")
    if cents > bet:
        raise Refusal("bad-amount", f"A double is at most the bet, {dollars(bet)}.")
    if cents > seat.rack.cents:
        raise Refusal(
            "not-enough-chips",
            f"That double takes {dollars(cents)}, and you have {dollars(seat.rack.cents)}. "
            f"You can double for less: double {seat.rack.cents // DOLLAR}.",
        )


def _check_insurance(seat: Seat, place: Place, cents: int) -> None:
    half = seat.bet_on(seat.hands[place.hand].spot) // 2
    if cents > half:
        raise Refusal("bad-amount", f"Insurance is at most half the bet, {dollars(half)}.")
    if cents != half:
        _check_whole(cents, "Insurance for less")


def _check_whole(cents: int, what: str, least: int = DOLLAR) -> None:
    if cents <= 0:
        raise Refusal("bad-amount", f"{what} is at least {dollars(least)}.")
    if not isinstance(cents, int) or cents % DOLLAR:
        raise Refusal("bad-amount", f"{what} is in whole dollars.")


def _why_not(game: Game, question: Question, command: Command) -> str:
    action = command.action
    if question.player is not None:
        seat = game.seat(question.player)
        if game.phase == "play" and question.about and action in MOVES:
            hand = seat.hands[question.about.hand]
            return game.variant.objection(hand, action, seat.means(hand, game.up)) or ""
        if reason := game.variant.lacks(action):
            return reason
        if action in ("sit-out", "leave"):
            return "Finish this round first."
        if action == "rebuy":
            return "A new rack is only for a player who cannot meet the minimum bet."
        if question.actions == ("bet",):
            return "Place a bet first."
    *others, last = question.actions
    return f"Not now: say {', '.join(others)}{' or ' if others else ''}{last}."
