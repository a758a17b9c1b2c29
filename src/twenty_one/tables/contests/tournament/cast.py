"""The rivals: each has a strength, a manner of betting, and four things to say."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from twenty_one.engine.events import RoundOver
from twenty_one.engine.seat import Seat
from twenty_one.engine.view import GameView
from twenty_one.text import name_key

Manner = Literal["careful", "hunches", "presses", "chases", "copies", "bold", "steady"]
STRENGTHS = ("novice", "regular", "shark")
MIXED = STRENGTHS * 2


class Rival(NamedTuple):
    strength: str
    manner: Manner
    hello: str
    """A greeting that hints at the rival's manner of betting."""
    won: str
    lost: str
    late: str


# fmt: off
CAST = {
    "Mae": Rival("novice", "hunches", "I bet whatever my knee tells me, dear.",
                 "That one is for the grandchildren.", "Oh, sugar.", "My knee says go big."),
    "Gus": Rival("novice", "chases", "Lose one, double the next. It cannot fail.",
                 "The system works!", "Right. Double it is.", "I am due. I can feel it."),
    "Lou": Rival("novice", "bold", "I did not come here to bet small.",
                 "Now we are playing!", "Plenty more where that came from.", "Hold my hat."),
    "Pia": Rival("novice", "copies", "I am new. I shall bet what the others bet.",
                 "Wait, is that mine?", "I copied the wrong person.", "How many rounds was it?"),
    "Wes": Rival("novice", "careful", "Just the minimum for me, thanks.",
                 "I might frame that.", "Good thing it was small.", "I hate this part."),
    "Abe": Rival("novice", "presses", "When I win, I let it ride.",
                 "Ride, baby, ride!", "Back to the bottom.", "One good streak is all I ask."),
    "Dot": Rival("novice", "steady", "Two of the minimum, every time. It is tidy.",
                 "Neat.", "Untidy.", "I may have to break a habit."),
    "Otto": Rival("regular", "steady", "The same bet each round. I have a spreadsheet.",
                  "Entirely as calculated.", "Variance.", "Now for some arithmetic."),
    "Ivy": Rival("regular", "presses", "I only raise with the house's money.",
                 "And up we go.", "Easy come.", "Time to see what I can grow."),
    "Rex": Rival("regular", "chases", "I take a loss personally, and I bet like it.",
                 "That is more like it.", "I want that back.", "Nobody leaves until I am even."),
    "Nell": Rival("regular", "careful", "I sit tight, and let the others fall over.",
                  "Every little helps.", "Still here.", "Now I wake up."),
    "Uma": Rival("regular", "copies", "Whatever you bet, I will keep you company.",
                 "Great minds.", "Misery loves company.", "This is where we part ways."),
    "Sal": Rival("regular", "bold", "Get in front early, I say.",
                 "Catch me if you can.", "A scratch.", "No point taking chips home."),
    "Hal": Rival("regular", "hunches", "I bet by the look of the shoe.",
                 "It had that look.", "It lied.", "This shoe owes me."),
    "Vera": Rival("shark", "careful", "The minimum, until it matters.",
                  "I had allowed for that.", "Irrelevant.", "Now it matters."),
    "Duke": Rival("shark", "copies", "I shall shadow you. Do not mind me.",
                  "Right behind you.", "We go down together.", "I have counted your chips."),
    "Kit": Rival("shark", "presses", "A little more after a win. Only a little.",
                 "Do keep up.", "That cost less than you think.", "A lead is a target."),
    "Zoe": Rival("shark", "hunches", "I vary my bets so that you will wonder why.",
                 "Still wondering?", "All part of the act.", "No more games."),
    "Vic": Rival("shark", "steady", "Same bet, same face. Learn what you can.",
                 "Mm.", "Hm.", "Watch closely."),
    "Lin": Rival("shark", "chases", "I win a loss straight back, or I wait.",
                 "Exactly where I want to be.", "Noted.", "I bet after you. Enjoy that."),
    "Max": Rival("shark", "bold", "I like to make the table nervous.",
                 "Nervous yet?", "You blinked, not me.", "Only the last round counts."),
}
# fmt: on


def rival_seats(field: Sequence[str], people: Iterable[str]) -> list[Seat]:
    """Seat a rival for each strength listed in `field`."""
    taken, seats = {name_key(name) for name in people}, []
    for strength in field:
        free = (name for name in CAST if name_key(name) not in taken)
        name = next(name for name in free if CAST[name].strength == strength)
        taken.add(name_key(name))
        seats.append(Seat(name, bot=strength))
    return seats


def rivals_remark(view: GameView, over: RoundOver, rounds: int) -> tuple[str, str] | None:
    """Who speaks after this round, and what: greetings first, then reactions, then late remarks."""
    rivals = [seat.name for seat in view.seats if seat.bot and seat.name in CAST]
    after_hellos, to_the_end = over.round - 1 - len(rivals), rounds - 1 - over.round
    if after_hellos < 0:
        turn, occasion = over.round - 1, "hello"
    elif 0 <= to_the_end < min(2, len(rivals)):
        turn, occasion = to_the_end, "late"
    elif after_hellos % 2 and after_hellos // 2 < len(rivals):
        turn, occasion = after_hellos // 2, ""
    else:
        return None
    seat = next((seat for seat in over.seats if seat.name == rivals[turn]), None)
    if not seat or not (occasion or seat.net_cents):
        return None
    occasion = occasion or ("won" if seat.net_cents > 0 else "lost")
    return seat.name, getattr(CAST[seat.name], occasion)
