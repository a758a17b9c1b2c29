"""Long work shows how far it has come, on whichever face started it."""

import asyncio
import sys
import threading

import pytest
from textual.app import App
from textual.widgets import Static

from tests.helpers import PATIENCE
from tests.terminal import Terminal
from twenty_one.app.menus.requests import Slow
from twenty_one.faces.terminal.waiting import with_progress
from twenty_one.progress import in_turn, telling, watched, watching

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a terminal")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TWENTY_ONE_CACHE", str(tmp_path / "kept"))
    return tmp_path / "kept"


@pytest.mark.parametrize("total", [1, 10, 99, 100, 101, 199, 20_000])
def test_any_amount_of_work_is_told_in_at_most_a_hundred_steps(total):
    told = {}
    with watching(telling(told.setdefault)):
        assert list(watched("Sorting", range(total), total)) == list(range(total))
    in_turn("Unseen", str, range(total))
    shares = list(told.values())
    assert next(iter(told.items())) == (f"Sorting: 1 of {total:,}", 0)
    assert min(total, 50) <= len(shares) <= 100
    assert shares == sorted(shares) and shares[-1] < 1


@not_on_windows
def test_workers_draw_no_bars_of_their_own(cache):
    ann = Terminal("drill", "bets", "--plain")
    ann.until("q stops")
    assert b"Taking out each card" in ann.output and b"the odds" not in ann.output
    ann.process.close(force=True)


@not_on_windows
def test_a_hint_line_by_line_shows_a_bar_and_then_takes_it_away(cache):
    ann = Terminal("--plain", "--table", "vegas", "--indices", "top", "--cards", "T T 6 7")
    for asked, typed in (("Your bet", "10"), ("su(r)render >", "hint")):
        ann.until(asked)
        ann.process.sendline(typed)
    ann.until("Working out the indices")
    ann.until("Surrender is best")
    assert "Working" not in "".join(ann.screen.display)
    ann.process.close(force=True)


def test_the_full_screen_shows_the_step_that_a_job_is_at():
    is_seen = threading.Event()

    def job():
        return in_turn("Sorting", lambda part: part < 2 or is_seen.wait(PATIENCE), range(5))

    async def wait_for_it():
        async with App().run_test() as pilot:
            work = asyncio.ensure_future(with_progress(pilot.app, Slow(job)))
            while "Sorting: 3 of 5" not in [str(s.content) for s in pilot.app.screen.query(Static)]:
                assert not work.done()
                await pilot.pause()
            is_seen.set()
            return await work

    assert asyncio.run(wait_for_it()) == [True] * 5


@not_on_windows
def test_a_hint_on_the_full_screen_tells_of_its_work_and_then_gives_way(cache):
    options = "--table", "vegas", "--indices", "top", "--cards", "T T 6 7", "--speed", "off"
    ann = Terminal("--player", "Ann", *options)
    for shown, key in (("Enter Deal", "\r"), ("s Stand", "c"), ("Working out the indices: ", "")):
        ann.until(shown)
        ann.process.send(key)
    ann.until("Played out, 16 against a ten")
    assert ann.finish("q") == 0
