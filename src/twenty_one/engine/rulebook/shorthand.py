"""Rules as players write them for each other: 6D H17 DAS LS."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import asdict

from twenty_one.engine.rulebook.values import rule_key, rule_value
from twenty_one.engine.rules import Rules
from twenty_one.engine.side_bets import SIDE_BETS
from twenty_one.errors import Refusal
from twenty_one.text import quoted, suggestion, tidy

Changes = dict[str, Any]
BASE = "vegas"
PLAIN_CASINO: Changes = {"surrender": "none", "resplit_aces": False, "side_bets": ()}
"""What makes the base into the game that shorthand starts from."""

# Each word as it is written in a line of rules, what it sets, and other ways to write it.
_WORDS: tuple[tuple[str, Changes, str], ...] = (
    ("SD", {"decks": 1}, r"(single|one)[ -]?deck"),
    ("DD", {"decks": 2}, r"(double|two)[ -]?decks?"),
    ("S17", {"soft_17": "stand"}, r"s[ -]17|(dealer )?stands? (on )?(soft|all) 17s?"),
    ("H17", {"soft_17": "hit"}, r"h[ -]17|(dealer )?hits? (on )?soft 17"),
    ("DAS", {"double_after_split": True}, r"ds|double after split(ting|s)?"),
    ("NDAS", {"double_after_split": False}, r"nds|no[ -]?da?s|no double after split(ting)?"),
    ("D9-10", {"double": "9-10"}, r"double (on )?9-10"),
    ("D9", {"double": "9-11"}, r"(d|do|double (on )?)9(-| to |-?10-?)?11|do9"),
    ("D10", {"double": "10-11"}, r"(d|do|double (on )?)10(-|/| or | and )?11|do10"),
    ("DOA", {"double": "any"}, r"d2|da2|do2|double (on )?any( two| 2)?( cards)?"),
    ("no double", {"double": "none"}, r"no doubl(ing|es)"),
    ("no split", {"split_hands": 1}, r"sp1|no split(ting|s)"),
    ("SP2", {"split_hands": 2}, r"spl1|split to 2( hands)?|nrs|no re-?split(ting|s)?|split once"),
    *(
        (f"SP{n}", {"split_hands": n}, rf"spl{n - 1}|rs{n}|(re-?)?split to {n}( hands)?")
        for n in (3, 4)
    ),
    ("RSA", {"resplit_aces": True}, r"rs-a|re-?split(ting)? (of )?aces"),
    ("NRSA", {"resplit_aces": False}, r"no[ -]?rsa|no re-?split aces"),
    ("HSA", {"hit_split_aces": True, "double_split_aces": False}, r"(hit|draw to) split aces"),
    ("NHSA", {"hit_split_aces": False}, r"no[ -]?hsa|no hit split aces"),
    ("NS", {"surrender": "none"}, r"no surr(ender)?|no[ -]?(ls|sr)|nsr|nls"),
    ("LS", {"surrender": "late"}, r"late surr(ender)?|lsr"),
    (
        "ES10",
        {"surrender": "early-ten"},
        r"es[ -]10|est|early surr(ender)? (vs?|against) (10|ten)s?",
    ),
    ("ES", {"surrender": "early"}, r"early surr(ender)?|esr"),
    ("ENHC", {"hole_card": "none"}, r"(european )?no hole[ -]?card|nhc|no[ -]?peek"),
    ("peek", {"hole_card": "peek"}, r"obo|original bets only|(dealer )?peeks"),
    ("no insurance", {"insurance": False}, r"no ins"),
)
_NOT_TAKEN = {
    r"sr|sur|surr(ender)?": "Say which surrender: LS, ES or ES10.",
    r"d8|d11|d3|da3|dan": "Doubling here is on two cards: DOA, D9, D10 or D9-10.",
    r"rs|re-?split": "Say to how many hands, as in SP4, or RSA for aces.",
    r"bb1|bb\+1|obbo": "With no hole card, this game takes all bets (ENHC) or the first (OBO).",
    r"sf21|super": "Super Fun 21 is not among the games here.",
}
"""Words that surveys use, which are either ambiguous or for a rule that is not played here."""
_OPPOSITES = {"DAS": "NDAS", "RSA": "NRSA", "HSA": "NHSA", "S17": "H17", "H17": "S17",
              "NDAS": "DAS", "NRSA": "RSA", "NHSA": "HSA", "LS": "NS", "ES": "NS", "ES10": "NS",
              "ENHC": "peek"}  # fmt: skip
_NUMBER, _MONEY = r"\d{0,2}\.\d{1,6}|\d{1,3}", r"(?:\d{1,3}(?:,\d{3})+|[\d.]{1,12}k?)"
_PATTERNS = {
    "sides": r"side[_ -]?bets ?= ?(?P<names>(?:(?:pairs|21\+3|ladies|all|none)(?:[,+] ?|\b))*)",
    "rule": r"(?P<key>[a-z][a-z_17-]*) ?= ?(?P<value>\d{1,3}(?:,\d{3})+|[^\s,;]+)",
    "cut": rf"(?:cut(?: off)? (?={_NUMBER}))(?P<after>{_NUMBER})(?: decks?)?(?! decks? cut)"
    rf"|(?P<before>{_NUMBER}) ?(?:decks?|d)? cut(?: off)?",
    "pen": rf"pen(?:etration)?[ :]*(?P<depth>{_NUMBER})"
    r"(?! ?(?:[%/:.]\d?|(?:decks? ?|d ?)?cut|d\b))(?: decks?)?"
    rf"|(?P<deep>{_NUMBER}) pen(?:etration)?(?![ :]*[\d.])",
    "every round": r"csm|continuous shuffl(?:er|ing)(?: machine)?",
    "charlie": r"(?P<cards>[567])[ -]?(?:cc|cards? charlie)",
    "limits": rf"\$ ?(?P<least>{_MONEY}) ?(?:(?:-|to) ?\$? ?(?P<most>{_MONEY})|\+)",
    "limit": rf"\$ ?(?P<amount>{_MONEY}) ?(?P<which>min|max)(?:imum)?",
    "per_cent": rf"(?P<share>{_NUMBER}) ?%",
    "pays": r"(?P<wins>\d{1,3}) ?(?::|-?to-?) ?(?P<staked>\d{1,3})",
    "fraction": rf"(?P<dealt>{_NUMBER}) ?/ ?(?P<of>\d)(?! ?d\b|:)",
    "decks": r"(?P<count>\d{1,3}|three|four|five|six|seven|eight)[ -]?(?:decks?|dk|d)",
    "filler": r"(?:blackjack|bj)(?: pays)?|pays|penetration|pen|shoe|and|with|game|table"
    # These are of how a table is run, and change no odds.
    r"|nm|nms?e|no mid-?shoe(?: entry)?|asm|hand[ -]?(?:shuffled|held)|pitch|face[ -](?:up|down)",
    **{f"word{n}": f"{word.lower()}|{others}" for n, (word, _, others) in enumerate(_WORDS)},
}
_DECKS_IN_WORDS = {"three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_BETWEEN = re.compile(r"(?:[\s,;/|()\[\]+&·-]|\.(?!\d))*")


@cache
def _tokens() -> dict[str, re.Pattern[str]]:
    """Compiled when first needed, since most starts name a table."""
    return {name: re.compile(rf"(?:{one})(?![a-z0-9])") for name, one in _PATTERNS.items()}


def read_shorthand(text: str, decks: int) -> Changes:
    """`decks` is how many there are, unless it says."""
    changes: Changes = {}
    said_by: dict[str, str] = {}
    cut = depth = None
    for word, sets in _words(tidy(text)):
        cut, depth = sets.pop("cut", cut), sets.pop("depth", depth)
        for key, value in sets.items():
            if changes.setdefault(key, value) != value:
                pair = {word, said_by[key]}
                if key != "hole_card" or not pair & {"obo", "original bets only"}:
                    raise Refusal(
                        "bad-rule", f"{quoted(said_by[key])} and {quoted(word)} disagree."
                    )
                changes[key] = "peek"  # Taking original bets only plays and pays as a peek does.
            said_by.setdefault(key, word)
    if depth is not None:
        changes["penetration"] = _penetration(depth, changes.get("decks", decks))
    if cut is not None:
        decks = changes.get("decks", decks)
        if not decks or not 0.1 <= round(cut / decks, 6) <= 1:
            raise Refusal(
                "bad-rule", f"{cut:g} decks cannot be cut from {decks}: a tenth or more is."
            )
        changes["penetration"] = round(1 - cut / decks, 6)
    return changes


def example_for(text: str) -> str:
    """Shorthand for as much of it as can be made out, and otherwise for a usual game."""
    decks = re.search(rf"\b([1-8]|{'|'.join(_DECKS_IN_WORDS)})[ -]?d", text)
    found = [
        w
        for n, (w, _, _) in enumerate(_WORDS)
        if re.search(rf"\b({_PATTERNS[f'word{n}']})\b", text)
    ]
    start = [f"{_DECKS_IN_WORDS.get(decks[1], decks[1])}D"] if decks else []
    return " ".join([*start, *found]) or "6D H17 DAS"


def _penetration(depth: float, decks: int) -> float:
    """Surveys give the decks cut off, and others those dealt or a share. One may be plausible."""
    shares = (1 - depth / (decks or 1), depth / (decks or 1), depth, depth / 100)
    if len(plausible := {round(share, 6) for share in shares if 0.5 <= share <= 0.9}) != 1:
        told = f"pen {depth:g} is not clear with {decks} decks. Write it as 75%, or 1.5 decks cut."
        raise Refusal("bad-rule", told)
    return plausible.pop()


def read_change(key: str, value: object, decks: int) -> Changes:
    """One `--rule`: soft_17=hit, and also soft_17=H17, das=yes or plain H17."""
    if value is None and rule_key(key) in Rules.__struct_fields__:
        raise Refusal("bad-rule", f"give KEY=VALUE, such as decks=2, not just {quoted(key)}.")
    if value is None:
        if changes := read_shorthand(key, decks):
            return changes
        raise Refusal("bad-rule", f"{quoted(key)} sets no rule. Give one, such as decks=2.")
    name, word = rule_key(key), _word_called(tidy(key))
    if word and name not in Rules.__struct_fields__:
        if rule_value("insurance", value, called=name):
            return dict(word[1])
        if opposite := _word_called(_OPPOSITES.get(word[0], "").lower()):
            return dict(opposite[1])
        raise Refusal("bad-rule", f"{name}=no does not say what to have in its place.")
    try:
        return {name: rule_value(name, value)}
    except Refusal as refusal:
        try:
            return {
                name: read_shorthand(value[:100] if isinstance(value, str) else "", decks)[name]
            }
        except (Refusal, KeyError):
            raise refusal from None


def as_shorthand(rules: Rules, plain: Rules, brief: bool = False) -> str:
    """`plain` is the game that shorthand starts from. If brief, what is usual is left out."""
    wanted, told = asdict(rules), asdict(plain) | {"decks": rules.decks}
    words, usual = [f"{rules.decks}D"], ["soft_17", "double_after_split"]
    usual += [] if brief else ["double", "split_hands", "surrender"]
    for word, sets, _ in _WORDS[2:]:
        is_news = any(key in usual or told[key] != value for key, value in sets.items())
        if is_news and sets.items() <= wanted.items():
            words.append(word)
            told |= sets
    most = f"-${rules.max_bet:,}" if rules.max_bet else "+"
    for word, keys in (
        (rules.blackjack_pays, ["blackjack_pays"]),
        (f"{rules.penetration * 100:.4f}".rstrip("0").rstrip(".") + "%", ["penetration"]),
        (f"${rules.min_bet:,}{most}", ["min_bet", "max_bet"]),
    ):
        if not brief or any(told[key] != wanted[key] for key in keys):
            words.append(word)
            told |= {key: wanted[key] for key in keys}
    for key, value in wanted.items():
        if value != told[key]:
            written = ",".join(value) if key == "side_bets" else json.dumps(value).strip('"')
            words.append(f"{key}={'all' if value == tuple(SIDE_BETS) else written}")
    return (" " if brief else ", ").join(words)


def _words(text: str) -> Iterator[tuple[str, Changes]]:
    """The longest reading at each place is taken, so that ES10 is not ES and then 10."""
    at = 0
    while (at := _skip_punctuation(text, at)) < len(text):
        found = [
            (name, match) for name, token in _tokens().items() if (match := token.match(text, at))
        ]
        if not found:
            unknown = re.split(r"[\s,;]", text[at:])[0]
            known = [word.upper() for word, _, _ in _WORDS if " " not in word]
            hint = suggestion(unknown.upper(), [*known, "OBO", "DA2", "6D"])
            why = (told for word, told in _NOT_TAKEN.items() if re.fullmatch(word, unknown))
            hint = f" {told}" if (told := next(why, "")) else hint
            raise Refusal("unknown-word", f"{quoted(unknown)} is not a rule.{hint}")
        name, match = max(found, key=lambda one: one[1].end())
        yield match[0], _meaning(name, match)
        at = match.end()


def _skip_punctuation(text: str, at: int) -> int:
    skipped = _BETWEEN.match(text, at)
    return skipped.end() if skipped else at


def _meaning(name: str, match: re.Match[str]) -> Changes:
    match name:
        case "sides":
            names = re.findall(r"pairs|21\+3|ladies|all", match["names"])
            return _checked(side_bets=names)
        case "rule":
            return read_change(match["key"], match["value"], decks=0)
        case "cut":
            return {"cut": float(match["before"] or match["after"])}
        case "pen":
            return {"depth": float(match["depth"] or match["deep"])}
        case "every round":
            return {"penetration": 0.0}
        case "charlie":
            return _checked(charlie=match["cards"])
        case "limits":
            return _checked(min_bet=match["least"], max_bet=match["most"] or 0)
        case "limit":
            return _checked(**{f"{match['which']}_bet": match["amount"]})
        case "per_cent":
            return _checked(penetration=f"{match['share']}%")
        case "pays":
            return _checked(blackjack_pays=f"{match['wins']}:{match['staked']}")
        case "fraction" if float(match["dealt"]) > int(match["of"]):
            return _checked(blackjack_pays=match[0])
        case "fraction":
            decks = _checked(decks=match["of"])
            return decks | _checked(penetration=float(match["dealt"]) / decks["decks"])
        case "decks":
            return _checked(decks=_DECKS_IN_WORDS.get(match["count"], match["count"]))
        case "filler":
            return {}
    return dict(_WORDS[int(name.removeprefix("word"))][1])


def _checked(**written: object) -> Changes:
    return {key: rule_value(key, value) for key, value in written.items()}


def _word_called(text: str) -> tuple[str, Changes, str] | None:
    return next((word for word in _WORDS if text == word[0].lower()), None)
