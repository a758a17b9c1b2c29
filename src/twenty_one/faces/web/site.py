"""The game inside a browser, on the saved games that the browser keeps."""

from collections.abc import Callable
from pathlib import Path

import msgspec

from twenty_one.app.preferences import Remembered
from twenty_one.app.session import Page, Session
from twenty_one.errors import Failure
from twenty_one.faces.web.game import FromPage, Open, PageGame
from twenty_one.faces.web.saved_games import SavedGames


class Site:
    """The script that runs it saves `folder` after each call, and only then shows the frames."""

    def __init__(self, folder: str, address: str, meanwhile: Callable[[str], object]) -> None:
        self._meanwhile = meanwhile
        self.saved = SavedGames(Path(folder))
        self._page = Page(address, self.saved.converse)
        self._start(self.saved.path)

    def hear(self, message: str) -> list[str]:
        try:
            frames = self._ask(msgspec.json.decode(message, type=FromPage))
            if self.saved.is_changing:
                self._session.close()
                self.saved.change()
                self._start(self.saved.path)
                frames = self._ask(Open(by_touch=self._page.by_touch))
        except Failure as failure:
            self._session.close()
            self._start(None)
            self._game.converse(self.saved.rescue(failure))
            frames = self._ask(Open(by_touch=self._page.by_touch))
        return [frame.decode() for frame in frames]

    @property
    def has_played(self) -> bool:
        """Whether there is anything yet that it would hurt to lose."""
        is_open = self._session.path and self._session.controllers
        return bool(is_open and self._session.database.all("SELECT 1 FROM rounds LIMIT 1"))

    def _ask(self, message: FromPage) -> list[bytes]:
        return self._game.hear(message, lambda frame: self._meanwhile(frame.decode()))

    def _start(self, path: Path | None) -> None:
        self._session = Session(path, remembered=Remembered(self.saved.preferences))
        self._game = PageGame(self._session, self._page)
