"""The saved games that a browser keeps: taking them out, bringing others in, and rescuing them."""

import contextlib
import shutil
import sqlite3
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from twenty_one.app.menus.requests import Choice, Pick, Slow
from twenty_one.app.session import Session
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import dollars
from twenty_one.errors import Failure
from twenty_one.faces.icons import shapes
from twenty_one.faces.web.blocks import Piece, Shown, pieces
from twenty_one.faces.web.buttons import PageButton
from twenty_one.faces.web.screens import Answer, Choosing, Own
from twenty_one.storage.copies import pack_preferences, players_in, unpack_preferences, whole_copy
from twenty_one.storage.faults import FromALaterVersion

_WHERE = "Your games are saved in this browser, and nowhere else."
_KEPT = {
    True: "It has agreed to keep them.",
    False: "It may clear them if it runs short, or if you stay away for long. Download a copy now "
    "and then.",
}
_HOME_SCREEN = (
    "The game lasts longer on a home screen, but on an iPhone or iPad it starts empty there. "
    "Download a copy first, and bring it in on the first screen."
)
_DOWNLOAD = PageButton(
    "", "Download", "a copy of everything", act="download", picture=shapes("download")
)
_UPLOAD = PageButton(
    "",
    "Bring in a file",
    "from another browser or computer",
    act="upload",
    picture=shapes("upload"),
)


class SavedGames:
    """Games that are replaced are only ever set aside, and never written over."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.path = folder, folder / "twenty-one.db"
        self.preferences = folder / "preferences.json"
        self.is_kept = False
        """Whether the browser has promised not to clear its storage."""
        self.is_changing = False
        self._takes_over: Path | None = None

    def copy_to(self, name: str) -> None:
        """A file that SQLite cannot read is copied as it is."""
        try:
            whole_copy(self.path, Path(name))
            pack_preferences(Path(name), self.preferences)
        except sqlite3.Error:
            shutil.copyfile(self.path, name)

    def change(self) -> None:
        """Call this once the games are closed. With none to take over, the next start is afresh."""
        path, spare = self._takes_over, self._folder / "spare.db"
        self._takes_over, self.is_changing = None, False
        if path:
            whole_copy(path, spare)
            unpack_preferences(spare, self.preferences)
        number = 1 + max(map(_number, self._folder.glob("earlier*.db")), default=0)
        for ending in ("", "-wal"):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{self.path}{ending}").replace(self._folder / f"earlier-{number}.db{ending}")
        if path:
            spare.replace(self.path)
        if path and path.parent == self._folder:
            path.unlink()

    async def converse(self, session: Session) -> bool:
        has_games, told = bool(session.controllers), Line("")
        lines = [Line(f"{_WHERE} {_KEPT[self.is_kept]}"), Line(_HOME_SCREEN, "faint")]
        if not has_games:
            lines = [Line("Choose a file that you downloaded from this game.")]
        buttons = [_DOWNLOAD, _UPLOAD] if has_games else [_UPLOAD]
        while chosen := await Own(self._screen("Saved games", [told, *lines], buttons)):
            told = await self._offer(Path(chosen))
        return False

    async def rescue(self, failure: Failure) -> None:
        """For games that cannot be opened."""
        from twenty_one.app.recovery import recover

        why = Line(failure.message.replace(str(self.path), "The file"), "bad")
        mend = PageButton(
            "do:recover", "Recover", "all that can still be read", picture=shapes("wrench")
        )
        if isinstance(failure, FromALaterVersion):
            about = "close any other tabs of the game first"
            mend = PageButton(
                "", "Look for the newer version", about, act="update", picture=shapes("refresh-cw")
            )
        afresh = PageButton(
            "do:afresh", "Start afresh", "these are set aside", picture=shapes("sparkles")
        )
        buttons, told = [mend, _DOWNLOAD, _UPLOAD, afresh], Line("")
        while True:
            chosen = await Own(
                self._screen("Your saved games will not open", [why, told], buttons, "first")
            )
            if chosen == "do:afresh":
                self.is_changing = True
            elif chosen == "do:recover":
                (new := self._folder / "recovered.draft").unlink(missing_ok=True)
                try:
                    told = await self._offer(new, await Slow(partial(recover, self.path, new)))
                except Failure as trouble:
                    told = Line(trouble.message.replace(str(self.path), "the file"), "bad")
            elif chosen:
                told = await self._offer(Path(chosen))

    async def _offer(self, path: Path, losses: Sequence[str] = ()) -> Line:
        """Returns what is wrong with the file, if anything."""
        try:
            has = _who_has_what(path)
        except Failure as failure:
            return Line(f"{failure.message} Your games here are untouched.", "bad")
        choices = {
            "keep": Choice("No", "leave things as they are", "x"),
            "swap": Choice("Yes", "any that are here are set aside, to go back to", "check"),
        }
        above = [f"{has}.", *losses]
        if await Pick("Play on with those saved games?", choices, above=above) == "swap":
            self._takes_over, self.is_changing = path, True
        return Line("")

    def _screen(
        self, title: str, lines: list[Line], buttons: list[PageButton], look: str = ""
    ) -> Choosing:
        answers = {one.key: one.key for one in buttons if one.key}
        for path in sorted(self._folder.glob("earlier*.db"), key=_number, reverse=True):
            with contextlib.suppress(Failure):
                about = f"to games that were set aside: {_who_has_what(path)}"
                key = f"earlier:{_number(path)}"
                buttons = [*buttons, PageButton(key, "Go back", about, picture=shapes("history"))]
                answers[key] = str(path)
        return _Files(
            Shown(title, [*pieces([*lines]), Piece("choices", buttons)], look=look), answers
        )


class _Files(Choosing):
    def type(self, text: str) -> Answer | None:
        """It is where the script has put a file."""
        return Answer(text)


def _number(set_aside: Path) -> int:
    return int(set_aside.stem.partition("-")[2] or 0)


def _who_has_what(path: Path) -> str:
    return ", ".join(f"{name} has {dollars(cents)}" for name, cents in players_in(path)[:5])
