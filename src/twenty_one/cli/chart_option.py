"""A chart from a file, for the commands that take one."""

from pathlib import Path

import click

from twenty_one.analysis.odds.chart import Chart
from twenty_one.cli import options
from twenty_one.engine.rules import Rules
from twenty_one.errors import Refusal
from twenty_one.files import read_text
from twenty_one.text import printable

option = click.option("--chart", "chart_file", metavar="FILE", help="Your own chart, as CSV.")


def own_chart(file: str, rules: Rules) -> Chart:
    from twenty_one.analysis.sheets.read_chart import read_chart

    text = read_text(Path(options.at_home(file) or ""))
    try:
        read = read_chart(text, rules)
    except Refusal as refusal:
        problems = refusal.message.replace("\n", "\n  ")
        start = "\n  " if "\n" in problems else " "
        raise Refusal(refusal.code, f"{printable(file)}:{start}{problems}") from None
    for assumption in read.assumptions:
        click.echo(f"Assumed: {assumption}", err=True)
    return read.chart
