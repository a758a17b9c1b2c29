import shutil

import pytest

from tests.helpers import DATA, converse, report, sitting_at
from tests.storage.test_reports import saving
from twenty_one.app.controller import Controller
from twenty_one.app.replies import Info
from twenty_one.engine.commands import Command
from twenty_one.training.achievement_progress import honours_of

HANDS = {
    "two-naturals": ("A 9 K 9  A 9 Q 9", "10, 10"),
    "black-jack": ("Js 9 As 9", "10"),
    "five-card-21": ("2 9 3 9 4 5 7", "10, h, h, h"),
    "seven-cards": ("2 9 2 9 2 3 3 3 4", "10, h, h, h, h, h, s"),
    "sevens": ("7 9 7 9 7", "10, h"),
    "run": ("8 9 6 9 7", "10, h"),
    "three-aces": ("A 9 A 9 A", "10, h, s"),
    "four-hands": ("8 9 8 9 8 8 T T T T", "10, p, p, p, s, s, s, s"),
    "two-21s": ("A 9 A 9 K K", "10, p"),
    "long-bust": ("T 2 9 2 3 3 4 K", "10, s"),
    "perfect-pair": ("9h 9 9h 9", "10, s"),
    "six-wins": ("T 9 K 9 " * 3 + "T 9 8 9 " + "Q 9 J 9 " * 3, "10, s, " * 6 + "10, s"),
    "book-10": ("T 7 K 9 2 " * 10, "10, s, " * 9 + "10, s"),
    "soft-18": ("A 9 7 9 2", "10, h, s"),
    "soft-double": ("A 5 6 T 3 9", "10, d"),
    "brave-eights": ("8 T 8 9 T T", "10, p, s, s"),
    "surrender": ("T K 6 9", "10, r"),
}


@pytest.mark.parametrize("name", HANDS)
def test_a_hand_earns_its_achievement_and_a_plain_one_does_not(name, db):
    cards, lines = HANDS[name]
    with saving(db) as journal:
        sitting = sitting_at("vegas", f"5 7 Q Q {cards}", journal=journal)
        converse(sitting, "10", "s")
        assert honours_of(journal.database, "Ann").earned == []
        converse(sitting, *lines.split(", "))
        assert name in [one.name for one in honours_of(journal.database, "Ann").earned]


def test_a_run_is_counted_once_however_it_is_caught_up_with_and_ends_at_a_slip(db):
    with saving(db) as journal:
        converse(
            sitting_at("vegas", "T 7 K 9 2 " * 4 + "2 7 3 9 2 T 7 K 9 2", journal=journal),
            *["10", "s"] * 6,
        )
        for _ in range(8):
            (honours := honours_of(journal.database, "Ann", most_rounds=1)).save(journal.database)
        assert (honours.headway["book-10"].best, honours.headway["book-10"].run) == (4, 1)


def test_one_is_announced_once_in_a_line(db):
    with saving(db) as journal:
        sitting = sitting_at("vegas", "A 9 K 9  T 9 K 9  A 9 K 9", journal=journal)
        controller, said = (
            Controller(sitting, database=lambda: journal.database, for_person=True),
            [],
        )
        for command in (
            Command("bet", 1000),
            Command("bet", 1000),
            Command("stand"),
            Command("bet", 1000),
        ):
            controller.send(command)
            said += [
                line
                for news in controller.news()
                if isinstance(news, Info)
                for line in news.paragraphs
            ]
    assert said == ["Achievement: Natural (get 21 on your first two cards)."]


def test_a_clean_shift_counts(db):
    with saving(db) as journal:
        journal.claim(["Dee"], None)
        shift = sitting_at(cards="T T K 9 " * 5, people=(), bots=1, dealer="Dee", journal=journal)
        converse(shift, *["deal", "reveal", "stand"] * 5)
        assert [one.name for one in honours_of(journal.database, "Dee").earned] == ["clean-shift"]


def test_history_from_release_1_0_earns_its_own(tmp_path):
    old = shutil.copy(DATA / "release-1" / "saved.db", tmp_path)
    listed = report("achievements", "--player", "Ann", "--db", old)["achievements"]
    assert len(listed) > 30
    assert {one["name"]: one["progress"] for one in listed}["book-200"] > 1
