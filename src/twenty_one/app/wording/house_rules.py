"""A table's own rule, explained at the moment that it costs someone who did not know it."""

from twenty_one.app.wording.narrator import Narrator
from twenty_one.engine import events as e
from twenty_one.engine.cards import best_total, is_soft


def house_rule(narrator: Narrator, event: e.Event) -> str | None:
    rules, people = narrator.view.rules, narrator.people
    match event:
        case e.Dealt(None, str(), hand) if not narrator.deals:
            before = hand.cards[:-1]
            if best_total(before) == 17 and is_soft(before):
                return "At this table the dealer draws to a soft 17."
        case e.Dealt(str(player), _, hand) if player in people and hand.split:
            if len(hand.cards) == 2 and hand.cards[0][0] == "A" and not rules.hit_split_aces:
                return "A split ace takes one card only." if event.index == 0 else None
        case e.Settled(place, hand, _, result) if hand and place.player in people:
            if hand.natural and result.reason == "tie":
                return "At this table all 21s are equal, so the dealer can draw to tie a blackjack."
            if (
                (hand.doubled or hand.split)
                and result.reason == "dealer-blackjack"
                and not place.hand
            ):
                return "The dealer does not peek here, so a blackjack takes doubles and splits too."
            if hand.split and len(hand.cards) == 2 and hand.total == 21 and result.outcome == "win":
                return "21 after a split is not a blackjack, and pays even money."
    return None
