"""The order in which a busy server sends, on a clock that moves only as the sending does."""

import asyncio
import weakref

import pytest

from twenty_one.net.guest import House
from twenty_one.net.limits import Limits
from twenty_one.net.post import NEWS, ONLOOKING, REPLY, Post
from twenty_one.net.server import Server
from twenty_one.rulebook.files import load_rules
from twenty_one.store.server_journal import ServerJournal
from twenty_one.table.journal import Party


class Office:
    """Each drawing or flush takes `cost` seconds."""

    def __init__(self, cost):
        self.now, self.cost, self.sent, self.woken = 0.0, cost, [], 0
        self.post = Post(self.wake, lambda: self.now)
        self.boxes, self.drawn = {}, []

    def wake(self):
        self.woken += 1

    def add(self, names, patience):
        for name in names:
            self.post.add(self.boxes.setdefault(name, Box(self, name)), patience)

    def send(self, **how):
        self.sent, self.woken = [], 0
        self.post.send(**how)
        return "".join(self.sent)


class Box:
    draws = True

    def __init__(self, office, name):
        self.office, self.name = office, name

    def draw(self):
        self.office.now += self.office.cost
        self.office.drawn.append(self.name)

    def flush(self):
        self.office.now += self.office.cost
        self.office.sent.append(self.name)


def test_replies_go_first_then_news_then_onlookers():
    office = Office(cost=0.0001)
    office.send()
    office.add("op", ONLOOKING)
    assert office.woken == 1
    office.add("mn", NEWS)
    office.add("r", REPLY)
    assert (office.send(), office.woken) == ("rmnop", 0)


@pytest.mark.parametrize(
    ("moves_took", "sent"), [(0, "rsmn"), (0.001, "rsm"), (0.004, "rs"), (0.1, "rs")]
)
def test_all_replies_go_and_the_rest_get_the_time_that_the_moves_left(moves_took, sent):
    office = Office(cost=0.0015)
    office.send()
    office.now += moves_took
    office.add("op", ONLOOKING)
    office.add("mn", NEWS)
    office.add("rs", REPLY)
    assert (office.send(), office.woken) == (sent, 1)
    assert (sent + office.send(), office.woken) == ("rsmnop", 0)


def test_nobody_is_kept_back_for_longer_than_their_patience():
    office = Office(cost=0.01)
    office.add("opq", ONLOOKING)
    office.now += ONLOOKING
    office.add("opq", ONLOOKING)
    assert office.send() == "opq"


def test_an_onlooker_who_speaks_goes_ahead_of_the_others():
    office = Office(cost=0.01)
    office.add("opq", ONLOOKING)
    office.add("q", REPLY)
    office.add("q", NEWS)
    assert office.send() == "q"


def test_one_who_went_ahead_joins_the_back_of_the_queue_next_time():
    office = Office(cost=0.01)
    for name in "opq":
        office.add(name, ONLOOKING)
        office.now += 0.001
    office.add("p", REPLY)
    assert office.send() == "p"
    office.add("p", ONLOOKING)
    assert office.send(everything=True) == "oqp"


def test_news_that_needs_no_drawing_keeps_its_place_during_a_commit():
    office = Office(cost=0.0001)
    office.add("mn", NEWS)
    office.boxes["m"].draws = False
    office.post.draw()
    office.now += 0.1
    assert (office.drawn, office.send(), office.send()) == (["n"], "n", "m")


def test_those_who_have_been_served_are_not_kept_in_memory():
    office = Office(cost=0)
    office.add("o", ONLOOKING)
    office.add("o", REPLY)
    office.send()
    box = weakref.ref(office.boxes.pop("o"))
    assert box() is None


def test_what_goes_first_is_drawn_during_a_commit_and_sent_after_it():
    office = Office(cost=0.0003)
    office.add("op", ONLOOKING)
    office.add("mn", NEWS)
    office.add("r", REPLY)
    office.now += 0.001
    office.post.draw()
    assert ("".join(office.drawn), office.sent) == ("rmn", [])
    office.now += 0.1
    assert office.send() == "rmn"


def test_a_fault_in_one_page_is_logged_and_the_others_are_served(caplog):
    office = Office(cost=0)
    office.add("rst", REPLY)
    office.boxes["s"].draw = office.boxes["s"].flush = lambda: 1 / 0
    office.post.draw()
    assert ("".join(office.drawn), office.send()) == ("rt", "rt")
    assert "ZeroDivisionError" in caplog.text


def test_closing_sends_everything():
    office = Office(cost=0.01)
    office.add("r", REPLY)
    office.add("opq", ONLOOKING)
    assert office.send(everything=True) == "ropq"


@pytest.mark.parametrize(("moves", "story"), [(2, "mm|"), (8, "mmm|mmm|mm|")])
def test_moves_share_a_commit_until_there_is_a_lull_or_the_cycle_is_over(moves, story):
    office, journal = Office(cost=0), ServerJournal()
    office.send()

    async def play():
        server = Server(House(Party(load_rules(), ())), journal, Limits())
        server.post, journal.commit = office.post, lambda meanwhile: office.sent.append("|")

        def move():
            office.now += 0.0017
            office.sent.append("m")

        for _ in range(moves):
            server.guard(move)
            await asyncio.sleep(0)
        for _ in range(5):
            await asyncio.sleep(0)

    asyncio.run(play())
    assert "".join(office.sent) == story
