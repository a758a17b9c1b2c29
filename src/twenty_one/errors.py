"""The two ways in which something is not done. People see a message, and never a traceback."""


class Refusal(Exception):
    """Something was not done, and nothing changed. Programs read `code`, people `message`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Mistake(Refusal):
    """A dealer's wrong step, and the cents by which it would have mispaid a player."""

    def __init__(self, code: str, message: str, mispaid_cents: int = 0) -> None:
        super().__init__(code, message)
        self.mispaid_cents = mispaid_cents


class Unmodelled(Refusal):
    """A figure that could only be given for some other game."""

    def __init__(self, message: str) -> None:
        super().__init__("unmodelled", message)


class BadFile(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__("bad-file", message)


class Failure(Exception):
    """The work cannot go on: a file, a disk or a connection is at fault."""

    def __init__(self, message: str, *advice: str) -> None:
        """The advice is for someone at a shell."""
        super().__init__("\n".join((message, *advice)))
        self.message = message


class NameTaken(Failure):
    """A server knows the name by a token that this machine does not hold."""
