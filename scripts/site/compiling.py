"""Inside Pyodide: pack what the first hand needs as bytecode, and the rest to be fetched later.

Each archive is compressed as a whole, which takes far less room than a file at a time.
"""

import importlib.util
import io
import json
import lzma
import marshal
import os
import sys
import zipfile
import zlib
from pathlib import Path

UNUSED = (
    "pydoc", "pdb", "bdb", "doctest", "unittest", "_pyrepl", "pickletools", "optparse",
    "_pydecimal", "_pydatetime", "_pyio", "wsgiref", "dbm", "mailbox", "imaplib", "poplib",
    "smtplib", "ftplib", "http", "xmlrpc", "xml/dom", "xml/sax", "html", "multiprocessing",
    "logging/", "urllib/r", "profile", "cProfile", "pstats", "trace.", "plistlib",
    "socketserver", "tarfile", "zoneinfo",
)  # fmt: skip
GAME, PACKED = Path("/game"), Path("/packed")

sys.dont_write_bytecode = True
sys.path.insert(0, str(GAME))
os.environ["TWENTY_ONE_CACHE"] = "/game/odds"
for link in ("", "seed=1"):
    site = importlib.import_module("twenty_one.faces.web.site").Site(f"/tmp/saved{link}", "", len)
    site.hear(json.dumps({"type": "open", "link": link}))
    frames = site.hear(json.dumps({"type": "typed", "text": "Ann"}))
    for key in ("pick:classic", "enter", "s", "enter", "do:home"):
        turn = json.loads(frames[0]).get("turn", 0)
        frames = site.hear(json.dumps({"type": "press", "key": key, "turn": turn}))
        frames = site.hear(json.dumps({"type": "open"}))
importlib.import_module("twenty_one.faces.web.lazy_imports")
library = next(path for path in sys.path if path.endswith(".zip"))
specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
loaded = {spec.origin for spec in specs if spec}


def archive(files: dict[str, bytes], compiles: bool) -> bytes:
    """With no dates, so that the same source always gives the same bytes."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as new:
        for name, content in files.items():
            if compiles and name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name, content = (
                    f"{name}c",
                    importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code),
                )
            new.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def modules_in(files: dict[str, bytes]) -> list[str]:
    paths = (name.removesuffix(".py") for name in files if name.endswith(".py"))
    return [path.removesuffix("/__init__").replace("/", ".") for path in paths]


parts: dict[str, dict[str, bytes]] = {
    name: {} for name in ("python", "library", "game", "rest", "data", "numpy")
}
with zipfile.ZipFile(library) as standard:
    for name in standard.namelist():
        if (is_loaded := f"{library}/{name}" in loaded) or not name.startswith(UNUSED):
            parts["python" if is_loaded else "library"][name] = standard.read(name)
for path in sorted(filter(Path.is_file, GAME.rglob("*"))):
    name = path.relative_to(GAME).as_posix()
    if name.startswith("numpy"):
        part = "numpy"
    elif path.suffix == ".py" and str(path) not in loaded:
        part = "rest"
    else:
        part = "game" if name.startswith("twenty_one") else "data"
    parts[part][name] = path.read_bytes()

# The browser unpacks the first, since there is no Python yet to do it.
(PACKED / "python.gzip").write_bytes(zlib.compress(archive(parts.pop("python"), True), 9, wbits=31))
for part, files in parts.items():
    (PACKED / f"{part}.xz").write_bytes(lzma.compress(archive(files, part != "library")))
later = {
    "library": modules_in(parts["library"]),
    "rest": modules_in(parts["rest"]),
    "numpy": ["numpy"],
}
(PACKED / "later.json").write_text(json.dumps(later), encoding="utf-8")
