"""The cards that stand for what a run holds, offers and unlocks."""

from msgspec.structs import replace

from twenty_one.app.run.item import Item
from twenty_one.app.run.wording import amount, in_brief, present_value, prize_words
from twenty_one.tables.run.choice import NextTable
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tricks import MARKS, TRICKS
from twenty_one.tables.run.content.unlocks import DECKS
from twenty_one.tables.run.hooks import Effect
from twenty_one.tables.run.scoring import Firing
from twenty_one.tables.run.state import EVERYTHING, Offer, Run


def item_of(effect: Effect, kind: str = "") -> Item:
    text = effect.text[:1].upper() + effect.text[1:] if kind in ("boss", "deck") else effect.text
    return Item(effect.name, text, effect.picture, kind or effect.rarity)


def held_items(run: Run) -> list[Item]:
    """The charms, and then the tricks."""
    charms = [
        replace(item_of(CHARMS[name]), note=in_brief(run, name), dim=name not in run.live_charms)
        for name in run.charms
    ]
    tricks = [item_of(TRICKS[name], "trick") for name in run.tricks]
    return [
        replace(item, key=f"held:{number}", shortcut=str(number))
        for number, item in enumerate([*charms, *tricks], 1)
    ]


def firing(item: Item, steps: tuple[Firing, ...], is_counting: bool) -> Item:
    """A held charm, as a win is counted out."""
    own = [step for step in steps if step.name == item.name]
    if not own:
        return item
    return replace(item, fired=amount(own[-1]), lit=is_counting and own[-1] is steps[-1])


def offer_item(run: Run, offer: Offer) -> Item:
    effect = EVERYTHING[offer.name]
    item = item_of(
        effect, {"charm": "", "remove": "deck", "copy": "deck"}.get(offer.kind, offer.kind)
    )
    if offer.name in MARKS:
        item = replace(item, text=f"Mark a card: {effect.text[0].lower()}{effect.text[1:]}")
    is_charm = offer.kind == "charm"
    return replace(
        item,
        key=str(offer.place),
        shortcut=str(offer.place),
        price=f"${offer.price}" if offer.price else "free",
        note=present_value(run, offer.name) if is_charm else "",
        dim=offer.price > run.cash,
    )


def offers(run: Run) -> list[Item | None]:
    by_place = {offer.place: offer_item(run, offer) for offer in run.offers}
    return [by_place.get(place) for place in range(1, max(by_place) + 1)]


def table_item(run: Run, table: NextTable, number: int) -> Item:
    if run.meets_boss:
        item = item_of(run.boss, "boss")
    elif table.rule:
        rule = item_of(EVERYTHING[table.rule], "rule")
        item = replace(rule, text=f"{rule.text}. Prize: {prize_words(table.prize)}")
    else:
        item = Item("The plain table", "No house rule, and no prize", "coffee", "table")
    return replace(item, key=str(number), shortcut=str(number), note=f"target {table.target:,}")


def unlocked_by(deed: str) -> list[Item]:
    charms = [item_of(charm) for charm in CHARMS.values() if charm.deed == deed]
    return charms + [deck_item(deck) for deck in DECKS.values() if deck.deed == deed]


def deck_item(deck: Effect) -> Item:
    return replace(item_of(deck, "deck"), name=f"{deck.name.capitalize()} deck")
