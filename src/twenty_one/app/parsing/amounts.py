"""Money, bets and cards as people write them."""

import re

from msgspec.structs import replace

from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import Command
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.seat import Spot
from twenty_one.engine.side_bets import SIDE_BETS
from twenty_one.engine.terms import MOST_SPOTS, Terms
from twenty_one.errors import Refusal
from twenty_one.text import quoted, suggestion, tidy

_MOST_DIGITS = 12
_COLOURS = ("white", "red", "green", "black")
_COLOUR = rf"(?:{'|'.join(_COLOURS)})s?(?: chips?)?"
_SUITS = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc")


def read_cents(text: str) -> int:
    """$1,000.50 or 1.5k, in cents."""
    number = re.sub(r"^\$ ?| ?(\$|dollars?|bucks?)$", "", text)
    if re.fullmatch(r"- ?\$? ?[\d.,]+", number):
        raise Refusal("bad-amount", "An amount cannot be negative.")
    if thousands := re.fullmatch(r"(\d{1,9})(?:\.(\d{1,3}))? ?k", number):
        return int(thousands[1] + (thousands[2] or "").ljust(3, "0")) * DOLLAR
    if grouped := re.fullmatch(r"(\d{1,3}(?:[. ']\d{3}){1,4})(?:,(\d\d))?", number):
        meant = re.sub(r"\D", ",", grouped[1]) + (f".{grouped[2]}" if grouped[2] else "")
        raise Refusal(
            "bad-amount", f"{quoted(text)} could mean two things. For ${meant}, write {meant}."
        )
    match = re.fullmatch(r"(\d{1,3}(?:,\d{3})+|\d+|(?=\.))(?:\.(\d{1,2}))?", number)
    if not match or not number:
        raise Refusal("bad-amount", f"{quoted(text)} is not an amount. Write it like 25 or $1,000.")
    whole = match[1].replace(",", "").lstrip("0")
    if len(whole) > _MOST_DIGITS:
        raise Refusal("bad-amount", "That is more than any table takes.")
    return int(whole or 0) * DOLLAR + int(match[2] or 0) * (10 if len(match[2] or "") == 1 else 1)


def read_chips(text: str) -> Chips | None:
    """2 red 1 green, or None if the text does not count out chips."""
    pile = r"(\d{1,9}) ?([a-z]{3,})(?: chips?)?(?: ?(?:,|\+|and))? ?"
    if not re.fullmatch(f"(?>{pile})+", text) or re.search(r"dollar|buck", text):
        return None
    chips = Chips()
    for count, word in re.findall(pile, text):
        colour = word.removesuffix("s")
        if colour not in _COLOURS:
            hint = (
                suggestion(colour, (*_COLOURS, *SIDE_BETS))
                or " Chips are white, red, green or black."
            )
            raise Refusal("bad-amount", f"{quoted(word)} is not a chip.{hint}")
        chips += Chips(**{colour: int(count)})
    return chips


def read_bet(text: str, rack: Chips, terms: Terms) -> Command:
    """A bet on one spot or more: `10 pairs 5`, `2 red`, `max`, `10 and 25`, `10 x3`."""
    text = re.sub(r"\b21 ?\+ ?3\b(?! ?(?!and\b|x ?\d)[a-z])", "21+3", text)
    for name, side_bet in SIDE_BETS.items():
        text = text.replace(side_bet.title.lower(), name)
    if re.search(r"\b(and|x)$|&$", text):
        raise Refusal("bad-amount", "Give an amount for each spot: 10 and 25, or 10 x3.")
    spots: list[str] = []
    for part in _parts(text):
        times = re.fullmatch(r"(.+?) ?[x×*] ?([1-9]\d{0,8})(?: spots?| hands?)?", part)
        spots += [times[1]] * min(int(times[2]), MOST_SPOTS + 1) if times else [part]
    purse = Chips(loose_cents=rack.cents // len(spots))
    first, *others = (_read_spot(spot, purse, terms) for spot in spots[: MOST_SPOTS + 1])
    more = (Spot(one.chips.cents if one.chips else one.cents or 0, one.side_bets) for one in others)
    return replace(first, other_spots=tuple(more))


def _parts(text: str) -> list[str]:
    """An "and" starts another spot, unless it comes before a side bet or between chips."""
    parts: list[str] = []
    for part in re.split(r",? (?:and|&) ", text):
        is_more_chips = (
            parts and re.search(rf"{_COLOUR}$", parts[-1]) and re.match(rf"\d+ ?{_COLOUR}", part)
        )
        if parts and (is_more_chips or part.startswith(tuple(SIDE_BETS))):
            parts[-1] += f" and {part}"
        else:
            parts.append(part)
    return parts


def _read_spot(text: str, rack: Chips, terms: Terms) -> Command:
    names = "|".join(map(re.escape, SIDE_BETS))
    main, *rest = re.split(rf"(?:^|,? )(?:and |\+ )?({names})(?: |$)", text)
    if not main or "" in rest:
        raise Refusal("bad-amount", "Give an amount for the bet and each side bet: bet 10 pairs 5.")
    sides = tuple(
        (name, read_cents(amount)) for name, amount in zip(rest[::2], rest[1::2], strict=True)
    )
    left = (rack.cents - sum(cents for _, cents in sides)) // DOLLAR * DOLLAR
    if main in ("all", "all in", "all-in", "allin"):
        return Command("bet", left, side_bets=sides)
    if named := re.fullmatch(r"(?:table )?(max|min|half)(?:imum)?(?: bet)?", main):
        wanted = {"max": left, "min": 0, "half": rack.cents // 2 // DOLLAR * DOLLAR}[named[1]]
        cents = max(min(wanted, terms.max_bet_cents or wanted), terms.min_bet_cents)
        return Command("bet", cents, side_bets=sides)
    if chips := read_chips(main):
        return Command("bet", chips=chips, side_bets=sides)
    if stray := re.fullmatch(r"\S+ ([a-z]+) \S+", main):
        hint = suggestion(stray[1], SIDE_BETS) or f" The side bets are {', '.join(SIDE_BETS)}."
        raise Refusal("bad-side-bet", f"{quoted(stray[1])} is not a side bet.{hint}")
    return Command("bet", read_cents(main), side_bets=sides)


def read_cards(typed: str) -> tuple[str, ...]:
    """`A7`, `a,7`, `10 K♠`: each card as its rank, with its suit if one is given."""
    cards = []
    for word in re.findall(r"[^\s,;/+-]+", tidy(typed).translate(_SUITS).replace("10", "t")):
        if not re.fullmatch(r"(?:[2-9atjqk][shdc]?)+", word):
            raise Refusal(
                "bad-cards",
                f"{quoted(word)} is not a card. Write A, 2 to 10 (or T), J, Q or K, "
                "with s, h, d or c if the suit matters.",
            )
        cards += [card.capitalize() for card in re.findall(r".[shdc]?", word)]
    return tuple(cards)
