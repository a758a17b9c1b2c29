"""A settled bet's result, as fully as the width allows."""

from rich.text import Text

from twenty_one.game.hand import Hand, Result
from twenty_one.game.money import signed
from twenty_one.game.view import View
from twenty_one.screen.draw.paint import FAINT, TONES, first_to_fit
from twenty_one.words.narrator import tone_of

_BADGES = {
    "good": "bold #1d1a17 on #ffd75f",
    "bad": "bold #ffffff on #8f1d26",
    "": "bold #1d1a17 on #d8d4c8",
}
_VERDICTS = {"blackjack": "WIN", "charlie": "WIN", "bust": "LOSE", "surrender": "LOSE"}


def net(result: Result) -> Text:
    cents = result.net_cents
    return Text(signed(cents) if cents else result.outcome, TONES[tone_of(cents)])


def badge(result: Result, width: int) -> Text:
    verdict = _VERDICTS.get(result.outcome, result.outcome.upper())
    amount = signed(result.net_cents) if result.net_cents else ""
    both = f"{verdict} {amount}".strip()
    ways = (f" {both} ", both, amount or verdict)
    return first_to_fit(width, *(Text(way, _BADGES[tone_of(result.net_cents)]) for way in ways))


def reason(view: View, hand: Hand, result: Result, width: int) -> Text:
    label = view.variant.wording(hand, result, view.dealer).label
    return first_to_fit(width, Text(label, FAINT), Text(result.outcome, FAINT))
