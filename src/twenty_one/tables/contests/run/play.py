"""One move of a run: a state and a move give the next state, and what happened."""

from typing import NamedTuple, get_args

from msgspec.structs import replace

from twenty_one.engine.cards import DECK, Card, best_total
from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import Command
from twenty_one.engine.events import Dealt, Moved, Notice, Revealed, Staked
from twenty_one.engine.hand import Hand, Means
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.naming import plural
from twenty_one.engine.questions import questions
from twenty_one.engine.round import apply, play_house
from twenty_one.engine.seat import Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.shuffle import shuffled
from twenty_one.engine.state import Game
from twenty_one.errors import Refusal
from twenty_one.tables.contests.run import shop
from twenty_one.tables.contests.run.content import BOSSES, CARDS, DECKS, STAKES, USUAL
from twenty_one.tables.contests.run.events import RunAction, RunEvent, RunMove, Scored, Swapped
from twenty_one.tables.contests.run.game import RULES, RunGame, game_with, with_card
from twenty_one.tables.contests.run.hooks import bends_of
from twenty_one.tables.contests.run.settling import after_the_deal, settled, torn
from twenty_one.tables.contests.run.state import Mode, Run

_LOW = 15
"""With fewer cards than this left, the deck is shuffled before the next deal."""


class RunState(NamedTuple):
    run: Run
    game: Game
    seed: str


Outcome = tuple[RunState, list[RunEvent]]


def new_run(
    name: str, seed: str, mode: Mode, deck: str, stake: int, unlocked: tuple[str, ...]
) -> RunState:
    start = bends_of([USUAL, DECKS[deck], *STAKES[:stake]])
    cards, bosses = shop.in_order(CARDS.get(deck, DECK)), shuffled(tuple(BOSSES), f"{seed}/bosses")
    gifts = shuffled(shop.pool(unlocked), f"{seed}/gift")[: start.free_charms]
    run = Run(mode, deck, stake, cards, bosses, unlocked, start.lives, start.cash, charms=gifts)
    return RunState(shop.stocked(run, seed), Game(RULES, (Seat(name, Chips()),)), seed)


def variant_now(run: Run) -> RunGame:
    return game_with(run.bends, run.sleeve if run.swaps > 0 and run.swapped is None else ())


def open_actions(state: RunState) -> tuple[RunAction, ...]:
    run, variant = state.run, variant_now(state.run)
    match run.phase:
        case "shop":
            return ("buy", "sell", "reroll", "next") if run.charms else ("buy", "reroll", "next")
        case "won":
            return ("next", "stop")
        case "over":
            return ()
    if state.game.phase == "bet":
        return ("bet",)
    (asked,) = questions(replace(state.game, played_as=variant))
    moves = [one for one in get_args(RunAction) if one in asked.actions]
    return (*moves, "swap") if variant.sleeve else tuple(moves)


def step(state: RunState, move: RunMove) -> Outcome:
    run, game, seed = state
    is_the_engines = game.phase == "play" and move.action in ("hit", "double", "split")
    if move.action not in (actions := open_actions(state)) and not is_the_engines:
        raise Refusal("illegal-move", _why_not(state, move, actions))
    match move.action:
        case "buy":
            run = shop.bought(run, move.number, move.card)
        case "sell":
            run = shop.sold(run, move.number)
        case "reroll":
            run = shop.rerolled(run, seed)
        case "stop":
            run = replace(run, phase="over")
        case "next" if run.phase == "won":
            run = replace(run, phase="shop")
        case "next":
            return _opened(state), []
        case "bet":
            return _bet(state, move.number)
        case "swap":
            return _swap(state, move.number - 1, move.card)
        case action:
            return _played(state, Command(action))
    return RunState(run, game, seed), []


def _shuffle_key(run: Run, seed: str) -> str:
    return f"{seed}/deck/{run.table}/{run.shuffles}"


def _opened(state: RunState) -> RunState:
    run, bends = state.run, state.run.bends
    cards = shuffled(run.deck, _shuffle_key(run, state.seed))
    run = replace(run, phase="table", offers=(), chips=bends.chips, swaps=max(0, bends.swaps))
    run = replace(run, sleeve=cards[: bends.sleeve], shuffles=run.shuffles + 1)
    seat = Seat(state.game.seats[0].name, Chips())
    return RunState(run, Game(RULES, (seat,), Shoe(cards[bends.sleeve :], state.seed)), state.seed)


