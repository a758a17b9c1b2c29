"""A rule set from what names it: a built-in table, a file or shorthand, and changes to any."""

import contextlib
import json
import os
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from twenty_one.engine.rulebook.idle_rules import idle_rules
from twenty_one.engine.rulebook.shorthand import (
    BASE,
    PLAIN_CASINO,
    as_shorthand,
    example_for,
    read_change,
    read_shorthand,
)
from twenty_one.engine.rulebook.values import ALLOWED, rule_key, rule_value
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of
from twenty_one.errors import Refusal
from twenty_one.files import read_text
from twenty_one.text import printable, quoted, suggestion, tidy

BUILT_IN = ("classic", "vegas", "downtown", "european", "single-deck", "spanish", "free-bet")
_FOLDER = Path(__file__).parent / "tables"
_ROOT = _FOLDER / "classic.toml"
_MAX_EXTENDS = 16
_MAX_NAME = 30
_MAX_LINE = 1000
"""The TOML parser's time goes as the square of a line's length."""
_TWO_MEANINGS = (
    (r"single[ _-]?deck", "single-deck", "SD", "which pays 6:5"),
    (r"european no hole[ -]?card", "european", "ENHC", "which doubles on 9 to 11 only"),
)
_WORD_PROCESSED = str.maketrans("“”„‘’\u00a0", '"""\'\' ')


class RuleSet(Struct, frozen=True):
    name: str
    rules: Rules
    about: str = ""


def load_rules(table: str = "classic", changes: Mapping[str, object] | None = None) -> RuleSet:
    return read_rules(table, changes)[0]


def read_rules(table: str, changes: Mapping[str, object] | None) -> tuple[RuleSet, list[str]]:
    """A table by its name, file or shorthand, with changes; and which of those are idle."""
    path, words = _find(table, Path())
    values, asked_for = _read(path, ())
    name, about = printable(path.stem)[:_MAX_NAME], values.pop("about", "")
    if words is not None:
        from_base = path.stem == BASE and not tidy(table).startswith(BASE)
        values |= PLAIN_CASINO if from_base else {}
        asked_for = _shorthand(table, words, values["decks"])
        values |= asked_for
        name, about = _name_in_shorthand(Rules(**values), path.stem), ""
    return _changed(RuleSet(name, Rules(**values), about), changes or {}, asked_for, table)


def change_unnamed(table: RuleSet, changes: Mapping[str, object]) -> RuleSet:
    """Change a default table. A change that it cannot use is refused, naming one that can."""
    try:
        changed, idle = _changed(table, changes, {}, table.name)
    except Refusal as refusal:
        if not (other := _serving(changes)):
            raise
        raise Refusal("bad-rule", f"{refusal.message} Add --table {other}.") from None
    if idle:
        other = _serving(changes) or BASE
        raise Refusal("bad-rule", f"At the {table.name} table, {idle[0]} Add --table {other}.")
    return changed


def _serving(changes: Mapping[str, object]) -> str | None:
    for table in ("6D", *BUILT_IN):
        with contextlib.suppress(Refusal):
            if not read_rules(table, changes)[1]:
                return table
    return None


def _changed(
    table: RuleSet, changes: Mapping[str, object], asked_for: dict[str, Any], called: str
) -> tuple[RuleSet, list[str]]:
    values = asdict(table.rules)
    # The decks come first, since a cut is reckoned by them.
    for written, value in sorted(changes.items(), key=_is_a_cut):
        try:
            _check_length(written)
            change = read_change(written, value, values["decks"])
        except Refusal as refusal:
            raise Refusal("bad-rule", f"--rule: {refusal.message}") from None
        values, asked_for = values | change, asked_for | change
    rules = Rules(**values)
    if problem := variant_of(rules).contradiction():
        raise Refusal("bad-rule", f"{printable(called)}: {problem}")
    if rules != table.rules:
        base = table.name.removeprefix("custom ")
        is_shorthand = base[:1].isdigit() and base == rules_line(table.rules, brief=True)
        table = RuleSet(
            _name_in_shorthand(rules, BASE) if is_shorthand else f"custom {base}", rules
        )
    return table, list(idle_rules(rules, asked_for))


def _is_a_cut(change: tuple[str, object]) -> bool:
    return any(isinstance(part, str) and re.search("cut|pen", part.lower()) for part in change)


def _name_in_shorthand(rules: Rules, base: str) -> str:
    name = rules_line(rules, brief=True)
    return name if len(name) <= _MAX_NAME else f"custom {base}"


def _check_length(line: str) -> None:
    if len(line) > _MAX_LINE:
        raise Refusal("bad-rule", f"A line of rules is {_MAX_LINE:,} characters at most.")


def plain_casino() -> RuleSet:
    """The game that shorthand starts from."""
    return RuleSet(rules_line(_plain_casino(), brief=True), _plain_casino())


def rules_line(rules: Rules, brief: bool = False) -> str:
    """The rules in shorthand, which --table reads back as the same rules."""
    return as_shorthand(rules, _plain_casino(), brief)


