"""Table files: the built-in ones, a user's own, and single changes to either."""

import json
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from twenty_one.errors import Refusal
from twenty_one.game.rules import Rules
from twenty_one.game.variants import variant_of
from twenty_one.rulebook.values import ALLOWED, rule_key, rule_value
from twenty_one.text import printable, quoted, read_text, suggestion, tidy

BUILT_IN = ("classic", "vegas", "downtown", "european", "single-deck")
_FOLDER = Path(__file__).parent / "tables"
_ROOT = _FOLDER / "classic.toml"
_MAX_EXTENDS = 16
_WORD_PROCESSED = str.maketrans("“”„‘’\u00a0", '"""\'\' ')


class RuleSet(Struct, frozen=True):
    name: str
    rules: Rules
    about: str = ""


def load_rules(table: str = "classic", changes: Mapping[str, object] | None = None) -> RuleSet:
    path = _find(table, Path())
    values = _read(path, ())
    name, about = printable(path.stem)[:30], values.pop("about", "")
    changed = dict(values)
    for written, value in (changes or {}).items():
        try:
            changed[rule_key(written)] = rule_value(rule_key(written), value)
        except Refusal as refusal:
            raise Refusal("bad-rule", f"--rule: {refusal.message}") from None
    rules = Rules(**changed)
    if problem := variant_of(rules).contradiction():
        raise Refusal("bad-rule", f"{printable(table)}: {problem}")
    return RuleSet(name, rules, about) if changed == values else RuleSet(f"custom {name}", rules)


def as_file(rules: Rules) -> str:
    lines = [(f"{key} = {json.dumps(value)}", ALLOWED[key]) for key, value in asdict(rules).items()]
    return "".join(f"{setting:<27} # {allowed}\n" for setting, allowed in lines)


def as_options(table: RuleSet) -> tuple[str, ...]:
    """The command-line options that give these rules."""
    base = table.name.removeprefix("custom ")
    base = base if base in BUILT_IN else "classic"
    usual = asdict(load_rules(base).rules)
    changed = {key: value for key, value in asdict(table.rules).items() if value != usual[key]}
    return (
        "--table",
        base,
        *(f"--rule={key}={json.dumps(value)}" for key, value in changed.items()),
    )


def _find(table: str, folder: Path) -> Path:
    name = tidy(table).replace("_", "-").replace(" ", "-")
    if name in BUILT_IN:
        return _FOLDER / f"{name}.toml"
    if any(mark in table for mark in "./\\"):
        return folder / table
    hint = suggestion(name, BUILT_IN) or f" Choose {', '.join(BUILT_IN)} or a .toml file."
    raise Refusal("unknown-table", f"There is no table {quoted(table)}.{hint}")


def _read(path: Path, extended_by: tuple[Path, ...]) -> dict[str, Any]:
    text = path.read_text(encoding="utf-8") if path.parent == _FOLDER else read_text(path)
    try:
        if path.resolve() in extended_by:
            raise Refusal("bad-rule", "extends goes round in a loop back to this file.")
        if len(extended_by) > _MAX_EXTENDS:
            raise Refusal("bad-rule", f"extends may go {_MAX_EXTENDS} files deep at most.")
        written = _parse(text)
        base = _find(str(written.pop("extends", "classic")).strip(), path.parent)
        about = printable(str(written.pop("about", "")))[:80]
        values = {key: rule_value(key, value) for key, value in written.items()}
    except Refusal as refusal:
        raise Refusal("bad-rule", f"{printable(str(path))}: {refusal.message}") from None
    inherited = {} if path == _ROOT else _read(base, (*extended_by, path.resolve()))
    return inherited | values | {"about": about}


def _parse(text: str) -> dict[str, object]:
    try:
        try:
            written = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            written = tomllib.loads(text.translate(_WORD_PROCESSED))
    except (ValueError, RecursionError) as error:
        message = f'{printable(str(error))}. A line is TOML, such as: soft_17 = "hit"'
        raise Refusal("bad-rule", message) from None
    keys = [rule_key(key) for key in written]
    if twice := next((key for key in ALLOWED if keys.count(key) > 1), None):
        raise Refusal("bad-rule", f"{twice} is set twice.")
    return dict(zip(keys, written.values(), strict=True))
