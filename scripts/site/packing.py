"""Gathers the game and its libraries, for compiling.py to pack."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules/pyodide"
"""package.json pins its version. The wheels must be for the same Python."""
WHEELS = {"msgspec": "0.23.0", "numpy": "2.6.0", "lucide": "1.1.4"}
PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_LEFT_OUT = ("__pycache__", "cli", "net", "terminal", "lines", "static", "rich_text.py")
_UNUSED = re.compile(
    r"(^|/)(tests?|testing|f2py|include|_pyinstaller|_examples|templatetags)/"
    r"|_tests?\.|\.(pyi|pxd|a|h|typed|ini|pc)$|dist-info/(?!licenses)"
)
_READY_MADE = """
from twenty_one.analysis import cache
from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.counting.systems import SYSTEMS, Counting
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.app.menus.casino import USUAL_RULES
from twenty_one.engine.rulebook.files import BUILT_IN, load_rules
from twenty_one.tables.contests.daily.deal import RULES
from twenty_one.training.course import starter_plan

cache.SOURCE /= "none"  # The site has no source files for an answer to be keyed by.
for rules in (RULES, *(load_rules(name).rules for name in BUILT_IN)):
    table_odds(rules)
for tags in SYSTEMS.values():
    starter_plan(Standard(counting=Counting(tags)))
for large in cache.cache_folder().glob("choices-*"):  # Only those plans were in need of it.
    large.unlink()
indices_of(load_rules(USUAL_RULES).rules, Counting(), "all")
"""


def pack_python(source: Path, scratch: Path) -> Path:
    """Returns the folder of archives."""
    game, packed = scratch / "game", scratch / "packed"
    shutil.copytree(source, game / "twenty_one", ignore=shutil.ignore_patterns(*_LEFT_OUT))
    for name in WHEELS:
        with zipfile.ZipFile(_wheel(name)) as wheel:
            wheel.extractall(game, [one for one in wheel.namelist() if not _UNUSED.search(one)])
    _keep_the_icons_named(game)
    where = os.environ | {"TWENTY_ONE_CACHE": str(game / "odds"), "PYTHONPATH": str(source.parent)}
    subprocess.run([sys.executable, "-c", _READY_MADE], env=where, check=True)
    packed.mkdir()
    subprocess.run(["node", Path(__file__).with_name("compile.mjs"), game, packed], check=True)
    return packed


def _wheel(name: str) -> Path:
    folder, pattern = ROOT / "build" / "wheels", f"{name}-{WHEELS[name]}-*.whl"
    if not any(folder.glob(pattern)):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        wanted = ["--no-deps", "--only-binary", ":all:", *PLATFORM, f"{name}=={WHEELS[name]}"]
        subprocess.run([*pip, *wanted, "--dest", folder], check=True)
    return next(folder.glob(pattern))


def _keep_the_icons_named(game: Path) -> None:
    source = "".join(path.read_text(encoding="utf-8") for path in game.glob("twenty_one/**/*.py"))
    named = {f"{word}.svg" for word in re.findall(r'"([a-z\d-]+)(?=")', source)}
    with zipfile.ZipFile(path := game / "lucide" / "lucide.zip") as every:
        icons = {name: every.read(name) for name in sorted(named & set(every.namelist()))}
    with zipfile.ZipFile(path, "w") as kept:
        for name, svg in icons.items():
            kept.writestr(zipfile.ZipInfo(name), svg)