@cache
def _plain_casino() -> Rules:
    return replace(load_rules(BASE).rules, **PLAIN_CASINO)


def as_file(rules: Rules) -> str:
    lines = [(f"{key} = {json.dumps(value)}", ALLOWED[key]) for key, value in asdict(rules).items()]
    return "".join(f"{setting:<27} # {allowed}\n" for setting, allowed in lines)


def _find(table: str, folder: Path) -> tuple[Path, str | None]:
    """The file to start from, and any shorthand that changes it."""
    text = re.sub(r"^spanish[ -]?21\b", "spanish", re.sub(r"^free ?bet\b", "free-bet", tidy(table)))
    if (name := re.sub(r"[_ ]", "-", text.rstrip(",;"))) in BUILT_IN:
        return _FOLDER / f"{name}.toml", None
    is_path = any(mark in table for mark in "./\\")
    if is_path and (text.endswith(".toml") or os.path.exists(folder / table)):  # noqa: PTH110
        return folder / table, None
    _check_length(text)
    _check_start(text)
    first = re.match(rf"({'|'.join(BUILT_IN)})\b", text)
    return _FOLDER / f"{first[1] if first else BASE}.toml", text[first.end() if first else 0 :]


def _check_start(text: str) -> None:
    """Some words are both a table's name and a rule of shorthand."""
    for pattern, table, word, differs in _TWO_MEANINGS:
        if found := re.fullmatch(rf"{pattern}\b[\s,;]*(.*)", text):
            rest = printable(found[1][:60]).upper()
            plain = f"{word} {rest}".strip()
            as_table = f"--table {table}" + f' --rule "{rest}"' * bool(rest)
            raise Refusal(
                "bad-rule",
                f"{quoted(text)} could mean two games. For the {table} table, {differs}, write "
                f'{as_table}. For the plain casino game, write --table "{plain}".',
            )


def _shorthand(table: str, words: str, decks: int) -> dict[str, Any]:
    try:
        if changes := read_shorthand(words, decks):
            return changes
        message = ""
    except Refusal as refusal:
        is_one_word = not re.search(r"[\s,;]", table.strip())
        if refusal.code != "unknown-word" or not is_one_word:
            example = f' Write rules as in "{example_for(words)}".' * (
                refusal.code == "unknown-word"
            )
            raise Refusal("bad-rule", f"{quoted(table)}: {refusal.message}{example}") from None
        message = refusal.message.partition("rule.")[2]
    if any(mark in table for mark in "./\\"):
        read_text(Path(table))  # Which says why there is no such file.
    choices = f' Choose {", ".join(BUILT_IN)}, a .toml file, or rules such as "6D H17 DAS".'
    hint = suggestion(tidy(table), BUILT_IN) or message or choices
    raise Refusal("unknown-table", f"There is no table {quoted(table)}.{hint}")


def _read(path: Path, extended_by: tuple[Path, ...]) -> tuple[dict[str, Any], dict[str, Any]]:
    """All of its values, and those that a user's file changes."""
    text = path.read_text(encoding="utf-8") if path.parent == _FOLDER else read_text(path)
    try:
        if path.resolve() in extended_by:
            raise Refusal("bad-rule", "extends goes round in a loop back to this file.")
        if len(extended_by) > _MAX_EXTENDS:
            raise Refusal("bad-rule", f"extends may go {_MAX_EXTENDS} files deep at most.")
        written = _parse(text)
        extends = str(written.pop("extends", "classic")).strip()
        base, words = _find(extends, path.parent)
        shorthand = {} if words is None else asdict(load_rules(extends).rules)
        about = printable(str(written.pop("about", "")))[:80]
        values = {key: rule_value(key, value) for key, value in written.items()}
    except Refusal as refusal:
        raise Refusal("bad-rule", f"{printable(str(path))}: {refusal.message}") from None
    inherited = shorthand or (
        {} if path == _ROOT else _read(base, (*extended_by, path.resolve()))[0]
    )
    changed = {key: value for key, value in values.items() if inherited.get(key, value) != value}
    return inherited | values | {"about": about}, {} if path.parent == _FOLDER else changed


def _parse(text: str) -> dict[str, object]:
    _check_length(max(text.split("\n"), key=len))
    try:
        try:
            written = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            written = tomllib.loads(text.translate(_WORD_PROCESSED))
    except (ValueError, RecursionError) as error:
        message = f'{printable(str(error))}. A line is TOML, such as: soft_17 = "hit"'
        raise Refusal("bad-rule", message) from None
    keys = [rule_key(key) for key in written]
    if not set(keys) - {"about"}:
        raise Refusal("bad-rule", 'it sets no rules. A line is such as: extends = "vegas"')
    for key, value in written.items():
        items = value if isinstance(value, list) else [value]
        if any(isinstance(item, dict | list) for item in items):
            raise Refusal("bad-rule", f"{quoted(key)} holds a section. Write one rule a line.")
    if twice := next((key for key in ALLOWED if keys.count(key) > 1), None):
        raise Refusal("bad-rule", f"{twice} is set twice.")
    return dict(zip(keys, written.values(), strict=True))
