"""The simulator's numbers as people write them."""

import re
from decimal import Decimal

from twenty_one.errors import Refusal
from twenty_one.text import quoted, tidy

MOST_ROUNDS = 10**12
MOST_COUNT = 10
_SCALES = {
    "": 1,
    "k": 10**3,
    "m": 10**6,
    "million": 10**6,
    "b": 10**9,
    "g": 10**9,
    "billion": 10**9,
}


def read_rounds(typed: str) -> int:
    """10M, 1e7 or 10,000,000."""
    number = r"\d{1,3}(?:[,_ ]\d{3}){1,5}|\d{1,15}(?:\.\d{1,9})?(?:e\+?\d{1,2})?"
    match = re.fullmatch(rf"({number}) ?({'|'.join(_SCALES)})", tidy(typed))
    # 10.000 is ten thousand to some and ten to others.
    if match and not re.fullmatch(r"\d+\.\d+", match[0]):
        rounds = Decimal(re.sub(r"[,_ ]", "", match[1])) * _SCALES[match[2]]
        if 1 <= rounds <= MOST_ROUNDS and rounds == int(rounds):
            return int(rounds)
    message = (
        f"--rounds cannot be {quoted(typed)}: it is 1 to 1e12, written like 10M, 1e7 or 10,000,000."
    )
    raise Refusal("bad-amount", message)


def read_spread(typed: str) -> dict[int, int]:
    """1:1,2:4,4:8: from each true count, the units to bet."""
    spread: dict[int, int] = {}
    for step in re.split(r"[,; ]+", re.sub(r" ?: ?", ":", tidy(typed)).strip(",; ")):
        match = re.fullmatch(r"([-+]?\d{1,2}):(\d{1,4})", step)
        if (
            not match
            or abs(int(match[1])) > MOST_COUNT
            or not int(match[2])
            or int(match[1]) in spread
        ):
            raise Refusal(
                "bad-spread",
                f"--spread cannot hold {quoted(step)}: give each true count (-{MOST_COUNT} to "
                f'{MOST_COUNT}) once, with 1 or more units, as in "1:1,2:4,4:8".',
            )
        spread[int(match[1])] = int(match[2])
    return spread
