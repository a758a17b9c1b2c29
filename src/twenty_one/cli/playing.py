"""Making a session from the options, and seeing it through on the face that they choose."""

import contextlib
import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from twenty_one.app.jobs import at_once
from twenty_one.app.preferences import Remembered
from twenty_one.app.session import Session
from twenty_one.cli import options
from twenty_one.cli.output import lettering, use_utf8
from twenty_one.cli.report_defaults import standard_changes
from twenty_one.errors import Failure
from twenty_one.faces.lines.console import converse, is_terminal, wants_colour, write
from twenty_one.faces.lines.dialogue import Dialogue, Face
from twenty_one.faces.lines.text import TextFace
from twenty_one.faces.threads import in_a_thread
from twenty_one.storage.paths import data_folder
from twenty_one.tables.journal import Party
from twenty_one.tables.sittings.base import SharedSitting, Sitting
from twenty_one.training.lessons import Lessons

if TYPE_CHECKING:
    from twenty_one.app.menus.requests import Conversation

Start = Callable[[Session], "Conversation[bool] | None"]
"""It starts something, or gives a conversation that will."""


def is_full_screen(given: dict[str, Any]) -> bool:
    by_lines = (
        given["as_json"] or given["plain"] or given["words"] or os.environ.get("TERM") == "dumb"
    )
    return is_terminal() and not by_lines


def session_for(given: dict[str, Any]) -> Session:
    path = options.saved_at(given)
    for_person = is_terminal() and not given["as_json"]
    # A script is not affected by what a person has chosen, and does not affect it.
    remembered = Remembered(data_folder() / "preferences.json" if for_person else None, bool(path))
    chosen = {name: given.get(name) for name in ("speed", "theme", "brief", "quiz")}
    remembered.change(**{name: value for name, value in chosen.items() if value is not None})
    mode = {"mode": given["coach"].replace("off", "quiet")} if given.get("coach") else {}
    return Session(
        path,
        in_a_thread if is_full_screen(given) else at_once,
        remembered,
        for_person=for_person,
        coaching=standard_changes(given) | mode,
        network=_Network(),
    )


def play(
    given: dict[str, Any], start: Start, then: Callable[[Session], object] = lambda session: None
) -> None:
    with contextlib.closing(session_for(given)) as session:
        opening = start(session)
        if is_full_screen(given):
            from twenty_one.cli.full_screen import play_on_screen

            play_on_screen(session, opening, lambda sitting: line_face(given, sitting), given)
        else:
            _play_lines(session, line_face(given, session.sitting), given["as_json"])
        then(session)


def line_face(given: dict[str, Any], sitting: Sitting) -> Face:
    if given["as_json"]:
        from twenty_one.faces.lines.json_lines import JsonFace

        use_utf8()
        return JsonFace(sitting, write)
    style = lettering(given["words"], given["ascii_only"])
    return TextFace(sitting, write, style, wants_colour(), is_terminal())


def _play_lines(session: Session, face: Face, as_json: bool) -> None:
    dialogue = Dialogue(session.controller, face)
    try:
        face.greet()
        if session.sitting.shared:
            from twenty_one.faces.lines.live import converse_live

            converse_live(dialogue)
            session.leave()
            with contextlib.suppress(Failure):
                dialogue.catch_up()
        else:
            converse(dialogue)
    except KeyboardInterrupt:
        with contextlib.suppress(OSError):
            face.farewell()
        raise
    if as_json or not isinstance(session.sitting, Lessons):
        face.farewell()
    elif session.sitting.over:
        face.inform("lesson", [f"Now play: {options.command_name()} --table vegas"])


class _Network:
    """The network's code is loaded only if it is wanted."""

    def host(self, session: Session, party: Party, on_the_lan: bool) -> SharedSitting:
        from twenty_one.net.connect import host_as_usual

        return host_as_usual(party, on_the_lan, session, options.command_name())

    def join(self, session: Session, invitation: str, name: str, claims: bool) -> SharedSitting:
        from twenty_one.net.connect import accept_invitation

        return accept_invitation(invitation, name, session, claims)
