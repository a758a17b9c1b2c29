"""Input that arrives together, as from a paste, a lagging link or `tmux send-keys`."""

import random

import pytest
from textual import _time, events

from tests.faces.terminal.pilot import Player, click_events, piloted
from tests.helpers import sampled, sitting_at
from tests.tables.test_tournament import match_of
from twenty_one.app.default_seating import Wish
from twenty_one.tables.contests.daily.entry import new_daily
from twenty_one.tables.journal import Journal
from twenty_one.tables.sittings.contest import ContestSitting


def first_start():
    return Wish(seed="mash")


@piloted
async def test_enters_together_answer_one_question_each():
    async with Player(first_start()) as ann:
        await ann.burst("enter", "enter", "enter")
        await ann.until("Bet [$10]")
        assert ann.app.session.sitting.view.round == 0


@piloted
async def test_a_name_typed_ahead_is_whole():
    async with Player(first_start()) as ann:
        await ann.burst(*"Bo Peep", "enter", "down", "enter")
        await ann.until("Bo Peep  $1,550")
        assert ann.app.session.sitting.view.table == "vegas"


@piloted
async def test_a_pickers_keys_deal_nothing():
    sitting = sitting_at()
    async with Player(sitting) as ann:
        await ann.burst("t", "down", "enter", "enter")
        assert (sitting.view.table, sitting.view.round) == ("vegas", 0)


@pytest.mark.parametrize("shared", [True, False])
@piloted
async def test_chat_does_not_play_the_hand(shared, monkeypatch):
    sitting, said = sitting_at(cards="T T K 9 K"), []
    if shared:
        sitting.shared, sitting.say = True, said.append
        monkeypatch.setattr("twenty_one.app.menus.hosting.at_network_table", lambda one, _: one)
    async with Player(sitting) as ann:
        await ann.press("enter")
        await ann.burst(*"/hello there", "enter")
        assert (sitting.view.phase, sitting.view.seats[0].hands[0].total) == ("play", 20)
        assert said == (["hello there"] if shared else [])
        assert ann.app.screen is ann.app.tables[0]


@pytest.mark.parametrize("offset", [-1e6, 1e6])
@piloted
async def test_haste_is_judged_on_the_clock_that_stamps_keys(monkeypatch, offset):
    real = _time.get_time
    monkeypatch.setattr(_time, "get_time", lambda: real() + 2e6 + offset)
    sitting = sitting_at(cards="2 T 3 9 2 2 2")
    async with Player(sitting) as ann:
        await ann.press("enter")
        await ann.burst(*"hhh")
        assert len(sitting.view.seats[0].hands[0].cards) == 3


KEYS = [
    *["enter"] * 8, *["escape", "down"] * 3, "up", "left", "right", "tab", "end", "backspace",
    *"hhssdDprayno  mmmtgvckwbl?/f15.é",
]  # fmt: skip


def mashed(chance, size):
    for _ in range(chance.randint(1, 12)):
        roll = chance.random()
        if roll < 0.15:
            yield from click_events(*map(chance.randrange, size), chance.choice([1, 1, 3]))
        elif roll < 0.2:
            yield events.Paste(chance.choice(["hh\nss\n", "[b]Al", "25", "", "x" * 500]))
        else:
            yield chance.choice(KEYS)


_LEARN = ["m", *["down"] * 8, "enter"]
WAYS_IN = {
    "home": ["m"],
    "records": ["g", "right"],
    "help": ["?"],
    "chart": ["b"],
    "settings": ["m", "end", "up", "up", "enter"],
    "lesson": [*_LEARN, "enter"],
    "drill": [*_LEARN, "end", "up", "enter"],
    "counting": [*_LEARN, "end", "enter"],
}
STARTS = {
    "first start": first_start,
    "company": lambda: sitting_at("vegas", people=("Ann", "Bo"), bots=2, seed="mash"),
    **{name: lambda: sitting_at("vegas", seed="mash") for name in WAYS_IN},
    "tournament": lambda: match_of(rounds=3),
    "daily": lambda: ContestSitting(new_daily("Ann", "2026-01-01", True), Journal()),
    "dealing": lambda: sitting_at(people=(), bots=2, dealer="Dee", level="trainee", seed="mash"),
}


@pytest.mark.parametrize(
    ("seed", "bursts"),
    [(0, 5), *(pytest.param(n, 14, marks=pytest.mark.exhaustive) for n in range(9))],
)
@pytest.mark.parametrize("start", sampled(STARTS, 4))
@piloted
async def test_mashing_never_crashes_or_blanks_the_screen(start, seed, bursts):
    chance, size = random.Random(f"{start} {seed}"), (80, 24)
    async with Player(STARTS[start](), chance.choice(["off", "fast"])) as ann:
        await ann.burst("enter", "enter")
        for _ in range(bursts):
            if start in WAYS_IN and ann.app.screen is ann.app.tables[0] and min(size) > 20:
                await ann.burst(*WAYS_IN[start])
            if chance.random() < 0.15:
                size = chance.choice([(80, 24), (120, 36), (40, 10), (200, 50)])
                await ann.pilot.resize_terminal(*size)
            await ann.burst(*mashed(chance, size))
            if ann.app._exit:  # A click on Leave.
                break
            assert ann.app.tables[0] in ann.app.screen_stack
            assert "".join(ann.rows).strip()
    assert not ann.app.return_code


@pytest.mark.parametrize("opens", sampled("m?gvtb/", 4))
@piloted
async def test_no_key_of_a_dialog_makes_a_move(opens):
    chance, sitting = random.Random(opens), sitting_at("vegas", "8 6 8 T", seed="mash")
    async with Player(sitting) as ann:
        await ann.press("enter")
        before = sitting.view
        for _ in range(5):
            keys = chance.choices([*"hsdpr", "enter", "escape", "down"], k=8)
            await ann.burst(opens, *keys, "escape", "escape", "h")
            assert sitting.view == before
