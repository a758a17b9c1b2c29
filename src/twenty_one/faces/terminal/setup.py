from msgspec import Struct

from twenty_one.tables.journal import Journal, Party


class Setup(Struct, frozen=True):
    """A local party that is not seated yet, and what is still to be asked of it."""

    party: Party
    journal: Journal
    ask_name: bool
    ask_table: bool
