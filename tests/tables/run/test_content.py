"""Each charm, mark and boss, on a stacked hand with its exact take."""

import pytest

from tests.tables.run.stacked import after, at_a_table, in_the_shop, scores
from twenty_one.errors import Refusal
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import BOSSES, DECKS, MARKS
from twenty_one.tables.contests.run.view import view_of_run

TWENTY, BUSTS, STAND = "Kh T Qh 8", "T 6 3 T 9", "bet 1, stand"
FOUR_CARDS = ("2 T 3 8 5 K", "bet 1, hit, hit, stand")
DOUBLED = ("6 T 5 8 9", "bet 1, double")
SWAPPED = ("K T 6 8", "bet 1, swap 2, stand")
# fmt: off
# The cards, the moves, the take, and anything else that is then so.
CHARM_CASES = {
    "Lucky Penny": (TWENTY, STAND, 200),
    "Hot Streak": (f"{TWENTY} {TWENTY} {TWENTY}", f"{STAND}, {STAND}, {STAND}", 100 + 150 + 200),
    "High Roller": (TWENTY, "bet 3, stand", 450),
    "Comp": (TWENTY, STAND, 100, {"chips": 12}),
    "Old Money": (TWENTY, STAND, 300),
    "Piggy Bank": (TWENTY, STAND, 100),
    "Periscope": (TWENTY, STAND, 100),
    "Mirror": (TWENTY, STAND, 100),
    "Photo Finish": ("K T 9 8", STAND, 200),
    "Valentine": (TWENTY, STAND, 400),
    "Gravedigger": ("Ks T Qh 8", STAND, 250),
    "Flush": (TWENTY, STAND, 400),
    "Uniform": ("Kd T Qh 8", STAND, 400),
    "Love Letters": (f"{TWENTY} {TWENTY}", f"{STAND}, {STAND}", 150 + 200),
    "Jeweller": ("Kd T Qd 8", STAND, 100, {"cash": 13}),
    "Small Change": (*FOUR_CARDS, 550),
    "Centipede": (*FOUR_CARDS, 400),
    "Long Story": (*FOUR_CARDS, 500),
    "Acorn": (f"{FOUR_CARDS[0]} {TWENTY}", f"{FOUR_CARDS[1]}, {STAND}", 125 + 125),
    "Charlie": ("2 T 3 K 4 5", "bet 1, hit, hit", 100),
    "Catch-22": ("K T 2 K Q", "bet 1, hit", 100),
    "Daredevil": (*DOUBLED, 1200),
    "Double Agent": (*DOUBLED, 800),
    "Free Ride": (*DOUBLED, 200, {"chips": 9}),
    "Safety Net": ("6 T 5 K 8", "bet 2, double", 0, {"chips": 10}),
    "Notched Belt": (f"{DOUBLED[0]} {TWENTY}", f"{DOUBLED[1]}, {STAND}", 500 + 250),
    "Twins": ("Kh T Ks 8", STAND, 400),
    "Vulture": (BUSTS, STAND, 400),
    "Undertaker": (BUSTS, STAND, 200),
    "Cold Feet": (BUSTS, STAND, 700),
    "Bone Yard": (f"{BUSTS} {BUSTS}", f"{STAND}, {STAND}", 150 + 200),
    "Stiff Drink": ("T T 3 8 K", STAND, 100),
    "Close Enough": ("K T Q J K T 9 J K T 8 J", f"{STAND}, {STAND}, {STAND}", 200),
    "Ace High": ("A T 9 8", STAND, 500),
    "Bullseye": ("6 T 5 8 K", "bet 1, hit", 200),
    "Top Hat": ("A 9 K 8", "bet 1", 600),
    "Royal Court": (TWENTY, STAND, 400),
    "Tip Jar": ("A 9 K 8", "bet 1", 150, {"cash": 13}),
    "Card Sharp": (*SWAPPED, 300),
    "Alibi": ("8 T 6 K", SWAPPED[1], 0, {"chips": 10}),
    "Deep Sleeve": (*SWAPPED, 100),
    "Magician": (*SWAPPED, 150),
}
BOSS_CASES = {
    "The Hawk": ("K T Q J", STAND, 0, {"chips": 9}),
    "The Shadow": (TWENTY, STAND, 200),
    "The Bouncer": (TWENTY, STAND, 200, {"swaps": 1}),
    "The Widow": (TWENTY, STAND, 100),
    "The Jinx": (TWENTY, STAND, 100),
    "The Miser": (TWENTY, STAND, 200, {"chips": 7}),
    "The Auditor": (TWENTY, STAND, 200),
    "The Snob": ("K T 9 8", STAND, 100),
    "The Vicar": (TWENTY, STAND, 200),
    "The Survivor": ("K T Q 6 6", STAND, 0, {"chips": 10}),
}
# fmt: on


