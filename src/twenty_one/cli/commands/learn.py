from typing import Any

import click

from twenty_one.cli import options
from twenty_one.training.lessons import LESSONS, Course

_NAMES = [lesson.name for lesson in LESSONS]


@click.command()
@click.argument("lesson", type=click.Choice(_NAMES, case_sensitive=False), default=_NAMES[0])
@options.db
@options.no_save
@options.face
def learn(lesson: str, **given: Any) -> None:
    """Short lessons on stacked hands. They cost no chips.

    They go on in order from the one that is named.
    """
    from twenty_one.cli.playing import play

    play(given, lambda session: session.start(Course("You", _NAMES.index(lesson))))
