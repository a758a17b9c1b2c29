"""Stepping a conversation from one request to the next, for any face."""

from collections.abc import Callable
from typing import Any

from twenty_one.app.menus.requests import Conversation
from twenty_one.app.session import Session
from twenty_one.errors import Failure, Refusal


class MenuDriver:
    """Trouble that ends the conversation is told at the table. With no table, it is raised."""

    def __init__(self, session: Session, conversation: Conversation[Any]) -> None:
        self._session, self._conversation = session, conversation
        self.request: object = None
        """What the face is to answer, or None once the conversation is over."""
        self.has_failed = False
        self.answer(None)

    def answer(self, value: object) -> None:
        self._step(self._conversation.send, value)

    def fail(self, trouble: Refusal | Failure) -> None:
        """The face could not answer the request."""
        self._step(self._conversation.throw, trouble)

    def _step(self, resume: Callable[[Any], object], value: object) -> None:
        self.request = None
        try:
            self.request = resume(value)
        except StopIteration:
            pass
        except (Refusal, Failure) as trouble:
            if not self._session.controllers:
                raise
            self.has_failed = True
            self._session.controller.tell(Refusal("not-done", str(trouble)))
