"""Crowded tables at 80x24. To accept a changed picture, delete its snapshot and run twice."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from tests.game.test_properties import random_play
from tests.helpers import any_rules, converse, sitting_at
from twenty_one.game.view import view_of
from twenty_one.screen.amount_editor import AmountEditor
from twenty_one.screen.draw.frame import draw_frame
from twenty_one.screen.scene import Scene
from twenty_one.words.narrator import Narrator

SEVEN = ("[bold]Al", "李雷", "Cy", "Di", "Ed", "Flo", "Gwendolyn Featherley")
DEAL = "T 9 5 T 2 7 {}  6  7 9 6 4 3 K {}  T"
LAYOUTS = {
    "seven-seats": ("vegas", DEAL.format("A", "7"), SEVEN, ["25 pairs 5 21+3 5 ladies 1"] * 7),
    "four-hands": ("vegas", "8 6 8 T 8 8 3 T T", ["Ann"], ["25", "p", "p", "p", "d", "s"]),
    "four-hands-of-seven": (
        "vegas",
        DEAL.format(8, 8) + " 8 8 3 T T",
        SEVEN,
        ["25"] * 7 + [*"sssssspppds"],
    ),
    "eleven-cards": (
        "classic",
        DEAL.format(2, 2) + " 2 2 2 2 A A A A A",
        SEVEN,
        ["25"] * 7 + [*"sssssshhhhhhhhh"],
    ),
    "showdown": (
        "vegas",
        DEAL.format(8, 8) + " 8 3 T T 9 2",
        SEVEN,
        ["25 pairs 5"] * 7 + [*"ssssssppdss"],
    ),
}


def frame(view, people, size=(80, 24), lettering="symbols"):
    question = view.questions[0]
    scene = Scene(
        Narrator(view, people, False, lettering),
        question.about,
        question,
        AmountEditor.answering(view, question),
    )
    return [row.plain for row in draw_frame(scene, *size)]


@pytest.mark.parametrize("name", LAYOUTS)
def test_layout(name):
    table, cards, people, lines = LAYOUTS[name]
    sitting = sitting_at(table, cards, people, seed="layout")
    converse(sitting, *lines)
    picture = "".join(row.rstrip() + "\n" for row in frame(sitting.view, sitting.people))
    snapshot = Path(__file__).with_name("snapshots") / f"{name}.txt"
    if not snapshot.exists():
        snapshot.write_text(picture, encoding="utf-8")
        pytest.fail(f"look over the new {snapshot}")
    assert picture == snapshot.read_text(encoding="utf-8")


@settings(max_examples=20)
@given(
    any_rules,
    st.integers(1, 7),
    st.integers(0, 2**32),
    st.sampled_from([(80, 24), (80, 24), (101, 33), (200, 60)]),
)
def test_any_table_fits_and_shows_the_hand_on_turn(rules, seats, seed, size):
    for game, question, *_ in random_play(rules, seats, seed, steps=50):
        if question.player:
            view = view_of(game, "a table with a long name")
            rows = frame(view, tuple(seat.name for seat in game.seats), size, "ascii")
            assert [cell_len(row) for row in rows] == [size[0]] * size[1]
            assert "".join(rows).isascii()
            assert any(f"> {question.player}" in row for row in rows)
            if game.phase == "play":
                assert any(str(view.hand(question.about).total) in row for row in rows[7:-5])
