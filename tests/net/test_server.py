"""A server in this process, spoken to over loopback by a client written from docs/protocol.md."""

import contextlib
import json
import random
import re
import socket
import tempfile
import threading
from pathlib import Path

import pytest

from tests.helpers import PATIENCE, journal_at
from twenty_one.app.parsing.amounts import read_cards
from twenty_one.app.wording.line import Line
from twenty_one.engine.commands import Command
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.errors import Failure, Refusal
from twenty_one.net import protocol
from twenty_one.net.limits import Limits
from twenty_one.net.phrases import CODE_WORDS, WORDS
from twenty_one.net.server.guest import House
from twenty_one.net.server.listening import Door, serving
from twenty_one.storage import saved_table
from twenty_one.storage.database import Database
from twenty_one.storage.server_journal import ServerJournal
from twenty_one.tables.journal import Party


@pytest.fixture
def serve(tmp_path):
    with contextlib.ExitStack() as stack:

        def start(cards="", table="classic", clock=600, **limits):
            party = Party(load_rules(table), (), seed="demo", top=read_cards(cards))
            door = Door("127.0.0.1", 0, limits=Limits(**limits))
            listening = stack.enter_context(
                serving(
                    door,
                    House(party, clock),
                    journal_at(Path(tempfile.mkdtemp(dir=tmp_path), "db")),
                )
            )
            return lambda *name, **hello: stack.enter_context(
                contextlib.closing(Peer(listening, *name, **hello))
            )

        yield start


class Peer:
    def __init__(self, listening, name=None, **hello):
        self.name, self.code, self.raw = name, listening.code, b""
        self.socket = socket.create_connection((listening.host, listening.port), PATIENCE)
        self.lines = self.socket.makefile("rb")
        assert self.lines.readline().startswith(b"TwentyOne")
        if name:
            self.send(
                "hello",
                **{"protocol": 1, "code": self.code, "name": name, "token": name * 16} | hello,
            )

    def send(self, kind, **fields):
        self.socket.sendall(json.dumps({"type": kind, **fields}).encode() + b"\n")

    def until(self, *kinds):
        while True:
            self.raw += (line := self.lines.readline())
            message = json.loads(line)
            self.update = message if message["type"] == "update" else getattr(self, "update", None)
            if message["type"] in kinds:
                return message

    def sync(self):
        self.send("ping")
        self.until("pong")
        return self

    def act(self, action, step=None, **fields):
        self.sync().send(
            "act",
            step=self.update["step"] if step is None else step,
            command={"action": action, **fields},
        )
        return self.until("done", "refused").get("code", "done")

    def type(self, line, until):
        self.socket.sendall(line + b"\r\n")
        text = ""
        while until not in text:
            more = self.lines.readline()
            assert more
            text += more.decode("latin-1")
        return text

    def close(self):
        self.lines.close()
        self.socket.close()


def test_a_code_has_forty_bits():
    assert len(set(WORDS)) ** CODE_WORDS >= 2**40


def test_the_bytes_sent_do_not_depend_on_the_hole_card(serve):
    def sent(hole):
        join = serve(f"5 K 6 {hole} 2 {hole}", "vegas")
        dee = join("Dee", role="dealer").sync()
        ann, watcher = join("Ann").sync(), join("Wes", role="watcher").sync()
        steps = [
            ann.act("bet", cents=500),
            dee.act("deal"),
            dee.act("peek"),
            ann.act("hit"),
            ann.act("stand"),
        ]
        assert steps == ["done"] * 5
        heard = b"".join(peer.sync().raw for peer in (dee, ann, watcher))
        return re.sub(rb'"(seconds|id)":[^,}]+', b"", heard)

    assert sent("2h") == sent("9c")


def test_a_repeated_or_stale_command_is_not_applied(serve):
    join = serve("2 2 T 3 3 9 2 2")
    ann, bo = join("Ann").sync(), join("Bo").sync()
    early = ann.sync().update["step"]
    assert (bo.act("bet", cents=100), ann.act("bet", early, cents=100)) == ("done", "done")
    step = ann.update["step"]
    assert [
        bo.act("hit"),
        ann.act("hit", step),
        ann.act("hit", step),
        ann.act("hit", step + 9),
    ] == ["not-your-turn", "done", "stale", "stale"]
    assert (ann.act("stand"), bo.act("hit", step)) == ("done", "stale")
    assert [len(seat["hands"][0]["cards"]) for seat in bo.update["view"]["seats"]] == [3, 2]


def test_tables_open_as_they_fill_and_friends_can_share_one(serve):
    join = serve()
    assert [join(f"P{n}").until("welcome")["table"] for n in range(12)] == [1] * 10 + [2] * 2
    assert join("Far", table=5).until("welcome")["table"] == 5
    assert join("Pal", friend="far").until("welcome")["table"] == 5
    assert "4th in the queue" in join("Late", table=1).until("update")["events"][0]["message"]


