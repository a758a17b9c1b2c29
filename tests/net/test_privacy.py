"""What a listener, someone in the middle and a plain client can and cannot do. All on loopback."""

import contextlib
import socket
import ssl
import threading
import urllib.error
import urllib.request

import pytest
import trustme

from tests.helpers import PATIENCE, run
from tests.net.test_processes import Host
from tests.net.test_server import Peer
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.net.connect import journal_at
from twenty_one.net.server.guest import House
from twenty_one.net.server.listening import Door, serving
from twenty_one.tables.host_commands import Order
from twenty_one.tables.journal import Party

GREETING, START = b"TwentyOne\n", b'{"type":"start-tls"}\n'


@contextlib.contextmanager
def pretending(behave):
    """A port whose one caller is handed to `behave`, with a list for what it hears."""
    heard = []

    def serve():
        with contextlib.suppress(OSError), listener.accept()[0] as caller:
            behave(caller, heard)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE)
        (thread := threading.Thread(target=serve, daemon=True)).start()
        yield listener.getsockname()[1], heard
        thread.join(PATIENCE)


def copy(source, sink, heard):
    with contextlib.suppress(OSError):
        while data := source.recv(65536):
            heard.append(data)
            sink.sendall(data)


def false_tls(caller):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("false").configure_cert(context)
    caller.recv(100)
    caller.sendall(GREETING + START)
    secured = context.wrap_socket(caller, server_side=True)
    secured.sendall(START)
    return secured, secured.makefile("rb")


def join(port, code, **how):
    return run("join", f"127.0.0.1:{port}", "--code", code, "--player", "Annabel", **how)


def test_a_listener_learns_nothing(db):
    def record(caller, heard):
        with socket.create_connection(("127.0.0.1", server.port)) as onward:
            threading.Thread(target=copy, args=(onward, caller, heard), daemon=True).start()
            copy(caller, onward, heard)

    with Host() as server, pretending(record) as (port, heard):
        assert "my secret" in join(port, server.code, typed="say my secret\n10\nstand\n").stdout
    (token,), everything = (
        [path.read_text() for path in (db.parent / "tokens").iterdir()],
        b"".join(heard),
    )
    assert len(everything) > 3000
    assert [
        s for s in (server.code, token, "Annabel", "my secret", "dealt") if s.encode() in everything
    ] == []


def test_someone_in_the_middle_is_refused_and_hears_no_code_or_name():
    def relay(caller, heard):
        secured, from_guest = false_tls(caller)
        onward = socket.create_connection(("127.0.0.1", server.port))
        onward.sendall(START)
        with onward.makefile("rb") as plain:
            plain.readline(), plain.readline()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        with (
            secured,
            from_guest,
            context.wrap_socket(onward) as host,
            host.makefile("rb") as from_host,
        ):
            from_host.readline()
            for line in from_guest:
                heard.append(line)
                host.sendall(line)
                secured.sendall(from_host.readline())

    with Host() as server, pretending(relay) as (port, heard):
        assert "not the table's code" in join(port, server.code, status=1).stderr
    assert [b'"scram"' in line for line in heard] == [True, True]


def test_a_server_that_only_claims_to_know_the_code_is_refused():
    def bluff(caller, heard):
        secured, lines = false_tls(caller)
        with secured, lines:
            nonce = lines.readline().split(b"r=")[1].split(b'"')[0]
            secured.sendall(b'{"type":"scram","data":"r=%sab,s=%s,i=4096"}\n' % (nonce, b"A" * 24))
            lines.readline()
            secured.sendall(b'{"type":"scram","data":"v=%s="}\n' % (b"A" * 43))
            heard += list(lines)

    with pretending(bluff) as (port, heard):
        assert "does not know the code" in join(port, "acorn-bell", status=1).stderr
    assert heard == []


def test_a_client_never_falls_back_to_plain_text():
    def refuse(caller, heard):
        caller.sendall(
            GREETING + b'{"type":"goodbye","code":"bad-message","message":"Say hello."}\n'
        )
        heard += iter(lambda: caller.recv(1000), b"")

    with pretending(refuse) as (port, heard):
        assert "will not encrypt" in join(port, "acorn-bell", status=1).stderr
    assert b"".join(heard) == START


@pytest.fixture
def from_afar(monkeypatch):
    """A server that takes every caller for one on another machine."""
    monkeypatch.setattr(
        "twenty_one.net.server.transports.connection.is_loopback", lambda address: False
    )
    with contextlib.ExitStack() as stack:

        def start(**door):
            house, journal = House(Party(load_rules(), ())), stack.enter_context(journal_at(None))
            return stack.enter_context(serving(Door("127.0.0.1", 0, **door), house, journal))

        yield start


def answer(server, name="Bo", **hello):
    with contextlib.closing(Peer(server, name, **hello)) as peer:
        return peer.until("welcome", "goodbye").get("code", "welcome")


def test_plain_clients_from_other_machines_need_the_hosts_leave(from_afar):
    server = from_afar()
    assert answer(server, code=server.plain_code) == "not-encrypted"
    with socket.create_connection(("127.0.0.1", server.port)) as nc, nc.makefile("rb") as lines:
        nc.sendall(b"hello\n")
        assert list(lines)[1].startswith(b"This connection is not encrypted.")
    assert "Your bet" in join(server.port, server.code).stdout


def test_they_have_their_own_code_and_can_never_take_a_terminals_name(from_afar, db):
    server = from_afar(allows_plain=True, web=True)
    assert server.invitation.url.endswith(f"#{server.plain_code}")
    assert (answer(server), answer(server, code=server.invitation.url)) == ("wrong-code", "welcome")
    assert "not the table's code" in join(server.port, server.plain_code, status=1).stderr
    join(server.port, server.code)
    (token,) = [path.read_text() for path in (db.parent / "tokens").iterdir()]
    assert answer(server, "Annabel", code=server.plain_code, token=token) == "name-taken"


def test_a_new_code_replaces_the_plain_one_too_but_for_those_who_are_here(from_afar):
    server = from_afar(allows_plain=True)
    assert answer(server, code=server.plain_code) == "welcome"
    server.manage(Order("new-code"))
    assert [answer(server, name, code=server.plain_code) for name in ("Bo", "Cy")] == [
        "welcome",
        "wrong-code",
    ]


def test_nothing_unencrypted_is_served_to_a_public_address(from_afar, monkeypatch):
    monkeypatch.setattr(
        "twenty_one.net.server.transports.connection.is_public", lambda address: True
    )
    server = from_afar(allows_plain=True, web=True)
    assert answer(server, code=server.plain_code) == "not-encrypted"
    with pytest.raises(urllib.error.HTTPError, match="403") as refused:
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(server.invitation.url)
    refused.value.close()
