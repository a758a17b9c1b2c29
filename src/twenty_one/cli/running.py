"""Seeing a run through on the face that the options choose."""

import contextlib
from typing import Any

import msgspec
from msgspec.structs import asdict

from twenty_one.app.default_seating import usual_name
from twenty_one.app.run.sharing import share
from twenty_one.cli.output import lettering, show, use_utf8
from twenty_one.cli.playing import is_full_screen, line_face, session_for
from twenty_one.faces.lines.console import is_terminal, wants_colour, write
from twenty_one.faces.lines.lines import typed_lines
from twenty_one.faces.lines.run import RunInWords, play_by_lines
from twenty_one.faces.lines.run_json import RunAsJson
from twenty_one.storage.finished_runs import finished_runs
from twenty_one.tables.run.state import Run
from twenty_one.tables.run.table import RunWish


def play_a_run(given: dict[str, Any], name: str | None, wish: RunWish) -> None:
    with contextlib.closing(session_for(given)) as session:
        if is_full_screen(given):
            from twenty_one.app.menus.home import run_then_home
            from twenty_one.cli.full_screen import play_on_screen

            opening = run_then_home(session, name, wish)
            play_on_screen(session, opening, lambda sitting: line_face(given, sitting), given)
            return
        play = session.start_run(name or usual_name(session.journal, session.for_person), wish)
        face: RunAsJson | RunInWords
        if given["as_json"]:
            use_utf8()
            face = RunAsJson(play, write)
        else:
            style = lettering(given["words"], given["ascii_only"])
            face = RunInWords(play, write, style, wants_colour(), is_terminal())
        try:
            face.greet()
            play_by_lines(play, face, typed_lines())
        except KeyboardInterrupt:
            with contextlib.suppress(OSError):
                face.farewell()
            raise
        face.farewell()


def show_collection(given: dict[str, Any], name: str | None) -> None:
    from twenty_one.app.reports import collection
    from twenty_one.app.reports.parts import GAP

    with contextlib.closing(session_for(given)) as session:
        bests = session.journal.bests(name or usual_name(session.journal, True), Run.kind)
    report = [*collection.charm_lists(bests), GAP, *collection.tricks_and_marks()]
    report += collection.bosses_and_rules()
    show([*report, *collection.decks_and_stakes(bests), GAP, *collection.run_bests(bests)])


def show_past_runs(given: dict[str, Any], name: str | None) -> None:
    from twenty_one.app.reports.collection import past_runs

    with contextlib.closing(session_for(given)) as session:
        player = session.journal.player_id(
            name or usual_name(session.journal, not given["as_json"])
        )
        runs = finished_runs(session.database, player)
    if not given["as_json"]:
        show(past_runs(runs))
        return
    use_utf8()
    listed = [
        asdict(one) | {"day": day, "won": one.won, "share": share(one, symbols=True)}
        for day, one in runs
    ]
    write(msgspec.json.encode({"runs": listed}).decode() + "\n")
