"""What the computer players say now and then, each in their own way."""

from twenty_one.engine.events import RoundOver
from twenty_one.engine.seat import Seat
from twenty_one.engine.shuffle import digest
from twenty_one.tables.view import View

_ONE_ROUND_IN = 3
# fmt: off
_LINES = {
    "Mae": {
        "blackjack": ("Well, would you look at that.", "Just like my mother taught me."),
        "win": ("That one is for the grandchildren.", "Patience, dear. It always comes round."),
        "bust": ("Oh, sugar.", "One card too many. Story of my life."),
        "lose": ("You are a wicked dealer, and I like you.", "I have had worse Tuesdays."),
        "yours": ("Oh, well done, dear!", "I knew you had a lucky face."),
    },
    "Otto": {
        "blackjack": ("One hand in twenty-one. As forecast.", "I shall make a note of that."),
        "win": ("The chart is never wrong.", "Entirely as calculated."),
        "bust": ("The play was correct. The card was not.", "I would do the same again."),
        "lose": ("Variance.", "In the long run, this will not have happened."),
        "yours": ("Statistically, someone had to.", "Noted."),
    },
    "cautious": {
        "blackjack": ("Is it safe to look?", "And I did not have to decide a thing."),
        "win": ("You cannot bust if you do not draw.", "Slow and steady."),
        "lose": ("At least I did not bust.", "I had a feeling about that one."),
        "yours": ("Put it somewhere safe.", "I would stop there, if I were you."),
    },
    "mimic": {
        "blackjack": ("Do I get a uniform now?", "Pay the man. I mean me."),
        "win": ("If it works for the house, it works for me.", "Draw to 17. Simple."),
        "bust": ("The dealer would have done the same.", "Sixteen. I had no choice."),
        "lose": ("We played the same way. Why do you win?", "Copycat's luck."),
        "yours": ("Is that in the dealer's handbook?", "Nice one."),
    },
    "chart": {
        "blackjack": ("There she is!", "Ring the bell!"),
        "win": ("Keep them coming.", "I like this shoe."),
        "bust": ("I felt that one coming.", "Who put that there?"),
        "lose": ("Of course it was.", "New shoe, please."),
        "yours": ("Save some for the rest of us.", "That is how it is done."),
    },
}
# fmt: on


def remark(view: View, over: RoundOver) -> tuple[str, str] | None:
    """Who speaks, and what they say. A hash stands in for whim."""
    if view.contest:
        return view.contest.remark(view, over)
    bots = [seat for seat in over.seats if seat.bot]
    if not bots or over.round % _ONE_ROUND_IN != 2:
        return None
    whim = int(digest(f"{over.round}/{view.dealer}"), 16)
    seat = bots[(whim >> 8) % len(bots)]
    lines = _LINES.get(seat.name) or _LINES[seat.bot or ""]
    theirs = any(_has(other, "blackjack") for other in over.seats if not other.bot)
    occasion = (
        "yours"
        if theirs
        else next((o for o in ("blackjack", "bust", "win", "lose") if _has(seat, o)), "")
    )
    said = lines.get(occasion)
    return (seat.name, said[over.round // _ONE_ROUND_IN % len(said)]) if said else None


def _has(seat: Seat, outcome: str) -> bool:
    return any(hand.result and hand.result.outcome == outcome for hand in seat.hands)
