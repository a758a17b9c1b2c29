"""The games that a browser keeps, with no browser."""

import contextlib
import json
import sqlite3

import msgspec

from tests.faces.web.test_game import Page
from tests.helpers import run
from twenty_one.faces.web.game import Open, Typed
from twenty_one.faces.web.site import Site
from twenty_one.storage.copies import players_in


class SitePage(Page):
    def __init__(self, folder, name="Ann"):
        folder.mkdir(exist_ok=True)
        self.site, self.shown = Site(str(folder), "", len), {}
        self.send(Open("seed=demo" * bool(name)))
        if name:
            self.send(Typed(name))

    def send(self, message):
        for frame in self.site.hear(msgspec.json.encode(message).decode()):
            self.shown |= json.loads(frame)


def test_games_that_are_set_aside_are_never_written_over(tmp_path):
    def bring_in(path):
        page.press("do:home", "pick:more", "pick:saved")
        page.send(Typed(str(path)))
        page.press("pick:swap")

    def everyone():
        return sorted(name for one in site.glob("*.db") for name, _ in players_in(one))

    page = SitePage(site := tmp_path / "site")
    for name in ("Bo", "Cy", "Di"):
        run("--db", tmp_path / f"{name}.db", "--player", name)
        bring_in(tmp_path / f"{name}.db")
    assert everyone() == ["Ann", "Bo", "Cy", "Di"]
    page.press("do:home", "pick:more", "pick:saved")
    page.press(next(one["key"] for one in page.buttons if "Ann has" in one["detail"]), "pick:swap")
    assert (everyone(), page.shown["seats"][0]["name"]) == (["Ann", "Bo", "Cy", "Di"], "Ann")


def test_a_download_is_brought_in_before_any_player_exists_with_its_preferences(tmp_path):
    first = SitePage(tmp_path / "safari")
    first.press("enter", "s", "do:sound")
    first.site.saved.copy_to(file := str(tmp_path / "copy.db"))
    second = SitePage(tmp_path / "home screen", name="")
    assert not second.shown["sounds"]
    second.press("do:instead")
    second.send(Typed(file))
    second.press("pick:swap")
    assert (second.shown["seats"][0]["money"], second.shown["sounds"]) == ("$1,540", True)


def spoilt(tmp_path, statement):
    (site := tmp_path / "site").mkdir()
    path = site / "twenty-one.db"
    run("--db", path, "--player", "Ann", "--seed", "demo", typed="10\nstand\n")
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)
    return SitePage(site, name="")


def test_a_damaged_file_is_recovered_on_the_page(tmp_path):
    page = spoilt(tmp_path, "UPDATE tables SET record = '{'")
    told = json.dumps(page.shown["screen"])
    assert ("is damaged" in told, "download" in told, "21 players" in told) == (True, True, False)
    page.press("do:recover")
    assert "Ann has $1,540" in json.dumps(page.shown["screen"])
    page.press("pick:swap")
    assert page.shown["seats"][0]["money"] == "$1,540"
    assert (tmp_path / "site" / "earlier-1.db").exists()


def test_a_newer_file_is_downloaded_whole_or_set_aside(tmp_path):
    page = spoilt(tmp_path, "PRAGMA user_version = 99")
    assert "newer version" in json.dumps(page.shown["screen"])
    page.site.saved.copy_to(str(tmp_path / "copy.db"))
    page.press("do:afresh")
    assert "What is your name?" in json.dumps(page.shown["screen"])
    for path in (tmp_path / "copy.db", tmp_path / "site" / "earlier-1.db"):
        with contextlib.closing(sqlite3.connect(path)) as kept:
            assert kept.execute("SELECT name, rounds FROM players").fetchall() == [("Ann", 1)]
