from typing import Any

import click

from twenty_one.cli import options
from twenty_one.text import clean_name
from twenty_one.training.lessons import LESSONS

_NAMES = [lesson.name for lesson in LESSONS]


@click.command()
@click.argument("lesson", type=click.Choice(_NAMES, case_sensitive=False), required=False)
@options.one_player
@options.db
@options.no_save
@options.face
def learn(lesson: str | None, name: str | None, **given: Any) -> None:
    """
    They go on in order from the one that is named, or else from the first that you have not done.
    """
    from twenty_one.app.default_seating import usual_name
    from twenty_one.app.menus.learning import from_the_shell
    from twenty_one.app.session import Session
    from twenty_one.cli.playing import is_full_screen, play

    first, name = _NAMES.index(lesson) if lesson else None, name and clean_name(name)

    def by_lines(session: Session) -> None:
        usual = usual_name(session.journal, True) if session.for_person else "You"
        session.start_lessons(name or usual, first)

    if is_full_screen(given):
        play(given, lambda session: from_the_shell(session, name, first))
    else:
        play(given, by_lines)
