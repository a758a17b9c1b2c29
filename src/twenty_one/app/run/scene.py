"""What a run shows at a moment: a shelf of cards or the table, and the buttons below."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.app.run import items
from twenty_one.app.run.actions import ACTIONS
from twenty_one.app.run.item import Item, Shelf
from twenty_one.app.run.moments import Moment
from twenty_one.app.run.wording import total_words, work_words
from twenty_one.app.scene.buttons import Button
from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.naming import card_name
from twenty_one.tables.run import shop
from twenty_one.tables.run.deck import copies_of
from twenty_one.tables.run.events import RunAction, RunMove
from twenty_one.tables.run.scoring import take_of
from twenty_one.tables.run.variant import staked
from twenty_one.tables.run.view import RunView

Mode = Literal["", "swap", "aim", "pick", "tables", "held", "deck", "help"]
"""To aim is to choose a trick's card, and to pick is to choose a card of the deck to work on."""
HAND_MOVES: tuple[RunAction, ...] = ("hit", "stand", "double", "split")
_BACK = Button("escape", "Back")


class Selection(Struct, frozen=True):
    """A move that is half made."""

    mode: Mode = ""
    number: int = 0
    """From 1: the offer, the table, the thing held, or the sleeve's card."""
    card: Card | None = None
    advised: RunMove | None = None


def shelf_of(now: Moment, choosing: Selection) -> Shelf | None:
    """None where the table is on show."""
    view, run, chosen = now.view, now.view.run, choosing.number
    shown: list[Item | None]
    if now.shelf or now.banner:
        return now.shelf
    if choosing.mode == "held":
        title, shown = "Your charms and tricks", [*items.held_items(run)]
    elif choosing.mode == "tables":
        title = f"{run.boss.name} is waiting" if run.meets_boss else "Choose your table"
        shown = [items.table_item(run, table, n) for n, table in enumerate(view.tables, 1)]
    elif run.phase == "shop":
        title, shown, chosen = "", items.offers(run), chosen and run.offers[chosen - 1].place
    else:
        return None
    return Shelf(title, [one and replace(one, lit=n == chosen) for n, one in enumerate(shown, 1)])


def held_on_show(now: Moment) -> tuple[list[Item | None], list[Item]]:
    """The slots, with None for an empty one, and the pockets."""
    run, count = now.scored_by or now.view.run, now.count
    held = items.held_items(run)
    if count:
        held = [items.firing(one, count.steps, not count.is_done) for one in held]
    charms, tricks = held[: len(run.charms)], held[len(run.charms) :]
    return [*charms, *[None] * (run.slots - len(charms))], tricks


def buttons_of(now: Moment, choosing: Selection) -> list[Button]:
    view, run = now.view, now.view.run
    if now.waits_for and choosing.mode not in ("held", "deck", "help"):
        return [Button("enter", now.waits_for, marked=True)]
    if choosing.mode:
        return [*_choices(view, choosing), _BACK]
    if not view.actions:
        return []
    if run.phase == "won":
        return [ACTIONS["next"].button(label="Play on"), ACTIONS["stop"].button(marked=True)]
    return (
        _in_the_shop(view, choosing.number)
        if run.phase == "shop"
        else _at_a_hand(view, choosing.advised)
    )


def likeliest_swap(view: RunView) -> tuple[int, Card, Cards]:
    """The highest total that is no bust, or else the least bust."""
    return max(view.swaps(), key=lambda way: n if (n := view.total(way[2])) <= 21 else -n)


def _in_the_shop(view: RunView, chosen: int) -> list[Button]:
    run, shown = view.run, []
    if chosen:
        offer = run.offers[chosen - 1]
        shown.append(ACTIONS["buy"].button(f"${offer.price}", True, f"Buy {offer.name}"))
    shown.append(ACTIONS["reroll"].button(f"${shop.reroll_price(run)}"))
    if run.charms:
        shown.append(ACTIONS["sell"].button())
    return [*shown, ACTIONS["next"].button(marked=not chosen)]


def _at_a_hand(view: RunView, advised: RunMove | None) -> list[Button]:
    best = advised and advised.action
    if view.is_betting:
        shown = []
        for bet in view.run.bets:
            take = take_of(staked(hand := view.betting(bet)), view.steps_if_won(hand))
            shown.append(Button(str(bet), f"Bet {bet}", f"+{take:,}", bet == view.run.even_bet))
    elif view.total(view.hand.cards) > 21:
        shown = [ACTIONS["stand"].button(marked=best == "stand", label="Take the loss")]
    else:
        shown = [
            ACTIONS[one].button(marked=one == best) for one in HAND_MOVES if one in view.actions
        ]
    if view.swaps():
        highest = view.total(likeliest_swap(view)[2])
        shown.append(ACTIONS["swap"].button(f"to {highest}", best == "swap"))
    if "use" in view.actions:
        shown.append(ACTIONS["use"].button(marked=best == "use"))
    return shown


def _choices(view: RunView, choosing: Selection) -> list[Button]:
    run, number = view.run, choosing.number
    match choosing.mode:
        case "tables":
            return [Button("enter", "Sit down", f"target {view.tables[number - 1].target:,}", True)]
        case "pick" if choosing.card and copies_of(choosing.card, run.deck):
            work = work_words(run, number, choosing.card, "symbols")
            return [Button("enter", work, f"${run.offers[number - 1].price}", True)]
        case "held" if number > len(run.charms) and "use" in view.actions:
            return [Button("enter", f"Use {run.tricks[number - len(run.charms) - 1]}", marked=True)]
        case "held" if 0 < number <= len(run.charms):
            name, shown = run.charms[number - 1], []
            if "move" in view.actions:
                shown += [Button("<", "Move left"), Button(">", "Move right")]
            if "sell" in view.actions:
                shown.append(Button("x", f"Sell {name}", f"${shop.sale_price(name)}"))
            return shown
        case "aim":
            return _card_buttons(view, view.trick_targets(run.tricks[number - 1]), 0)
        case "swap":
            card, advised = run.sleeve[number - 1], choosing.advised
            ways = {place: cards for place, one, cards in view.swaps() if one == card}
            shown = _card_buttons(
                view, ways, advised.number if advised and advised.card == card else 0
            )
            return [*shown, Button("tab", "Other")] if len(run.sleeve) > 1 else shown
    return []


def _card_buttons(view: RunView, ways: dict[int, Cards], advised: int) -> list[Button]:
    buttons = []
    for place, cards in ways.items():
        name, total = card_name(view.hand.cards[place - 1]), total_words(view, cards)
        label = f"{name}→{total.replace(', ', ' ')}"
        buttons.append(Button(str(place % 10), label, marked=place == advised))
    return buttons
