"""The ways to compete, a file each. A format owns the chips, the limits, the button, the source of
cards and the ending. It keeps nothing itself: all of its state is in the table's record.
"""

from twenty_one.tables.contests.open_play import OpenPlay
from twenty_one.tables.journal import Record


def format_of(record: Record) -> OpenPlay:
    if record.match:
        from twenty_one.tables.contests.tournament import Tournament

        return Tournament()
    if record.daily:
        from twenty_one.tables.contests.daily import DailyDeal

        return DailyDeal()
    return OpenPlay()
