"""The page's port, spoken to without a browser."""

import contextlib
import http.client
import json
import os
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.helpers import PATIENCE, journal_at
from tests.net.test_server import Doomed, Peer
from twenty_one.app.parsing.amounts import read_cards
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.errors import Failure
from twenty_one.faces.web.files import FOR_GUESTS
from twenty_one.net.limits import Limits
from twenty_one.net.server.guest import House
from twenty_one.net.server.listening import Door, serving
from twenty_one.storage.server_journal import ServerJournal
from twenty_one.tables.journal import Party


@pytest.fixture
def server():
    door = Door("127.0.0.1", 0, limits=Limits(per_address=4), web=True)
    house = House(Party(load_rules("classic"), (), top=read_cards("2 9 2 9 3 4")), 600)
    with serving(
        door, house, journal_at(Path(os.environ["TWENTY_ONE_DATA"], "server.db"))
    ) as listening:
        yield listening


def address(server):
    return server.invitation.url.split("/")[2]


def fetch(server, path, method="GET"):
    with contextlib.closing(http.client.HTTPConnection(address(server), timeout=PATIENCE)) as link:
        link.request(method, path)
        response = link.getresponse()
        return response.status, response.headers, response.read()


def socket(server, origin=...):
    origin = f"http://{address(server)}" if origin is ... else origin
    return connect(f"ws://{address(server)}/table", origin=origin, proxy=None)


def until(page, key):
    while key not in (message := json.loads(page.recv(PATIENCE))):
        pass
    return message


def join(page, server, name="Ann", token="t" * 16):
    page.send(json.dumps({"type": "join", "code": server.code, "name": name, "token": token}))


def press(page, key, turn):
    page.send(json.dumps({"type": "press", "key": key, "turn": turn}))


def test_the_listed_files_are_served_under_a_strict_policy(server):
    for path in ("/", *(f"/{name}" for name in FOR_GUESTS)):
        status, headers, body = fetch(server, path)
        policy = headers["Content-Security-Policy"]
        assert (status, policy.startswith("default-src 'none';"), bool(body)) == (200, True, True)
        assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["/types.js", "/../files.py", "/%2e%2e/files.py", "/static/"])
def test_nothing_else_is(server, path):
    assert fetch(server, path)[0] == 404


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1", "http://elsewhere.test"])
def test_another_site_may_not_connect(server, origin):
    with pytest.raises(InvalidStatus, match="403"), socket(server, origin):
        pass


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (['{"type":"ping","a":[[[[[[[[[1]]]]]]]]]}'], "too-deep"),
        (['{"type":"ping"}'] * 2000, "too-fast"),
        (['{"type":"act","step":1,"command":{"action":"bet"}}'], "bad-message"),
        ([b"\xff"], "bad-message"),
    ],
    ids=["deep", "flood", "act", "bytes"],
)
def test_the_sockets_limits_hold(server, sent, code):
    with socket(server) as page:
        join(page, server)
        with contextlib.suppress(ConnectionClosed):
            for message in sent:
                page.send(message)
        assert until(page, "code")["code"] == code


def test_a_long_message_ends_the_connection(server):
    with socket(server) as page, pytest.raises(ConnectionClosed, match="1009"):
        page.send("x" * 5000)
        page.recv(PATIENCE)


def test_a_name_needs_its_token(server):
    with socket(server) as ann, socket(server) as thief:
        join(ann, server)
        until(ann, "turn")
        join(thief, server, "ANN", "x" * 16)
        assert until(thief, "code")["code"] == "is-this-you"


def test_a_press_answers_only_the_question_that_was_on_show_and_gives_no_orders(server):
    with socket(server) as ann:
        join(ann, server)
        press(ann, "enter", until(ann, "turn")["turn"])
        turn = until(ann, "arrivals")["turn"]
        for key in ("h", "h", "do:kick", "do:stats", "do:bet", "at:0:nothing", "up:blue", "!"):
            press(ann, key, turn)
        press(ann, "s", until(ann, "arrivals")["turn"])
        (seat,) = (last := until(ann, "arrivals"))["seats"]
        assert len(seat["hands"][0]["cards"]) == 3
        for key in ("at:0:nothing", "up:blue", "up:red"):
            press(ann, key, last["turn"])
        assert until(ann, "seats")["seats"][0]["hands"][0]["stake"] == "$15"


def test_a_press_is_answered_by_one_frame(server):
    with socket(server) as ann:
        join(ann, server)
        press(ann, "enter", until(ann, "turn")["turn"])
        first = json.loads(ann.recv(PATIENCE))
        assert len(first["seats"][0]["hands"][0]["cards"]) == 2
        assert "Hit" in [move["label"] for move in first["moves"]]


def test_a_seat_is_drawn_as_away_though_nothing_else_has_changed(server):
    with socket(server) as ann:
        join(ann, server)
        press(ann, "do:away", until(ann, "turn")["turn"])
        assert until(ann, "spoken")["seats"][0]["away"]


def test_a_name_from_format_2_opens_and_gets_a_phrase(server):
    with contextlib.closing(Peer(server, "Ann", token="ab" * 24)) as before:
        before.sync()
    with socket(server) as ann:
        join(ann, server, token="ab" * 24)
        press(ann, "do:phrase", until(ann, "turn")["turn"])
        assert len(until(ann, "sheet")["sheet"]["paragraphs"][0].split("-")) == 6


def test_no_frame_is_sent_before_its_commit(db):

    door = Door("127.0.0.1", 0, web=True)
    house, heard = House(Party(load_rules("classic"), (), top=read_cards("2 9 2 9"))), []
    with (
        pytest.raises(Failure, match="The disk is full"),
        contextlib.closing(Doomed(db)) as database,
        serving(door, house, ServerJournal(database)) as server,
        socket(server) as page,
        contextlib.suppress(ConnectionClosed),
    ):
        join(page, server)
        press(page, "enter", until(page, "turn")["turn"])
        heard.append(until(page, "arrivals"))
    assert heard == []
