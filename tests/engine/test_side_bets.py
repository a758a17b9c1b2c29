from itertools import combinations_with_replacement

import pytest

from tests.helpers import rules_of
from twenty_one.analysis.odds.side_bets import side_bet_edge_pct
from twenty_one.engine.cards import DECK, value
from twenty_one.engine.chips import Chips
from twenty_one.engine.hand import Wager
from twenty_one.engine.showdown import wager_result

EDGES = {
    "pairs": {2: 22.330097, 6: 6.109325},
    "21+3": {2: 7.261784, 6: 3.238572},
    "ladies": {2: 30.045392, 6: 24.708906},
    "insurance": {2: 6.796117, 6: 7.395498},
}


@pytest.mark.parametrize("name", EDGES)
@pytest.mark.parametrize("decks", [2, 6])
def test_every_deal_settled_gives_the_known_edge(name, decks):
    wager, net, deals = Wager(name, Chips(white=1)), 0, 0
    for hand in combinations_with_replacement(DECK, 2):
        hands = decks * (decks - 1) if hand[0] == hand[1] else 2 * decks * decks
        for up in DECK[::13] if name == "insurance" else DECK:
            hole, held = {1: ("Ks", 16 * decks), 10: ("As", 4 * decks)}.get(value(up), ("5s", 2))
            held -= sum(value(card) == value(hole) for card in hand)
            for second, holes in ((hole, held), ("5s", 52 * decks - 3 - held)):
                ways = hands * (decks - hand.count(up)) * holes
                net += ways * wager_result(wager, hand, (up, second)).net_cents
                deals += ways
    assert -net / deals == pytest.approx(EDGES[name][decks], abs=1e-6)
    assert side_bet_edge_pct(name, rules_of(decks=decks)) == pytest.approx(
        EDGES[name][decks], abs=1e-6
    )
