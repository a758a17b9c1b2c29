"""The table that --table and --rule name."""

from pathlib import Path

import click

from twenty_one.cli.options import at_home
from twenty_one.engine.rulebook.files import RuleSet, change_unnamed, load_rules, read_rules
from twenty_one.errors import Refusal
from twenty_one.text import printable


def chosen_rules(
    table: str | None, changes: tuple[str, ...], usual: RuleSet | None = None
) -> RuleSet:
    """With no table named, the changes are to the usual one."""
    if table is None:
        return change_unnamed(usual or load_rules(), rule_changes(changes))
    chosen, idle = read_rules(at_home(table) or "", rule_changes(changes))
    for note in idle:
        click.echo(f"Note: {note}", err=True)
    return chosen


def rule_changes(changes: tuple[str, ...]) -> dict[str, str | None]:
    """One with no value is a word of shorthand."""
    pairs = (change.partition("=") for change in changes)
    return {key: value if equals else None for key, equals, value in pairs}


def is_contest(table: str | None) -> bool:
    from twenty_one.tables.contests.kinds import KINDS

    return (table or "").lower() in [contest.kind for contest in KINDS]


def table_name(table: str | None) -> str | None:
    """The name that rounds at this table are saved under, for a report to look for."""
    table = table and printable(table)
    if not table or table.lower().endswith(".toml"):
        return table and Path(table).stem
    if is_contest(table):
        return table.lower()
    try:
        return load_rules(table).name
    except Refusal:
        return table
