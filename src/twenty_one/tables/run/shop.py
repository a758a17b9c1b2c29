"""The shop before each table."""

from functools import lru_cache

from msgspec.structs import replace

from twenty_one.engine.cards import Card
from twenty_one.errors import Refusal
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tricks import COPY, CUT, MARKS, POCKETS, TRICKS
from twenty_one.tables.run.deck import MOST_CARDS, can_spare, copies_of, in_order, less
from twenty_one.tables.run.hooks import Rarity, mark_of, marked
from twenty_one.tables.run.seeds import one_of, roll
from twenty_one.tables.run.state import Offer, Run

_CHARMS_OFFERED, _TRICKS_OFFERED = 3, 2
_CHANCES_PCT = ((6, 30), (12, 40), (18, 45))
"""In each room, that a charm on offer is rare, and that it is uncommon."""


@lru_cache(maxsize=64)
def pool(unlocked: tuple[str, ...], rarity: Rarity) -> tuple[str, ...]:
    charms = [one for one in CHARMS.values() if one.deed in ("", *unlocked)]
    return tuple(one.name for one in charms if one.rarity == rarity)


def a_charm(run: Run, rarity: Rarity, key: str, but: set[str]) -> str:
    """The seed's choice or, if that is ruled out, the next in the list that is not."""
    names = pool(run.unlocked, rarity)
    start = roll(key, len(names))
    in_turn = (*names[start:], *names[:start], *pool(run.unlocked, "common"))
    return next(name for name in in_turn if name not in but)


def stocked(run: Run, seed: str) -> Run:
    """The offers depend on the seed alone, but for charms that are held. A prize stays."""
    key, offers = f"{seed}/shop/{run.table}/{run.visits}", list[Offer]()
    for place in range(1, _CHARMS_OFFERED + 1):
        ruled_out = {*run.charms, *(offer.name for offer in (*run.offers, *offers))}
        name = a_charm(run, _rarity(run, place, key), f"{key}/charm/{place}", ruled_out)
        offers.append(Offer("charm", name, CHARMS[name].price + run.bends.prices, place))
    for _ in range(_TRICKS_OFFERED):
        others = [one for one in TRICKS.values() if one.name != offers[-1].name]
        trick = one_of(others, f"{key}/trick/{len(offers)}")
        offers.append(Offer("trick", trick.name, trick.price, len(offers) + 1))
    mark, place = one_of(list(MARKS.values()), f"{key}/mark"), len(offers)
    offers += [
        Offer("remove", CUT.name, CUT.price, place + 1),
        Offer("copy", COPY.name, COPY.price, place + 2),
        Offer("mark", mark.name, mark.price, place + 3),
    ]
    prizes = {offer.place: offer for offer in run.offers if not offer.price}
    shelves = tuple(prizes.get(offer.place, offer) for offer in offers)
    return replace(run, phase="shop", offers=shelves, visits=run.visits + 1)


def _rarity(run: Run, place: int, key: str) -> Rarity:
    """Before the first table two are common, which a player can always afford."""
    if run.table == 1 and place < _CHARMS_OFFERED:
        return "common"
    (rare, uncommon), rolled = _CHANCES_PCT[run.room], roll(f"{key}/rarity/{place}", 100)
    return "rare" if rolled < rare else "uncommon" if rolled < rare + uncommon else "common"


def with_free_offer(run: Run, name: str) -> Run:
    """It takes the place of the same offer, or else of the last of its kind."""
    kind = "charm" if name in CHARMS else "trick" if name in TRICKS else "remove"
    alike = [offer for offer in run.offers if offer.kind == kind]
    old = next((offer for offer in alike if offer.name == name), alike[-1])
    free = replace(old, name=name, price=0)
    return replace(run, offers=tuple(free if offer == old else offer for offer in run.offers))


def reroll_price(run: Run) -> int:
    return 2 + run.rerolls


