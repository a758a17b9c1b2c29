"""From a text to rows of cells. Only headings, titles and comments are left out."""

import contextlib
import csv
import html
import re
import unicodedata
from collections.abc import Iterator
from itertools import zip_longest

from msgspec import Struct

from twenty_one.analysis.sheets.words import MOVES, RANKS, code_of, hands_of, up_card_of
from twenty_one.errors import BadFile
from twenty_one.text import quoted, tidy

_LONGEST_LINE = 1000
_SIGNS = str.maketrans({"≥": ">=", "≤": "<=", "⩾": ">=", "⩽": "<=", "’": "'", "‐": "-", "‒": "-"})
_MARKUP = r"\*\*|__|`|</?(?:b|i|em|strong)>|\\(?=[-+*<>.])|^ *[-*•] +(?=\S)"
_ROLES = {
    "aside": r"#|no\.?|id|number|order|priority|notes?|comments?|remarks?|(ev|gain|cost)\b.*",
    "kind": r"(hand |player )?(type|kind|group|category)|(is )?(soft|pair)",
    "hand": r"((player'?s?|your|my) ?)?(hand|total|sum|value|cards?|row|situation|(pair )?rank)"
    r"( ?(total|value|\d|vs\.? dealer))?|player|you",
    "up": r"(dealer'?s?|against|vs\.?) ?(up ?card|up|card|shows|showing|value)?|up ?(card)?",
    "move": r"((deviat\w+|index|correct|new|best) )?(action|move|decision|play|strategy)|deviat\w+"
    r"|(at or |if )?above",
    "index": r"(hi-?lo )?(index|(true )?count|tc|threshold|when|condition|rule)( \(?tc\)?)?",
    "basic": r"(basic|normal|default|usual|bs)( strategy)?( play| action| move)?|otherwise|else",
    "below": r"(if )?below",
}
"""What a column holds, by its heading, in the order of a sentence."""
_HEADINGS = ("hand", "dealer", "move", "index", "basic", "notes")
_SECTIONS = {"surrender": "surr|fab", "soft": "soft", "pair": "pair|split", "double": "doubl"}
_IN_A_SECTIONS_NAME = (
    r"(hard|soft|pair|split|splitting|surrender|doubl(e|ing)|stand|standing|fab|illustrious)s?",
    r"the|player'?s?|late|early|down|hit|or|totals?|hands?|plays?|ind(ex|ices|exes)|deviations?"
    r"|strategy|chart|table|four|\d\d?",
)
_IN_A_TITLE = (
    r"\b(\d|one|two|four|six|eight)( ?(-|to|or) ?(\d|eight))?\+?[ -]?(decks?|d)\b|\b[sh]17\b"
    r"|(dealer|hits|stands)( \w+){0,2} (soft|all) 17s?|\b[36]:[25]\b|[\d.]+ ?%|\$[\d,.]+|\bi18\b"
    r"|\b(illustrious|fab|top|table|page|sheet|version|spanish|red|opt|omega)[ -]?(\d[\d.]*|four)"
    r"|\b(19|20)\d\d(-\d\d-\d\d)?(t?\b|t)|\b\d\d?[/.]\d\d?[/.](19|20)\d\d|\d\d?:\d\d(:\d\d)?"
)
"""Numbers that are no part of a play."""
_IN_A_PLAY = "|".join((*(MOVES[code] for code in "HSDPR"), r"vs?|versus|against|at|tc|ins\w*|even"))


class Row(Struct, frozen=True):
    number: int
    text: str
    cells: list[str]
    headings: list[str]
    """Those of the table that it is in, if any."""
    section: str
    """That of the last section's name: soft, pair, surrender, double, hard or none."""
    is_adrift: bool
    """Whether some other title has come since the section's first row, and may have ended it."""

    def by_role(self) -> list[tuple[str, str, str]]:
        """Each cell that matters, with its role and heading. An unquoted 8,8 takes a cell more."""
        headings = self.headings[:1] * any(self.cells[len(self.headings) :]) + self.headings
        roles = list(map(role_of, headings))
        if "hand" not in roles and "move" in roles:  # A column headed Play then holds the hand.
            roles[roles.index("move")] = "hand"
        filled = [one for one in zip_longest(roles, headings, self.cells) if one[2]]
        if stray := next((cell for role, _, cell in filled if not role), None):
            raise BadFile(f"{quoted(stray)} is under none of the headings {', '.join(_HEADINGS)}.")
        wanted = [role for role in _ROLES if role != "aside"]
        return [(role, name, cell) for role in wanted for its, name, cell in filled if its == role]

    @contextlib.contextmanager
    def named(self) -> Iterator[None]:
        """A refusal from within names this line."""
        try:
            yield
        except BadFile as bad:
            raise BadFile(f"line {self.number}, {quoted(self.text)}: {bad.message}") from None


