"""Indices as people list them, a line for each or in a grid, and as they are written out."""

import csv
import re
from collections.abc import Iterator

from msgspec import Struct

from twenty_one.analysis.counting.plays import ORDER, Index, Indices
from twenty_one.analysis.odds.chart import COLUMNS, ROWS, column_of, row_for
from twenty_one.engine.commands import ActionName
from twenty_one.errors import Refusal
from twenty_one.text import quoted, tidy

_MOST = 200
_RANK = r"(10|[2-9atjqkx]|ace|ten)"
_VERSUS = r"(?<![b-il-pr-su-wyz])(?:versus|against|vs?)\.?(?: dealer(?:'s)?)?(?: an? (?=\w))?"
_NUMBER = r"(?<![\d.])([-+]? ?\d{1,3}(?:\.\d+)?)(?![\d.])([-+]?)"
_MOVES: dict[str, ActionName] = {
    "surrender|surr?|r": "surrender", "split|sp|p": "split", "double|dbl|dd|d[hs]?": "double",
    "stand|stay|s": "stand", "hit|h": "hit",
}  # fmt: skip
_SIDES = (
    (r"<=|≤|at or below|(?:or|and) (?:less|lower|below|under)", False, 1),
    (r">=|≥|at or above|(?:or|and) (?:more|higher|above|over|up)", True, 0),
    (r"<|below|under|less than", False, 0),
    (r">|above|over|more than|greater than", True, 1),
)
"""Each way to say where a move is made: whether that is above, and how far on the index is."""
_HEADINGS = (
    r"hand|player|play$|situation", r"dealer|against|up ?card|^(up|vs\.?)$", r"index|count|^tc$",
    r"above|move|action|decision", r"below|otherwise",
)  # fmt: skip
_EXAMPLE = "Write the hand, the up card and the index, as in: 16 vs 10, 0, stand"


class _Entry(Struct):
    hand: str
    up: str
    rest: str


def as_csv(indices: Indices) -> str:
    rows = ["hand,against,index,at or above,below"]
    rows += [f"insurance,A,{indices.insurance},,"] * (indices.insurance is not None)
    for play in indices.plays:
        hand = f"{play.row[:4]} {play.row[4:]}"
        rows.append(f"{hand},{column_of(play.up)},{play.index},{play.move},{play.otherwise}")
    return "\n".join(rows) + "\n"


def read_indices(text: str, best: Indices) -> Indices:
    """What a line leaves unsaid is taken from the table's own index for that hand."""
    insurance, plays = None, dict[object, Index]()
    for number, line, entry, surrenders in _entries(text):
        try:
            if entry is None:
                insurance = _index(re.sub(r"^.*insur\w*", "", line))[0]
                continue
            play = _play(entry, best, surrenders)
            if plays.setdefault(play.place, play) != play:
                raise Refusal("bad-file", "That hand has an index already. Name each one's move.")
        except Refusal as refusal:
            raise Refusal("bad-file", f"line {number}, {quoted(line)}: {refusal.message}") from None
    if insurance is None and not plays:
        raise Refusal("bad-file", f"There are no indices in it. {_EXAMPLE}")
    if len(plays) > _MOST:
        raise Refusal("bad-file", f"That is over the limit of {_MOST} indices.")
    return Indices(insurance, tuple(plays.values()))


def _entries(text: str) -> Iterator[tuple[int, str, _Entry | None, bool]]:
    """Each with its line, and whether it is under a heading of surrenders. None is insurance."""
    lines = text.splitlines()
    separator = next((mark for mark in "\t;|" if text.count(mark) * 2 >= len(lines)), ",")
    columns, surrenders, place = list[str](), False, 1
    named: list[int] = []
    for number, cells in enumerate(csv.reader(lines, delimiter=separator), 1):
        cells = [tidy(cell) for cell in cells]
        if found := _named_columns(cells):
            named = found
            continue
        if named and len(cells) > max(named) and sum(map(bool, cells)) > 1:
            cells = [cells[at] for at in named]
        line = ",".join(cells).strip(",")
        if rest := _after_its_number(line, place):
            line, place = rest, place + 1
        if len(ups := [cell for cell in cells[1:] if cell]) > 4 and _are_up_cards(ups):
            columns, surrenders = cells[1:], surrenders or "surr" in cells[0]
        elif "insur" in line and re.search(r"insur.*\d", line):
            yield number, line, None, False
        elif columns and cells and _row(cells[0]):
            for up, cell in zip(columns, cells[1:], strict=False):
                if re.search(r"\d", cell):
                    yield number, line, _Entry(cells[0], up, cell), surrenders
        elif entry := _entry(line):
            yield number, line, entry, surrenders
        elif re.search(r"^\d[^a-z]*[a-z]{0,2}[^a-z]*$|,(10|[2-9at]),[-+]?\d+(,|$)", line):
            yield number, line, _Entry(line, "", ""), surrenders
        elif line:
            surrenders = bool(re.search(r"surr|fab", line)) and "illustrious" not in line


def _named_columns(cells: list[str]) -> list[int]:
    """If this is a row of headings, those that matter, in the order of a line."""
    places = [
        next((at for at, cell in enumerate(cells) if re.search(words, cell)), None)
        for words in _HEADINGS
    ]
    is_headings = places[0] is not None and places[2] not in (None, places[0])
    has_figures = any(re.search(r"\d", cell) for cell in cells)
    return [at for at in dict.fromkeys(places) if at is not None] * (
        is_headings and not has_figures
    )