def test_a_silent_dealer_is_relieved_by_the_house(serve):
    join = serve("A T K 9", clock=0.1)
    dee, ann = join("Dee", role="dealer").sync(), join("Ann")
    ann.act("bet", cents=1000)
    while b"round-over" not in dee.raw:
        dee.until("update")
    assert b"house-deals" in dee.raw


def test_nc_plays_and_gets_its_seat_back_with_a_phrase(serve):
    join = serve("T T K 9")
    first = join()
    first.type(b"\xff\xfd\x03" + first.code.encode(), until="Your name?")
    phrase = re.search(r"seat back:\s+(\S+)", first.type(b"Ann", until="Your bet"))[1]
    first.type(b"25", until="(20) against")
    first.close()
    again = join()
    again.type(again.code.encode(), until="Your name?")
    again.type(b"ann", until="phrase")
    again.type(b"a guess", until="belongs to someone")
    again.type(b"ann", until="phrase")
    again.type(phrase.replace("-", " ").encode(), until="(20) against")
    assert "Stand is best" in again.type(b"hint", until="> ")
    assert "You win $25." in again.type(b"s", until="Your bet")
    assert "Bankroll $1,575." in again.type(b"quit", until="Goodbye")


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        pytest.param(b"{" + b"x" * 100_000, "line-too-long", id="long"),
        (b'{"type":"ping","a":[[[[[[[[[1]]]]]]]]]}\n', "too-deep"),
        pytest.param(b'{"type":"ping"}\n' * 2000, "too-fast", id="flood"),
        (b'{"type":"act"}\n', "bad-message"),
        (b"\xff\xfe\n", "bad-message"),
        (b'{"type":"hello","protocol":2}\n', "protocol-mismatch"),
    ],
)
def test_past_a_limit_a_peer_is_told_why_and_others_play_on(serve, sent, code):
    join = serve()
    ann, rude = join("Ann").sync(), join("Rude", role="watcher").sync()
    rude.socket.sendall(sent)
    assert rude.until("goodbye")["code"] == code
    assert rude.lines.read() == b""
    assert ann.act("bet", cents=100) == "done"


def test_a_peer_that_never_says_hello_is_dropped(serve):
    assert serve(hello_seconds=0.05)().until("goodbye")["code"] == "too-slow"


@pytest.mark.parametrize("limit", ["connections", "per_address"])
def test_strangers_cannot_keep_a_friend_out(serve, limit):
    join = serve(**{limit: 2}, wrong_code_seconds=600)
    guesser, idler = join("Guess", code="wrong"), join()
    assert (join("Ann").until("welcome")["name"], join("Bo").until("welcome")["name"]) == (
        "Ann",
        "Bo",
    )
    assert [peer.until("goodbye")["code"] for peer in (guesser, idler, join())] == ["too-many"] * 3


def test_a_slow_reader_is_dropped(serve, caplog):
    caplog.set_level("INFO")
    many = {"messages_a_second": 1e6, "chats_a_second": 1e6, "chat_burst": 10**6}
    join = serve(unsent_bytes=10_000, **many)
    ann = join("Ann").sync()
    join("Slow", role="watcher").sync()
    for _ in range(50_000):
        ann.send("say", text="😀" * 200)
        ann.until("update")
        ann.raw = b""
        if "waiting to be read" in caplog.text:
            break
    assert caplog.text.count("waiting to be read") == 1
    assert ann.act("bet", cents=100) == "done"


def mangled(lines, count):
    chance = random.Random(8)
    pieces = [
        b"",
        b"null",
        b"-1",
        b"9" * 30,
        b"[",
        b'"',
        b"\\",
        b"\\ud800",
        b"\xff",
        b"1e999",
        b"true",
        b"\\u001b",
    ]
    for _ in range(count):
        line = chance.choice(lines)
        start = chance.randrange(len(line))
        yield line[:start] + chance.choice(pieces) + line[start + chance.randint(0, 4) :]


def test_the_decoders_survive_fuzzing(serve):
    ann = serve()("Ann")
    ann.act("bet", cents=100)
    hello = protocol.Hello(1, "code", "Ann", "t" * 16, table=1)
    acts = [
        protocol.Act(1, Command("bet", 100, side_bets=(("pairs", 100),))),
        protocol.Say("hi"),
        hello,
    ]
    for read, lines in (
        (protocol.read_client, list(map(protocol.encode, acts))),
        (protocol.read_server, ann.raw.splitlines()),
    ):
        read_well = []
        for line in mangled(lines, 10_000):
            with contextlib.suppress(Refusal):
                read_well.append(protocol.encode(read(line)))
        assert 100 < len(read_well) < 9000
    assert not any(b"\\u001b" in message for message in read_well)


