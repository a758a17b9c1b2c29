"""One rule's value, as people write it."""

import math
import re
from typing import Any

import msgspec

from twenty_one.errors import Refusal
from twenty_one.game.rules import Rules
from twenty_one.game.side_bets import SIDE_BETS
from twenty_one.text import quoted, suggestion, tidy

_YES_NO = "true or false"
ALLOWED = {
    "decks": "1 to 8",
    "penetration": "0 to 0.9 (or 0% to 90%)",
    "soft_17": "stand or hit",
    "blackjack": "any-21 or natural",
    "blackjack_pays": "a ratio that is exact in cents, such as 3:2, 6:5 or 1:1",
    "hole_card": "hidden, peek or none",
    "ace_choice": _YES_NO,
    "double": "none, any, 9-11 or 10-11",
    "double_after_split": _YES_NO,
    "split_hands": "1 (no splitting) to 4",
    "resplit_aces": _YES_NO,
    "hit_split_aces": _YES_NO,
    "surrender": "none, late or early",
    "insurance": _YES_NO,
    "charlie": "0 (off), 5, 6 or 7",
    "side_bets": f"a list out of {', '.join(SIDE_BETS)}",
    "min_bet": "whole dollars from 1 to 100,000",
    "max_bet": "whole dollars up to 1,000,000,000, or 0 for no limit",
}
_ON = ("true", "yes", "on", "1")
_OFF = ("false", "no", "off", "0", "none")


def rule_key(written: str) -> str:
    return re.sub(r"[- ]", "_", tidy(written)).replace("soft17", "soft_17")


def rule_value(key: str, written: object) -> Any:
    if key not in ALLOWED:
        hint = suggestion(key, [*ALLOWED, "extends"]) or f" The rules are {', '.join(ALLOWED)}."
        raise Refusal("bad-rule", f"there is no rule {quoted(key)}.{hint}")
    text = tidy(",".join(map(str, written)) if isinstance(written, list) else str(written))
    try:
        if isinstance(written, list) and key != "side_bets":
            raise ValueError(text)
        return msgspec.convert(_understood(key, text.strip("\"'")), Rules.__annotations__[key])
    except (ValueError, msgspec.ValidationError):
        message = f"{key} cannot be {quoted(text)}: it is {ALLOWED[key]}."
        raise Refusal("bad-rule", message) from None


def _understood(key: str, text: str) -> object:
    if ALLOWED[key] == _YES_NO:
        return text in _ON if text in _ON + _OFF else None
    match key:
        case "penetration":
            number = float(text.removesuffix("%").replace(",", "."))
            return round(number / 100 if text.endswith("%") else number, 6) + 0.0
        case "blackjack_pays":
            return _ratio(text)
        case "side_bets":
            return _side_bets(text)
        case "charlie" | "max_bet" if text in _OFF:
            return 0
        case "decks" | "split_hands" | "charlie" | "min_bet" | "max_bet":
            whole = re.fullmatch(r"\$? ?(\d{1,3}(?:,\d{3})+|\d{1,12})(?:\.00?)? ?\$?", text)
            return int(whole[1].replace(",", "")) if whole else None
    return "none" if text in _OFF else re.sub(r" to | ?- ?|[_ ]", "-", text)


def _ratio(text: str) -> str:
    wins, staked = map(int, re.split(r":|/|-?to-?", text))
    if min(wins, staked) < 1 or 100 * wins % staked:
        raise ValueError(text)
    common = math.gcd(wins, staked)
    return f"{wins // common}:{staked // common}"


def _side_bets(text: str) -> tuple[str, ...]:
    for name, side_bet in SIDE_BETS.items():
        text = text.replace(side_bet.title.lower(), name)
    names = set(re.findall(r"[^][\s,;\"']+", text.replace(" + ", "+"))) - set(_OFF)
    if not names <= {*SIDE_BETS, "all"}:
        raise ValueError(text)
    return tuple(name for name in SIDE_BETS if name in names or "all" in names)
