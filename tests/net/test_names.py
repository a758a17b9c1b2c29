"""A name stays its owner's, and its token goes to no other server."""

import contextlib
import ssl

import pytest

from tests.helpers import run
from tests.net.test_processes import Host
from tests.net.test_server import Peer
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.engine.shuffle import digest
from twenty_one.net import connect
from twenty_one.net.protocol import Challenge
from twenty_one.net.server.guest import House
from twenty_one.net.server.listening import Door, serving
from twenty_one.net.server.transports.connection import Connection
from twenty_one.net.tls import token_hint
from twenty_one.storage.database import Database
from twenty_one.storage.notes import Notes
from twenty_one.tables.journal import Party


def joins(server, where="127.0.0.1", **options):
    done = run(
        "join", f"{where}:{server.port}", "--code", server.code, "--player", "Ann", **options
    )
    return done.stdout


def tokens(db):
    return {path.read_text() for path in (db.parent / "tokens").iterdir()}


def test_a_name_outlasts_a_new_code_address_and_port_all_at_once(db):
    with Host() as first, Host("--no-save") as other:
        joins(first), joins(other)
        kept = tokens(db)
        first.kill()
        with Host("--new-code") as second:
            assert "Your bet" in joins(second, "localhost")
        assert "Your bet" in joins(other)
    assert (len(kept), tokens(db)) == (2, kept)


def test_a_host_can_join_their_own_server_later():
    run("host", "--port", 0, "--player", "Ann")
    with Host("--new-code") as server:
        assert "Your bet" in joins(server)


def test_a_token_saved_by_release_1_0_still_works_under_a_code_that_is_gone(db):
    with Host() as server:
        with contextlib.closing(Peer(server, "Ann", token="ab" * 16)) as released_client:
            released_client.until("welcome")
        (db.parent / "tokens").mkdir()
        (db.parent / "tokens" / digest("hosted here/ann")[:32]).write_text("ab" * 16)
        assert "Your bet" in joins(server)


def test_a_dishonest_host_who_passes_on_anothers_challenge_gets_no_token(db, monkeypatch):
    with Host() as real:
        joins(real)
    (token,), heard = tokens(db), []
    with contextlib.closing(Database(db)) as database:
        pem = Notes(database).text("certificate")
    hint = token_hint(
        ssl.PEM_cert_to_DER_cert(pem[: pem.index("-----BEGIN PRIVATE")]), digest(token)
    )

    def pass_it_on(connection, hello):
        heard.append(hello.token)
        connection.deliver(Challenge(hint))

    monkeypatch.setattr(Connection, "_let_in", pass_it_on)
    with (
        connect.journal_at(None) as journal,
        serving(Door("127.0.0.1", 0), House(Party(load_rules(), ())), journal) as false,
    ):
        run("join", f"127.0.0.1:{false.port}", "--code", false.code, "--player", "Ann", status=1)
    assert (len(heard), token in heard, tokens(db)) == (1, False, {token})


def test_a_token_that_cannot_be_saved_draws_a_warning(db):
    with Host() as server:
        (db.parent / "tokens").touch()
        assert "Cannot save the token" in joins(server)


@pytest.mark.parametrize(
    ("typed", "known_as"),
    [("Bo  Peep", "Bo Peep"), ("\u200eAnn\u200b", "Ann"), ("you", None), (" Dealer", None)],
)
def test_a_name_is_tidied_at_the_door(typed, known_as):
    house = House(Party(load_rules(), ()))
    with (
        connect.journal_at(None) as journal,
        serving(Door("127.0.0.1", 0), house, journal) as server,
        contextlib.closing(Peer(server, typed, token="t" * 16)) as peer,
    ):
        assert peer.until("welcome", "goodbye").get("name") == known_as