def sale_price(name: str) -> int:
    return CHARMS[name].price // 2


def rerolled(run: Run, seed: str) -> Run:
    paid = _paying(run, reroll_price(run), "A new set of offers")
    return stocked(replace(paid, rerolls=run.rerolls + 1), seed)


def held_charm(run: Run, number: int) -> str:
    if not 1 <= number <= len(run.charms):
        raise Refusal("bad-choice", f"Say which charm, from 1 to {len(run.charms)}.")
    return run.charms[number - 1]


def sold(run: Run, number: int) -> Run:
    name = held_charm(run, number)
    grown = {charm: growth for charm, growth in run.grown.items() if charm != name}
    return replace(
        run, charms=less(run.charms, name), grown=grown, cash=run.cash + sale_price(name)
    )


def moved(run: Run, number: int, to: int) -> Run:
    name = held_charm(run, number)
    if not 1 <= to <= len(run.charms):
        raise Refusal("bad-choice", f"Say where it goes, from 1 to {len(run.charms)}: move 2 1.")
    others = less(run.charms, name)
    return replace(run, charms=(*others[: to - 1], name, *others[to - 1 :]))


def affordable(run: Run, number: int) -> Offer:
    """The offer with this number, if it can be bought."""
    if not 1 <= number <= len(run.offers):
        raise Refusal("bad-choice", f"Say which offer, from 1 to {len(run.offers)}.")
    offer = run.offers[number - 1]
    if offer.kind == "charm" and len(run.charms) >= run.slots:
        raise Refusal("slots-full", f"All {run.slots} slots are full. Sell a charm first.")
    if offer.kind == "trick" and len(run.tricks) >= POCKETS:
        raise Refusal("pockets-full", "Both pockets are full. Use a trick at a table first.")
    _paying(run, offer.price, offer.name)
    return offer


def worked_on(run: Run, offer: Offer, card: Card) -> Card:
    """Of a card's copies, a marked one is copied, and a plain one is cut or marked."""
    if not (copies := copies_of(card, run.deck)):
        raise Refusal("bad-choice", "That card is not in your deck.")
    return copies[-1] if offer.kind == "copy" else copies[0]


def bought(run: Run, number: int, card: Card | None) -> Run:
    """Work on the deck stays on offer, and costs $1 more each time."""
    offer = affordable(run, number)
    run = replace(run, cash=run.cash - offer.price)
    others = tuple(one for one in run.offers if one != offer)
    if offer.kind == "charm":
        return replace(run, charms=(*run.charms, offer.name), offers=others)
    if offer.kind == "trick":
        return replace(run, tricks=(*run.tricks, offer.name), offers=others)
    if card is None:
        raise Refusal("bad-choice", f"Name a card too, as in: buy {number} Kh.")
    card = worked_on(run, offer, card)
    dearer = replace(offer, price=offer.price + 1 if offer.price else CUT.price)
    run = replace(run, offers=tuple(dearer if one == offer else one for one in run.offers))
    if offer.kind == "mark":
        if mark_of(card) == offer.name:
            raise Refusal("bad-choice", "That card has this mark already.")
        return replace(run, deck=in_order((*less(run.deck, card), marked(card, offer.name))))
    if offer.kind == "copy":
        if len(run.deck) >= MOST_CARDS:
            raise Refusal("bad-choice", f"A deck has {MOST_CARDS} cards at most.")
        return replace(run, deck=in_order((*run.deck, card)))
    if not can_spare(run.deck, card):
        raise Refusal("bad-choice", "Without that card the deck would be too thin to deal from.")
    return replace(run, deck=less(run.deck, card), cards_cut=run.cards_cut + 1)


def _paying(run: Run, price: int, what: str) -> Run:
    if price > run.cash:
        raise Refusal("not-enough-cash", f"{what} costs ${price}, and you have ${run.cash}.")
    return replace(run, cash=run.cash - price)
