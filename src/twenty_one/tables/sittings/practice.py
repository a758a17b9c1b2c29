"""A sitting with practice chips. The player's own table is kept until it ends."""

from twenty_one.tables.journal import PartOf, Party
from twenty_one.tables.sittings.open_play import LocalSitting


class PracticeSitting(LocalSitting):
    @property
    def parts(self) -> tuple[PartOf, ...]:
        return ("practice",)

    @property
    def own_party(self) -> Party | None:
        return None

    def has(self, name: str) -> str:
        return "You have"
