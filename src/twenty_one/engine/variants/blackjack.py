"""Blackjack under a rule set: its deck, its open moves, and what each hand wins and why."""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import astuple

from twenty_one.engine.cards import DECK, Cards, best_total, count, is_soft, value
from twenty_one.engine.commands import MOVES, Move
from twenty_one.engine.hand import Ending, Hand, Means, Result, lost, pushed, won
from twenty_one.engine.money import DOLLAR, dollars
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Place

_DOUBLES = {
    "none": range(0),
    "any": range(22),
    "9-11": range(9, 12),
    "10-11": range(10, 12),
    "9-10": range(9, 11),
}


class Wording(Struct, frozen=True):
    """A reason as a sentence and a label, with any of {total} {dealer} {cards} {pays} {line}."""

    sentence: str
    label: str
    short: str = ""
    """For where the label does not fit."""


class Blackjack:
    deck: ClassVar[Cards] = DECK
    reasons: ClassVar[dict[str, Wording]] = {
        "blackjack": Wording("Blackjack pays {pays}!", "blackjack"),
        "charlie": Wording("{cards}-card Charlie!", "Charlie"),
        "higher": Wording("{total} beats {dealer}.", "{total} beats {dealer}", "{total}>{dealer}"),
        "dealer-bust": Wording(
            "Dealer busts with {dealer}.", "{total} beats a bust", "{total}>bust"
        ),
        "tie": Wording("Both have {total}.", "{total} ties {dealer}"),
        "both-blackjack": Wording("Both have blackjack.", "both blackjack"),
        "lower": Wording(
            "Dealer's {dealer} beats {total}.", "{total} loses to {dealer}", "{total}<{dealer}"
        ),
        "dealer-blackjack": Wording("Dealer has blackjack.", "dealer's blackjack"),
        "bust": Wording("Bust with {total}.", "bust on {total}"),
        "surrender": Wording("Surrendered.", "surrendered"),
        "void": Wording("The cards ran out, so the round is void.", "void"),
    }
    lettering: ClassVar[tuple[str, ...]] = ()
    """What the felt says first: the game's name, and what is particular to it."""
    differences: ClassVar[tuple[str, ...]] = ()
    """From blackjack, in sentences."""
    which_cards_matter: ClassVar[bool] = False
    """Whether hands of one total and size can win differently, by their ranks or suits."""
    doubles_on_any_cards: ClassVar[bool] = False
    bets_after_the_deal: ClassVar[bool] = False
    """Whether each player, having seen their cards and the up card, makes their bet anew."""
    modelled: ClassVar[bool] = True
    """Whether the odds are right for it. It is not inherited: each game has to claim it."""

    def __init_subclass__(cls, modelled: bool = False) -> None:
        cls.modelled = modelled

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.full_shoe = count(self.deck * rules.decks)
        self.shoe_size = len(self.deck) * rules.decks
        self.cut = -(-round(rules.penetration * 1_000_000) * self.shoe_size // 1_000_000)
        """The shoe is shuffled between rounds once this many cards have been dealt."""
        self._offered = [move for move in MOVES if not self.lacks(move)]

    @property
    def sizes_that_matter(self) -> int:
        """Hands of one total are alike from this many cards on."""
        return max(3, self.rules.charlie)

    def contradiction(self) -> str | None:
        rules = self.rules
        if rules.surrender == "late" and rules.hole_card != "peek":
            return "surrender = late needs hole_card = peek. Without a peek it is none or early."
        if 0 < rules.max_bet < rules.min_bet:
            return f"min_bet ({rules.min_bet}) may be at most max_bet ({rules.max_bet})."
        return None

    def deal_order(self, hands: list[Place]) -> list[Place | Literal["up", "hole"]]:
        """Where each card of the deal goes: to a hand, or to the dealer face up or face down."""
        if self.rules.hole_card == "none":
            return [*hands, "up", *hands]
        return [*hands, "up", *hands, "hole"]

    def moves(self, hand: Hand, means: Means) -> tuple[Move, ...]:
        return tuple([move for move in self._offered if not self.objection(hand, move, means)])

    def lacks(self, move: str) -> str | None:
        """Why no hand at this table may make the move."""
        rules = self.rules
        if move == "double" and rules.double == "none":
            return "This table has no doubling."
        if move == "split" and rules.split_hands == 1:
            return "This table has no splitting."
        if move == "surrender" and rules.surrender == "none":
            return "This table has no surrender."
        if move == "ace" and not rules.ace_choice:
            return "At this table an ace always counts whichever way is best."
        return None

    def objection(self, hand: Hand, move: Move, means: Means) -> str | None:
        """Why this move is not open at any amount, or None if it is."""
        if move not in self._offered:
            return self.lacks(move)
        rules, two_cards = self.rules, len(hand.cards) == 2
        split_ace = hand.split and value(hand.cards[0]) == 1
        match move:
            case "hit" | "double" if split_ace and not rules.hit_split_aces:
                return "A split ace takes one card only."
            case "double" if split_ace and not rules.double_split_aces:
                return "A split ace cannot be doubled at this table."
            case "double" if not (two_cards or self.doubles_on_any_cards):
                return "You can only double on two cards."
            case "double" if hand.split and not rules.double_after_split:
                return "This table has no doubling after a split."
            case "double" if best_total(hand.cards) not in _DOUBLES[rules.double]:
                return f"This table allows a double only on {rules.double.replace('-', ' to ')}."
            case "double" if means.rack_cents < DOLLAR and not self.is_free(hand, move):
                return "You have no chips left to double with."
            case "split" if not two_cards or value(hand.cards[0]) != value(hand.cards[1]):
                return "You can only split a pair."
            case "split" if means.hands >= rules.split_hands:
                return f"This table allows {rules.split_hands} hands at most."
            case "split" if split_ace and not rules.resplit_aces:
                return "Aces are split only once at this table."
            case "split" if means.rack_cents < means.bet_cents and not self.is_free(hand, move):
                need, have = dollars(means.bet_cents), dollars(means.rack_cents)
                return f"A split takes another {need}, and you have {have}."
            case "surrender" if hand.split or not two_cards:
                return "You can only surrender as your first move."
            case "surrender" if rules.surrender == "early-ten" and means.up == 1:
                return "This table has no surrender against an ace."
            case "ace" if not is_soft(hand.cards):
                return "There is no ace in this hand that could count as 11."
        return None

    def is_free(self, hand: Hand, move: str) -> bool:
        """Whether the house puts up the stake of this double or split, as a token."""
        return False

    def ends_by_itself(self, hand: Hand, means: Means) -> bool:
        if hand.total >= 21 or hand.doubled or self.is_charlie(hand):
            return True
        return all(self.objection(hand, move, means) for move in ("hit", "split"))

    def surrenders_early(self, hand: Hand, up: int) -> bool:
        """Whether this hand may give up before it is known if the dealer has 21."""
        surrender = self.rules.surrender
        return not hand.natural and (surrender == "early" or (surrender == "early-ten" and up != 1))

    def is_asked_to_surrender(self, hand: Hand, up: int) -> bool:
        return self.rules.peeks_under(up) and self.surrenders_early(hand, up)

    def is_even_money(self, hand: Hand) -> bool:
        """Whether insuring this hand makes a sure win of the bet."""
        rules = self.rules
        return hand.natural and rules.blackjack == "natural" and rules.blackjack_pays == "3:2"

    def is_charlie(self, hand: Hand) -> bool:
        return 0 < self.rules.charlie <= len(hand.cards) and not hand.bust

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.rules.soft_17 == "hit")

    def dealer_busts(self, total: int) -> bool:
        """Whether it is a total that a waiting hand beats just for being over 21."""
        standing = Hand(("Ks", "9s"))
        return total > 21 and self.result(standing, Ending(total)).reason == "dealer-bust"

    def waits_on_dealer(self, hand: Hand) -> bool:
        """Whether what the dealer draws still matters to this hand."""
        decided = hand.bust or hand.surrendered or self.is_charlie(hand)
        return not (decided or (hand.natural and self.rules.blackjack == "natural"))

    def result(self, hand: Hand, dealer: Ending) -> Result:
        total, naturals = hand.total, self.rules.blackjack == "natural"
        if hand.surrendered:
            return Result("surrender", -hand.stake.cents // 2, reason="surrender")
        if total > 21:
            return lost(hand, "bust", "bust")
        if naturals and dealer.natural:
            return pushed("both-blackjack") if hand.natural else lost(hand, "dealer-blackjack")
        if self.waits_on_dealer(hand) and total <= dealer.total <= 21:
            return pushed("tie") if total == dealer.total else lost(hand, "lower")
        if hand.natural if naturals else total == 21 and not (hand.doubled or hand.split):
            return won(hand, "blackjack", "blackjack", self.rules.blackjack_pays)
        if self.is_charlie(hand):
            return won(hand, "charlie", "charlie")
        return won(hand, "dealer-bust" if dealer.total > 21 else "higher")

    def wording(self, hand: Hand, result: Result, dealer: Cards) -> Wording:
        """The result's reason, with this hand's figures in it."""
        wording = self.reasons.get(result.reason) or Wording(
            f"{result.outcome.capitalize()}.", result.outcome
        )
        figures = {
            "total": hand.total,
            "dealer": best_total(dealer),
            "cards": len(hand.cards),
            "pays": result.pays,
            "line": result.line,
        }
        return Wording(*(text.format(**figures) for text in astuple(wording)))
