import pytest

from tests.net.test_server import serve  # noqa: F401
from twenty_one.net.server.transports.telnet import Telnet


@pytest.mark.parametrize(
    ("sent", "lines", "reply"),
    [
        (b"a\r\0b\r\nc\n\r\0", b"a\nb\nc\n\n", b""),
        (b"19\xff\xf70\r\n", b"10\n", b""),
        (b"19\x080\r\n19\x7f0\r\n", b"10\n10\n", b""),
        ("Zoë".encode() + b"\x7fe\n", b"Zoe\n", b""),
        (b"500\xff\xf810\n", b"10\n", b""),
        (b"500\xff\xf4\xff\xfd\x0610\n", b"10\n", b"\xff\xfb\x06"),
        (b"1\xff\xfa\x1f\x00\x0a\xff\xff\x0d\xff\xf00\n", b"10\n", b""),
        (b"1\xff\xfd\x0a\xff\xfb\x0d\xff\xfe\x010\n", b"10\n", b"\xff\xfc\x0a\xff\xfe\x0d"),
        (b"\xff\xff\n", b"\xff\n", b""),
    ],
)
def test_the_stream_means_the_same_however_it_is_cut(sent, lines, reply):
    assert Telnet(100).feed(sent) == (lines, reply)
    telnet = Telnet(100)
    pieces = [telnet.feed(bytes([byte])) for byte in sent]
    assert [b"".join(part) for part in zip(*pieces, strict=True)] == [lines, reply]


def test_a_guest_corrects_their_typing_and_plays_on_after_ctrl_c(serve):  # noqa: F811
    guest = serve("T T K 9")()
    guest.socket.sendall(guest.code.encode() + b"x\x7f\r\0Ann\r\0")
    guest.type(b"look", until="cards dealt")
    shown = guest.type(b"5\xff\xf4\xff\xfd\x0619\xff\xf70", until="against")
    assert "\xff\xfb\x06" in shown
    assert "You bet $10:" in shown


def test_a_line_that_never_ends_is_refused(serve):  # noqa: F811
    guest = serve()()
    guest.socket.sendall(b"x" * 10_000)
    assert b"4,096 bytes" in guest.lines.read()
