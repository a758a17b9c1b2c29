"""The installed command in a real pseudo-terminal."""

import os
import re
import signal
import socket
import sys

import pytest

from tests.helpers import COMMAND, PATIENCE, Program, report
from tests.terminal import LEAVES_THE_SCREEN, Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_enter_enter_and_you_are_betting_and_next_time_at_once():
    first = Terminal("--speed", "off", "--seed", "demo")
    for wanted, keys in (
        ("What is your name?", "\r"),
        ("> The simple game", "\r"),
        ("Bet [$10]", "25\r"),
    ):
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


def test_a_newcomer_is_saved_only_under_the_name_that_they_give():
    first = Terminal("--speed", "off")
    for wanted, keys in (("What is your name?", "\x15Bo\r"), ("> The simple game", "\r")):
        first.until(wanted)
        first.process.send(keys)
    first.until("Bet [$10]")
    assert first.finish("q") == 0
    assert [player["name"] for player in report("players")["players"]] == ["Bo"]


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


SEATED = ("--player", "Ann", "--cards", "Th 9s 7d 9c", "--speed", "off")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_gives_the_terminal_back(ending):
    terminal = Terminal(*SEATED)
    terminal.until("$1,550")
    terminal.process.kill(getattr(signal, ending))
    assert terminal.finish() == 128 + getattr(signal, ending)
    assert b"Ann played 0 rounds" in terminal.output.partition(LEAVES_THE_SCREEN)[2]


def test_ctrl_z_suspends_and_the_game_goes_on():
    terminal = Terminal(*SEATED)
    terminal.until("$1,550")
    terminal.process.send("\x1a")
    terminal.process.expect_exact(LEAVES_THE_SCREEN)
    assert os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1])
    terminal.screen.reset()
    terminal.process.kill(signal.SIGCONT)
    terminal.until("$1,550")
    terminal.process.send("10\r")
    terminal.until("s Stand")
    assert terminal.finish("q") == 0


def test_the_game_is_seen_with_standard_error_in_a_file(tmp_path):
    terminal = Terminal("-c", f'"$0" "$@" 2>{tmp_path}/log', COMMAND, *SEATED, command="sh")
    terminal.until("$1,550")
    assert (terminal.finish("q"), (tmp_path / "log").read_bytes()) == (0, b"")


def test_a_byte_that_is_not_utf_8_is_only_an_unknown_key():
    terminal = Terminal(*SEATED)
    terminal.until("$1,550")
    terminal.process.send(b"\xff\xe910\r")
    terminal.until("s Stand")
    assert terminal.finish("q") == 0


def test_ctrl_q_asks_before_closing_a_table_on_guests():
    host = Terminal("host", "--port", 0, "--no-save", "--player", "Ann")
    host.until("Go on")
    joining = re.search(r"21 (join \S+ --code \S+)", "\n".join(host.screen.display))[1].split()
    host.process.send("\r")
    with Program(*joining, "--player", "Bo") as bo:
        host.until("Bo")
        host.process.send("\x11\x11")
        host.until("Close the table for everyone?")
        assert host.finish("\x1b[B\r") == 0
        bo.until("notice", code="closed")


def test_company_speed_theme_and_the_count_are_there_next_time():
    first = Terminal(
        "--player", "Ann", "--player", "Bo", "--table", "vegas", "--bots", 1, "--theme", "midnight"
    )
    first.until("Mae")
    first.process.send("k")
    first.until("count +0")
    assert first.finish("q") == 0
    again = Terminal()
    for remembered in ("Bo  $1,550", "Mae  $1,550", "count +0", "Leave"):
        again.until(remembered)
    assert (b"48;5;24m" in again.output, b"leaves" in again.output) == (True, False)
    assert again.finish("q") == 0


@pytest.mark.parametrize("options", [(), ("--no-save",)])
def test_a_join_from_home_that_fails_comes_back_with_the_reason(options):
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    terminal = Terminal("--player", "Ann", "--table", "vegas", *options)
    terminal.until("Leave")
    terminal.process.send(
        "m" + "\x1b[B" * 4 + "\r" + "\x1b[B" * 2 + f"\r\r127.0.0.1:{port} some-code\r"
    )
    terminal.until("nothing is listening there")
    terminal.process.send("\x1b[A" * 4 + "\r")
    terminal.until("· vegas")
    assert terminal.finish("q") == 0
