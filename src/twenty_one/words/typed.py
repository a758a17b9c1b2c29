"""A typed line, understood as a command for the table or as a word aside."""

import re

from msgspec import Struct

from twenty_one.errors import Refusal
from twenty_one.game.chips import Chips
from twenty_one.game.commands import ActionName, Command, Question
from twenty_one.game.hand import Hand
from twenty_one.game.view import View
from twenty_one.text import quoted, suggestion, tidy
from twenty_one.words.amounts import read_bet, read_cents, read_chips

MAX_LINE = 1000
ASIDES = {
    "help": "help", "?": "help", "rules": "rules", "chips": "chips", "look": "look",
    "hint": "hint", "c": "hint", "count": "count", "coach": "coach", "stats": "stats",
    "review": "review", "say": "say", "quit": "quit", "q": "quit", "exit": "quit",
}  # fmt: skip
_ACTIONS: dict[str, ActionName] = {
    "hit": "hit", "h": "hit", "hit me": "hit",
    "stand": "stand", "s": "stand", "stay": "stand", "stick": "stand",
    "double": "double", "d": "double", "double down": "double",
    "split": "split", "p": "split", "surrender": "surrender", "r": "surrender",
    "insure": "insure", "i": "insure", "insurance": "insure", "even money": "insure",
    "rebuy": "rebuy", "no": "no", "n": "no",
    "sit out": "sit-out", "sit-out": "sit-out", "sitout": "sit-out", "leave": "leave",
    "deal": "deal", "peek": "peek", "reveal": "reveal", "draw": "draw",
    "call": "call", "take": "take", "push": "push", "pay": "pay", "ace": "ace", "a": "ace",
}  # fmt: skip
_DEALER_SHORT: dict[str, ActionName] = {
    "d": "draw",
    "h": "draw",
    "hit": "draw",
    "t": "take",
    "p": "push",
}
QUITS = tuple(word for word, aside in ASIDES.items() if aside == "quit")
YES, NO = ("yes", "y"), ("no", "n")


class Aside(Struct, frozen=True):
    word: str
    text: str = ""


def understand(line: str, view: View, question: Question | None) -> Command | Aside:
    if len(line) > MAX_LINE:
        raise Refusal("line-too-long", f"That line is over {MAX_LINE:,} characters.")
    text = tidy(line)
    word, _, rest = text.partition(" ")
    if word in ASIDES and (not rest or word in ("say", "coach")):
        spoken = line.strip().split(maxsplit=1)[1:] if word == "say" else [rest]
        return Aside(ASIDES[word], "".join(spoken))
    if not question:
        raise Refusal("not-your-turn", "It is not your turn.")
    if not text:
        return _again(view, question)
    if text in YES and "no" in question.actions:
        return Command(question.actions[0])
    if question.player is None and text in _DEALER_SHORT:
        return Command("deal" if text == "d" and view.phase == "bet" else _DEALER_SHORT[text])
    if _ACTIONS.get(text) == "ace" and question.about:
        return flipped_ace(view.hand(question.about))
    if text in _ACTIONS:
        return Command(_ACTIONS[text])
    return _with_amount(text, view, question)


def flipped_ace(hand: Hand) -> Command:
    return Command("ace", count=11 if hand.ace_low else 1)


def _again(view: View, question: Question) -> Command:
    """An empty line repeats the last bet, or takes a dealer's only step."""
    seat = view.seat(question.player)
    if question.player is None and len(question.actions) == 1:
        return Command(question.actions[0])
    if seat and question.actions == ("bet",):
        if not seat.bet_cents:
            raise Refusal(
                "no-last-bet", f"Type a bet first, such as {max(10, view.rules.min_bet)}."
            )
        return Command("bet", seat.bet_cents, side_bets=seat.side_bets)
    raise Refusal("unknown-word", f"Say {choices(question)}.")


def _with_amount(text: str, view: View, question: Question) -> Command:
    seat = view.seat(question.player)
    if match := re.fullmatch(r"(?:double down|double|d)(?: for)? ?([^a-z ].*)", text):
        return Command("double", _money(match[1]))
    if match := re.fullmatch(r"(?:ace|a) ?(\d{1,9})", text):
        return Command("ace", count=int(match[1]))
    if match := re.fullmatch(r"call ?(\d{1,9})", text):
        return Command("call", count=int(match[1]))
    if match := re.fullmatch(r"pay ?([^a-z ].*)", text):
        return Command("pay", _money(match[1]))
    if "call" in question.actions and re.fullmatch(r"\d{1,9}", text):
        return Command("call", count=int(text))
    is_amount = re.match(r"[-+$.\d]|all\b|allin|nan$|inf$", text)
    if "pay" in question.actions and is_amount:
        return Command("pay", _money(text))
    if is_amount or re.match(r"bet(?![a-z])", text):
        if "bet" not in question.actions:
            return Command("bet")
        return read_bet(text.removeprefix("bet").strip(), seat.rack if seat else Chips())
    word = text.split()[0]
    known = [name for name in (*_ACTIONS, *ASIDES, "yes") if len(name) > 3]
    hint = (
        ""
        if word in (*_ACTIONS, *ASIDES, *YES)
        else suggestion(word, question.actions) or suggestion(word, known)
    )
    raise Refusal(
        "unknown-word", f"{quoted(text)} means nothing here.{hint or f' Say {choices(question)}.'}"
    )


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