def _bet(state: RunState, chips: int) -> Outcome:
    run, game, seed = state
    most = run.most_bet
    if not 1 <= chips <= most:
        here = (
            f"Bet from 1 to {most} chips." if most > 1 else f"You can bet {plural(most, 'chip')}."
        )
        raise Refusal("bad-amount", here)
    seat = replace(game.seats[0], rack=Chips(white=run.chips))
    run = replace(run, hands=run.hands + 1, swapped=None)
    run = replace(run, bet=chips) if chips < most or chips > run.bet else run
    return _played(
        RunState(run, replace(game, seats=(seat,)), seed), Command("bet", chips * DOLLAR)
    )


def _swap(state: RunState, place: int, card: Card | None) -> Outcome:
    run, game, seed = state
    turn, seat, variant = game.turn, game.seats[0], variant_now(run)
    assert turn
    hand = seat.hands[turn.hand]
    if not 0 <= place < len(hand.cards):
        raise Refusal("bad-choice", f"Say which card, from 1 to {len(hand.cards)}: swap 1.")
    if card and card not in run.sleeve:
        raise Refusal("bad-choice", "That card is not up your sleeve.")
    card = card or max(run.sleeve, key=lambda c: variant.strength(with_card(hand, place, c).cards))
    out, hand, cards = hand.cards[place], with_card(hand, place, card), list(game.shoe.cards)
    # The sleeve's card takes the other's place among those dealt, and so joins the discards.
    cards[game.shoe.dealt - 1 - cards[: game.shoe.dealt][::-1].index(out)] = card
    shoe, sleeve = replace(game.shoe, cards=tuple(cards)), (*shop.less(run.sleeve, card), out)
    run = replace(run, sleeve=sleeve, swaps=run.swaps - 1, swapped=turn.hand)
    state = RunState(run, replace(game, seats=(seat.with_bet(turn, hand),), shoe=shoe), seed)
    told: list[RunEvent] = [Swapped(turn.hand, hand.cards, out, sleeve)]
    if not variant_now(run).ends_by_itself(hand, Means()):
        return state, told
    state, after = _played(state, Command("stand"))
    return state, told + after[1:]


def _played(state: RunState, command: Command) -> Outcome:
    run, game, seed = state
    game, happened = apply(replace(game, played_as=variant_now(run)), game.seats[0].name, command)
    while game.is_open and game.phase != "play":
        game, more = play_house(game)
        happened += more
    spent = sum(event.chips.cents for event in happened if isinstance(event, Staked)) // DOLLAR
    run, game = replace(run, chips=run.chips - spent), replace(game, played_as=None, decisions=())
    told: list[RunEvent] = [one for one in happened if isinstance(one, Dealt | Moved | Revealed)]
    if run.bends.hides_up_card:
        told = list(map(_hidden, told))
    if game.is_open:
        return RunState(run, game, seed), told
    state, ending = _settled(RunState(run, game, seed))
    return state, told + ending


def _hidden(event: RunEvent) -> RunEvent:
    """The dealer's first two cards are both face down."""
    is_early = isinstance(event, Dealt) and event.player is None and len(event.hand.cards) < 2
    return Dealt(None, None, Hand()) if is_early else event


def _settled(state: RunState) -> Outcome:
    (run, game, seed), scores = state, list[Scored]()
    for index, hand in enumerate(game.seats[0].hands):
        run, scored = settled(run, index, hand, best_total(game.dealer))
        scores.append(scored)
    told: list[RunEvent] = [*scores]
    shoe = game.shoe
    for scored in scores:
        run, tears = torn(run, scored, seed)
        told += tears
    run, ending = after_the_deal(run, seed)
    is_whole = len(shoe.cards) + len(run.sleeve) == len(run.deck)
    if run.phase == "table" and (len(shoe.cards) - shoe.dealt < _LOW or not is_whole):
        key = _shuffle_key(run, seed)
        shoe = Shoe(shuffled(shop.less(run.deck, *run.sleeve), key), key)
        run = replace(run, shuffles=run.shuffles + 1)
        ending = [Notice("shuffled", "The deck is shuffled.")]
    return RunState(run, replace(game, shoe=shoe), seed), told + ending


def _why_not(state: RunState, move: RunMove, actions: tuple[RunAction, ...]) -> str:
    if move.action == "swap" and state.game.phase == "play":
        return "One swap a hand." if state.run.swaps else "You have no swaps left at this table."
    if move.action == "sell" and state.run.phase == "shop":
        return "You hold no charm."
    return f"Not now: say {' or '.join(actions)}." if actions else "This run is over."
