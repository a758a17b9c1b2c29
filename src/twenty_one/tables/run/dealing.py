"""Play at a run's table. The engine plays each hand, and the next is dealt as soon as it ends."""

from typing import NamedTuple

from msgspec.structs import replace

from twenty_one.engine.cards import Card, best_total
from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import Command
from twenty_one.engine.events import Dealt, Moved, Notice, Revealed, RoundStarted, Staked
from twenty_one.engine.hand import Hand, Means
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.naming import plural
from twenty_one.engine.round import apply, play_house, refund
from twenty_one.engine.seat import Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import DEALERS_PHASES, Game
from twenty_one.errors import Refusal
from twenty_one.tables.run.choice import NextTable
from twenty_one.tables.run.content.tricks import TRICKS
from twenty_one.tables.run.deck import in_order, less, shuffled_for_play, with_dealt_card_replaced
from twenty_one.tables.run.events import BetPlaced, RunEvent, Scored, Swapped, TrickUsed
from twenty_one.tables.run.settling import after_the_deal, settled, torn
from twenty_one.tables.run.state import Run, RunState
from twenty_one.tables.run.tricks import TAKE_BACK, after_trick, is_a_rescue, usable_tricks
from twenty_one.tables.run.variant import RULES, RunGame, game_with, with_card

_LOW = 15
"""With fewer cards than this left, the deck is shuffled before the next deal."""


class Outcome(NamedTuple):
    state: RunState
    events: list[RunEvent]
    ended: Game | None = None
    """The round that has just been played out, if one has."""

    def after(self, *earlier: RunEvent) -> "Outcome":
        return self._replace(events=[*earlier, *self.events])


def variant_now(run: Run) -> RunGame:
    sleeve = run.sleeve if run.swaps > 0 and run.swapped is None else ()
    return game_with(run.bends, sleeve, any(map(is_a_rescue, usable_tricks(run))))


def dealers_cards(state: RunState) -> tuple[Card | None, ...]:
    """As the player may see them. None is a card face down."""
    game, bends = state.game, state.run.bends
    if not game.hole:
        return game.dealer
    is_betting = game.phase == "late-bet"
    is_up_hidden = bends.hides_up_card or (bends.bets_blind and is_betting)
    return (None if is_up_hidden else game.dealer[0], game.hole if bends.sees_hole else None)


def sit_down(state: RunState, table: NextTable) -> Outcome:
    run = replace(state.run, rule="" if state.run.meets_boss else table.rule, prize=table.prize)
    bends, key = run.bends, _shuffle_key(run, state.seed)
    cards = shuffled_for_play(run.deck, key)
    rest, sleeve = cards[: -bends.sleeve], cards[-bends.sleeve :]
    run = replace(run, phase="table", offers=(), sleeve=sleeve, shuffles=run.shuffles + 1)
    run = replace(run, hands_left=bends.hands, chips=bends.chips, swaps=max(0, bends.swaps))
    game = Game(RULES, state.game.seats, Shoe(rest, key), round=state.game.round)
    return deal(RunState(run, game, state.seed))


def deal(state: RunState) -> Outcome:
    """The engine deals to a stake of one chip, which the player's bet then replaces."""
    run, game, seed = state
    seat = Seat(game.seats[0].name, Chips(white=run.chips))
    game = replace(game, seats=(seat,), played_as=variant_now(run))
    game, happened = play_house(apply(game, seat.name, Command("bet", DOLLAR))[0])
    hand = replace(game.seats[0].hands[0], token_cents=run.carried * DOLLAR)
    game = replace(game, seats=(replace(game.seats[0], hands=(hand,)),), played_as=None)
    state = RunState(replace(run, swapped=None), game, seed)
    told: list[RunEvent] = [one for one in happened if isinstance(one, RoundStarted | Dealt)]
    if not dealers_cards(state)[0]:
        told = [_face_down(event) for event in told]
    return Outcome(state, told)


def bet(state: RunState, chips: int) -> Outcome:
    run, game, seed = state
    if chips not in (bets := run.bets):
        between = f"Bet from {bets[0]} to {bets[-1]} chips."
        raise Refusal("bad-amount", between if bets[1:] else f"Bet {plural(bets[0], 'chip')}.")
    state = RunState(replace(run, hands=run.hands + 1, carried=0), game, seed)
    hand = replace(game.seats[0].hands[0], stake=Chips(white=chips))
    shown = dealers_cards(state._replace(game=replace(game, phase="peek")))
    return played(state, Command("bet", chips * DOLLAR)).after(BetPlaced(chips, (hand,), shown))


