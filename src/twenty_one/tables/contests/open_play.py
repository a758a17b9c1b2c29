"""Play with your own rack, at the table's own limits, for as long as you like."""

from twenty_one.engine.commands import Command, Question
from twenty_one.engine.events import Event
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.view import View
from twenty_one.tables.journal import Record
from twenty_one.tables.shuffles import Shuffles

Turn = tuple[Record, list[Event]]


class OpenPlay:
    """The other formats override what differs."""

    def step_away(self, record: Record, player: str, command: Command) -> Turn | None:
        """What sitting out or leaving does here. None leaves it to the game."""
        return None

    def bet_made(self, record: Record, player: str, command: Command) -> Record:
        return record

    def goes_on_unaided(self, record: Record) -> bool:
        """Between rounds. The house does not deal on to computer players in an empty room."""
        return any(seat.answered and not seat.bot for seat in record.game.seats)

    def next_shoe(self, record: Record, shuffles: Shuffles) -> Shoe:
        return shuffles.next_shoe(record)

    def computer_move(self, view: View, question: Question) -> Command:
        from twenty_one.tables.bots import bot_command

        return bot_command(view, question)

    def after_round(self, record: Record) -> Turn:
        """The game still holds the round's cards, results and decisions."""
        return record, []
