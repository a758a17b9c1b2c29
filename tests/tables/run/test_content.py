"""Each entry of content, with a stacked hand and its exact take, worked out from its line."""

from typing import NamedTuple

import pytest
from msgspec.structs import replace

from tests.tables.run.stacked import after, at_a_table, in_the_shop, scores
from twenty_one.errors import Refusal
from twenty_one.faces.icons import dotted, shapes
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tables import BOSSES, HOUSE_RULES
from twenty_one.tables.run.content.tricks import MARKS, TRICKS
from twenty_one.tables.run.content.unlocks import DECKS, DEEDS
from twenty_one.tables.run.state import EVERYTHING
from twenty_one.tables.run.view import view_of_run

STAND = "bet 1, stand"
WIN, LOSS, TIE, DEALER_BUST = "K T Q 8 ", "K T 8 Q ", "K T Q J ", "K T 6 6 Q "
NATURAL, THREE = "A 9 K 8 ", "5 T 4 8 K "
DOUBLED, SWAPPED = ("6 T 4 8 K", "bet 1, double"), ("K T 6 8", "bet 1, swap 2, stand")


class Case(NamedTuple):
    cards: str
    moves: str
    take: int
    given: dict = {}  # noqa: RUF012
    then: dict = {}  # noqa: RUF012
    """What the run, or else its view, holds afterwards."""


