"""Runs with the cards in a given order."""

from msgspec.structs import replace

from twenty_one.engine.shoe import Shoe
from twenty_one.tables.contests.run.content import DEEDS
from twenty_one.tables.contests.run.events import RunMove, Scored
from twenty_one.tables.contests.run.play import new_run, step
from twenty_one.tables.contests.run.shop import in_order


def in_the_shop(deck="plain", stake=1, seed="seed", **changes):
    state = new_run("Ann", seed, "seeded", deck, stake, tuple(DEEDS))
    return state._replace(run=replace(state.run, **changes))


def at_a_table(cards, charms=(), boss=None, sleeve="2c", **changes):
    """`cards` are in deal order, and clubs where no suit is given. The target is out of reach."""
    where = {"table": 12, "bosses": (boss,)} if boss else {"table": 11}
    state, _ = step(in_the_shop(charms=tuple(charms), **where | changes), RunMove("next"))
    top = tuple(card.ljust(2, "c") for card in cards.split()) + ("9d",) * 30
    held = tuple(sleeve.split())
    run = replace(state.run, deck=in_order(top + held), sleeve=held)
    return state._replace(run=run, game=replace(state.game, shoe=Shoe(top)))


def after(state, moves):
    """The state after moves such as "bet 2, swap 1", and all that was told."""
    told = []
    for move in moves.split(", "):
        action, *rest = move.split()
        state, events = step(state, RunMove(action, int(rest[0]) if rest else 0, *rest[1:]))
        told += events
    return state, told


def scores(told):
    return [event for event in told if isinstance(event, Scored)]
