import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.helpers import COMMAND, PATIENCE, ROOT, Program, report, run
from twenty_one import __version__
from twenty_one.app.wording.line import Line
from twenty_one.cli.commands import COMMANDS
from twenty_one.training.count_drills import CountDrill


def test_help_and_version():
    assert __version__ in run("--version").stdout
    listed = subprocess.run(
        [sys.executable, "-m", "twenty_one", "--help"], capture_output=True, text=True
    )
    assert all(f"\n  {name} " in listed.stdout for name in (*COMMANDS, "--table"))


@pytest.mark.parametrize(
    ("args", "told"),
    [
        (["stast"], "Did you mean stats?"),
        (["--tabel", "vegas"], "--table"),
        (["--table", "vegs"], "Did you mean vegas?"),
        (["--table", "none.toml"], "none.toml: cannot be read"),
        (["--rule", "decks"], "KEY=VALUE"),
        (["--cards", "As " * 5], "holds only 4 of As"),
        (["--cards", "A " * 17], "holds only 16 of A"),
        (["--player", "Ann", "--bots", "7"], "7 seats"),
        (["deal", "--bots", "0"], "at least one player"),
        (["stats", "--period", "soon"], "not a period"),
        (["odds", "T T 5", "6"], "bust"),
        (["sim", "--table", "vegas", "--bet", "1"], "takes bets $5 to $2,000"),
        (["join", "a:b:c:x", "--code", "x"], "HOST:PORT"),
    ],
)
def test_a_wrong_call_says_why_and_touches_nothing(args, told, db):
    done = run(*args, status=2)
    assert told in done.stderr
    assert (done.stdout, len(done.stderr.splitlines()) <= 2, db.exists()) == ("", True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_ends_with_the_summary():
    with Program("--no-save") as game:
        game.until("prompt")
        game.process.send_signal(signal.SIGINT)
        # Python sees a signal that comes just as a read begins only when that read returns.
        with contextlib.suppress(BrokenPipeError):
            os.write(game.process.stdin.fileno(), b" ")
        game.until("summary")
        assert (game.process.wait(PATIENCE), game.process.stderr.read()) == (130, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="needs an argument that is not text")
def test_odd_arguments_do_no_harm(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("--db", "~nobody-at-all/21.db", typed="10\nstand")
    assert report("history", "--db", "~nobody-at-all/21.db", "--table", "\udcff") == {"rounds": []}


def test_a_closed_pipe_ends_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    game = subprocess.Popen([COMMAND, "--no-save"], **pipes)
    game.stdout.close()
    game.stdout = None
    assert (game.communicate(b"10\nstand\n" * 50, PATIENCE)[1], game.returncode) == (b"", 0)


def test_plain_play_loads_no_heavy_library():
    loaded = run("--plain", typed="10\nstand", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    modules = {line.split("|")[-1].strip() for line in loaded.splitlines()}
    assert "sqlite3" in modules
    assert not modules & {"textual", "rich", "numpy", "numba", "asyncio"}


def test_tables_are_compared_explained_and_printed(tmp_path):
    assert max(map(len, (compared := run("tables").stdout).splitlines())) <= 80
    assert "-0.19%" in compared
    assert "same colour 12:1" in " ".join(run("tables", "european").stdout.split())
    (tmp_path / "mine.toml").write_text(run("tables", "downtown", "--toml").stdout)
    assert (
        report("tables", tmp_path / "mine.toml")["rules"] == report("tables", "downtown")["rules"]
    )


def test_a_wheel_plays_outside_the_checkout(tmp_path):
    from hatchling.builders.wheel import WheelBuilder

    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    shutil.unpack_archive(wheel, tmp_path, "zip")
    script = "import twenty_one.cli as cli; print(cli.__file__); cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", script], input="10", capture_output=True, text=True, cwd=tmp_path
    )
    assert (str(tmp_path) in done.stdout, "Round 1" in done.stdout) == (True, True)
    page = [f"faces/web/static/{path.name}" for path in ROOT.glob("src/*/faces/web/static/*")]
    shipped = ("py.typed", "faces/terminal/style.tcss", "faces/terminal/dialogs.tcss", *page)
    assert [name for name in shipped if not (tmp_path / "twenty_one" / name).exists()] == []


def test_the_documented_script_plays_a_round(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(COMMAND).parent), prepend=os.pathsep)
    script = re.search(r"```python\n(.*?)```", (ROOT / "docs/json.md").read_text("utf-8"), re.S)[1]
    assert b"net_cents" in subprocess.check_output([sys.executable, "-c", script], timeout=PATIENCE)


def test_the_command_has_a_name_that_powershell_can_run():
    other = shutil.which("twenty-one", path=Path(COMMAND).parent)
    assert __version__ in subprocess.check_output([other, "--version"], text=True)


def test_on_windows_arguments_are_not_expanded_and_the_join_line_runs(monkeypatch, capsys):
    import click.core

    from twenty_one import cli

    monkeypatch.setattr(click.core, "os", SimpleNamespace(name="nt", environ={}))
    monkeypatch.setattr(sys, "argv", ["21", "drill", "count", "--seed", "~"])
    monkeypatch.setattr(CountDrill, "__init__", lambda *given: sys.exit(print(given[4])))
    with pytest.raises(SystemExit):
        cli.main()
    assert capsys.readouterr().out == "~\n"
    monkeypatch.setattr(sys, "platform", "win32")
    assert cli.command_name() == "twenty-one"


def test_reports_are_written_by_rich_which_knows_the_old_windows_console(monkeypatch):
    from rich.console import Console

    from twenty_one.cli.output import show

    written = []
    monkeypatch.setattr(Console, "_write_buffer", lambda self: written.extend(self._buffer))
    show([Line("a report   ")])
    assert "".join(segment.text for segment in written) == "a report\n"


def test_a_drills_json_is_utf_8_whatever_the_terminal():
    typed, latin = "é\n", {"PYTHONIOENCODING": "latin-1"}
    assert "é" in run("drill", "--json", "--no-save", typed=typed, env=latin).stdout


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_looks_for_a_python_that_is_new_enough(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tools := tmp_path / "bin").mkdir()
    (tools / "python3").write_text("#!/bin/sh\nexit 1\n")
    (tools / "python3").chmod(0o755)

    def make(*args):
        command, env = [shutil.which("make"), *args], {"PATH": str(tools)}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert "needs Python 3.11 or later" in make("play").stderr
    assert not (tmp_path / ".venv").exists()
    (tools / "python3.12").symlink_to(sys.executable)
    assert "python3.12 -m venv --clear" in make("-n", "play").stdout


def test_garbage_does_not_pile_up_once_a_command_has_started():
    script = (
        "import contextlib, gc; from twenty_one.cli import main\n"
        "with contextlib.suppress(SystemExit): main()\n"
        "for _ in range(325_000): cycle = []; cycle.append(cycle)\n"
        "print(gc.collect())"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, "--version"])
    assert int(printed.split()[-1]) < 20_000
