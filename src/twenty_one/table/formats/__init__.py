"""The ways to compete, a file each. A format owns the chips, the limits, the button, the source of
cards and the ending. It keeps nothing itself: all of its state is in the table's record.
"""

from twenty_one.table.formats.open_play import OpenPlay
from twenty_one.table.journal import Record


def format_of(record: Record) -> OpenPlay:
    if record.match:
        from twenty_one.table.formats.tournament import Tournament

        return Tournament()
    if record.daily:
        from twenty_one.table.formats.daily import DailyDeal

        return DailyDeal()
    return OpenPlay()
