"""Targets, house rules, prizes and bosses."""

from twenty_one.tables.run.hooks import Bends, Effect, Gives, Times, by_name

TARGETS = (1000, 2000, 3100, 4200, 5400, 6500, 8500, 10_500, 13_500)
STEEPER = 1.6
"""Each target after the last is this many times the one before."""
ROOMS = ("The Back Room", "The Main Floor", "The High Limit Room")
USUAL = Effect(
    "", "", Bends(hands=7, chips=14, swaps=3, sleeve=1, lives=3, cash=5, slots=5, most_bet=5)
)

# fmt: off
HOUSE_RULES = by_name(
    Effect("Closing Time", "Two hands fewer", Bends(hands=-2), "clock"),
    Effect("Flat Stakes", "No doubles or splits, and two chips fewer",
           Bends(no_raising=1, chips=-2), "ban"),
    Effect("Steep Climb", "Half as much again to reach", Bends(target_pct=50), "trending-up"),
    Effect("Blind Bet", "The up card is hidden until you bet, and a swap fewer",
           Bends(bets_blind=1, swaps=-1), "eye-off"),
    Effect("Short Stack", "Four chips fewer", Bends(chips=-4), "database"),
    Effect("Tight Cuffs", "Two swaps fewer", Bends(swaps=-2), "link"),
    Effect("Low Ceiling", "Bets are two chips at most", Bends(most_bet=-3), "arrow-down-to-line"),
    Effect("High Floor", "Bets are four chips at least", Bends(least_bet=4), "arrow-up-to-line"),
    Effect("Face Tax", "Halves a win that holds a king, queen or jack",
           Times(0.5, lambda win: win.ranks("KQJ")), "receipt"),
    Effect("Even Money", "Halves a win on 21", Times(0.5, lambda win: win.total == 21), "scale"),
)
PRIZES = by_name(
    Effect("A Sixth Slot", "Room for one more charm", Gives(slots=1), "square-plus"),
    Effect("A Full Purse", "$8", Gives(cash=8), "banknote"),
)
"""Beside these, a prize can be a rare charm, a trick or a cut, free in the next shop."""

EARLY_BOSSES = by_name(
    Effect("The Hawk", "wins ties", Bends(ties=-1), "origami"),
    Effect("The Shadow", "shows no card", Bends(hides_up_card=1), "ghost"),
    Effect("The Widow", "halves a win that holds a heart",
           Times(0.5, lambda win: win.suits("h")), "heart-crack"),
    Effect("The Miser", "gives three chips fewer", Bends(chips=-3), "hand-coins"),
    Effect("The Survivor", "pushes on 22, and does not bust", Bends(dealer_22_pushes=1), "cat"),
    Effect("The Vicar", "takes bets of three chips at most", Bends(most_bet=-2), "church"),
)
MIDDLE_BOSSES = by_name(
    Effect("The Bouncer", "searches you: two swaps fewer, and no tricks",
           Bends(swaps=-2, no_tricks=1), "angry"),
    Effect("The Jinx", "turns your first charm off", Bends(first_charm_off=1), "frown"),
    Effect("The Auditor", "allows no doubles or splits, and a hand fewer",
           Bends(no_raising=1, hands=-1), "bot"),
    Effect("The Snob", "halves a win on 19 or less",
           Times(0.5, lambda win: win.total <= 19), "annoyed"),
)
LAST_BOSSES = by_name(
    Effect("The Censor", "turns off the charm that has earned you most",
           Bends(best_charm_off=1), "hat-glasses"),
    Effect("The Leveller", "lets no charm multiply by more than 2", Bends(most_times=2), "gavel"),
    Effect("The Juggler", "turns a new charm off each hand, and wins ties",
           Bends(charms_off_in_turn=1, ties=-1), "laugh"),
)
# fmt: on
BOSSES_BY_ROOM = (EARLY_BOSSES, MIDDLE_BOSSES, LAST_BOSSES)
BOSSES = EARLY_BOSSES | MIDDLE_BOSSES | LAST_BOSSES
