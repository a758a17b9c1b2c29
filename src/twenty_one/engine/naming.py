"""Cards, totals and chips in words."""

from functools import cache, lru_cache
from typing import Literal

from twenty_one.engine.cards import Card, Cards, best_total, hard_total, is_soft
from twenty_one.engine.chips import Chips
from twenty_one.engine.hand import Hand, Result, Wager
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Spot
from twenty_one.engine.side_bets import SIDE_BETS

Lettering = Literal["symbols", "ascii", "words"]
SUIT_SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
_SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
_PAIRS = {"same suit": "Perfect pair", "same colour": "Coloured pair", "mixed": "Mixed pair"}
_VERDICTS = {"blackjack": "WIN", "charlie": "WIN", "bust": "LOSE", "surrender": "LOSE"}
_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}


def lettering_for(encoding: str | None) -> Lettering:
    try:
        "♠╭▒▀▸★".encode(encoding or "ascii")
    except (UnicodeError, LookupError):
        return "ascii"
    return "symbols"


def rank(card: Card) -> str:
    return "10" if card[0] == "T" else card[0]


@cache
def card_name(card: Card, lettering: Lettering = "symbols") -> str:
    suit = card[1:2]
    if lettering == "words":
        return _RANK_NAMES.get(card[0], card[0]) + (suit and f" of {_SUIT_NAMES[suit]}")
    return rank(card) + (SUIT_SYMBOLS.get(suit, "") if lettering == "symbols" else suit)


@lru_cache(maxsize=4096)
def card_names(cards: Cards, lettering: Lettering = "symbols") -> str:
    return (", " if lettering == "words" else " ").join([card_name(c, lettering) for c in cards])


def up_card_name(value: int) -> str:
    return {1: "an ace", 8: "an 8", 10: "a ten"}.get(value, f"a {value}")


def total_name(hand: Hand, rules: Rules) -> str:
    """17, soft 18, or both ways where the player may choose."""
    low, high = hard_total(hand.cards), best_total(hand.cards)
    if low == high:
        return f"{low}, bust" if low > 21 else str(low)
    if hand.natural and rules.blackjack == "natural":
        return "blackjack"
    if hand.ace_low:
        return f"{low}, ace as 1"
    if high == 21:
        return "21"
    return f"{low} or {high}" if rules.ace_choice else f"soft {high}"


def hand_notes(hand: Hand) -> list[str]:
    if hand.surrendered:
        return ["rescued" if hand.doubled else "surrendered"]
    return ["doubled"] * hand.doubled


def drill_total(hand: Hand, rules: Rules) -> str:
    """With all else that decides the move."""
    return ", ".join(
        (total_name(hand, rules), *hand_notes(hand), *["on a token"] * bool(hand.token_cents))
    )


def dealer_total(cards: Cards) -> str:
    total = best_total(cards)
    return f"soft {total}" if is_soft(cards) and len(cards) > 1 and total < 21 else str(total)


def verdict(result: Result) -> str:
    """WIN +$10."""
    word = _VERDICTS.get(result.outcome, result.outcome.upper())
    return f"{word} {signed(result.net_cents)}" if result.net_cents else word


def chip_names(chips: Chips) -> str:
    piles = [f"{count:,} {colour}" for colour, count in chips.colours.items() if count]
    loose = [f"{dollars(chips.loose_cents)} in change"] if chips.loose_cents else []
    return ", ".join(piles + loose) or "no chips"


def stake_name(bet: Hand | Wager, in_chips: bool) -> str:
    """$10, or 2 red and $10 in tokens."""
    stake = chip_names(bet.stake) if in_chips else dollars(bet.stake.cents)
    return with_tokens(stake, bet.stake.cents, bet.token_cents if isinstance(bet, Hand) else 0)


def with_tokens(stake: str, stake_cents: int, token_cents: int) -> str:
    if not token_cents:
        return stake
    tokens = f"{dollars(token_cents)} in tokens"
    return f"{stake} and {tokens}" if stake_cents else tokens


def spot_name(spot: Spot) -> str:
    sides = "".join(f" {name} {dollars(cents)}" for name, cents in spot.side_bets)
    return dollars(spot.bet_cents) + sides


def wager_name(name: str) -> str:
    return SIDE_BETS[name].title if name in SIDE_BETS else name.capitalize()


def side_bet_call(name: str, result: Result) -> str:
    """As a dealer calls it: Perfect pair, 25 to 1."""
    called = _PAIRS[result.line] if name == "pairs" else f"{wager_name(name)}, {result.line}"
    return f"{called}, {result.pays.replace(':', ' to ')}"


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def ordinal(place: int) -> str:
    last = 0 if place % 100 in (11, 12, 13) else place % 10
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(last, 'th')}"


def move_name(move: str, phase: str = "play", hand: Hand | None = None) -> str:
    if move == "surrender" and hand and hand.doubled:
        return "rescue"
    if move == "no":
        return "no insurance" if phase == "insurance" else "play on"
    return "ace 11" if move == "ace" else move
