"""One move of a run: a state and a move give the next state, and what happened."""

from typing import get_args

from msgspec.structs import replace

from twenty_one.engine.cards import DECK
from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import Command
from twenty_one.engine.questions import questions
from twenty_one.engine.seat import Seat
from twenty_one.engine.state import Game
from twenty_one.errors import Refusal
from twenty_one.tables.run import dealing, shop
from twenty_one.tables.run.choice import next_tables
from twenty_one.tables.run.content.tables import BOSSES_BY_ROOM, USUAL
from twenty_one.tables.run.content.unlocks import CARDS, DECKS, STAKES
from twenty_one.tables.run.dealing import Outcome, variant_now
from twenty_one.tables.run.deck import in_order
from twenty_one.tables.run.events import RunAction, RunMove, Unlocked
from twenty_one.tables.run.hooks import bends_of
from twenty_one.tables.run.seeds import one_of, unlocks_in
from twenty_one.tables.run.settling import ended
from twenty_one.tables.run.state import Run, RunState
from twenty_one.tables.run.tricks import usable_tricks
from twenty_one.tables.run.variant import RULES
from twenty_one.tables.run_result import Mode

_LAPS = 3
"""How many times round the rooms have bosses of their own, for a run that goes on."""


def new_run(name: str, seed: str, mode: Mode, deck: str, stake: int) -> RunState:
    start, cards = bends_of([USUAL, DECKS[deck], *STAKES[:stake]]), in_order(CARDS.get(deck, DECK))
    rooms = enumerate(BOSSES_BY_ROOM * _LAPS)
    bosses = tuple(one_of(list(choices), f"{seed}/boss/{room}") for room, choices in rooms)
    run = Run(mode, deck, stake, cards, bosses, unlocks_in(seed), start.lives, start.cash)
    for gift in range(start.free_charms):
        charm = shop.a_charm(run, "common", f"{seed}/gift/{gift}", set(run.charms))
        run = replace(run, charms=(*run.charms, charm))
    return RunState(shop.stocked(run, seed), Game(RULES, (Seat(name, Chips()),)), seed)


def open_actions(state: RunState) -> tuple[RunAction, ...]:
    run, game, _ = state
    if run.phase in ("won", "over"):
        return ("next", "stop") if run.phase == "won" else ()
    if run.phase == "shop":
        actions = {"buy", "reroll", "next", "sell"} if run.charms else {"buy", "reroll", "next"}
    else:
        variant = variant_now(run)
        actions = set(questions(replace(game, played_as=variant))[0].actions)
        if variant.sleeve and game.phase == "play":
            actions.add("swap")
        if usable_tricks(run):
            actions.add("use")
    if len(run.charms) > 1 and game.phase != "play":
        actions.add("move")
    return tuple([action for action in _ACTIONS if action in actions])


def step(state: RunState, move: RunMove) -> Outcome:
    is_the_engines = state.game.phase == "play" and move.action in ("hit", "double", "split")
    if not is_the_engines and move.action not in (actions := open_actions(state)):
        raise Refusal("illegal-move", _why_not(state, move, actions))
    outcome, before = _made(state, move), state.run
    new = [d for d in outcome.state.run.deeds if d not in (*before.deeds, *before.unlocked)]
    if before.mode == "own":
        outcome.events.extend(map(Unlocked, new))
    return outcome


def _made(state: RunState, move: RunMove) -> Outcome:
    run, game, seed = state
    match move.action:
        case "buy":
            run = shop.bought(run, move.number, move.card)
        case "sell":
            run = shop.sold(run, move.number)
        case "move":
            run = shop.moved(run, move.number, move.to)
        case "reroll":
            run = shop.rerolled(run, seed)
        case "stop":
            run = ended(run)
        case "next" if run.phase == "won":
            run = replace(run, phase="shop")
        case "next":
            tables = next_tables(run, seed)
            if not 0 <= move.number <= len(tables):
                choice = "Say next, or next 2 for the hard table."
                raise Refusal("bad-choice", choice if tables[1:] else "Only the boss is next.")
            return dealing.sit_down(state, tables[max(move.number, 1) - 1])
        case "bet":
            return dealing.bet(state, move.number)
        case "swap":
            return dealing.swap(state, move.number - 1, move.card)
        case "use":
            return dealing.use_trick(state, move.number, move.to)
        case action:
            return dealing.played(state, Command(action))
    return Outcome(RunState(run, game, seed), [])


def _why_not(state: RunState, move: RunMove, actions: tuple[RunAction, ...]) -> str:
    run, phase = state.run, state.game.phase
    if move.action == "swap" and phase == "play":
        return "One swap a hand." if run.swaps else "You have no swaps left at this table."
    if move.action == "use" and run.phase == "table":
        return "This table allows no tricks." if run.tricks else "You hold no trick."
    if move.action in ("sell", "move") and run.phase == "shop":
        return "You hold only one charm." if run.charms else "You hold no charm."
    return f"Not now: say {' or '.join(actions)}." if actions else "This run is over."


_ACTIONS: tuple[RunAction, ...] = get_args(RunAction)
