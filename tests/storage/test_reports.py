import contextlib
import csv
import io

import pytest

from tests.helpers import converse, of_type, play, report, run, sitting_at, take_a_break
from tests.storage.test_resuming import assert_ledger_balances, query
from twenty_one.storage.database import Database
from twenty_one.storage.journal import LocalJournal

NAME = "=[b]A';--"


@contextlib.contextmanager
def saving(db):
    journal = LocalJournal(Database(db))
    yield journal
    journal.claim((), None)
    journal.database.close()


@pytest.fixture
def played(db):
    """A blackjack, a split with a double, a push, a bust that breaks the player, and a rebuy."""
    cards = "A 9 K 8  8 6 8 T 3 T T T  T T 9 9  T T 6 9 K"
    with saving(db) as journal:
        sitting = sitting_at("vegas", cards, [NAME], journal=journal)
        converse(
            sitting, "10", "10", "split", "double", "stand", "10", "stand", "all", "hit", "rebuy"
        )


def test_stats_add_up(played, db):
    (player,) = report("stats")["players"]
    assert player["by_table"]["vegas"] == player["by_period"]["today"]
    wanted = {
        "name": NAME, "rounds": 4, "wins": 2, "losses": 1, "pushes": 1,
        "blackjacks": 1, "busts": 1,
        "doubles": 1, "splits": 1, "rebuys": 1,
        "wagered_cents": 164_500, "net_cents": -155_000,
        "biggest_win_cents": 3000, "winning_streak": 2, "losing_streak": 1,
        "bankroll_cents": 155_000,
    }  # fmt: skip
    assert wanted.items() <= player.items()
    assert report("stats", "--table", "classic")["players"][0]["rounds"] == 0
    assert report("stats", "--period", "2999-01-01")["players"][0]["rounds"] == 0
    text = run("stats").stdout
    assert (text.startswith(NAME), "Leaderboard" in text, "$1,595 |" in text) == (True,) * 3
    assert_ledger_balances(db)


def test_a_round_is_retold_card_by_card(played):
    assert NAME in run("history").stdout
    assert run("history", 2).stdout.replace(NAME, "A").splitlines()[1:] == [
        "A bets $10, and is dealt 8♥ 8♦.",
        "Dealer shows 6♠.",
        "A splits 8♥ 8♦ (16).",
        "A doubles 8♥ 3♠ (11) for $10 and draws 10♥.",
        "A stands on 8♦ 10♦ (18).",
        "Dealer turns over 10♠: 16.",
        "Dealer draws 10♣: 26.",
        "A, 8♥ 3♠ 10♥ (21) for $20: win, +$20.",
        "A, 8♦ 10♦ (18) for $10: win, +$10.",
        "A has $1,595.",
    ]
    assert "no round 9" in run("history", 9, status=1).stderr


def test_exports_keep_a_name_as_text(played):
    table = list(csv.DictReader(io.StringIO(run("history", "--csv").stdout)))
    assert [row["net_cents"] for row in table] == ["1500", "2000", "1000", "0", "-159500"]
    assert {row["player"] for row in table} == {f"'{NAME}"}
    rounds = report("history", "--last", 2)["rounds"]
    assert [(past["round"], past["seats"][0]["player"]) for past in rounds] == [
        (3, NAME),
        (4, NAME),
    ]


def test_computer_players_stay_off_the_leaderboard():
    play("--bots", 2, "--player", "Ann", "--seed", "demo", typed="10\nstand")
    assert [player["name"] for player in report("stats")["players"]] == ["Ann"]
    assert "Mae" in run("history", 1).stdout


def test_a_renamed_player_keeps_rack_history_and_round(played, db):
    before = of_type(play("--player", NAME, "--seed", "demo", typed="10"), "prompt")[-1]
    run("players", "rename", NAME, "Zoë")
    assert of_type(play("--player", "zoë"), "prompt") == [before | {"player": "Zoë"}]
    assert [(p["name"], p["rounds"]) for p in report("players")["players"]] == [("Zoë", 4)]
    play("--player", "Bo")
    assert "already" in run("players", "rename", "Bo", "ZOË", status=1).stderr


def test_what_destroys_data_asks_first(played, db):
    play("--player", "Bo", "--seed", "demo", typed="10\nstand")
    assert "--yes" in run("players", "delete", NAME, status=2).stderr
    run("players", "reset", NAME, typed="n\n", status=1)
    assert len(report("history")["rounds"]) == 5
    run("players", "reset", NAME, typed="y\n")
    assert_ledger_balances(db)
    assert query(db, "SELECT DISTINCT round_id FROM bets") == [(5,)]
    assert [player["name"] for player in report("players", "delete", "bo", "--yes")["players"]] == [
        NAME
    ]
    assert report("history")["rounds"] == []


def test_streaks_run_through_a_push(db):
    lose, push, win = "T T 7 9 ", "T T 9 9 ", "K K Q 9 "
    with saving(db) as journal:
        cards = 2 * lose + push + lose + 2 * win + lose
        converse(sitting_at(cards=cards, journal=journal), *["10", "stand"] * 7)
    (player,) = report("stats")["players"]
    assert (player["losing_streak"], player["winning_streak"]) == (3, 2)


def test_each_kind_of_a_dealers_mistake_is_kept_apart(db):
    with saving(db) as journal:
        shift = sitting_at(
            cards="T T 9 8", people=(), bots=1, dealer="Dee", level="trainee", journal=journal
        )
        converse(
            shift, "deal", "reveal", "draw", "call 17", "call 19", "call 18", "take", "push", "take"
        )
    (dealer,) = report("stats")["dealers"]
    assert [dealer[f"wrong_{kind}"] for kind in ("draws", "calls", "payouts")] == [1, 2, 3]


def test_the_leaderboard_puts_the_winner_first(db):
    with saving(db) as journal:
        converse(
            sitting_at(cards="T T T 7 K 9", people=("Lo", "Hi"), journal=journal),
            "5",
            "5",
            "s",
            "s",
        )
    board = run("stats").stdout.partition("Leaderboard")[2]
    assert board.index("Hi") < board.index("Lo")


def test_the_best_and_worst_sitting(db):
    nets = []
    for bet in (10, 50, 20):
        lines = play("--player", "Ann", "--seed", "demo", typed=f"{bet}\nstand\n" * 3)
        nets.append(lines[-1]["players"][0]["bankroll_cents"] - 155_000 - sum(nets))
        take_a_break(db)
    (ann,) = report("stats")["players"]
    assert [ann[f"{end}_sitting"]["net_cents"] for end in ("best", "worst")] == [
        max(nets),
        min(nets),
    ]
    assert "Worst sitting: -$" in run("stats").stdout