def test_a_loss_at_another_table_is_not_undone_by_coming_back(serve):
    join = serve("T T 7 9")
    xi, yan = join("Xi").sync(), join("Yan").sync()
    assert (xi.act("sit-out"), yan.act("bet", cents=100)) == ("done", "done")
    xi = join("Xi", table=2)
    xi.act("bet", cents=100_000)
    while xi.update["view"]["phase"] != "bet":
        xi.act("hit")
    rack = xi.update["view"]["seats"][0]["rack"]
    xi = join("Xi", table=1).sync()
    yan.act("stand")
    assert {seat["name"]: seat.get("rack") for seat in xi.sync().update["view"]["seats"]}[
        "Xi"
    ] == rack


@pytest.mark.parametrize("wish", [{"friend": "Typo"}, {"role": "dealer"}])
def test_a_refused_rejoin_changes_nothing(serve, wish):
    join = serve()
    join("Dee", role="dealer").sync()
    bo = join("Bo").sync()
    assert join("Bo", **wish).until("goodbye")["code"] in ("no-friend", "dealer-taken")
    assert bo.act("bet", cents=100) == "done"


class Doomed(Database):
    def commit(self):
        if self.one("SELECT count(*) FROM sqlite_master") and self.one(
            "SELECT sum(felt_cents) + (SELECT count(*) FROM rounds) FROM players"
        ):
            raise Failure("The disk is full.")
        super().commit()


def test_nothing_is_sent_before_it_is_committed(db):

    house, journal = House(Party(load_rules(), ())), ServerJournal(Doomed(db))
    with pytest.raises(Failure), serving(Door("127.0.0.1", 0), house, journal) as listening:
        ann = Peer(listening, "Ann").sync()
        ann.send("act", step=ann.update["step"], command={"action": "bet", "cents": 100})
        with contextlib.closing(ann), contextlib.suppress(ConnectionError):
            for line in ann.lines:
                ann.raw += line
    assert b"staked" not in ann.raw


def test_a_move_that_is_half_saved_stops_the_server_and_leaves_no_trace(db):
    class Faulty(ServerJournal):
        def _save_racks(self, record, events):
            if record.game.is_open:
                raise OverflowError

    door, house = Door("127.0.0.1", 0), House(Party(load_rules(), ()))
    with (
        pytest.raises(Failure),
        contextlib.closing(Database(db)) as database,
        serving(door, house, Faulty(database)) as listening,
        contextlib.closing(Peer(listening, "Bo").sync()),
        contextlib.closing(Peer(listening, "Ann").sync()) as ann,
        contextlib.suppress(ConnectionError),
    ):
        ann.send("act", step=ann.update["step"], command={"action": "bet", "cents": 100})
        for line in ann.lines:
            ann.raw += line
    assert b"staked" not in ann.raw
    with contextlib.closing(Database(db)) as database:
        saved = saved_table.load(database.one("SELECT record FROM tables"))
    assert (saved.game.people, saved.game.is_open) == (("Bo", "Ann"), False)


def test_a_save_that_fails_at_closing_is_reported(db):
    class FillingUp(Database):
        def commit(self):
            if '"has_ended":true' in str(self.all("SELECT value FROM settings")):
                raise Failure("The disk is full.")
            super().commit()

    door, house = Door("127.0.0.1", 0), House(Party(load_rules(), ()))
    with (
        pytest.raises(Failure, match="The disk is full"),
        contextlib.closing(FillingUp(db)) as database,
        serving(door, house, ServerJournal(database)),
    ):
        pass


def test_one_guests_review_holds_up_no_table(serve, monkeypatch):
    started, others_have_played = threading.Event(), threading.Event()

    def slow_review(*given):
        started.set()
        return [Line("reviewed" if others_have_played.wait(PATIENCE / 10) else "reviewed too soon")]

    monkeypatch.setattr("twenty_one.app.player_records.Records.review", slow_review)
    join = serve()
    guest, ann = join(), join("Ann").sync()
    guest.type(guest.code.encode() + b"\nCat", until="Your bet")
    guest.socket.sendall(b"review\n")
    assert started.wait(PATIENCE)
    assert ann.act("bet", cents=100) == "done"
    others_have_played.set()
    assert "too soon" not in guest.type(b"chips", until="You have $")


def test_a_client_passes_over_types_that_it_does_not_know(serve):
    update = serve()("Ann").sync().update
    update["events"] = [{"type": "fireworks"}, {"type": "said", "player": "Bo", "text": "hi"}]
    (said,) = protocol.read_server(json.dumps(update).encode()).events
    assert (said.text, protocol.read_server(b'{"type":"fireworks"}')) == ("hi", None)
