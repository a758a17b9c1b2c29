class Onward(Exception):
    """The home screen has chosen another command, to run once this one has left its table."""

    def __init__(self, command: tuple[str, ...], kept: tuple[str, ...]) -> None:
        super().__init__()
        self.command = command
        self.kept = kept
        """Options of this run that hold for the next too."""
