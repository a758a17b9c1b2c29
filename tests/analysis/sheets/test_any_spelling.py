"""Random plays and charts, spelt and laid out at random, come back the same or are refused."""

import contextlib
import functools

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.analysis.sheets.test_charts import CLEAN, HEADER, ROWS, chart
from tests.helpers import rules_of
from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.sheets.indices import read_indices
from twenty_one.errors import Refusal

TITLES = ["Hi-Lo, 6 decks, no surrender", "My indices", "# 16 is a hard one", "", "Printed in 2026"]
STRAYS = [
    "not",
    "never",
    "except",
    "maybe",
    "unless",
    "only",
    "foo",
    "*",
    "?",
    "7",
    "-",
    "no",
    "soft",
]
LETTERS = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}


@functools.cache
def best():
    return indices_of(rules_of("6D S17 DAS LS"), Counting(), "all")


def hand_spelt(chance, row):
    kind, number = row[:4], row[4:]
    if kind == "hard":
        return chance.choice([number, f"Hard {number}", f"H{number}"])
    if kind == "soft":
        other = int(number) - 11
        ways = [f"soft {number}", f"A,{other}", f"A-{other}", f"A,{other} ({number})"]
        return chance.choice(ways)
    return chance.choice([f"{number},{number}", f"pair of {number}s", f"{number}-{number}"])


def parts_of(chance, play, index):
    """The hand, the up card, the count, the move that goes with that count, and the other."""

    def number(n):
        return chance.choice([f"{n}", f"{n:+}", f"{n:+}".replace("-", "\u2212")])

    above = [number(index), f"TC ≥ {number(index)}", f"{number(index)} or higher"]
    above += [f"above {number(index - 1)}", f"{index}+"]
    below = [f"below {number(index)}", f"TC <= {number(index - 1)}", f"{index - 1} or less"]
    moves = [chance.choice([m, m.title(), LETTERS[m]]) for m in (play.move, play.otherwise)]
    up = chance.choice({1: ["A", "ace"], 10: ["10", "T"]}.get(play.up, [str(play.up)]))
    # A surrender or a split that is not made has no one move in its place.
    is_above = chance.random() < 0.6 or play.choice in ("surrender", "split")
    rule = (chance.choice(above), *moves) if is_above else (chance.choice(below), *moves[::-1])
    return hand_spelt(chance, play.row), up, *rule


def sentences(chance, rows):
    shapes = [
        "{0} vs {1}: {3} at {2}, else {4}",
        "{0} v {1}, {2}, {3} (otherwise {4})",
        "- **{0}** against {1} → {3} if {2}, {4} otherwise",
    ]
    return [chance.choice(shapes).format(*row) for row in rows]


def table(chance, rows):
    headings = ["Your hand", "Dealer", "Index", "Deviation", "Basic strategy"]
    order, mark = chance.sample(range(5), 5), chance.choice(["|", ";", "\t", ","])
    lines = [
        mark.join(f'"{row[at]}"' if mark == "," else row[at] for at in order)
        for row in (headings, *rows)
    ]
    if mark == "|":
        lines = [f"| # | {lines[0]} |", "|---" * 6 + "|"] + [
            f"| {n} | {line} |" for n, line in enumerate(lines[1:], 1)
        ]
    return lines


def written(chance):
    own = {play.place: play for play in chance.sample(best().plays, 4)}
    plays = {place: (play, play.index + chance.randint(-2, 2)) for place, play in own.items()}
    lines = chance.choice([sentences, table])(
        chance, [parts_of(chance, *p) for p in plays.values()]
    )
    meant = {(*place, play.move, play.otherwise, at) for place, (play, at) in plays.items()}
    lines.insert(chance.randint(0, len(lines)), chance.choice(TITLES))
    return lines, meant


def read(lines):
    plays = read_indices("\n".join(lines), best()).plays
    return {(*play.place, play.move, play.otherwise, play.index) for play in plays}


def with_a_stray(chance, line, strays):
    gaps = [at for at, letter in enumerate(line) if letter in " |;,\t"]
    at = chance.choice([0, len(line), *gaps])
    return f"{line[:at]} {chance.choice(strays)} {line[at:]}"


@settings(max_examples=300)
@given(st.randoms(use_true_random=False))
def test_plays_come_back_as_they_were_written(chance):
    lines, meant = written(chance)
    assert read(lines) == meant, lines


@settings(max_examples=500)
@given(st.randoms(use_true_random=False))
def test_a_stray_word_never_changes_or_drops_a_play(chance):
    lines, meant = written(chance)
    at = chance.randrange(len(lines))
    # "No stand", "soft 16", "7 or higher" and the like would say something else, and clearly.
    lines[at] = with_a_stray(chance, lines[at], [s for s in STRAYS if s not in ("no", "soft")])
    with contextlib.suppress(Refusal):
        assert read(lines) == meant, lines


@settings(max_examples=30)
@given(st.randoms(use_true_random=False))
def test_a_stray_word_in_a_charts_row_is_refused_with_its_line(chance):
    mark, at = chance.choice(["|", ",", "\t", " "]), chance.randrange(1, len(ROWS) + 1)
    lines = [mark.join(row) for row in (HEADER, *ROWS)]
    assert chart("\n".join(lines)) == chart(CLEAN)
    lines[at] = with_a_stray(chance, lines[at], STRAYS[:7])
    try:
        chart("\n".join(lines))
    except Refusal as refusal:
        assert f"line {at + 1}" in refusal.message
    else:
        raise AssertionError(lines[at])