QUEEN = {"sleeve": "Qd"}
# fmt: off
CHARM_CASES = {
    "Lucky Penny": Case(WIN, STAND, 275),
    "Hot Streak": Case(WIN * 3, ", ".join([STAND] * 3), 100 + 175 + 250),
    "Comeback": Case(LOSS + WIN * 2, ", ".join([STAND] * 3), 700 + 100),
    "Periscope": Case(WIN + "7h", "", 0, then={"next_card": "7h"}),
    "Mirror": Case(WIN, "", 0, then={"dealer": ("Tc", "8c")}),
    "Photo Finish": Case(WIN + "K T Q 7", f"{STAND}, {STAND}", 250 + 100),
    "Last Call": Case(WIN * 2, f"{STAND}, {STAND}", 100 + 200, {"hands_left": 4}),
    "Echo": Case(WIN, STAND, 450, {"charms": ["Lucky Penny", "Echo"]}),
    "Snowball": Case(WIN * 2, f"{STAND}, {STAND}", 108 + 116),
    "Valentine": Case("Kh T Qh 8", STAND, 600),
    "Gravedigger": Case("Ks T Q 8", STAND, 350),
    "Night Club": Case(WIN, STAND, 600),
    "Uniform": Case("Ks T Qc 8 Ks T Qd 8", f"{STAND}, {STAND}", 500 + 100),
    "Jeweller": Case("Kd T Qd 8", STAND, 100, then={"cash": 7}),
    "Flush": Case(WIN + "Ks T Q 8", f"{STAND}, {STAND}", 300 + 100),
    "Love Letters": Case("Kh T Qh 8 " + WIN, f"{STAND}, {STAND}", 150 + 150),
    "Chequers": Case("Kh T Q 8 " + WIN, f"{STAND}, {STAND}", 175 + 100),
    "Red Carpet": Case("Kh T Qd 8 " + WIN, f"{STAND}, {STAND}", 110 + 110),
    "Double Vision": Case(WIN, STAND, 1100, {"charms": ["Double Vision", "Night Club"]}),
    "Small Change": Case(THREE, "bet 1, hit, stand", 600),
    "Long Story": Case(THREE, "bet 1, hit, stand", 400),
    "Middle Class": Case("K T 9 8", STAND, 300),
    "Charlie": Case("2 T 3 K 4 5", "bet 1, hit, hit", 100),
    "Catch-22": Case("K T 2 K Q", "bet 1, hit", 100),
    "Centipede": Case(THREE + WIN, f"bet 1, hit, stand, {STAND}", 175 + 100),
    "Acorn": Case(THREE + WIN, f"bet 1, hit, stand, {STAND}", 150 + 150),
    "Republic": Case("T T 9 8 " + WIN, f"{STAND}, {STAND}", 200 + 100),
    "Anthill": Case(THREE + WIN, f"bet 1, hit, stand, {STAND}", 120 + 120),
    "Daredevil": Case(*DOUBLED, 1200),
    "Safety Net": Case("6 T 4 K 9", "bet 2, double", 0, then={"chips": 14}),
    "Two of a Kind": Case(WIN + "K T 9 8", f"{STAND}, {STAND}", 400 + 100),
    "Stuntman": Case(*DOUBLED, 200, then={"cash": 7}),
    "Double Agent": Case(*DOUBLED, 500),
    "Free Ride": Case(*DOUBLED, 200, then={"chips": 13}),
    "Notched Belt": Case("6 T 4 8 K " + WIN, f"bet 1, double, {STAND}", 400 + 200),
    "Twins": Case("K T K 8 " + WIN, f"{STAND}, {STAND}", 300 + 100),
    "Adrenaline": Case("6 T 4 8 K " + WIN, f"bet 1, double, {STAND}", 260 + 130),
    "Vulture": Case(DEALER_BUST + WIN, f"{STAND}, {STAND}", 500 + 100),
    "Cold Feet": Case("K T 8 7 K T 9 7", f"{STAND}, {STAND}", 700 + 100),
    "Stiff Drink": Case("K T 6 8 K", STAND, 100),
    "Close Enough": Case("K T 9 Q K T 8 Q", f"{STAND}, {STAND}", 100),
    "Armchair": Case(THREE + WIN, f"bet 1, hit, stand, {STAND}", 100 + 350),
    "Undertaker": Case(DEALER_BUST + WIN, f"{STAND}, {STAND}", 200 + 100),
    "Bone Yard": Case(DEALER_BUST + WIN, f"{STAND}, {STAND}", 150 + 150),
    "Clean Hands": Case("6 T 4 8 K " + WIN, f"bet 1, double, {STAND}", 200 + 175),
    "Tortoise": Case(WIN, STAND, 100, then={"chips": 17, "hands_left": 8}),
    "Hourglass": Case(DEALER_BUST + WIN, f"{STAND}, {STAND}", 125 + 125),
    "Ace High": Case(NATURAL, "bet 1", 550),
    "Royal Court": Case(WIN, STAND, 500),
    "Tip Jar": Case(NATURAL, "bet 1", 150, then={"cash": 7}),
    "Near Miss": Case(WIN + NATURAL, f"{STAND}, bet 1", 500 + 150),
    "Bullseye": Case(WIN + NATURAL, f"{STAND}, bet 1", 100 + 300),
    "Top Hat": Case(WIN + NATURAL, f"{STAND}, bet 1", 100 + 375),
    "Trophy Case": Case(NATURAL + WIN, f"bet 1, {STAND}", 200 + 150),
    "Crown Jewels": Case(WIN + "K T 9 8", f"{STAND}, {STAND}", 175 + 100),
    "Card Sharp": Case(*SWAPPED, 400, QUEEN),
    "Alibi": Case(LOSS, "bet 2, swap 2, stand", 0, then={"chips": 14}),
    "Poker Face": Case(*SWAPPED, 300, QUEEN),
    "Quick Fingers": Case(*SWAPPED, 100, QUEEN, {"swaps": 4}),
    "Deep Sleeve": Case("K T 6 8", "bet 1, swap 2 Qd, stand", 100, {"sleeve": "2c Qd"}),
    "Magician": Case(*SWAPPED, 200, QUEEN),
    "Apprentice": Case("K T 6 8 " + WIN, f"bet 1, swap 2, stand, {STAND}", 150 + 150, QUEEN),
    "Grimoire": Case(WIN, f"use 1, {STAND}", 135, {"tricks": ("Loose Button",)}),
    "Escape Artist": Case("K T 6 8 " + WIN, f"bet 1, swap 2, stand, {STAND}", 115 + 115, QUEEN),
    "Old Money": Case(WIN, STAND, 400, {"cash": 10}),
    "Piggy Bank": Case(WIN, STAND, 100, {"cash": 9, "table": 1, "take": 900}, {"cash": 21}),
    "Penny Ante": Case(WIN * 2, "bet 2, stand, bet 3, stand", 800 + 300),
    "Early Bird": Case(WIN * 2, f"{STAND}, {STAND}", 340 + 300),
    "High Roller": Case(WIN * 2, "bet 4, stand, bet 3, stand", 600 + 300),
    "Comp": Case(WIN, STAND, 100, then={"chips": 18}),
    "Tattoo": Case(WIN + "2s*wild", STAND, 130),
    "Martingale": Case(LOSS + WIN * 2, f"bet 3, stand, {STAND}, {STAND}", 500, then={"chips": 9}),
    "Barber": Case(WIN, STAND, 120, {"cards_cut": 2}),
    "Hermit": Case(WIN, STAND, 550),
}
TRICK_CASES = {
    "Burn": Case("5 T 4 8 2 K", "bet 1, use 1, hit, stand", 100),
    "Cherry Pick": Case("6 T 4 8 2 3 K", "bet 1, use 1, double", 200),
    "Leg Up": Case(WIN, "use 1 1, bet 1", 150),
    "Shave": Case("K T 2 K Q", "bet 1, hit, use 1 2", 100, {"sleeve": "Kd"}),
    "Forgery": Case("K T 6 8", "bet 1, use 1 2", 150),
    "Dye": Case("Kh T Q 8", f"use 1 1, {STAND}", 600, {"charms": ["Valentine"]}),
    "Butterfingers": Case("K T 6 8 Q", "bet 1, hit, use 1 2, stand", 100, {"sleeve": "Kd"}),
    "Cold Shoulder": Case("K T 6 8 Q", "bet 5, hit, use 1", 0, {"sleeve": "Kd"},
                          {"chips": 14, "hands_left": 7}),
    "Carbon Paper": Case(WIN, f"use 1, {STAND}", 135, {"charms": ["Tattoo"], "sleeve": "2c*wild"}),
    "Fresh Cuff": Case("K T 6 8 2 As", "use 1, bet 1, swap 2", 150),
    "One More": Case("K T 6 9 K", "bet 1, use 1, stand", 100),
    "Glimpse": Case(WIN, "use 1", 0, then={"dealer": ("Tc", "8c")}),
    "Encore": Case(WIN * 2, f"use 1, {STAND}, {STAND}", 200 + 100),
    "Overtime": Case("6 T 4 8 K", "bet 2, use 1, double", 400, {"chips": 2, "hands_left": 2},
                     {"lives": 2}),
    "Loose Button": Case("K T 6 8", "bet 1, use 1, swap 2, stand", 100, QUEEN | {"swaps": 0}),
}
MARK_CASES = {
    "Gold": Case("Kc*gold T K 8", STAND, 100, then={"cash": 7}),
    "Wild": Case("Kc*wild T K 8", STAND, 350, {"charms": ["Valentine"]}),
    "Glass": Case("Kc*glass T K 8", STAND, 300),
    "Lucky": Case("Kc*lucky T K 8", STAND, 500),
    "Homing": Case("Kc*homing T K 8", STAND, 100),
}
TWO = ["Lucky Penny", "Night Club"]
HARDSHIP_CASES = {
    "Closing Time": Case(WIN, STAND, 100, then={"hands_left": 4}),
    "Flat Stakes": Case(WIN, "bet 1", 0, then={"chips": 11, "actions": ("hit", "stand", "swap")}),
    "Steep Climb": Case(WIN, STAND, 100, {"table": 1}, {"target": 1500}),
    "Blind Bet": Case(WIN, STAND, 100, then={"dealer": (None, None), "swaps": 2}),
    "Short Stack": Case(WIN, STAND, 100, then={"chips": 9}),
    "Tight Cuffs": Case(WIN, STAND, 100, then={"swaps": 1}),
    "Low Ceiling": Case(WIN, STAND, 100, then={"bets": range(1, 3)}),
    "High Floor": Case(WIN, "bet 4, stand", 400, then={"bets": range(4, 6)}),
    "Face Tax": Case(WIN + "T T 9 8", f"{STAND}, {STAND}", 50 + 100),
    "Even Money": Case(WIN + NATURAL, f"{STAND}, bet 1", 100 + 75),
    "The Hawk": Case(TIE, STAND, 0, then={"chips": 13}),
    "The Shadow": Case(WIN, "bet 1", 0, then={"dealer": (None, None)}),
    "The Widow": Case("Kh T Q 8 " + WIN, f"{STAND}, {STAND}", 50 + 100),
    "The Miser": Case(WIN, STAND, 100, then={"chips": 10}),
    "The Survivor": Case("K T 6 2 Q", STAND, 0, then={"chips": 14}),
    "The Vicar": Case(WIN, STAND, 100, then={"bets": range(1, 4)}),
    "The Bouncer": Case(WIN, STAND, 100, {"tricks": ("Encore",)},
                        {"swaps": 1, "actions": ("bet",)}),
    "The Jinx": Case(WIN, STAND, 600, {"charms": TWO}),
    "The Auditor": Case(WIN, "bet 1", 0,
                        then={"hands_left": 6, "actions": ("hit", "stand", "swap")}),
    "The Snob": Case(WIN + "K T 9 8", f"{STAND}, {STAND}", 100 + 50),
    "The Censor": Case(WIN, STAND, 275, {"charms": TWO, "earned": {"Night Club": 900}}),
    "The Leveller": Case(WIN, STAND, 200, {"charms": ["Flush"]}),
    "The Juggler": Case(WIN * 2, f"{STAND}, {STAND}", 275 + 600, {"charms": TWO}),
}
# fmt: on


