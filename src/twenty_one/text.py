"""Text that comes from people: names, and words to quote back."""

import unicodedata
from collections.abc import Iterable

from twenty_one.errors import Refusal

MAX_NAME = 20
# Persian and Indic names and some emoji need the joiners.
_JOINERS = "\u200c\u200d"
# Phones have emoji that are newer than Python's tables.
_EMOJI = range(0x1F300, 0x1FB00)
_AS_TYPED = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f")),
    **dict.fromkeys(map(ord, "\u2212\u2013\u2014"), ord("-")),
}


def tidy(text: str) -> str:
    """Lower case and single spaces, without full-width forms or invisible marks."""
    return " ".join(text.translate(_AS_TYPED).lower().split())


def is_printable(text: str) -> bool:
    return text.isprintable() or all(
        c.isprintable() or c in _JOINERS or ord(c) in _EMOJI for c in text
    )


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if is_printable(c) else "?" for c in text)


def quoted(text: str) -> str:
    return f"'{printable(text if len(text) <= 30 else text[:27] + '...')}'"


def suggestion(word: str, known: Iterable[str]) -> str:
    import difflib

    words = list(known)
    swapped = [other for other in words if sorted(other) == sorted(word)]
    close = swapped or difflib.get_close_matches(word[:30], words, 1)
    return f" Did you mean {close[0]}?" if close else ""


def clean_name(typed: str) -> str:
    spaced = "".join(" " if unicodedata.category(c) == "Zs" else c for c in typed)
    name = unicodedata.normalize("NFC", spaced).strip(" \ufeff")
    if not is_printable(name):
        raise Refusal("bad-name", "A name cannot hold control characters.")
    if len(name) > MAX_NAME or all(unicodedata.category(c)[0] in "CMZ" for c in name):
        raise Refusal("bad-name", f"A name is 1 to {MAX_NAME} printable characters.")
    return name


def name_key(name: str) -> str:
    """Two names are the same if their keys are."""
    return unicodedata.normalize("NFKC", name).casefold()
