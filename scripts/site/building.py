"""Every file but the first page and the service worker is in a folder named for its contents."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from scripts.site.icon import icon_png
from twenty_one.faces.web.files import FOR_THE_SITE

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "src/twenty_one/faces/web/static"
PYODIDE = ROOT / "node_modules/pyodide"
"""package.json pins its version. The wheels must be for the same Python."""
WHEELS = {"msgspec": "0.23.0", "numpy": "2.6.0", "chardet": "7.8.0", "lucide": "1.1.4"}
PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_LEFT_OUT = ("__pycache__", "cli", "net", "terminal", "lines", "static", "rich_text.py")
_FIRST_NEEDED = ("pyodide.asm.wasm", "python_stdlib.zip", "game.zip")
_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"
_READY_MADE = """
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.rulebook.files import BUILT_IN, load_rules
from twenty_one.tables.contests.daily.deal import RULES
from twenty_one.training.course import starter_plan

for rules in (RULES, *(load_rules(name).rules for name in BUILT_IN)):
    table_odds(rules)
starter_plan(Standard())
"""


def build(site: Path) -> Path:
    if site.exists() and any(site.iterdir()) and not (site / "offline.js").exists():
        sys.exit(f"{site} holds something else, and was left as it is.")
    with tempfile.TemporaryDirectory() as scratch:
        (assets := Path(scratch, "assets")).mkdir()
        _gather(assets, Path(scratch, "game"))
        contents = b"".join(path.read_bytes() for path in sorted(assets.iterdir()))
        version = hashlib.sha256(contents).hexdigest()[:12]
        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(assets, site / version)
    _write_front(site, version)
    return site


def _gather(assets: Path, game: Path) -> None:
    for served, name in FOR_THE_SITE.items():
        shutil.copyfile(STATIC / name, assets / served)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        # Not every host knows what .mjs is.
        shutil.copyfile(PYODIDE / name, assets / name.replace(".mjs", ".js"))
    for size in (192, 512):
        (assets / f"icon-{size}.png").write_bytes(icon_png(size))
    wheels = {name: _wheel(name) for name in WHEELS}
    shutil.copytree(
        ROOT / "src/twenty_one", game / "twenty_one", ignore=shutil.ignore_patterns(*_LEFT_OUT)
    )
    with zipfile.ZipFile(wheels.pop("msgspec")) as wheel:
        wheel.extractall(game)
    for path in wheels.values():
        shutil.copyfile(path, assets / path.name)
    where = os.environ | {"TWENTY_ONE_CACHE": str(game / "odds")}
    subprocess.run([sys.executable, "-c", _READY_MADE], env=where, check=True)
    subprocess.run(["node", Path(__file__).with_name("compile.mjs"), game, assets], check=True)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    size = sum((assets / name).stat().st_size for name in _FIRST_NEEDED)
    parts = {
        "bytes": size,
        "lock": lock,
        "wheels": {name: path.name for name, path in wheels.items()},
    }
    (assets / "parts.json").write_text(json.dumps(parts), encoding="utf-8")


def _wheel(name: str) -> Path:
    folder, pattern = ROOT / "build" / "wheels", f"{name}-{WHEELS[name]}-*.whl"
    if not any(folder.glob(pattern)):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        wanted = ["--no-deps", "--only-binary", ":all:", *PLATFORM, f"{name}=={WHEELS[name]}"]
        subprocess.run([*pip, *wanted, "--dest", folder], check=True)
    return next(folder.glob(pattern))


def _write_front(site: Path, version: str) -> None:
    page = (site / version / "index.html").read_text(encoding="utf-8")
    (site / version / "index.html").unlink()
    page = re.sub(r'(href|src)="(?=\w+\.(css|js|svg)")', rf'\1="{version}/', page)
    more = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="description" content="Blackjack, for play money: no adverts, no account.">\n'
        '<link rel="manifest" href="manifest.json">\n'
        f'<link rel="apple-touch-icon" href="{version}/icon-192.png">\n<title>'
    )
    icons = [
        {
            "src": f"{version}/icon-{n}.png",
            "sizes": f"{n}x{n}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for n in (192, 512)
    ]
    manifest = {"name": "TwentyOne", "start_url": "./", "display": "standalone", "icons": icons}
    manifest |= {"background_color": "#15120f", "theme_color": "#15120f"}
    files = [
        "manifest.json",
        *(f"{version}/{path.name}" for path in sorted((site / version).iterdir())),
    ]
    given = f"Object.assign(globalThis, {json.dumps({'VERSION': version, 'FILES': files})});\n"
    for name, text in (
        ("index.html", page.replace("<title>", more)),
        ("manifest.json", json.dumps(manifest)),
        ("offline.js", given + (STATIC / "offline.js").read_text(encoding="utf-8")),
    ):
        (site / name).write_text(text, encoding="utf-8")
