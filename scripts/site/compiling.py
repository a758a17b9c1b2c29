"""Inside Pyodide: pack the game as bytecode, and so too the library modules that it starts with."""

import importlib.util
import json
import marshal
import os
import sys
import zipfile
from pathlib import Path

UNUSED = (
    *("pydoc", "pdb", "doctest", "unittest", "_pyrepl", "pickletools", "optparse", "_pydecimal"),
    *("xml", "wsgiref", "dbm", "mailbox", "imaplib", "poplib", "smtplib", "ftplib"),
)

sys.dont_write_bytecode = True
sys.path.insert(0, "/game")
os.environ["TWENTY_ONE_CACHE"] = "/game/odds"
for message in ({"type": "open", "link": "seed=1"}, {"type": "open"}):
    site = importlib.import_module("twenty_one.faces.web.site").Site("/tmp/saved", "")
    for sent in (message, {"type": "typed", "text": "Ann"}):
        site.hear(json.dumps(sent))
library = next(path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}


def pack(packed: zipfile.ZipFile, name: str, content: bytes, compiles: bool, level: int) -> None:
    """With no dates, so that the same source always gives the same version."""
    if compiles:
        code = compile(content, name, "exec", dont_inherit=True, optimize=level)
        name, content = f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


with zipfile.ZipFile(library) as old, zipfile.ZipFile("/assets/python_stdlib.zip", "w") as new:
    for name in old.namelist():
        if (is_loaded := f"{library}/{name}" in loaded) or not name.startswith(UNUSED):
            pack(new, name, old.read(name), is_loaded, level=2)
with zipfile.ZipFile("/assets/game.zip", "w") as new:
    for path in sorted(filter(Path.is_file, Path("/game").rglob("*"))):
        pack(new, str(path.relative_to("/game")), path.read_bytes(), path.suffix == ".py", 0)
