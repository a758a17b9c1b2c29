"""One rule's value, as people write it."""

import math
import re
from decimal import Decimal
from typing import Any, get_args

import msgspec

from twenty_one.engine.rules import Rules
from twenty_one.engine.side_bets import SIDE_BETS
from twenty_one.engine.variants import VARIANTS
from twenty_one.errors import Refusal
from twenty_one.text import quoted, suggestion, tidy

_TYPES = {field.name: field.type for field in msgspec.structs.fields(Rules)}
ALLOWED: dict[str, str] = {key: get_args(kind)[1].description for key, kind in _TYPES.items()}
_GAME_NAMES = {"spanish": "spanish-21", "spanish21": "spanish-21", "freebet": "free-bet"}
_ON = ("true", "yes", "on", "1")
_OFF = ("false", "no", "off", "0", "none")


def rule_key(written: str) -> str:
    return re.sub(r"[- ]", "_", tidy(written)).replace("soft17", "soft_17")


def rule_value(key: str, written: object, called: str = "") -> Any:
    if key not in ALLOWED:
        hint = suggestion(key, [*ALLOWED, "extends"]) or f" The rules are {', '.join(ALLOWED)}."
        raise Refusal("bad-rule", f"there is no rule {quoted(key)}.{hint}")
    text = "so large a number"
    try:
        text = tidy(",".join(map(str, written)) if isinstance(written, list) else str(written))
        if isinstance(written, list) and key != "side_bets":
            raise ValueError(text)
        return msgspec.convert(_understood(key, text.strip("\"'")), _TYPES[key])
    except (ValueError, msgspec.ValidationError):
        message = f"{called or key} cannot be {quoted(text)}: it is {ALLOWED[key]}."
        raise Refusal("bad-rule", message) from None


def _understood(key: str, text: str) -> object:
    if get_args(_TYPES[key])[0] is bool:
        return text in _ON if text in _ON + _OFF else None
    match key:
        case "penetration":
            number = float(text.removesuffix("%").replace(",", "."))
            return round(number / 100 if text.endswith("%") else number, 6) + 0.0
        case "blackjack_pays":
            return _ratio(text)
        case "game":
            name = text.replace(" ", "-").replace("_", "-")
            name = _GAME_NAMES.get(name, name)
            return name if name in VARIANTS else None
        case "side_bets":
            return _side_bets(text)
        case "charlie" | "max_bet" if text in _OFF:
            return 0
        case "decks" | "split_hands" | "charlie" | "min_bet" | "max_bet":
            return _whole(text)
    return "none" if text in _OFF else re.sub(r" to | ?- ?|[_ ]", "-", text)


def _whole(text: str) -> int | None:
    number = text.strip("$ ")
    if thousands := re.fullmatch(r"(\d{1,9}(?:\.\d{1,3})?) ?k", number):
        return int(Decimal(thousands[1]) * 1000)
    whole = re.fullmatch(r"(\d{1,3}(?:,\d{3})+|\d{1,12})(?:\.00?)?", number)
    return int(whole[1].replace(",", "")) if whole else None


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