def rows_of(text: str) -> Iterator[Row]:
    headings, separators, section, is_adrift, has_rows = list[str](), "|\t;,", "", False, False
    for number, written in enumerate(re.split(r"\r\n?|\n", text), 1):
        if len(written) > _LONGEST_LINE:
            raise BadFile(f"line {number} is over the limit of {_LONGEST_LINE:,} characters.")
        line = unicodedata.normalize("NFKC", html.unescape(written)).translate(_SIGNS)
        line = re.sub(_MARKUP, "", re.sub(r"(?i)<br ?/?>", " ", line))
        if not re.search(r"\w", line):
            continue
        separator = next((mark for mark in separators if mark in line), separators[0])
        cells = _cells(line, separator)
        splits = ((mark, _cells(line, mark)) for mark in "|\t;, ")
        found = next(((mark, one) for mark, one in splits if _are_headings(one, mark)), None)
        is_comment = re.match(r'\s*"?(#+(?![\d#])|//)', line)
        is_play = _holds_a_play(line) or sum(map(_is_a_card_or_move, cells)) > 2
        if found:
            separators, headings = found[0] + "|\t;,", found[1]
            titles = headings if up_cards(headings) else []
            named = next((name for name in map(section_of, titles) if name is not None), None)
        elif (named := section_of(tidy(line))) is None and not is_comment and is_play:
            has_rows, own = True, headings if separator == separators[0] else []
            yield Row(number, written.strip(), cells, own, section, is_adrift)
            continue
        elif (key := re.search(r"\b(\w+) ?= ?(\w+)", tidy(line))) and _differ(*key.groups()):
            raise BadFile(f"line {number}: {quoted(key[0])} is a private code. Use H, S, D, P, R.")
        if named is None:
            is_adrift |= has_rows
        else:
            section, is_adrift, has_rows = named, False, False


def up_cards(cells: list[str]) -> dict[int, int]:
    """If this is a row of up cards, the value in each place. A few may end with the ace."""
    found = {place: up for place, cell in enumerate(cells) if (up := up_card_of(cell))}
    values = list(dict.fromkeys(found.values()))
    others = [cell for place, cell in enumerate(cells) if place not in found]
    is_last_few = len(others) == 1 and values[1:] and values == [7, 8, 9, 10, 1][-len(values) :]
    is_whole = len(values) > 5 or (is_last_few and 0 not in found)
    return found if is_whole and not any(map(hands_of, others)) else {}


def role_of(heading: str) -> str | None:
    words = heading.replace("_", " ")
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, words)), None)


def section_of(title: str) -> str | None:
    """None unless it is just a section's name, with any remark in brackets."""
    words = re.findall(r"[\w']+", re.sub(r"(?<=\w) ?\([a-z][^()]*\)|^\W*\d\d?[.)]", " ", title))
    name = " ".join(words)
    are_known = all(re.fullmatch("|".join(_IN_A_SECTIONS_NAME), word) for word in words)
    is_a_name = are_known and any(re.fullmatch(_IN_A_SECTIONS_NAME[0], word) for word in words)
    if not is_a_name or _holds_a_play(re.sub(r"^\W*\d\d?[.)]", "", title)):
        return None
    kinds = [kind for kind, pattern in _SECTIONS.items() if re.search(pattern, name)]
    return None if "illustrious" in name and kinds else next(iter(kinds), "hard" * ("hard" in name))


def _cells(line: str, separator: str) -> list[str]:
    """A colon may end a label, with or without a separator after it."""
    line = line.strip().removeprefix("|").removesuffix("|") if separator == "|" else line
    cells: list[str] = []
    for cell in map(tidy, next(csv.reader([line], delimiter=separator, skipinitialspace=True))):
        label, _, move = (part.strip() for part in cell.rpartition(":"))
        is_two = not cells and label and (code_of(move) or (move == "2" and not hands_of(cell)))
        cells += [label, move] if is_two else [cell.rstrip(": ")]
    return cells


def _are_headings(cells: list[str], separator: str) -> bool:
    others = [cell for cell in cells if not role_of(cell)]
    are_named = separator != " " and len(cells) - len(others) > 1 - any(cells[2:])
    are_named &= not (_holds_a_play(" ".join(others)) or any(map(_is_a_card_or_move, others)))
    return are_named or bool(up_cards(cells))


def _holds_a_play(line: str) -> bool:
    """A title has no hand, card or count in it, unless one plain number among other words."""
    words = re.findall(r"[-+<>]?\w+", re.sub(_IN_A_TITLE, " ", tidy(line)))
    figures = [
        word
        for word in words
        if re.search(r"\d", word) or word == "zero" or (word != "a" and hands_of(word, "pair"))
    ]
    if len(figures) == 1 and figures[0].isalnum() and figures[0] not in (words[0], words[-1]):
        return any(re.fullmatch(_IN_A_PLAY, word) for word in words)
    return bool(figures) or sum(word in RANKS for word in words[:2]) == 2


def _is_a_card_or_move(cell: str) -> bool:
    return bool(code_of(cell) or hands_of(cell, "pair"))


def _differ(*moves: str) -> bool:
    return len({code[0] for code in map(code_of, moves) if code}) > 1
