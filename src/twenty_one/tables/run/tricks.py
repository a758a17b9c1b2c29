"""What using a trick does to the cards and the run."""

from msgspec.structs import replace

from twenty_one.engine.cards import Cards
from twenty_one.engine.seat import Place
from twenty_one.errors import Refusal
from twenty_one.tables.run.content.tricks import TRICKS
from twenty_one.tables.run.deck import MOST_CARDS, in_order, less, with_dealt_card_replaced
from twenty_one.tables.run.hooks import Alters, Gives, Hook, Sleight
from twenty_one.tables.run.state import Run, RunState
from twenty_one.tables.run.variant import game_with

TAKE_BACK, DISCARD = Sleight("take-back"), Sleight("discard")


def usable_tricks(run: Run) -> tuple[str, ...]:
    return () if run.bends.no_tricks else run.tricks


def needs_a_card(trick: str) -> bool:
    return isinstance(hook := TRICKS[trick].hook, Alters) or hook == DISCARD


def is_a_rescue(trick: str) -> bool:
    """Whether it can save a hand that may draw no more."""
    return needs_a_card(trick) or TRICKS[trick].hook == TAKE_BACK


def cards_after(hook: Hook, cards: Cards, place: int) -> Cards:
    """The hand that a trick makes, when it is used on the card at this place."""
    if isinstance(hook, Alters):
        return hook.change(cards, place)
    return cards[:place] + cards[place + 1 :] if len(cards) > 2 else cards


def after_trick(state: RunState, number: int, on_card: int) -> RunState:
    """Taking a hand back is left to the caller, since it ends the deal."""
    run = state.run
    if not 1 <= number <= len(run.tricks):
        raise Refusal("bad-choice", f"Say which trick, from 1 to {len(run.tricks)}.")
    name = run.tricks[number - 1]
    run = replace(run, tricks=less(run.tricks, name), tricks_used=run.tricks_used + 1)
    state, hook = state._replace(run=run), TRICKS[name].hook
    if needs_a_card(name):
        return _on_a_card(state, hook, number, on_card - 1)
    match hook:
        case Gives(hands, chips, swaps):
            run = replace(run, hands_left=run.hands_left + hands, chips=run.chips + chips)
            return state._replace(run=replace(run, swaps=run.swaps + swaps))
        case Sleight("take-back"):
            return state
        case Sleight("copy-sleeve"):
            return _with_sleeve_copied(state)
        case Sleight("new-sleeve"):
            return _with_an_ace_up_the_sleeve(state)
        case Sleight(does):
            return _with_next_card_changed(state, burns=does == "burn")
    return state._replace(run=replace(run, in_force=(*run.in_force, name)))


def _live_place(state: RunState) -> Place:
    assert state.game.turn
    return state.game.turn


def _on_a_card(state: RunState, hook: Hook, number: int, place: int) -> RunState:
    (run, game, seed), turn = state, _live_place(state)
    hand, shoe, deck = game.seats[0].hands[turn.hand], game.shoe, run.deck
    if not 0 <= place < len(hand.cards):
        told = f"Say which card too, from 1 to {len(hand.cards)}: use {number} 1."
        raise Refusal("bad-choice", told)
    cards = cards_after(hook, hand.cards, place)
    if cards == hand.cards:
        raise Refusal("no-effect", "That would change nothing, so you keep the trick.")
    for old, new in zip(hand.cards, cards, strict=True) if isinstance(hook, Alters) else ():
        shoe, deck = with_dealt_card_replaced(shoe, old, new), (*less(deck, old), new)
    seat = game.seats[0].with_bet(turn, replace(hand, cards=cards))
    return RunState(
        replace(run, deck=in_order(deck)), replace(game, seats=(seat,), shoe=shoe), seed
    )


def _with_sleeve_copied(state: RunState) -> RunState:
    """The copy joins the discards."""
    (run, game, seed), card, shoe = state, state.run.sleeve[0], state.game.shoe
    if len(run.deck) >= MOST_CARDS:
        raise Refusal("no-effect", f"A deck has {MOST_CARDS} cards at most.")
    shoe = replace(
        shoe, cards=(card, *shoe.cards), dealt=shoe.dealt + 1, discards=shoe.discards + 1
    )
    shown = None if run.shown_place is None else run.shown_place + 1
    run = replace(run, deck=in_order((*run.deck, card)), shown_place=shown)
    return RunState(run, replace(game, shoe=shoe), seed)


def _with_an_ace_up_the_sleeve(state: RunState) -> RunState:
    (run, game, seed), cards = state, list(state.game.shoe.cards)
    aces = [place for place in range(game.shoe.dealt, len(cards)) if cards[place][0] == "A"]
    if not aces:
        raise Refusal("no-effect", "No ace is left to draw, so you keep the trick.")
    ace, cards[aces[0]] = cards[aces[0]], run.sleeve[0]
    shoe = replace(game.shoe, cards=tuple(cards))
    return RunState(replace(run, sleeve=(ace, *run.sleeve[1:])), replace(game, shoe=shoe), seed)


def _with_next_card_changed(state: RunState, burns: bool) -> RunState:
    (run, game, seed), shoe = state, state.game.shoe
    if len(shoe.cards) - shoe.dealt < 3:
        raise Refusal("no-effect", "Too few cards are left, so you keep the trick.")
    if burns:
        shoe = replace(shoe, dealt=shoe.dealt + 1)
    else:
        held, cards = game.seats[0].hands[_live_place(state).hand].cards, list(shoe.cards)
        strength = game_with(run.bends).strength
        best = max(range(shoe.dealt, shoe.dealt + 3), key=lambda n: strength((*held, cards[n])))
        cards.insert(shoe.dealt, cards.pop(best))
        shoe = replace(shoe, cards=tuple(cards))
    return RunState(replace(run, shown_place=shoe.dealt), replace(game, shoe=shoe), seed)