def swap(state: RunState, place: int, card: Card | None) -> Outcome:
    run, game, seed = state
    turn, seat, variant = game.turn, game.seats[0], variant_now(run)
    assert turn
    hand = seat.hands[turn.hand]
    if not 0 <= place < len(hand.cards):
        raise Refusal("bad-choice", f"Say which card, from 1 to {len(hand.cards)}: swap 1.")
    if card and card not in run.sleeve:
        raise Refusal("bad-choice", "That card is not up your sleeve.")
    card = card or max(run.sleeve, key=lambda c: variant.strength(with_card(hand, place, c).cards))
    out, hand = hand.cards[place], with_card(hand, place, card)
    sleeve, shoe = (*less(run.sleeve, card), out), with_dealt_card_replaced(game.shoe, out, card)
    run = replace(run, sleeve=sleeve, swaps=run.swaps - 1, swapped=turn.hand)
    state = RunState(run, replace(game, seats=(seat.with_bet(turn, hand),), shoe=shoe), seed)
    return _standing_if_done(state).after(Swapped(turn.hand, hand.cards, out, sleeve))


def use_trick(state: RunState, number: int, on_card: int) -> Outcome:
    before, state = state.run, after_trick(state, number, on_card)
    (run, game, seed), name = state, before.tricks[number - 1]
    seat = game.seats[0]
    if TRICKS[name].hook == TAKE_BACK:
        has_bet = game.phase == "play"
        run = replace(run, chips=run.chips + (seat.staked_cents // DOLLAR if has_bet else 0))
        game, _ = refund(replace(game, played_as=variant_now(run)), seat.name)
        return _next_deal(RunState(run, game, seed)).after(TrickUsed(name, ()))
    seat = replace(seat, rack=seat.rack + Chips(white=run.chips - before.chips))
    state = RunState(run, replace(game, seats=(seat,)), seed)
    return _standing_if_done(state).after(TrickUsed(name, seat.hands))


def played(state: RunState, command: Command) -> Outcome:
    run, game, seed = state
    game, happened = apply(replace(game, played_as=variant_now(run)), game.seats[0].name, command)
    while game.phase in DEALERS_PHASES:
        game, more = play_house(game)
        happened += more
    spent = sum(event.chips.cents for event in happened if isinstance(event, Staked)) // DOLLAR
    state = RunState(replace(run, chips=run.chips - spent), replace(game, played_as=None), seed)
    told: list[RunEvent] = [one for one in happened if isinstance(one, Dealt | Moved | Revealed)]
    return Outcome(state, told) if game.is_open else _settled(state).after(*told)


def _standing_if_done(state: RunState) -> Outcome:
    game = state.game
    assert game.turn
    hand = game.seats[0].hands[game.turn.hand]
    if game.phase != "play" or not variant_now(state.run).ends_by_itself(hand, Means()):
        return Outcome(state, [])
    outcome = played(state, Command("stand"))
    return outcome._replace(events=outcome.events[1:])


def _face_down(event: RunEvent) -> RunEvent:
    is_dealers = isinstance(event, Dealt) and event.player is None
    return Dealt(None, None, Hand()) if is_dealers else event


def _settled(state: RunState) -> Outcome:
    (run, game, seed), scores = state, list[Scored]()
    for index, hand in enumerate(game.seats[0].hands):
        run, scored = settled(run, index, hand, best_total(game.dealer))
        scores.append(scored)
    told: list[RunEvent] = [*scores]
    for scored in scores:
        run, tears = torn(run, scored, seed)
        told += tears
    if any(scored.outcome != "push" for scored in scores):
        run = replace(run, hands_left=run.hands_left - 1)
    return _next_deal(RunState(run, game, seed))._replace(ended=game).after(*told)


def _next_deal(state: RunState) -> Outcome:
    """Or else the table's end."""
    (run, game, seed), shoe = state, state.game.shoe
    run, told = after_the_deal(replace(run, in_force=(), shown_place=None), seed)
    game = replace(game, played_as=None, decisions=())
    if run.phase != "table":
        return Outcome(RunState(run, game, seed), told)
    is_whole = in_order(shoe.cards + run.sleeve) == run.deck
    if len(shoe.cards) - shoe.dealt < _LOW or not is_whole:
        key = _shuffle_key(run, seed)
        shoe = Shoe(shuffled_for_play(less(run.deck, *run.sleeve), key), key)
        run = replace(run, shuffles=run.shuffles + 1)
        told = [Notice("shuffled", "The deck is shuffled.")]
    return deal(RunState(run, replace(game, shoe=shoe), seed)).after(*told)


def _shuffle_key(run: Run, seed: str) -> str:
    return f"{seed}/deck/{run.table}/{run.shuffles}"
