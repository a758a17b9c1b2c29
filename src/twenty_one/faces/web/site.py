"""The game inside a browser, whose saved games can be taken out, and others brought in."""

from pathlib import Path

import msgspec

from twenty_one.app.menus.requests import Choice, Pick
from twenty_one.app.preferences import Remembered
from twenty_one.app.session import Session
from twenty_one.app.wording.narrator import Line
from twenty_one.engine.money import dollars
from twenty_one.errors import Failure
from twenty_one.faces.web.blocks import Piece, Shown, pieces
from twenty_one.faces.web.buttons import PageButton
from twenty_one.faces.web.game import FromPage, Open, PageGame
from twenty_one.faces.web.screens import Answer, Own, PageScreen
from twenty_one.storage.copies import players_in, whole_copy

_WHERE = "Your games are saved in this browser, and nowhere else."
_KEPT = {
    True: "It has agreed to keep them.",
    False: "It has not agreed to keep them, and may clear them if it runs short or you stay away "
    "for long. Add the game to your home screen, or download a copy now and then.",
}
_HOW = (
    "A download opens in a terminal with 21 --db FILE. "
    "Leave a terminal's game before you bring its file in."
)


class Site:
    """The script that runs it saves `folder` after each call, and only then shows the frames."""

    def __init__(self, folder: str, address: str) -> None:
        self._folder, self._address = Path(folder), address
        self._path = self._folder / "twenty-one.db"
        self._takes_over: Path | None = None
        self.is_kept = False
        """Whether the browser has promised not to clear its storage."""
        self._start()

    def hear(self, message: str) -> list[str]:
        try:
            frames = self._game.hear(msgspec.json.decode(message, type=FromPage))
            if self._takes_over:
                self._swap(self._takes_over)
                frames = self._game.hear(Open())
        except Failure as failure:
            frames = [msgspec.json.encode({"type": "goodbye", "message": str(failure)})]
        return [frame.decode() for frame in frames]

    def copy_to(self, path: str) -> None:
        whole_copy(self._path, Path(path))

    def _start(self) -> None:
        self._session = Session(
            self._path, remembered=Remembered(self._folder / "preferences.json")
        )
        extra = "Saved games", "download them, or bring some in", self._saved_games
        self._game = PageGame(self._session, self._address, extra)

    async def _saved_games(self) -> None:
        told = Line("")
        while chosen := await Own(_SavedGames(self.is_kept, self._set_aside(), told)):
            path = Path(chosen)
            try:
                has = _who_has_what(path)
            except Failure as failure:
                told = Line(f"{failure.message} Your games here are untouched.", "bad")
                continue
            choices = {
                "keep": Choice("No", "keep these"),
                "swap": Choice("Yes", "these are set aside, to go back to"),
            }
            if await Pick("Play on with those saved games?", choices, above=[f"{has}."]) == "swap":
                self._takes_over = path
                return

    def _set_aside(self) -> dict[str, str]:
        """The latest first."""
        paths = sorted(self._folder.glob("earlier*.db"), key=_number, reverse=True)
        return {str(path): _described(path) for path in paths}

    def _swap(self, path: Path) -> None:
        """Games that were set aside are only ever moved, and never written over."""
        self._session.close()
        self._takes_over, spare = None, self._folder / "spare.db"
        whole_copy(path, spare)
        number = 1 + max(map(_number, self._folder.glob("earlier*.db")), default=0)
        self._path.replace(self._folder / f"earlier-{number}.db")
        spare.replace(self._path)
        if path.parent == self._folder:
            path.unlink()
        self._start()


def _number(set_aside: Path) -> int:
    return int(set_aside.stem.partition("-")[2] or 0)


def _who_has_what(path: Path) -> str:
    return ", ".join(f"{name} has {dollars(cents)}" for name, cents in players_in(path)[:5])


def _described(path: Path) -> str:
    try:
        return f"to games that were set aside: {_who_has_what(path)}"
    except Failure:
        return "to games that were set aside"


class _SavedGames(PageScreen):
    def __init__(self, is_kept: bool, set_aside: dict[str, str], told: Line) -> None:
        self._paths = {f"earlier:{place}": path for place, path in enumerate(set_aside)}
        buttons = [
            PageButton("", "Download", "a copy of everything", act="download"),
            PageButton("", "Bring in a file", "from a terminal, or another browser", act="upload"),
            *(PageButton(key, "Go back", set_aside[path]) for key, path in self._paths.items()),
        ]
        lines = pieces([told, Line(f"{_WHERE} {_KEPT[is_kept]}"), Line(_HOW, "faint")])
        self._shown = Shown("Saved games", [*lines, Piece("choices", buttons)])

    def shown(self) -> Shown:
        return self._shown

    def press(self, key: str) -> Answer | None:
        return Answer(self._paths[key]) if key in self._paths else super().press(key)

    def type(self, text: str) -> Answer | None:
        """It is where the script has put a file."""
        return Answer(text)