def check(case, **setting):
    setting |= case.given
    state, told = after(at_a_table(case.cards, **setting), case.moves)
    view = view_of_run(state)
    found = {
        name: getattr(state.run if hasattr(state.run, name) else view, name) for name in case.then
    }
    assert (sum(scored.take for scored in scores(told)), found) == (case.take, case.then)


@pytest.mark.parametrize("name", CHARMS)
def test_a_charm(name):
    check(CHARM_CASES[name], charms=[name])


@pytest.mark.parametrize("name", TRICKS)
def test_a_trick(name):
    check(TRICK_CASES[name], tricks=(name,))


@pytest.mark.parametrize("name", MARKS)
def test_a_mark(name):
    check(MARK_CASES[name])


@pytest.mark.parametrize("name", HOUSE_RULES | BOSSES)
def test_a_house_rule_or_a_boss(name):
    check(HARDSHIP_CASES[name], hardship=name)


def test_deep_sleeve_deals_a_second_card():
    assert len(after(in_the_shop(charms=("Deep Sleeve",)), "next")[0].run.sleeve) == 2


def test_one_homing_card_comes_first_and_never_two():
    deck = ("As*homing", "Ks*homing", *in_the_shop().run.deck[2:])
    dealt = [in_the_shop(seed=str(n)) for n in range(20)]
    dealt = [after(one._replace(run=replace(one.run, deck=deck)), "next")[0] for one in dealt]
    first, second = zip(*(view_of_run(state).hand.cards for state in dealt), strict=True)
    assert (set(first), len(set(second)) > 9) == (set(deck[:2]), True)