def _after_its_number(line: str, place: int) -> str:
    """Lists are often numbered, from 1, and may start again."""
    found = re.fullmatch(rf"#?(?:\d+[.)] ?,?|(?:{place}|1)[ ,]+)(.+)", line)
    return found[1] if found and (_entry(found[1]) or "insur" in found[1]) else ""


def _are_up_cards(cells: list[str]) -> bool:
    return [_up(cell) for cell in cells[:5]] in ([2, 3, 4, 5, 6], [1, 2, 3, 4, 5], [7, 8, 9, 10, 1])


def _entry(line: str) -> _Entry | None:
    """None for a title."""
    if found := re.fullmatch(rf"(.*?\w.*?)[ ,]*{_VERSUS}[ ,]*{_RANK}\b(.*)", line):
        return _Entry(*found.groups())
    words = re.findall(r"(?:hard|soft|pairs?(?: of)?) ?\w+|[^ ,]+", line)
    is_two_cards = len(words) > 3 and _up(words[2]) and re.search(r"\d", " ".join(words[3:]))
    if is_two_cards and _row(hand := ",".join(words[:2])):
        return _Entry(hand, words[2], " ".join(words[3:]))
    if len(words) > 1 and ((_row(words[0]) and _up(words[1])) or not re.search("[a-z]{2}", line)):
        return _Entry(words[0], words[1], " ".join(words[2:]))
    return None


def _up(word: str) -> int | None:
    word = {"11": "a", "1": "a", "ace": "a"}.get(word, word)
    return 10 if word in ("t", "j", "q", "k", "x", "ten") else COLUMNS.get(word.upper())


def _row(hand: str) -> str | None:
    hand = hand.strip(" :,")
    if total := re.fullmatch(r"(hard|soft|h|s)? ?(\d\d?)", hand):
        row = ("soft" if (total[1] or "h")[0] == "s" else "hard") + total[2]
        if row in ROWS:
            return row
    pair = re.fullmatch(rf"(?:pairs?(?: of)?|p) ?{_RANK}'?s?|{_RANK}'?s", hand)
    two = re.fullmatch(rf"{_RANK} ?[-,/+]? ?{_RANK}", hand)
    ranks = [pair[1] or pair[2]] * 2 if pair else two.groups() if two else ()
    cards = tuple(" A23456789T"[_up(rank) or 0] for rank in ranks)
    return row if cards and not (row := row_for(cards)).startswith("hard") else None


def _index(said: str) -> tuple[int, bool | None]:
    """The index, and whether the move that is named is the one at it and above, if that is said."""
    numbers = re.findall(_NUMBER, said)
    if len(numbers) != 1 or not (index := float(numbers[0][0].replace(" ", ""))).is_integer():
        raise Refusal("bad-file", f"It needs one index, which is a whole number. {_EXAMPLE}")
    for words, is_above, further in _SIDES:
        if re.search(words, said):
            return int(index) + further, is_above
    # Some charts write 3+ for that or more, -1- for that or less, and 0- for anything under 0.
    after = numbers[0][1]
    return int(index) + (after == "-" and index != 0), (after == "+" if after else None)


def _play(entry: _Entry, best: Indices, surrenders: bool) -> Index:
    moves = "|".join(_MOVES)
    hand = (
        re.sub(rf"^({moves})\b[ :,]+(?=.*\w)", "", entry.hand)
        if not _row(entry.hand)
        else entry.hand
    )
    if not (row := _row(hand)) or not (up := _up(entry.up)):
        wrong = "up card" if row else "hand: it is a total, a soft hand or a pair"
        raise Refusal("bad-file", f"I cannot read its {wrong}. {_EXAMPLE}")
    words = re.findall(r"[a-z]+", f"{entry.hand.removesuffix(hand)} {entry.rest}")
    named = [move for word in words for said, move in _MOVES.items() if re.fullmatch(said, word)]
    index, is_above = _index(entry.rest)
    if len(set(named)) > 1:
        above, below = named[0], next(move for move in named if move != named[0])
        is_above = is_above is not False
    else:
        move = named[0] if named else "surrender" if surrenders else None
        above, below = _usual_moves(row, up, move, best)
        is_above = not named or is_above is None or is_above == (move == above)
    if "split" in (above, below) and not row.startswith("pair"):
        raise Refusal("bad-file", "Only a pair can be split.")
    play = Index.between(row, up, *((above, below) if is_above else (below, above)), index)
    if row.startswith("pair") and play.choice in ("double", "stand"):
        raise Refusal("bad-file", "A pair has an index for a split. Give this one to its total.")
    return play


def _usual_moves(
    row: str, up: int, move: ActionName | None, best: Indices
) -> tuple[ActionName, ActionName]:
    """At the index or above, and below it."""
    own = sorted(
        (one for one in best.plays if (one.row, one.up) == (row, up)),
        key=lambda one: (one.choice != move, one.choice == "surrender"),
    )
    for one in own:
        if move == one.choice or (
            one.choice != "surrender" and move in (None, one.move, one.otherwise)
        ):
            return one.move, one.otherwise
    is_stiff = row.startswith("hard") and int(row[4:]) > 11
    usual: ActionName = "split" if row.startswith("pair") else "stand" if is_stiff else "double"
    if move in (None, "hit") or (move == "stand" and usual == "split"):
        return usual, move or ORDER[-1]
    return move or usual, "hit"
