"""A hand and an up card, as people ask about them: A7 T, soft 18 v 9, 16 10."""

import re

from msgspec import Struct

from twenty_one.app.parsing.amounts import read_cards
from twenty_one.engine.cards import Cards
from twenty_one.errors import Refusal
from twenty_one.text import tidy

_RANKS = {"ace": "A", "11": "A", "1": "A", "ten": "T", "jack": "J", "queen": "Q", "king": "K"}


class Total(Struct, frozen=True):
    points: int
    soft: bool


def read_matchup(words: tuple[str, ...]) -> tuple[Cards | Total, Cards]:
    text = tidy(" ".join(words))
    sides = re.split(r" ?(?:versus|against|vs\.?|v\.?) ?(?:an? (?=\S))?", text)
    if len(sides) == 1:
        sides = [" ".join(words[:-1]), words[-1]] if len(words) > 1 else text.rsplit(" ", 1)
    hand, up = map(tidy, sides) if len(sides) == 2 else ("", "")
    if not (hand and up) or (len(words) == 1 and " " not in hand and _is_one_hand(text)):
        raise Refusal("bad-cards", 'Give a hand and then the up card, such as: 21 odds "A 7" T')
    return _hand(hand), read_cards(_RANKS.get(up, up))


def _is_one_hand(text: str) -> bool:
    """`"A 7"` or `"10 6"` alone is a hand with no up card, where `"16 10"` is a question."""
    return "v" not in text and "against" not in text and not re.match(r"1[1-9] |2[01] ", text)


def _hand(text: str) -> Cards | Total:
    if pair := re.fullmatch(r"(?:a )?pair (?:of )?(\w+?)'?s?", text):
        return read_cards(_RANKS.get(pair[1], pair[1])) * 2
    total = re.fullmatch(r"(hard|soft|h|s)? ?(\d{1,2})", text)
    # Two digits such as 88 or 23 are two cards.
    if not total or (not total[1] and re.fullmatch(r"[2-9]{2}", text)):
        return read_cards(text)
    points, soft = int(total[2]), total[1] in ("soft", "s")
    least = 12 if soft else 4
    if not least <= points <= 21:
        kind = "soft" if soft else "hard"
        raise Refusal("bad-cards", f"A {kind} total is {least} to 21, not {points}.")
    return Total(points, soft)
