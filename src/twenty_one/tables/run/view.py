"""A run as its player sees it. No field here could hold the order of the deck."""

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.chips import Chips
from twenty_one.engine.hand import Hand
from twenty_one.tables.run.choice import NextTable, next_tables
from twenty_one.tables.run.content.tricks import TRICKS
from twenty_one.tables.run.dealing import dealers_cards
from twenty_one.tables.run.deck import in_order
from twenty_one.tables.run.events import RunAction
from twenty_one.tables.run.play import open_actions
from twenty_one.tables.run.scoring import Firing, scoring_of
from twenty_one.tables.run.state import Run, RunState
from twenty_one.tables.run.tricks import cards_after
from twenty_one.tables.run.variant import game_with, with_card


class RunView(Struct, frozen=True):
    run: Run
    actions: tuple[RunAction, ...] = ()
    hands: tuple[Hand, ...] = ()
    live: int | None = None
    dealer: tuple[Card | None, ...] = ()
    """None is a card face down."""
    left: Cards = ()
    """Those that are yet to be seen, sorted."""
    next_card: Card | None = None
    tables: tuple[NextTable, ...] = ()

    @property
    def hand(self) -> Hand:
        assert self.live is not None
        return self.hands[self.live]

    @property
    def is_betting(self) -> bool:
        return "bet" in self.actions

    def total(self, cards: Cards) -> int:
        return game_with(self.run.bends).total(cards)

    def betting(self, chips: int) -> Hand:
        """The hand with this bet on it."""
        return replace(self.hand, stake=Chips(white=chips))

    def steps_if_won(self, hand: Hand) -> list[Firing]:
        """Below 18 a win means that the dealer has bust. Otherwise it is not known how."""
        scoring, total = scoring_of(self.run), self.total(hand.cards)
        swapped = self.run.swapped == self.live
        return scoring.steps(scoring.win(hand, total, 22 if total < 18 else 0, swapped))

    def swaps(self) -> list[tuple[int, Card, Cards]]:
        """Each open one: the place from 1, the sleeve's card, and the hand that it makes."""
        places = range(len(self.hand.cards)) if "swap" in self.actions else ()
        return [
            (place + 1, card, with_card(self.hand, place, card).cards)
            for card in self.run.sleeve
            for place in places
        ]

    def trick_targets(self, trick: str) -> dict[int, Cards]:
        """For a trick that needs a card: each place from 1, and the hand that it would make."""
        held = self.hand.cards
        made = {n + 1: cards_after(TRICKS[trick].hook, held, n) for n in range(len(held))}
        return {place: cards for place, cards in made.items() if cards != held}


def view_of_run(state: RunState) -> RunView:
    run, game, seed = state
    if run.phase != "table":
        tables = next_tables(run, seed) if run.phase == "shop" else ()
        return RunView(run, open_actions(state), left=run.deck, tables=tables)
    undealt, dealer = game.shoe.cards[game.shoe.dealt :], dealers_cards(state)
    held = (*game.dealer, game.hole or "")
    face_down = [card for card, shown in zip(held, dealer, strict=False) if not shown]
    is_next_seen = run.bends.sees_next or run.shown_place == game.shoe.dealt
    assert game.turn
    return RunView(
        run,
        open_actions(state),
        game.seats[0].hands,
        game.turn.hand,
        dealer,
        in_order((*undealt, *face_down)),
        undealt[0] if is_next_seen and undealt else None,
    )
