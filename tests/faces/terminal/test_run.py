"""The run on the full screen."""

import random

import pytest

from tests.faces.terminal.pilot import Player, piloted
from tests.helpers import sitting_at
from tests.tables.run.stacked import after, at_a_table
from twenty_one.app.preferences import THEME_NAMES, Remembered
from twenty_one.app.run.controls import RunControls
from twenty_one.app.run.moments import moments
from twenty_one.app.run.play import RunPlay
from twenty_one.app.run.scene import held_on_show
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.run.screen import RunScreen
from twenty_one.tables.journal import Journal
from twenty_one.tables.run.table import RunTable, RunWish
from twenty_one.tables.run.view import view_of_run


def begun(session, state):
    session.start_run("Ann", RunWish())._table._keep(state._replace(seed=session.run.seed))


@piloted
async def test_a_first_run_starts_from_home_and_teaches_itself():
    async with Player(sitting_at()) as ann:
        await ann.choose("Home", "The run")
        await ann.until("Charms multiply")
        await ann.choose("Next table", "Sit down")
        await ann.until("A bet is spent")
        wanted = (
            "If it wins",
            "target 1,000",
            "14 chips, 7 hands",
            "3 swaps",
            "♥♥♥",
            "sleeve",
            "Boss at",
        )
        assert [text for text in wanted if not ann.sees(text)] == []
        await ann.choose("Home")
        await ann.until("go on from table 1 of 9")


@piloted
async def test_a_swap_a_win_the_shop_and_the_end_by_mouse():
    async with Player(sitting_at()) as ann:
        begun(
            ann.session, at_a_table("K T 6 9", ["Ace High"], sleeve="As", table=1, cash=9, take=200)
        )
        await ann.choose("Home", "The run", "Go on  ", "Ace High")
        await ann.until("+4 for each ace")
        await ann.choose("Back", "2 +200", "Swap to 21", "6♣→21")
        await ann.until("200 x 5.5 = 1,100")
        assert ann.sees("T A B L E   C L E A R E D")
        await ann.choose("To the shop", "Copy", "Buy Copy", "A♠", "Copy A♠")
        assert ann.session.run.view.run.deck.count("As") == 2
        await ann.choose("Sell", "Ace High")
        assert ann.session.run.view.run.charms == ("Ace High",)
        await ann.choose("Sell Ace High")
        assert (ann.session.run.view.run.charms, ann.sees("You have $19")) == ((), True)


@piloted
async def test_the_end_tells_how_it_went_and_one_key_starts_another():
    async with Player(sitting_at()) as ann:
        charms = ["Top Hat", "Ace High", "Bullseye"]
        begun(ann.session, at_a_table("A 9 K 8", charms, "The Hawk", table=9, take=9000))
        await ann.choose("Home", "The run", "Go on  ", "3 +8,250", "Go on", "Stop here")
        wanted = ("You won the run!", "best hand: 8,250", "Top Hat", "21 run --seed")
        assert [text for text in wanted if not ann.sees(text)] == []
        await ann.press("c")
        assert ann.app.clipboard.startswith("TwentyOne run")
        await ann.choose("Collection", "Decks and stakes")
        await ann.until("Spanish deck")
        await ann.choose("Tricks", "Bosses", "Bests", "Back", "Another run")
        await ann.until("the shop · table 1 of 9")


def test_a_win_is_counted_out_charm_by_charm_in_under_two_seconds():
    charms = ["Top Hat", "Ace High", "Bullseye", "Lucky Penny", "Flush"]
    start = at_a_table("A 9 K 8", charms, table=20)
    end, told = after(start, "bet 1")
    counted = [one for one in moments(view_of_run(start), told, view_of_run(end))[:-1] if one.count]
    takes = list(dict.fromkeys(one.count.take for one in counted))
    assert takes == [100, 150, 550, 725, 1812, 3625, 10_875]
    assert sum(one.seconds for one in counted) < 2
    assert (counted[-1].view.run.take, counted[-1].waits_for) == (10_875, "Deal")


def test_no_tap_on_an_offer_or_a_charm_buys_or_sells():
    play = RunPlay(RunTable(RunWish(seed="demo"), Journal(), "Ann"), Remembered(), True)
    keys = RunControls(play)
    for key in ("1", "enter", "escape"):
        keys.press(key)
    before = play.view
    for key in (*"2244668", "held:1", "held:1", "escape", "s", "held:1", "held:1"):
        keys.press(key)
    assert (play.view, len(before.run.charms)) == (before, 1)


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_any_keys_can_be_pressed_and_every_frame_drawn(theme):
    chance = random.Random(theme)
    play = RunPlay(RunTable(RunWish("conjurer", seed=theme), Journal(), "Ann"), Remembered(), True)
    screen, keys = (
        RunScreen(play, ""),
        [*"123456078hsdpwrnikcux<>?²", "enter", "enter", "escape", "tab", "up", "left"],
    )
    for _ in range(20_000):
        look = Look(theme, chance.choice([0, 256, 2**24]), chance.random() < 0.8)
        if chance.random() < 0.03 or screen._controls.has_ended:
            grid = screen.paint(*chance.choice([(80, 24), (120, 36), (200, 50)]), look)
            keys.append(grid.key_at(chance.randrange(80), chance.randrange(24)) or "enter")
            assert all(grid.segments(y) for y in range(grid.height))
        if screen._controls.has_ended:
            return
        screen._controls.press(chance.choice(keys))
    raise AssertionError("The run did not end.")


def test_a_result_shows_the_charms_as_they_were_for_its_hand():
    start = at_a_table("A 9 K 8", ["Ace High", "Bullseye"], "The Juggler")
    end, told = after(start, "bet 1")
    result = next(m for m in moments(view_of_run(start), told, view_of_run(end)) if m.waits_for)
    shown = [(charm.dim, charm.fired) for charm in held_on_show(result)[0][:2]]
    assert (shown, end.run.live_charms) == ([(False, "+4"), (True, "")], ("Bullseye",))
