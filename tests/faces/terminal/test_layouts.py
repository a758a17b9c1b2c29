"""Whole frames. To accept a changed picture, delete its snapshot and run twice."""

from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from tests.engine.test_properties import random_play
from tests.faces.terminal.pilot import Player, piloted
from tests.helpers import any_rules, converse, sitting_at
from twenty_one.app.preferences import THEME_NAMES
from twenty_one.app.wording.narrator import Narrator
from twenty_one.engine.cards import DECK, value
from twenty_one.engine.view import view_of
from twenty_one.faces.colours import THEMES
from twenty_one.faces.terminal.art.cards import FULL, SIZES, draw_card
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw.frame import draw_frame
from twenty_one.faces.terminal.draw.layout import layout_for, seat_boxes
from twenty_one.faces.terminal.scene import TerminalScene
from twenty_one.tables.view import View

SEVEN = ("[bold]Al", "李雷", "Cy", "Di", "Ed", "Flo", "Gwendolyn Featherley")
DEAL = "T 9 5 T 2 7 {}  6  7 9 6 4 3 K {}  T"
TABLES = {
    "company": ("vegas", "A Q 8 K 7 9 K 8", ["Ann"], 2, ["37 pairs 5"]),
    "four-hands": ("vegas", "8 Q 8 6 8 9 K T 8 8 3 T T", ["Ann"], 2, ["25", *"pppds"]),
    "full-table": ("vegas", DEAL.format("A", "7"), ["Ann"], 6, ["25 pairs 5", "s"]),
    "seven-people": (
        "vegas",
        DEAL.format(8, 8) + " 8 8 3 T T",
        SEVEN,
        0,
        ["25"] * 7 + [*"sssssspppds"],
    ),
    "eleven-cards": (
        "classic",
        DEAL.format(2, 2) + " 2 2 2 2 A A A A A",
        SEVEN,
        0,
        ["25"] * 7 + [*"sssssshhhhhhhhh"],
    ),
}
SNAPSHOTS = [(name, (80, 24)) for name in TABLES]
SNAPSHOTS += [(name, size) for name in ("company", "full-table") for size in ((120, 36), (200, 50))]


@pytest.mark.parametrize(("name", "size"), SNAPSHOTS, ids=str)
@piloted
async def test_snapshot(name, size, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")  # So that all of the picture is in its characters.
    table, cards, people, bots, lines = TABLES[name]
    sitting = sitting_at(table, cards, people, seed="layout", bots=bots)
    converse(sitting, *lines)
    async with Player(sitting, size=size) as player:
        player.app.tables[0]._old_round = None
        await player.press("f9")  # It means nothing, but the table is drawn again.
        picture = "".join(row.rstrip() + "\n" for row in player.rows)
    snapshot = Path(__file__).with_name("snapshots") / f"{name}-{size[0]}x{size[1]}.txt"
    if not snapshot.exists():
        snapshot.parent.mkdir(exist_ok=True)
        snapshot.write_text(picture, encoding="utf-8")
        pytest.fail(f"look over the new {snapshot}")
    assert picture == snapshot.read_text(encoding="utf-8")


def text_of(grid):
    return ["".join(segment.text for segment in grid.segments(y)) for y in range(grid.height)]


def frame(view, people, size=(80, 24), look=None):
    question = view.questions[0]
    return draw_frame(
        TerminalScene(Narrator(view, people), question.about, question), *size, look or Look()
    )


sizes = st.tuples(st.integers(80, 240), st.integers(24, 70)) | st.just((80, 24))
looks = st.builds(
    Look, st.sampled_from(THEME_NAMES), st.sampled_from([0, 256, 2**24]), st.booleans()
)


@settings(max_examples=20)
@given(any_rules, st.integers(1, 7), st.integers(0, 2**32), sizes, looks, st.booleans())
def test_any_table_fits_and_shows_the_hand_on_turn(rules, seats, seed, size, look, alone):
    for game, question, *_ in random_play(rules, seats, seed, steps=40):
        if question.player:
            view = view_of(View, game, "a table with a long name")
            people = (question.player,) if alone else tuple(seat.name for seat in game.seats)
            rows = text_of(frame(view, people, size, look))
            assert [cell_len(row) for row in rows] == [size[0]] * size[1]
            assert any(f"▸{question.player}" in row for row in rows)
            if game.phase == "play":
                total = str(view.hand(question.about).total)
                assert any("▸" in row and total in row.partition("▸")[2] for row in rows)


@given(sizes, st.integers(1, 7), st.booleans())
def test_seats_keep_off_each_other_and_the_dealer_with_you_in_the_middle(size, seats, wide):
    layout = layout_for(*size)
    boxes, table = seat_boxes(layout, seats, 0, wide), layout.table
    assert abs(boxes[0].middle - table.middle) <= 1
    for one, other in combinations(
        [*boxes, layout.dealer._replace(height=layout.dealer.height + 1)], 2
    ):
        assert (
            one.right <= other.x
            or other.right <= one.x
            or one.bottom <= other.y
            or other.bottom <= one.y
        )
    assert all(
        table.holds(box.x, box.y) and table.holds(box.right - 1, box.bottom - 1) for box in boxes
    )


def test_four_hands_of_your_own_stay_drawn_beside_two_others():
    table, cards, people, bots, lines = TABLES["four-hands"]
    sitting = sitting_at(table, cards, people, bots=bots)
    converse(sitting, *lines)
    grid, front = frame(sitting.view, ("Ann",)), seat_boxes(layout_for(80, 24), 3, 0, True)[0]
    rows = [
        {cell[2] for cell in row[front.x : front.right]}
        for row in grid.rows[front.y : front.bottom]
    ]
    assert sum({"paper", "paper-dim"} <= grounds for grounds in rows) == FULL.height


@pytest.mark.parametrize("size", [size for size in SIZES if FULL <= size < SIZES[0]])
def test_a_card_has_as_many_pips_as_it_is_worth_and_no_two_look_alike(size):
    faces = set()
    for card in DECK[:13]:
        draw_card(grid := Grid(*size, Look()), card, Box(0, 0, *size))
        faces.add(str([row[1:-1] for row in grid.rows[1:-1]]))
        if card[0] not in "AJQK":
            assert "".join(text_of(grid)[1:-1]).count("♠") == value(card)
    assert len(faces) == 13


@pytest.mark.parametrize("theme", THEME_NAMES)
@pytest.mark.parametrize("colours", [256, 2**24])
def test_every_theme_can_be_read(theme, colours):
    def brightness(role):
        channels = (int(Look(theme, colours).hex(role)[n : n + 2], 16) / 255 for n in (1, 3, 5))
        return 0.05 + sum(
            c**2.2 * weight for c, weight in zip(channels, (0.2126, 0.7152, 0.0722), strict=True)
        )

    pairs = [(suit, "paper") for suit in "shdc"] + [("on-felt", "felt"), ("on-gold", "gold")]
    for ink, ground in pairs + [
        (ink, "room") for ink in ("text", "faint", "accent", "good", "bad")
    ]:
        dark, light = sorted((brightness(ink), brightness(ground)))
        assert light / dark >= 4, (ink, ground)
    assert len({Look(theme, colours).hex(role) for role in ("felt", "back", "paper")}) == 3
    assert set(THEMES) == set(THEME_NAMES)
