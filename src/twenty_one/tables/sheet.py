"""A result, or anything else that is shown over the felt until it is closed."""

from msgspec import Struct


class Placing(Struct, frozen=True, omit_defaults=True):
    place: str
    name: str
    amount: str
    note: str = ""


class Sheet(Struct, frozen=True, omit_defaults=True):
    title: str
    paragraphs: tuple[str, ...] = ()
    placings: tuple[Placing, ...] = ()
    podium: bool = False
    share: str = ""
    """A few lines to paste to a friend."""

    @property
    def lines(self) -> list[str]:
        """All but the title."""
        rows = [f"{p.place}  {p.name} {p.amount}{p.note and ', '}{p.note}" for p in self.placings]
        return [*rows, *self.paragraphs, *([f"\n{self.share}"] if self.share else [])]
