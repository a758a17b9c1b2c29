"""The installed command in a real pseudo-terminal."""

import os
import re
import sys

import pyte
import pytest

from tests.helpers import COMMAND, PATIENCE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, *args, **env):
        import pexpect

        env = (
            os.environ
            | {"TERM": "xterm-256color", "LOGNAME": "ann", "PYTHONIOENCODING": "utf-8"}
            | env
        )
        self.process = pexpect.spawn(COMMAND, list(args), env=env, dimensions=(24, 80))
        self.screen, self.output = pyte.Screen(80, 24), b""
        self._stream = pyte.ByteStream(self.screen)

    def until(self, text):
        while text not in "\n".join(self.screen.display):
            data = self.process.read_nonblocking(65536, PATIENCE)
            self.output += data
            self._stream.feed(data)

    def finish(self, keys):
        self.process.send(keys)
        self.output += self.process.read()
        self.process.close()
        return self.process.exitstatus


def test_enter_enter_and_you_are_betting_and_next_time_at_once():
    first = Terminal("--speed", "off", "--seed", "demo")
    for wanted, keys in (("What is your name?", "\r"), ("> classic", "\r"), ("Bet [$10]", "25\r")):
        first.until(wanted)
        first.process.send(keys)
    first.until("s Stand")
    assert first.finish("q") == 0
    _, _, after = first.output.partition(b"\x1b[?1049l")
    assert b"ann played 0 rounds" in after
    assert b"\x1b[?25h" in after

    again = Terminal()
    again.until("s Stand")
    assert again.finish("\x03") == 130
    assert b"$25 is on the felt" in again.output


COLOUR = re.compile(rb"\x1b\[(?:\d+;)*(?:3[0-8]|4[0-8])[;m]")


@pytest.mark.parametrize("face", [("--plain",), ("--speed", "off")])
@pytest.mark.parametrize("plainest", [False, True])
def test_colour_and_symbols_are_used_only_where_wanted(face, plainest):
    env = {"NO_COLOR": "1", "PYTHONIOENCODING": "ascii"} if plainest else {}
    terminal = Terminal(*face, "--player", "Ann", "--cards", "Th 9s 7d 9c", **env)
    terminal.until("$1,550")
    terminal.process.send("10\r")
    terminal.until("(s)tand" if "--plain" in face else "s Stand")
    assert terminal.finish("q\r") == 0
    assert bool(COLOUR.search(terminal.output)) != plainest
    assert terminal.output.isascii() == plainest
    assert b"\\u" not in terminal.output


def test_a_drill_takes_single_keys():
    drill = Terminal("drill", "--no-save", "--questions", "1")
    drill.until("against")
    drill.process.waitnoecho(PATIENCE)
    assert drill.finish("s") == 0
    assert b"of 1 right" in drill.output
