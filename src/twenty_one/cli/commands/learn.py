from typing import Any

import click

from twenty_one.cli import options
from twenty_one.training.lessons import LESSONS, Course

_NAMES = [lesson.name for lesson in LESSONS]


@click.command()
@click.argument("lesson", type=click.Choice(_NAMES, case_sensitive=False), default=_NAMES[0])
@click.option("--db", expose_value=False, hidden=True)
@click.option("--no-save", is_flag=True, expose_value=False, hidden=True)
@options.face
def learn(lesson: str, **given: Any) -> None:
    """Short lessons on stacked hands. They cost no chips.

    They go on in order from the one that is named.
    """
    from twenty_one.cli.faces import Faces

    faces, course = Faces.out_of(given), Course("You", _NAMES.index(lesson))
    if faces.full_screen:
        faces.play_screen(course)
    else:
        faces.play_lines(course)
