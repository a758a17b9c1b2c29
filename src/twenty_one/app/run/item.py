"""A charm, trick, offer, table or boss as a face draws it, and a shelf of them."""

from msgspec import Struct


class Item(Struct, frozen=True):
    name: str
    text: str
    picture: str
    kind: str
    """A charm's rarity, or else trick, mark, deck, table, rule or boss."""
    key: str = ""
    """What a press on it sends."""
    shortcut: str = ""
    price: str = ""
    note: str = ""
    """Its present value, or a word or two of what it does."""
    fired: str = ""
    lit: bool = False
    dim: bool = False


class Shelf(Struct, frozen=True):
    """None is a place whose item has been bought."""

    title: str
    items: list[Item | None]
