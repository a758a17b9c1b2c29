import datetime
import re

from twenty_one.errors import Refusal
from twenty_one.text import quoted, tidy

_DAYS = {"today": 1, "week": 7, "month": 30, "year": 365}
EVER = datetime.date(1971, 1, 1)


def first_day(period: str) -> datetime.date:
    """The local day on which a period starts. It runs to now."""
    text = tidy(period)
    days = re.fullmatch(r"([1-9]\d{0,3}) ?d(?:ays?)?", text)
    if days or text in _DAYS:
        length = int(days[1]) if days else _DAYS[text]
        return datetime.date.today() - datetime.timedelta(length - 1)
    try:
        return EVER if text == "all" else max(EVER, datetime.date.fromisoformat(text))
    except ValueError:
        raise Refusal(
            "bad-period",
            f"{quoted(period)} is not a period: use today, week, month, year, all, "
            "a number of days such as 10d, or a first day such as 2026-01-31.",
        ) from None


def first_second(day: datetime.date) -> int:
    return int(datetime.datetime.combine(day, datetime.time()).timestamp())