def test_glass_tears_about_one_time_in_four():
    def tears(hands):
        state = after(at_a_table("Kc*glass T K 8", hands=hands), STAND)[0]
        return "Kc*glass" not in state.run.deck

    assert 35 < sum(map(tears, range(200))) < 65


@pytest.mark.parametrize(
    ("deck", "stake", "start"),
    [
        ("plain", 1, (52, 0, 14, 1, 3, 5, 5, 1000)),
        ("spanish", 2, (48, 1, 14, 1, 3, 5, 5, 1250)),
        ("two-suit", 1, (52, 0, 12, 1, 3, 5, 5, 1000)),
        ("conjurer", 1, (52, 0, 11, 2, 3, 5, 5, 1000)),
        ("banker", 5, (52, 0, 12, 1, 1, 11, 5, 1250)),
        ("collector", 4, (52, 0, 9, 1, 3, 5, 6, 1250)),
    ],
)
def test_a_deck_and_a_stake(deck, stake, start):
    run = after(in_the_shop(deck, stake), "next")[0].run
    held = len(run.deck), len(run.charms), run.chips, len(run.sleeve)
    assert (*held, run.lives, run.cash, run.slots, run.target) == start


def test_a_trick_that_would_change_nothing_is_kept():
    with pytest.raises(Refusal, match="keep the trick"):
        after(at_a_table(WIN, tricks=("Dye",)), "use 1 1")


def test_every_entry_has_a_picture_of_its_own_and_a_line_that_fits():
    entries = list(EVERYTHING.values())
    assert len({entry.picture for entry in entries}) == len(entries)
    assert all(shapes(one.picture) and "".join(dotted(one.picture, 3)).strip() for one in entries)
    assert max(len(one.text) for one in (CHARMS | TRICKS).values()) <= 62
    assert max(len(f"Boss at table 9: {one.name} {one.text}.") for one in BOSSES.values()) <= 80


def test_every_deed_unlocks_something_and_a_newcomer_meets_a_few_rare_charms():
    assert {one.deed for one in (CHARMS | DECKS).values()} == {"", *DEEDS}
    at_first = [charm.rarity for charm in CHARMS.values() if not charm.deed]
    assert (len(at_first), at_first.count("rare")) == (26, 4)
