"""One script through every face, here and over a socket."""

import contextlib
import re
import threading

import pytest

from tests.faces.terminal.pilot import Player, piloted
from tests.helpers import PATIENCE, ROOT, converse, run, sitting_at, told
from tests.net.test_processes import Host
from twenty_one.app.actions.help import key_name
from twenty_one.app.actions.registry import ACTIONS
from twenty_one.app.controller import Controller
from twenty_one.engine.commands import Command
from twenty_one.faces.threads import in_a_thread
from twenty_one.net.client.client import Client
from twenty_one.net.client.handshake import Address
from twenty_one.net.client.shuffle_check import ShuffleCheck
from twenty_one.net.client.tokens import Tokens
from twenty_one.net.protocol import Hello
from twenty_one.training.settings import CoachSettings

CARDS = "8 6 8 T 3 T T T  T A 6 5  T 6 K 9 5  5 6 6 T T 9"
SCRIPT = [
    ("25", "2 5 enter"), ("split", "p"), ("double", "d"), ("split", "p"), ("stand", "s"),
    ("", "enter"), ("yes", "y"), ("surrender", "r"),
    ("", "enter"), ("hit", "h"),
    ("40", "4 0 enter"), ("double 7", "l 7 enter"),
]  # fmt: skip
BANKROLL = 155_000 + 7500 - 2500 - 2500 + 4700
TABLE = ("--table", "vegas", "--cards", CARDS)


@pytest.mark.parametrize("face", ["--plain", "--json"])
@pytest.mark.parametrize("remote", [False, True])
def test_the_script_line_by_line(face, remote):
    typed = "".join(f"{line}\n" for line, _ in SCRIPT)
    with Host(*TABLE) if remote else contextlib.nullcontext() as server:
        text = run(*(server.joining if remote else TABLE), face, typed=typed).stdout
    assert text.count("You can only split a pair.") == 1
    assert re.search(rf"Bankroll \$1,622|.bankroll_cents.:{BANKROLL},", text.splitlines()[-1])


@pytest.mark.parametrize("remote", [False, True])
@piloted
async def test_the_script_on_the_full_screen(remote, tmp_path):
    with Host(*TABLE) if remote else contextlib.nullcontext() as server:
        if remote:
            keeping = Tokens(tmp_path, "Ann"), ShuffleCheck(tmp_path, "", "Ann", "")
            hello = Hello(1, server.code, "Ann", "")
            sitting = Client(Address("127.0.0.1", server.port), hello, *keeping).join()
        else:
            sitting = sitting_at("vegas", CARDS)
        async with Player(sitting) as ann:
            for place, (_, keys) in enumerate(SCRIPT):
                await ann.press(*keys.split())
                if place == 3:
                    await ann.until("You can only split a pair.")
            await ann.until("$1,622")
        assert (sitting.score.racks["Ann"].cents, sitting.score.tallies["Ann"].rounds) == (
            BANKROLL,
            4,
        )


@pytest.mark.parametrize("for_person", [True, False])
def test_enter_after_all_in_and_a_rebuy(for_person):
    lines = ("all in", "stand", "rebuy", "")
    messages = converse(sitting_at(cards="T T 7 9 2 2 2 2"), *lines, for_person=for_person)
    assert messages[-1]["players"][0]["felt_cents"] == 1000


def test_a_person_is_offered_only_a_bet_that_they_can_make():
    text = told(sitting_at(cards="T T 7 9 2 2 2 2"), "1000", "stand", "", for_person=True)
    assert "Your bet (Enter for $10) > \nYou bet $10" in text.partition("You have $550")[2]


@piloted
async def test_a_move_that_the_table_lacks_is_explained_on_the_full_screen_too():
    async with Player(sitting_at(cards="8 T 8 9")) as ann:
        await ann.press("enter", "p")
        assert ann.sees("This table has no splitting. The vegas table has it")


def test_the_manuals_keys_and_words_are_those_of_one_action_each():
    manual = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    listed = re.findall(r"(?m)^\| `(.)` \| `(\w+)` \|", manual)
    offered = {(key_name(key), word) for one in ACTIONS for key in one.keys for word in one.words}
    assert len(listed) > 10 and set(listed) <= offered


def test_a_move_that_the_coach_was_weighing_is_dropped_if_the_question_has_changed():
    sitting, weighed = sitting_at(cards="2 T 3 9 4 5"), threading.Event()
    controller = Controller(sitting, CoachSettings("warn"), run=in_a_thread)
    controller.send(Command("bet", 1000))
    sitting.wake = weighed.set
    controller.send(Command("hit"))
    assert weighed.wait(PATIENCE)
    sitting.send("Ann", Command("hit"))
    controller.news()
    assert sitting.view.seats[0].hands[0].total == 9
