"""Colours by what they are for. Each has a true colour, and one chosen from the 256."""

from typing import TYPE_CHECKING

from twenty_one.app.session import Session

if TYPE_CHECKING:
    from twenty_one.tables.run.state import Run

Colours = dict[str, tuple[str, int]]

# fmt: off
_CASINO: Colours = {
    "room": ("#15120f", 233), "panel": ("#211d19", 234), "button": ("#3d362d", 238),
    "text": ("#ece7da", 254), "faint": ("#9d968a", 246), "accent": ("#ffd75f", 221),
    "good": ("#7fe29b", 114), "bad": ("#ff9186", 210), "note": ("#a8d8f0", 153),
    "good-fill": ("#21452f", 22), "bad-fill": ("#52282a", 52),
    "felt": ("#0e5c36", 22), "felt-light": ("#12683e", 22), "felt-shade": ("#0a4529", 234),
    "chalk": ("#69b08a", 71), "lettering": ("#dcc06a", 179), "on-felt": ("#f2f0e6", 255),
    "title": ("#ffd75f", 221), "title-shade": ("#0a4529", 234),
    "rail": ("#6b3d1e", 94), "rail-light": ("#94592c", 130), "rail-shade": ("#3f2210", 52),
    "plate": ("#1d1712", 233), "on-plate": ("#ece7da", 254),
    "gold": ("#ffd75f", 221), "on-gold": ("#1d1712", 16),
    "won": ("#8ff0a4", 120), "lost": ("#a3222c", 124), "tied": ("#d8d4c8", 252),
    "paper": ("#fbf8ef", 231), "paper-dim": ("#b9bdb0", 249), "edge": ("#8a8578", 244),
    "s": ("#141414", 16), "c": ("#141414", 16), "h": ("#c8102e", 160), "d": ("#c8102e", 160),
    "back": ("#27418f", 25), "back-light": ("#6f8bdc", 111),
    "skin": ("#f0c8a0", 223), "hair": ("#7a4a22", 94), "beard": ("#c9c5bc", 250),
    "crown": ("#dca520", 178), "robe": ("#27418f", 25), "ink": ("#141414", 16),
    "white": ("#d9dde8", 253), "white-shade": ("#b4bccf", 249), "white-spot": ("#7f9ade", 110),
    "red": ("#cc2533", 160), "red-shade": ("#a11b27", 124), "red-spot": ("#eb9aa0", 217),
    "green": ("#2cb85a", 35), "green-shade": ("#209447", 34), "green-spot": ("#a6e8bb", 157),
    "black": ("#38383f", 237), "black-shade": ("#26262c", 235), "black-spot": ("#85858f", 245),
    "white-top": ("#ffffff", 231), "red-top": ("#f0414d", 196),
    "green-top": ("#48e07c", 83), "black-top": ("#55555f", 240),
    "hit": ("#ff9d94", 217), "stand": ("#f5e27a", 222), "double": ("#8fdc97", 114),
    "split": ("#92c5ff", 117), "surrender": ("#e4e4e4", 254),
}
THEMES: dict[str, Colours] = {
    "casino": _CASINO,
    "midnight": _CASINO | {
        "room": ("#0e1018", 233), "panel": ("#181b27", 234), "button": ("#30364b", 238),
        "felt": ("#173a6b", 24), "felt-light": ("#1c447b", 24), "felt-shade": ("#102a50", 17),
        "chalk": ("#7fa3d6", 110), "rail": ("#33333b", 237), "rail-light": ("#55555f", 240),
        "rail-shade": ("#1c1c22", 235), "back": ("#9c1c2c", 124), "back-light": ("#e8808a", 210),
    },
    "burgundy": _CASINO | {
        "felt": ("#611527", 52), "felt-light": ("#701a2f", 52), "felt-shade": ("#460e1b", 233),
        "chalk": ("#c98593", 174), "rail": ("#2e2019", 236), "rail-light": ("#9a7a34", 136),
        "rail-shade": ("#1c130e", 234), "back": ("#1f1f24", 235), "back-light": ("#dca520", 178),
        "lost": ("#d23b45", 160),
    },
    "daylight": _CASINO | {
        "room": ("#faf7f0", 231), "panel": ("#eee9dd", 255), "button": ("#dbd3c2", 252),
        "text": ("#23201b", 234), "faint": ("#655f54", 241), "accent": ("#8a5200", 94),
        "good": ("#146c34", 28), "bad": ("#b3202c", 124), "note": ("#1a5a8a", 25),
        "good-fill": ("#b8e0c2", 151), "bad-fill": ("#f2c4c4", 217),
        "felt": ("#7dbb98", 108), "felt-light": ("#88c4a2", 108), "felt-shade": ("#62a27e", 65),
        "chalk": ("#24583c", 22), "lettering": ("#17402a", 16), "on-felt": ("#10261a", 16),
        "title": ("#10261a", 16), "title-shade": ("#c4e6d2", 194),
        "rail": ("#c99a62", 179), "rail-light": ("#e2bb88", 180), "rail-shade": ("#9a6e3c", 137),
        "back": ("#1f6f8b", 24), "back-light": ("#a5dcec", 153), "paper-dim": ("#d5dcd2", 252),
        "white-shade": ("#9aa6c4", 103), "green": ("#12853e", 28), "green-shade": ("#0b5f2b", 22),
    },
    "four-colour": _CASINO | {
        "room": ("#000000", 16), "panel": ("#121212", 233), "text": ("#ffffff", 231),
        "faint": ("#d0d0d0", 252), "felt": ("#06301c", 234), "felt-light": ("#06301c", 234),
        "felt-shade": ("#000000", 16), "chalk": ("#c8e6d4", 252), "paper": ("#ffffff", 231),
        "s": ("#000000", 16), "h": ("#d70000", 160), "d": ("#0040e0", 21), "c": ("#007a1f", 28),
        "back": ("#5f0087", 54), "back-light": ("#ffaf00", 214),
    },
}
_CLOTH = ("felt", "felt-light", "felt-shade", "chalk", "rail", "rail-light", "back", "back-light")
_CLOTHS = {
    "room-1": (("#3d4a2c", 58), ("#465433", 58), ("#29321d", 234), ("#aab884", 150),
               ("#4a3524", 94), ("#6e5236", 137), ("#8c2f22", 124), ("#e8b08a", 216)),
    "room-2": (("#0f4f63", 24), ("#135b71", 24), ("#0a3745", 17), ("#7fc0d4", 116),
               ("#33333b", 237), ("#b9bdc6", 250), ("#27418f", 25), ("#6f8bdc", 111)),
    "room-3": (("#32205a", 53), ("#3b2768", 53), ("#21143d", 233), ("#b7a2e0", 140),
               ("#1c130e", 234), ("#dca520", 178), ("#1f1f24", 235), ("#dca520", 178)),
    "boss": (("#3a0f16", 52), ("#48141c", 52), ("#22080c", 232), ("#e08a8a", 174),
             ("#141414", 233), ("#d23b45", 160), ("#141414", 233), ("#d23b45", 160)),
    "shop": (("#4a3220", 94), ("#553a26", 94), ("#332114", 234), ("#d9b98c", 180),
             ("#2e2019", 236), ("#c79a3c", 178), ("#27418f", 25), ("#6f8bdc", 111)),
    "kitchen": (("#56602a", 58), ("#606b30", 58), ("#3e461c", 234), ("#bcc588", 150),
                ("#b08a55", 137), ("#d0ac78", 180), ("#b8322c", 160), ("#fbeee0", 231)),
    "riverboat": (("#0d5560", 23), ("#11616d", 23), ("#083d45", 234), ("#78bcc4", 116),
                  ("#7d2a20", 88), ("#c79a3c", 178), ("#6e1f14", 52), ("#e0b552", 179)),
    "saloon": (("#5a2418", 52), ("#682b1d", 52), ("#3f180f", 233), ("#cf9a80", 174),
               ("#3a2a1c", 236), ("#8c8f96", 246), ("#4a3524", 238), ("#c9ccd4", 252)),
    "pier": (("#14507e", 24), ("#195c90", 24), ("#0d395b", 17), ("#8cc0e6", 117),
             ("#a9a294", 248), ("#e4ddcc", 254), ("#d9566a", 168), ("#fff0d0", 230)),
    "downtown": (("#1d1f38", 17), ("#252847", 17), ("#121324", 232), ("#5fd7e6", 80),
                 ("#33333b", 237), ("#ff4fa8", 205), ("#15151c", 233), ("#ff4fa8", 205)),
    "cantina": (("#7a3413", 94), ("#883c17", 94), ("#59240c", 52), ("#e0a57f", 180),
                ("#2e2019", 236), ("#2f9c95", 37), ("#12726c", 30), ("#ffcf5c", 221)),
    "penthouse": (("#3a1d5c", 53), ("#44236a", 53), ("#281242", 233), ("#b297d8", 140),
                  ("#1c130e", 234), ("#dca520", 178), ("#1f1f24", 235), ("#dca520", 178)),
}
# fmt: on
_ON_DARK_CLOTH = {role: _CASINO[role] for role in ("lettering", "on-felt", "title")}
FELTS = {
    name: dict(zip(_CLOTH, own, strict=True)) | _ON_DARK_CLOTH | {"title-shade": own[2]}
    for name, own in _CLOTHS.items()
}
"""A place's cloth, rail and card backs. One is laid over a theme, as in "casino/pier"."""
PALETTES = THEMES | {
    f"{theme}/{name}": THEMES[theme] | FELTS[name] for theme in THEMES for name in FELTS
}


def palette_for(session: Session) -> str:
    """A contest's own felt gives way to the two themes that people need."""
    likes = session.remembered.preferences
    contest = session.sitting.view.contest if session.controllers else None
    is_needed = likes.theme in ("daylight", "four-colour")
    felt = contest.felt if contest and contest.felt and not is_needed else likes.felt
    return f"{likes.theme}/{felt}" if felt in FELTS else likes.theme


def palette_in(run: "Run", theme: str) -> str:
    """Each room of a run has a cloth of its own."""
    cloth = "shop" if run.phase == "shop" else "boss" if run.meets_boss else f"room-{run.room + 1}"
    return theme if theme == "four-colour" else f"{theme}/{cloth}"
