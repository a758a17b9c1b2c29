"""Short lessons on stacked hands, at a table of their own with practice chips."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.commands import ActionName, Command, Question
from twenty_one.engine.rulebook.files import RuleSet, load_rules
from twenty_one.errors import Refusal
from twenty_one.tables.journal import Journal, Party
from twenty_one.tables.sittings.base import Coaching
from twenty_one.tables.sittings.practice import PracticeSitting


class Lesson(Struct, frozen=True):
    name: str
    title: str
    cards: str
    """In deal order: yours, the dealer's, yours, the hole card, and then the draws."""
    steps: tuple[tuple[str, ActionName], ...]
    """What is said at each question, and the answer that is wanted."""
    moral: str

    @property
    def tips(self) -> tuple[str, ...]:
        """The first-time tips that it makes needless."""
        return (self.name.replace("insurance", "insure"), *(move for _, move in self.steps))


# fmt: off
LESSONS = (
    Lesson("goal", "The goal", "5h Ts 4c 8d Kd", (
        ("Get closer to 21 than the dealer, without going over. You have 9, and no card can take "
         "that past 21. Hit (h).", "hit"),
        ("A king, queen or jack counts 10, so you have 19. Most cards would now take you over, "
         "and you would lose at once. Stand (s).", "stand"),
    ), "A win pays as much as you bet."),
    Lesson("aces", "Aces", "Ah 9s 5c 9d 8c 6h", (
        ("An ace is 11 or 1, whichever is better. This is a soft 16: one more card cannot take it "
         "over. Hit (h).", "hit"),
        ("As 11 the ace would make 24, so it is now 1, and you have 14. That will not beat a "
         "dealer who shows a 9. Hit (h).", "hit"),
        ("20 is a fine hand. Stand (s).", "stand"),
    ), "An ace and a 10 as your first two cards is a blackjack, and pays 3 to 2."),
    Lesson("dealer", "The dealer", "Tc 6h 3d Qs 9c", (
        ("The dealer has no choice, and must draw to 17. From a 6 that goes over 21 four times in "
         "ten, so take no risk with your 13. Stand (s).", "stand"),
    ), "Against a 2 to 6, stand on 13 or more. Against higher cards, hit until you have 17."),
    Lesson("double", "Doubling", "6d 5s 5h Jc Qh 3s", (
        ("11 is the best start there is, and the dealer's 5 is weak. Doubling bets as much again "
         "for exactly one more card. Double (d).", "double"),
    ), "Double on 11, and on 10 unless the dealer shows a 10 or an ace."),
    Lesson("split", "Splitting", "8s 7d 8h Th Kc Ac", (
        ("16 is the worst hand, but 8 is a fair start. A pair can be played as two hands, each "
         "with your bet. Split (p).", "split"),
        ("Your first hand has 18. Stand (s).", "stand"),
        ("And your second has 19. Stand (s).", "stand"),
    ), "Always split aces and 8s. Never split 5s or 10s."),
    Lesson("insurance", "Insurance", "Kd As Qc 7h", (
        ("With an ace up, you may bet that the dealer has 21. That pays 2 to 1, but happens less "
         "than one time in three. Say no (n).", "no"),
        ("The dealer has looked, and has no 21. Stand (s).", "stand"),
    ), "Turn insurance down, however good your hand."),
    Lesson("surrender", "Surrender", "Td Ks 6c Jh", (
        ("16 against a 10 loses three times in four, however you play it. Giving up costs only "
         "half your bet. Surrender (r).", "surrender"),
    ), "Surrender only the worst hands, such as 16 against a 9, a 10 or an ace."),
)
# fmt: on


def next_lesson(done: set[str]) -> int | None:
    return next((place for place, one in enumerate(LESSONS) if one.name not in done), None)


class Lessons(PracticeSitting):
    """The lessons from one of them on. Any answer but the one that is being taught is refused."""

    def __init__(
        self, name: str, journal: Journal, first: int, on_done: Callable[[Lesson], None]
    ) -> None:
        self._on_done, self._left = on_done, list(LESSONS[first:])
        self._taught = {"bet", "hit", "stand"}
        self._taught |= {move for lesson in LESSONS[:first] for _, move in lesson.steps}
        self._steps: list[tuple[list[str], ActionName]] = []
        after: list[str] = []
        for number, lesson in enumerate(LESSONS[first:], first + 1):
            title = f"Lesson {number} of {len(LESSONS)}: {lesson.title.lower()}."
            start = f"{title} Its hand is played for practice chips."
            self._steps.append(([*after, start], "bet"))
            self._steps += [([said], answer) for said, answer in lesson.steps]
            after = [lesson.moral]
        self._steps.append(
            (
                [
                    *after,
                    "That is all you need. The vegas table has all these moves.",
                ],
                "bet",
            )
        )
        rules = load_rules("vegas", {"side_bets": "", "max_bet": 100}).rules
        cards = tuple(card for lesson in LESSONS[first:] for card in lesson.cards.split())
        super().__init__(
            Party(RuleSet("lessons", rules), (name,), top=cards), journal.for_practice("lesson")
        )

    @property
    def question(self) -> Question | None:
        """A move is offered only once it has been taught."""
        asked, known = super().question, {*self._taught, self._steps[0][1]}
        if not asked or "no" in asked.actions:
            return asked
        amounts = tuple(amount for amount in asked.amounts if amount.action in known)
        return replace(
            asked, actions=tuple(a for a in asked.actions if a in known), amounts=amounts
        )

    @property
    def coaching(self) -> Coaching:
        return Coaching(topic="lesson", offers_help=False)

    @property
    def fixed_bet_label(self) -> str:
        return "Go on"

    @property
    def guidance(self) -> list[str]:
        return self._steps[0][0]

    def send(self, player: str | None, command: Command) -> None:
        wanted, before = self._steps[0][1], self.view
        if command.action != wanted:
            told = "Bet first." if wanted == "bet" else f"Not in this lesson: it wants {wanted}."
            raise Refusal("illegal-move", told)
        if len(self._steps) == 1:
            self.over = True
            return
        super().send(player, command)
        if self.view != before:
            self._taught.add(self._steps.pop(0)[1])
            if self.view.phase == "bet":
                self._on_done(self._left.pop(0))
