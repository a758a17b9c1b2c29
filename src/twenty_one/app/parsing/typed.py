"""A typed answer that holds an amount."""

import re

from msgspec.structs import replace

from twenty_one.app.parsing.amounts import read_bet, read_cents, read_chips
from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import Command, Question
from twenty_one.tables.view import View

MAX_LINE = 1000


def with_amount(text: str, view: View, question: Question) -> Command | None:
    seat = view.seat(question.player)
    if "bet" in question.actions and (openly := re.sub(r"\b(in )?secret(ly)?\b", "", text)) != text:
        bet = with_amount(" ".join(openly.split()), view, question)
        return replace(bet, secret=True) if bet else None
    if match := re.fullmatch(r"(?:double down|double|dd|d)(?: for)? ?([^a-z ].*)", text):
        return Command("double", _money(match[1]))
    if match := re.fullmatch(r"(?:insurance|insure|i)(?: for)? ?([^a-z ].*)", text):
        return Command("insure", _money(match[1]))
    if match := re.fullmatch(r"(?:ace|a) ?(\d{1,9})", text):
        return Command("ace", count=int(match[1]))
    if match := re.fullmatch(r"call ?(\d{1,9})", text):
        return Command("call", count=int(match[1]))
    if match := re.fullmatch(r"pay ?([^a-z ].*)", text):
        return Command("pay", _money(match[1]))
    if "call" in question.actions and re.fullmatch(r"\d{1,9}", text):
        return Command("call", count=int(text))
    is_amount = re.match(r"[-+$.\d]|all\b|allin|nan$|inf$|(table )?(max|min|half)(imum)?\b", text)
    if "pay" in question.actions and is_amount:
        return Command("pay", _money(text))
    if is_amount or re.match(r"bet(?![a-z])", text):
        if "bet" not in question.actions:
            return Command("bet")
        return read_bet(
            text.removeprefix("bet").strip(), seat.rack if seat else Chips(), view.current_terms
        )
    return None


def _money(text: str) -> int:
    chips = read_chips(text)
    return chips.cents if chips else read_cents(text)


def choices(question: Question) -> str:
    spelt = {
        "bet": "an amount to bet",
        "ace": "ace 1, ace 11",
        "call": "call TOTAL",
        "pay": "pay AMOUNT",
    }
    *others, last = ", ".join(spelt.get(action, action) for action in question.actions).split(", ")
    return f"{', '.join(others)} or {last}" if others else last