def check(case, **table):
    cards, moves, take, *more = case
    sleeve = "Tc" if "swap" in moves else "2c"
    run = after(at_a_table(cards, sleeve=sleeve, cash=11, **table), moves)[0].run
    wanted = {"take": take, **(more[0] if more else {})}
    assert {name: getattr(run, name) for name in wanted} == wanted


@pytest.mark.parametrize("name", CHARMS)
def test_a_charm(name):
    check(CHARM_CASES[name], charms=[name])


@pytest.mark.parametrize("name", BOSSES)
def test_a_boss(name):
    check(BOSS_CASES[name], boss=name, charms=["Lucky Penny"])


@pytest.mark.parametrize("name", MARKS)
def test_a_mark(name):
    take, cash = {"Gold": (100, 14), "Wild": (400, 11), "Glass": (300, 11)}[name]
    check(("Kh T Qs 8", STAND, take, {"cash": cash}), charms=["Flush"], marks={"Qs": name})


def test_glass_tears_about_one_time_in_four():
    ends = [after(at_a_table(TWENTY, marks={"Qh": "Glass"}, hands=n), STAND)[0] for n in range(200)]
    assert 35 < sum("Qh" not in end.run.deck for end in ends) < 65


def test_adding_comes_before_multiplying_whatever_the_order_of_the_slots():
    _, told = after(at_a_table("Ah 9 Kh 8", ["Flush", "Valentine"]), "bet 2")
    (scored,) = scores(told)
    assert [step.name for step in scored.steps] == ["Blackjack", "Valentine", "Flush"]
    assert scored.take == 200 * (1.5 + 3) * 4


def test_what_shows_cards_and_what_hides_them():
    def seen(**table):
        state, told = after(at_a_table("K 7s 6 8d 4h", **table), "bet 1")
        view = view_of_run(state)
        return view.dealer, view.next_card, "7s" in view.left, "7s" in repr(told)

    assert seen() == (("7s", None), None, False, True)
    assert seen(charms=["Mirror", "Periscope"]) == (("7s", "8d"), "4h", False, True)
    assert seen(boss="The Shadow") == ((None, None), None, True, False)


def test_what_changes_a_tables_terms():
    assert len(after(in_the_shop(charms=("Deep Sleeve",)), "next")[0].run.sleeve) == 2
    with pytest.raises(Refusal, match="You can bet 1 chip"):
        after(at_a_table(TWENTY, boss="The Vicar"), "bet 2")
    with pytest.raises(Refusal, match="no doubles or splits"):
        after(at_a_table(DOUBLED[0], boss="The Auditor"), DOUBLED[1])
    cleared = after(at_a_table("A 9 K 8", ["Piggy Bank"], table=1, cash=9), "bet 3")[0].run
    assert (cleared.phase, cleared.cash) == ("shop", 9 + 3 + 4 + 2)


def test_decks_and_stakes():
    def opened(**how):
        run = after(in_the_shop(**how), "next")[0].run
        return len(run.deck), len(run.charms), run.chips, run.swaps, run.lives, run.cash, run.target

    assert [opened(deck=deck) for deck in DECKS] == [
        (52, 0, 10, 3, 3, 4, 400),
        (48, 1, 10, 3, 3, 4, 400),
        (52, 0, 9, 3, 3, 4, 400),
        (52, 0, 8, 4, 3, 4, 400),
        (52, 0, 10, 3, 2, 10, 400),
    ]
    assert opened(stake=5) == (52, 0, 9, 3, 2, 4, 480)
    assert in_the_shop(stake=3).run.offers[0].price == in_the_shop().run.offers[0].price + 1
