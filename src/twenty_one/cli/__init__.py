"""The `21` command: a module for each subcommand, imported only when it runs."""

import atexit
import contextlib
import errno
import gc
import importlib
import inspect
import io
import os
import sys

import click

from twenty_one import __version__
from twenty_one.cli import signals
from twenty_one.cli.commands import COMMANDS, GROUPS
from twenty_one.cli.commands.play import play
from twenty_one.cli.options import command_name
from twenty_one.cli.progress_bars import with_a_bar
from twenty_one.errors import Failure, Refusal
from twenty_one.progress import watching
from twenty_one.text import printable, quoted, suggestion

_PLAYING_OPTIONS = {
    "Options for who plays, and where": ("people", "bots", "table", "changes"),
    "Options for how it looks": ("theme", "speed", "ascii_only", "plain", "words", "brief"),
    "Options for the coach": ("coach", "coach_sees", "tags", "indices", "quiz", "by_plan"),
    "Options for saving, and for scripts": ("db", "no_save", "seed", "cards", "as_json"),
}


class _TwentyOne(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = getattr(
                importlib.import_module(f"{__name__}.commands.{cmd_name}"), cmd_name
            )
            if not (own := inspect.cleandoc(command.help or "")).startswith(COMMANDS[cmd_name]):
                command.help = f"{COMMANDS[cmd_name]}\n\n{own}"
            return command
        if ctx.resilient_parsing:
            return None
        hint = suggestion(cmd_name, COMMANDS) or " `21 --help` lists them."
        raise Refusal("unknown-command", f"There is no command {quoted(cmd_name)}.{hint}")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        plays = not args or (
            args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")
        )
        return super().parse_args(
            ctx, ["play", *args] if plays and not ctx.resilient_parsing else args
        )

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, lines in GROUPS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{name:<12}", line) for name, line in lines.items()])
        rows = {param.name: param.get_help_record(ctx) for param in play.params}
        for title, names in _PLAYING_OPTIONS.items():
            with formatter.section(title):
                formatter.write_dl([row for name in names if (row := rows[name])])
        click.Command.format_options(self, ctx, formatter)

    def invoke(self, ctx: click.Context) -> None:
        # Caught here, since Click would answer them with noise and exit status 1.
        try:
            with watching(with_a_bar):
                super().invoke(ctx)
            sys.stdout.flush()
        except KeyboardInterrupt as interrupt:
            ctx.exit(signals.exit_status(interrupt))
        except OSError as error:
            is_windows_word = sys.platform == "win32" and error.errno == errno.EINVAL
            if not (isinstance(error, BrokenPipeError) or (is_windows_word and not error.filename)):
                raise
            _silence_output()


@click.group(cls=_TwentyOne, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="TwentyOne %(version)s")
def twenty_one() -> None:
    """Blackjack, for play money. With no command, sit down and play."""


def main() -> None:
    _collect_garbage_late()
    # The matrices are small, so NumPy's threads would only cost their start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.stdout = sys.stdout or io.StringIO()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with signals.raising():
            # The arguments are handed over, since on Windows Click would expand * and ~ in them.
            status = twenty_one.main(sys.argv[1:], command_name(), standalone_mode=False)
        sys.exit(status)
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else command_name()
        _leave(2, f"{error.format_message()}\nSee `{path} --help`.")
    except Refusal as refusal:
        _leave(2, refusal.message)
    except Failure as failure:
        _leave(1, str(failure))
    except (click.Abort, KeyboardInterrupt) as interrupt:
        sys.exit(signals.exit_status(interrupt.__cause__ or interrupt))
    except OSError as error:
        _silence_output()
        _leave(1, f"{error.filename or 'Cannot write the output'}: {error.strerror or error}.")


def _collect_garbage_late() -> None:
    """The first collection waits, or each would go over the modules as they are imported."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    gc.callbacks.append(lambda phase, info: gc.set_threshold(*usual))
    # Python's last would take an eighth of a short run, to free what exit frees anyway.
    atexit.register(gc.freeze)


def _leave(status: int, reason: str) -> None:
    with contextlib.suppress(OSError):
        click.echo("\n".join(map(printable, f"21: {reason}".splitlines())), err=True)
    sys.exit(status)


def _silence_output() -> None:
    """Python flushes at exit, and would complain again of an output that has failed."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
