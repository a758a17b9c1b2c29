"""A new game is one class. All else follows it, or says that it cannot."""

import pytest

import tests.variants  # noqa: F401
from tests.helpers import converse, of_type, rules_of, sampled, sitting_at, told
from tests.storage.test_reports import saving
from twenty_one.analysis.odds.analysis import hand_odds
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.odds.whole_table import solve_table
from twenty_one.analysis.sim.figures import Purse, figures
from twenty_one.analysis.sim.plan import Plan
from twenty_one.analysis.sim.run import simulate
from twenty_one.engine.hand import Hand
from twenty_one.errors import Refusal, Unmodelled
from twenty_one.storage.history import Search, past_rounds
from twenty_one.training.review import review
from twenty_one.training.settings import CoachSettings

PUSH_22, FREE = {"game": "push-22"}, {"game": "free-moves"}


def test_the_engine_the_narrator_and_the_pit_boss_know_the_new_ending():
    assert "Dealer's 22 pushes. Push." in told(
        sitting_at("vegas", "T T 8 6 6", rules=PUSH_22), "10", "s"
    )
    assert "Dealer busts with 23." in told(
        sitting_at("vegas", "T T 8 6 7", rules=PUSH_22), "10", "s"
    )
    shift = sitting_at("classic", "T T 8 6 6", (), PUSH_22, bots=1, dealer="Dee", level="trainee")
    assert "Pit boss: Dealer's 22 pushes." in told(
        shift, "deal", "reveal", "draw", "call 22", "take"
    )


@pytest.mark.parametrize("game", sampled(["push-22", "no-nines", "spanish-21", "free-bet"], 4))
def test_the_odds_and_the_simulator_agree_on_it(game):
    rules = rules_of("vegas", game=game, penetration=0)
    exact = table_odds(rules)
    plan = Plan(rules, exact.chart, 1, {}, "variants")
    played = figures(plan, simulate(plan, 2_000_000, 2), Purse(100, 10_000, 100, 10))
    assert played.house_edge_pct == pytest.approx(
        exact.house_edge_pct, abs=4 * played.standard_error_pct
    )
    assert abs(exact.house_edge_pct - 0.2614) > 0.1


def test_22_is_an_ending_of_its_own_only_where_it_matters():
    def endings(**rules):
        return hand_odds(rules_of("vegas", **rules), Hand(("T", "8")), 6, ["stand"]).dealer

    usual, apart = endings(), endings(**PUSH_22)
    assert "22" not in usual
    assert apart["22"] + apart["bust"] == pytest.approx(usual["bust"])


def test_a_card_that_the_deck_lacks_is_refused():
    with pytest.raises(Refusal):
        sitting_at(cards="9", rules={"game": "no-nines"})


@pytest.mark.parametrize(("dealer", "net"), [("7", 3000), ("T", -1000)])
def test_a_token_wins_as_a_bet_does_and_costs_nothing(dealer, net):
    sitting = sitting_at("vegas", f"8 T 8 {dealer} T 2 8", rules=FREE)
    messages = converse(sitting, "10", "split", "stand", "double")
    assert {"action": "split", "cents": 1000, "free": True} in of_type(messages, "prompt")[1][
        "amounts"
    ]
    assert (len(of_type(messages, "staked")), messages[-1]["players"][0]["net_cents"]) == (1, net)


def test_what_cannot_be_modelled_gets_no_figure(db):
    rules = rules_of("vegas", **FREE)
    with pytest.raises(Unmodelled):
        solve_table(rules)
    with saving(db) as journal:
        sitting = sitting_at("vegas", "T T 9 7 2 9 5", rules=FREE, journal=journal, bots=1)
        messages = converse(sitting, "10", "hint", "stand", coach=CoachSettings("warn"))
        reviewed = review(past_rounds(journal.database, Search()))
    assert [error["code"] for error in of_type(messages, "error")] == ["unmodelled"]
    assert [move["action"] for move in of_type(messages, "moved")] == ["stand", "hit", "stand"]
    assert (reviewed.rounds, reviewed.left_out) == (0, 1)


def test_the_true_count_is_by_the_games_own_decks():
    (told_count,) = of_type(
        converse(sitting_at(cards="2 3 4 T", rules={"game": "no-nines"}), "10", "count"), "count"
    )
    assert told_count["true"] == pytest.approx(3 / (189 / 48))


@pytest.mark.parametrize(("hole", "draws"), [("A", True), ("T", False)])
def test_a_dealer_who_hits_soft_17_stands_on_a_hard_one(hole, draws):
    sitting = sitting_at("downtown", f"T {6 if draws else 7} 9 {hole} 2")
    converse(sitting, "10", "stand")
    assert len(sitting.view.dealer) == 2 + draws


def test_a_game_has_its_own_deal():
    sitting = sitting_at(cards="2 3 4 5", rules={"game": "dealer-first"})
    converse(sitting, "10")
    assert (sitting.view.dealer[0][0], sitting.view.seats[0].hands[0].total) == ("3", 9)
