"""What a key means as an answer to the table's question."""

from twenty_one.game.commands import ActionName, Command, Question
from twenty_one.game.money import DOLLAR
from twenty_one.game.view import View
from twenty_one.screen.amount_editor import AmountEditor
from twenty_one.words.typed import flipped_ace

KEYS: dict[ActionName, str] = {
    "hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r", "ace": "a",
    "draw": "d", "take": "t", "push": "p", "deal": "enter", "peek": "enter", "reveal": "enter",
}  # fmt: skip


def answer(
    view: View, question: Question, slip: AmountEditor | None, key: str
) -> Command | AmountEditor | None:
    """A slip is an answer that still needs its amount."""
    if "no" in question.actions:
        yes = question.actions[0]
        if key in ("y", "i" if yes == "insure" else "r"):
            return Command(yes)
        return Command("no") if key == "n" else None
    if key == "enter" and slip:
        return slip.command()
    if key == "o" and "bet" in question.actions:
        return Command("sit-out")
    move = next((move for move in question.actions if KEYS.get(move) == key.lower()), None)
    seat = view.seat(question.player)
    if move == "double" and seat and (key == "D" or seat.rack.cents < seat.bet_cents):
        most = min(seat.bet_cents, seat.rack.cents // DOLLAR * DOLLAR)
        return AmountEditor({"double": most}, most)
    if move == "ace" and question.about:
        return flipped_ace(view.hand(question.about))
    return Command(move) if move else None
