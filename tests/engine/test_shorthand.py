import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.helpers import any_rules, converse, of_type, report, rules_of, run, sitting_at
from twenty_one.engine.rulebook.files import load_rules, read_rules, rules_line
from twenty_one.errors import Refusal

PLAIN = rules_of("vegas", surrender="none", resplit_aces=False, side_bets="")


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ("6D H17 DAS LS", {"soft_17": "hit", "surrender": "late"}),
        ("ls/h17; (6 Decks).", {"soft_17": "hit", "surrender": "late"}),
        ("6d, s17, das, ls, rsa", {"surrender": "late", "resplit_aces": True}),
        (
            "2D-H17-NDAS-D10",
            {"decks": 2, "soft_17": "hit", "double_after_split": False, "double": "10-11"},
        ),
        (
            "8 decks, 6:5, 1.5 decks cut",
            {"decks": 8, "blackjack_pays": "6:5", "penetration": 0.8125},
        ),
        (
            "cut 1 deck, DD, BJ pays 6 to 5",
            {"decks": 2, "blackjack_pays": "6:5", "penetration": 0.5},
        ),
        ("D9 single deck 6/5", {"decks": 1, "double": "9-11", "blackjack_pays": "6:5"}),
        ("ENHC ES10 SP3", {"hole_card": "none", "surrender": "early-ten", "split_hands": 3}),
        ("ENHC OBO ES DA2", {"surrender": "early"}),
        ("6D NLS NDS SPL1", {"double_after_split": False, "split_hands": 2}),
        ("h17,ds,nrs,nm,shoe,d2", {"soft_17": "hit", "split_hands": 2}),
        ("SPL2 D1011", {"split_hands": 3, "double": "10-11"}),
        ("pen 1.5 8D", {"decks": 8, "penetration": 0.8125}),
        ("DD pen 1.5", {"decks": 2, "penetration": 0.75}),
        ("6D, penetration: 4.8 decks", {"penetration": 0.8}),
        ("pen 80", {"penetration": 0.8}),
        ("pen 80% 6D", {"penetration": 0.8}),
        ("pen 4.8/6", {"penetration": 0.8}),
        ("1.2 pen, 6 decks", {"penetration": 0.8}),
        ("CSM 6-card charlie", {"penetration": 0, "charlie": 6}),
        ("6.5/8", {"decks": 8, "penetration": 0.8125}),
        ("83% $25-$500", {"penetration": 0.83, "min_bet": 25, "max_bet": 500}),
        ("$100 to $10k", {"min_bet": 100, "max_bet": 10_000}),
        ("HSA charlie=5", {"hit_split_aces": True, "double_split_aces": False, "charlie": 5}),
        ("side_bets=pairs,21+3 SD", {"side_bets": ("pairs", "21+3"), "decks": 1}),
    ],
)
def test_shorthand(typed, changes):
    assert load_rules(typed).rules == replace(PLAIN, **changes)


def test_a_table_may_come_first_and_a_file_may_extend_shorthand(tmp_path):
    assert rules_of("Downtown, S17") == rules_of("downtown", soft_17="stand")
    (tmp_path / "mine.toml").write_text('extends = "8D 6.5/8 H17"\nmin_bet = "1k"\nmax_bet = 0')
    assert rules_of(str(tmp_path / "mine.toml")) == rules_of("6.5/8 H17 $1,000+")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("6D H17 DSA", "Did you mean DAS"),
        ("6D H17 S17", "'h17' and 's17' disagree"),
        ("6D 6.5/8", "'6d' and '6.5/8' disagree"),
        ("6D pen 0.75", "pen 0.75 is not clear"),
        ("6D SR", "which surrender"),
        ("6D DA3", "on two cards"),
        ("9D", "1 to 8"),
        ("6D 99%", "penetration"),
        ("SD 2 decks cut", "cannot be cut"),
        ("ENHC LS", "needs hole_card = peek"),
        ("vgas", "Did you mean vegas"),
        ("nowhere/mine.txt", "cannot be read"),
        ("6D " * 400, "1,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_understood_is_named(typed, told):
    with pytest.raises(Refusal, match=told):
        load_rules(typed)


def test_rule_takes_the_same_words():
    words = {"soft_17": "H17", "das": "no", "penetration": "1 deck cut", "8D": None, "ES": "yes"}
    assert load_rules("vegas", words).rules == rules_of("vegas 8D H17 NDAS 7/8 ES")
    assert rules_of("vegas", penetration="6.5/8") == rules_of("vegas 81.25%")


@given(any_rules, st.floats(0, 0.9), st.booleans())
def test_a_line_of_rules_gives_the_same_rules(rules, penetration, brief):
    sides = rules_of(side_bets=",".join(rules.side_bets)).side_bets
    rules = replace(rules, penetration=round(penetration, 6), side_bets=sides)
    assert load_rules(rules_line(rules, brief)).rules == rules


def test_a_report_shows_its_rules_and_a_moot_one_at_a_named_table_is_noted():
    changes = ("--rule", "decks=8", "--rule", "blackjack_pays=6:5")
    done = run("odds", "--table", "classic", *changes, "--rule", "das=yes")
    assert "Rules: 8D, S17, DAS, no double, no split" in done.stdout
    assert "2.727%" in done.stdout
    assert "double_after_split changes nothing" in done.stderr
    meant = report("odds", "--table", "8 decks, 6:5")
    assert meant["house_edge_pct"] == pytest.approx(1.789, abs=5e-4)
    assert report("odds", "--table", meant["shorthand"]) == meant
    assert read_rules("classic", {"decks": 2})[1] == read_rules("european", {})[1] == []


@pytest.mark.parametrize(
    ("rules", "cards", "actions"),
    [
        ("ES10", "T A 6 9", [["insure", "no"], ["hit", "stand", "double"]]),
        ("ES10", "T T 6 9", [["surrender", "no"], ["hit", "stand", "double", "surrender"]]),
        ("ES10", "T 9 6 9", [["hit", "stand", "double", "surrender"]]),
        ("D9-10", "5 9 6 9", [["hit", "stand"]]),
        ("D9-10", "5 9 4 9", [["hit", "stand", "double"]]),
    ],
)
def test_what_the_further_rules_offer(rules, cards, actions):
    prompts = of_type(
        converse(sitting_at(rules, cards), "10", *["no"] * (len(actions) - 1)), "prompt"
    )
    assert [list(prompt["actions"]) for prompt in prompts[1:]] == actions


@pytest.mark.parametrize(
    ("table", "typed", "dollars"),
    [
        ("classic", "1k", 1000),
        ("classic", "$1.5K", 1500),
        ("classic", "max", 1550),
        ("classic", "bet half", 775),
        ("$25-$500", "max", 500),
        ("$25-$500", "half", 500),
        ("$25-$500", "minimum", 25),
    ],
)
def test_amounts_in_words(table, typed, dollars):
    sitting = sitting_at(table, "T 9 6 9")
    converse(sitting, typed)
    assert sitting.view.seats[0].bet_cents == 100 * dollars


def test_rules_in_plain_words_are_read_or_get_an_example_that_fits():
    assert load_rules("six decks, dealer hits soft 17").rules == load_rules("6D H17").rules
    with pytest.raises(Refusal, match='as in "8D H17 LS"'):
        load_rules("eight decks where the dealer hits soft 17, with late surrender")
