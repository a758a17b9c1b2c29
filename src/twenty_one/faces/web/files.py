"""The only files that are ever served."""

from functools import cache
from importlib.resources import files

_STYLES = ("page", "controls", "cards", "felt", "wide")
_SCRIPTS = ("main", "link", "dom", "cards", "felt", "controls", "sheet")
FILES = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
    **{f"/{name}.css": (f"{name}.css", "text/css; charset=utf-8") for name in _STYLES},
    **{f"/{name}.js": (f"{name}.js", "text/javascript; charset=utf-8") for name in _SCRIPTS},
}


def page_file(path: str) -> tuple[str, bytes] | None:
    """Its content type and its content."""
    if path not in FILES:
        return None
    name, kind = FILES[path]
    return kind, _content(name)


@cache
def _content(name: str) -> bytes:
    return (files(__package__) / "static" / name).read_bytes()
