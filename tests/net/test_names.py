"""A name stays its owner's, and its token goes to no other server."""

import contextlib
import json
import socket
import threading

from tests.helpers import PATIENCE, run
from tests.net.test_processes import Host
from tests.net.test_server import Peer
from twenty_one.engine.shuffle import digest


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


def test_an_impostor_at_the_same_address_with_the_same_code_gets_no_token(db):
    with Host() as server:
        joins(server)
    (token,), heard = tokens(db), []

    def pretend(listener):
        with listener.accept()[0] as peer, peer.makefile("rb") as lines:
            peer.sendall(b"TwentyOne\n")
            for line in lines:
                heard.append(line.decode())
                peer.sendall(b'{"type":"challenge","nonce":"%s"}\n' % (b"0" * 32))

    with socket.create_server(("127.0.0.1", server.port)) as listener:
        listener.settimeout(PATIENCE)
        threading.Thread(target=pretend, args=[listener], daemon=True).start()
        joins(server, status=1)
    assert [json.loads(line)["type"] for line in heard] == ["hello", "proof"]
    assert not any(s in "".join(heard) for s in (token, token.encode().hex(), digest(token)))
    assert tokens(db) == {token}
    with Host(port=server.port) as again:
        thief = Peer(again, "Ann", features=["sealed-tokens"])
        with contextlib.closing(thief):
            thief.until("challenge")
            thief.send("proof", sealed=json.loads(heard[1])["sealed"])
            assert thief.until("challenge", "welcome")["type"] == "challenge"


def test_a_token_that_cannot_be_saved_draws_a_warning(db):
    with Host() as server:
        (db.parent / "tokens").touch()
        assert "Cannot save the token" in joins(server)
