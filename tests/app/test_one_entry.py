"""An action, a home entry or a statistic is one entry, which both faces show."""

import json
import shutil
import subprocess
import sys

from tests.helpers import PATIENCE, ROOT

ENTRIES = {
    "app/actions/registry.py": (
        '    Action("look",',
        '    Action("wave", "Any time", "Wave", "wave",\n'
        '           lambda controller, text: controller.tell(do.Info("wave", ["Hello!"])),\n'
        '           when.always, ("wave",), ("W",), footer=1, in_menu=True),\n',
    ),
    "app/menus/home.py": (
        '    "learn": HomeEntry(',
        '    "bar": HomeEntry("The bar", _always("a drink"), records.help_pages),\n',
    ),
    "app/reports/profile.py": (
        '        Statistic("lessons",',
        '        Statistic("cups", "Cups of tea", lambda career: 7),\n',
    ),
}
SHOW_BOTH = """
import asyncio, json
from tests.faces.terminal.pilot import Player
from tests.faces.web.test_game import Page
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.tables.journal import Party

async def terminal():
    async with Player(Party(load_rules(), ("Ann",))) as ann:
        await ann.until("W Wave")
        await ann.choose("Wave")
        await ann.until("Hello!")
        await ann.press("g")
        await ann.until("Cups of tea")
        await ann.press("escape", "m")
        await ann.until("The bar")

asyncio.run(terminal())
page, seen = Page(None, "seed=1"), []
for key in ("", "do:wave", "do:stats", "escape", "do:home"):
    page.press(key)
    seen.append(json.dumps(page.shown))
print(json.dumps(seen))
"""


def test_one_entry_of_each_kind_shows_on_both_faces(tmp_path, monkeypatch):
    # The usual way to copy a file on Windows is one that Wine lacks.
    source = shutil.copytree(ROOT / "src", tmp_path / "src", copy_function=shutil.copy)
    for name, (before, entry) in ENTRIES.items():
        path = source / "twenty_one" / name
        path.write_text(path.read_text("utf-8").replace(before, entry + before), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(source))
    done = subprocess.run(
        [sys.executable, "-c", SHOW_BOTH], cwd=ROOT, capture_output=True, timeout=PATIENCE
    )
    assert not done.returncode, done.stderr.decode()
    first, waved, stats, _, home = json.loads(done.stdout)
    assert ("do:wave" in first, "Hello!" in waved) == (True, True)
    assert ("Cups of tea" in stats, "The bar" in home) == (True, True)
