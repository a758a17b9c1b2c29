"""Runs with the cards in a given order."""

from msgspec.structs import replace

from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game
from twenty_one.tables.run.choice import NextTable
from twenty_one.tables.run.content.tables import BOSSES
from twenty_one.tables.run.dealing import deal, sit_down
from twenty_one.tables.run.deck import in_order
from twenty_one.tables.run.events import RunMove, Scored
from twenty_one.tables.run.play import new_run, step
from twenty_one.tables.run.state import RunState


def in_the_shop(deck="plain", stake=1, seed="seed", **changes):
    state = new_run("Ann", seed, "seeded", deck, stake)
    return state._replace(run=replace(state.run, **changes))


def at_a_table(cards, charms=(), hardship="", sleeve="2c", prize="", **changes):
    """`cards` are in deal order, and clubs where no suit is given. The target is out of reach."""
    where = {"table": 12, "bosses": (hardship,)} if hardship in BOSSES else {"table": 11}
    shop = in_the_shop(charms=tuple(charms), **where | changes)
    run, game, seed = sit_down(shop, NextTable(0, hardship, prize)).state
    top = tuple(card.ljust(2, "c") for card in cards.split()) + ("9d",) * 30
    held = tuple(sleeve.split())
    run = replace(run, deck=in_order(top + held), sleeve=held, **changes)
    return deal(RunState(run, Game(game.rules, game.seats, Shoe(top)), seed)).state


def after(state, moves):
    """The state after moves such as "bet 2, swap 1, use 1 2", and all that was told."""
    told = []
    for move in filter(None, moves.split(", ")):
        action, *rest = move.split()
        numbers = [int(word) for word in rest if word.isdecimal()] + [0, 0]
        card = next((word for word in rest if not word.isdecimal()), None)
        state, events, _ = step(state, RunMove(action, numbers[0], card, numbers[1]))
        told += events
    return state, told


def scores(told):
    return [event for event in told if isinstance(event, Scored)]
