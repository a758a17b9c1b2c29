"""The shop before each table."""

from msgspec.structs import replace

from twenty_one.engine.cards import DECK, Card, Cards, hard_total, value
from twenty_one.engine.shuffle import digest, shuffled
from twenty_one.errors import Refusal
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import MARKS
from twenty_one.tables.contests.run.state import SLOTS, Offer, Run

_OFFERED = 3
_FEWEST_CARDS, MOST_CARDS = 30, 99
_LEAST_PIPS = 180
"""More than four bust hands, the dealer's and a full sleeve can hold, so cards never run out."""


def pool(unlocked: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name, charm in CHARMS.items() if charm.deed in ("", *unlocked))


def stocked(run: Run, seed: str) -> Run:
    """A table's first offers depend on the seed alone, but for any charm that is already held."""
    names = pool(run.unlocked)
    lap, at = divmod(run.cleared, len(names) // _OFFERED)
    first = shuffled(names, f"{seed}/shop/{lap}")[at * _OFFERED :][:_OFFERED]
    later = shuffled(names, f"{seed}/shop/{run.table}/{run.visits}")
    shown = {offer.name for offer in run.offers}
    free = dict.fromkeys(later if run.visits else first + later)
    charms = [CHARMS[name] for name in free if name not in run.charms and name not in shown]
    mark = list(MARKS.values())[
        int(digest(f"{seed}/mark/{run.table}/{run.visits}"), 16) % len(MARKS)
    ]
    offers = (
        *(Offer("charm", c.name, c.text, c.price + run.bends.prices) for c in charms[:_OFFERED]),
        Offer("remove", "Remove", "Take a card out of the deck", 1),
        Offer("copy", "Copy", "Add a copy of a card, with its mark", 1),
        Offer("mark", mark.name, f"Mark a card: {mark.text[0].lower()}{mark.text[1:]}", mark.price),
    )
    return replace(run, phase="shop", offers=offers, visits=run.visits + 1)


def reroll_price(run: Run) -> int:
    return 2 + run.rerolls


def sale_price(name: str) -> int:
    return CHARMS[name].price // 2


def rerolled(run: Run, seed: str) -> Run:
    paid = _paying(run, reroll_price(run), "A new set of offers")
    return stocked(replace(paid, rerolls=run.rerolls + 1), seed)


def sold(run: Run, number: int) -> Run:
    if not 1 <= number <= len(run.charms):
        told = (
            f"Say which charm, from 1 to {len(run.charms)}." if run.charms else "You hold no charm."
        )
        raise Refusal("bad-choice", told)
    name = run.charms[number - 1]
    charms, grown = tuple(one for one in run.charms if one != name), run.grown | {name: 0}
    return replace(run, charms=charms, grown=grown, cash=run.cash + sale_price(name))


def affordable(run: Run, number: int) -> Offer:
    """The offer at this place, if it can be bought."""
    if not 1 <= number <= len(run.offers):
        raise Refusal("bad-choice", f"Say which offer, from 1 to {len(run.offers)}.")
    offer = run.offers[number - 1]
    if offer.kind == "charm" and len(run.charms) == SLOTS:
        raise Refusal("slots-full", f"All {SLOTS} slots are full. Sell a charm first.")
    _paying(run, offer.price, offer.name)
    return offer


def bought(run: Run, number: int, card: Card | None) -> Run:
    """Work on the deck stays on offer."""
    offer = affordable(run, number)
    run = replace(run, cash=run.cash - offer.price)
    if offer.kind == "charm":
        offers = tuple(one for one in run.offers if one != offer)
        return replace(run, charms=(*run.charms, offer.name), offers=offers)
    if card is None:
        raise Refusal("bad-choice", f"Name a card too, as in: buy {number} Kh.")
    if card not in run.deck:
        raise Refusal("bad-choice", "That card is not in your deck.")
    if offer.kind == "mark":
        if run.marks.get(card) == offer.name:
            raise Refusal("bad-choice", "That card has this mark already.")
        return replace(run, marks=run.marks | {card: offer.name})
    if offer.kind == "copy":
        if len(run.deck) >= MOST_CARDS:
            raise Refusal("bad-choice", f"A deck has {MOST_CARDS} cards at most.")
        return replace(run, deck=in_order((*run.deck, card)))
    if not can_spare(run.deck, card):
        raise Refusal("bad-choice", "Without that card the deck would be too thin to deal from.")
    return replace(run, deck=less(run.deck, card))


def can_spare(deck: Cards, card: Card) -> bool:
    return len(deck) > _FEWEST_CARDS and hard_total(deck) - value(card) >= _LEAST_PIPS


def less(cards: Cards, *taken: Card) -> Cards:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def in_order(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=DECK.index))


def _paying(run: Run, price: int, what: str) -> Run:
    if price > run.cash:
        raise Refusal("not-enough-cash", f"{what} costs ${price}, and you have ${run.cash}.")
    return replace(run, cash=run.cash - price)
