"""The page's game with no browser: whatever is pressed, it goes on."""

import json
import random

import pytest

from twenty_one.app.session import Page as Surroundings
from twenty_one.app.session import Session
from twenty_one.faces.web.frames import Press
from twenty_one.faces.web.game import Open, PageGame, Typed
from twenty_one.tables.run.events import RunMove


class Page:
    def __init__(self, path, link="", address=""):
        self.session, self.shown, self.meanwhile = Session(path), {}, []
        self._game = PageGame(self.session, Surroundings(address))
        self.send(Open(link))
        if not self.session.controllers and "field" in json.dumps(self.shown["screen"]):
            self.send(Typed("Ann"))

    def send(self, message):
        for frame in self._game.hear(message, self.meanwhile.append):
            self.shown |= json.loads(frame)

    def press(self, *keys):
        for key in keys:
            self.send(Press(key, self.shown["turn"]))

    @property
    def buttons(self):
        def within(part):
            if isinstance(part, dict):
                yield from [part] * bool(part.get("key") and isinstance(part["key"], str))
                part = list(part.values())
            for one in part if isinstance(part, list) else ():
                yield from within(one)

        at_the_table = [self.shown.get(name) for name in ("moves", "tray", "aside", "run")]
        return list(within(self.shown["screen"] or at_the_table))

    def play_until(self, is_done, chance):
        while not is_done():
            moves = [one["key"] for one in self.shown["moves"] if one.get("main")]
            self.press(chance.choice(moves))


@pytest.mark.parametrize("link", ["", "run", "daily", "tournament=", "deal=trainee", "learn"])
def test_any_presses_leave_something_to_press(link, tmp_path):
    chance, page = random.Random(link), Page(tmp_path / "db", link)
    for _ in range(250):
        keys = [one["key"] for one in page.buttons]
        # Some would work out the odds of other tables and counts, which is slow.
        slow = ("indices", "pick:tables", "do:tables", "pick:tournaments", "pick:company")
        keys = [key for key in keys if not any(word in key for word in slow)]
        assert keys or page.shown["screen"]
        others = ["escape", "do:home", "enter", "card:x", "charm:x", "deck:x", "at:9:bet", "q"]
        page.press(chance.choice(keys if keys and chance.random() < 0.9 else others))
    page.session.close()


@pytest.mark.parametrize("link", ["run=demo&stake=red", "daily", "tournament=", "deal=casual"])
def test_a_new_page_goes_back_to_the_same_question(link, tmp_path):
    first = Page(tmp_path / "db", link)
    first.press("n" if "run" in link else "enter", "enter")
    first.session.close()
    again = Page(tmp_path / "db")
    for part in ("heading", "moves"):
        assert again.shown[part] == first.shown[part]
    again.session.close()


def test_the_lines_that_are_shared_end_with_a_link_to_the_same_cards(tmp_path):
    page = Page(tmp_path / "db", "run=a b&deck=spanish", "https://example.test/21/")
    dealt = page.shown["run"]
    page.play_until(lambda: page.shown["screen"], random.Random(1))
    (lines,) = (one["share"] for one in page.buttons if "share" in one)
    address, _, link = lines.splitlines()[-1].partition("#")
    assert (address, Page(None, link).shown["run"]) == ("https://example.test/21/", dealt)
    page.session.close()


def test_a_link_that_means_nothing_is_passed_over():
    assert (
        Page(None, "table=%2Fetc%2Fpasswd&stake=9&deck=%00&x")
        .shown["heading"][0]
        .startswith("classic")
    )


def test_a_reload_between_rounds_goes_on_with_the_shift(tmp_path):
    page = Page(tmp_path / "saved.db", "deal=casual&table=european")
    page.play_until(lambda: page.session.sitting.view.shift.rounds == 2, random.Random(1))
    before = page.session.sitting.view
    page.session.close()
    after = Page(tmp_path / "saved.db").session.sitting.view
    assert (after.shift, after.rules, after.seats) == (before.shift, before.rules, before.seats)


def test_a_new_run_asks_before_it_ends_the_old_one(tmp_path):
    page = Page(tmp_path / "saved.db", "run")
    page.session.run.do(RunMove("next"))
    seed = page.session.run.seed
    page.press("do:home", "pick:run", "pick:new")
    assert "table 1 of 9, with 3 lives" in json.dumps(page.shown["screen"])
    page.press("pick:keep", "pick:run", "pick:new", "escape", "pick:run")
    page.press(page.buttons[0]["key"])
    assert page.session.run.seed == seed
