"""A run as its player sees it. No field here could hold the order of the deck."""

from msgspec import Struct

from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.hand import Hand
from twenty_one.tables.contests.run.events import RunAction
from twenty_one.tables.contests.run.game import game_with, with_card
from twenty_one.tables.contests.run.play import RunState, open_actions
from twenty_one.tables.contests.run.shop import in_order
from twenty_one.tables.contests.run.state import Run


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

    @property
    def hand(self) -> Hand:
        assert self.live is not None
        return self.hands[self.live]

    @property
    def most_bet(self) -> int:
        return self.run.most_bet

    @property
    def usual_bet(self) -> int:
        return min(self.run.bet, self.most_bet)

    def total(self, cards: Cards) -> int:
        return game_with(self.run.bends).total(cards)

    def swaps(self) -> list[tuple[int, Card, Cards]]:
        """Each open one: the place from 1, the sleeve's card, and the hand that it makes."""
        places = range(len(self.hand.cards)) if "swap" in self.actions else ()
        return [
            (place + 1, card, with_card(self.hand, place, card).cards)
            for card in self.run.sleeve
            for place in places
        ]


def view_of_run(state: RunState) -> RunView:
    run, game, _ = state
    if run.phase != "table":
        return RunView(run, open_actions(state), left=run.deck)
    bends, undealt, dealer = run.bends, game.shoe.cards[game.shoe.dealt :], list[Card | None]()
    unseen = list(undealt)
    for place, card in enumerate([*game.dealer, *filter(None, [game.hole])]):
        is_down = game.hole and (not bends.sees_hole if place else bends.hides_up_card)
        dealer.append(None if is_down else card)
        unseen += [card] * bool(is_down)
    live = game.turn.hand if game.turn and game.phase == "play" else None
    seen_next = undealt[0] if bends.sees_next and undealt else None
    hands, left = game.seats[0].hands, in_order(tuple(unseen))
    return RunView(run, open_actions(state), hands, live, tuple(dealer), left, seen_next)
