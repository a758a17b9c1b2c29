from collections.abc import Callable


class Onward(Exception):
    """The home screen has chosen another command, to run once this one has left its table."""

    def __init__(
        self, command: tuple[str, ...], kept: tuple[str, ...], back: Callable[[str], None] | None
    ) -> None:
        super().__init__()
        self.command = command
        self.kept = kept
        """Options of this run that hold for the next too."""
        self.back = back
        """Returns to a table that is not saved, with the reason why the command failed."""
