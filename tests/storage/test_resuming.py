import contextlib
import json
import random
import sqlite3
import sys

import pytest

from tests.helpers import Program, of_type, play, report, run

TABLE = (
    "--table",
    "vegas",
    "--rule",
    "decks=1",
    "--seed",
    "resume",
    "--player",
    "Ann",
    "--player",
    "Bo",
)


def answer(prompt):
    """Depends on the question alone, so a resumed game goes on as an undisturbed one does."""
    actions = prompt["actions"]
    if "bet" in actions:
        return "777" if prompt["bankroll_cents"] > 80_000 else "all"
    wanted = (
        "rebuy",
        "insure",
        "split",
        *(["hit"] if prompt.get("total", 21) < 17 else []),
        "stand",
    )
    return next(move for move in wanted if move in actions)


def query(db, sql):
    with contextlib.closing(sqlite3.connect(db)) as connection:
        return connection.execute(sql).fetchall()


def assert_ledger_balances(db):
    gaps = query(
        db,
        """SELECT 100 * (white + 5 * red + 25 * green + 100 * black) + loose_cents + felt_cents
             - 155000 * (1 + (SELECT total(rebuys) FROM days WHERE player_id = players.id))
             - (SELECT total(net_cents) FROM seats JOIN rounds ON rounds.id = round_id
                WHERE player_id = players.id AND contest_id IS NULL AND server IS NULL)
           FROM players""",
    )
    assert set(gaps) == {(0,)}


def test_a_game_killed_at_random_points_ends_as_an_undisturbed_one(tmp_path):
    def facts(db):
        assert_ledger_balances(db)
        tables = ("seats", "bets", "decisions")
        found = [query(db, f"SELECT * FROM {table} WHERE round_id <= 25") for table in tables]
        return [
            [row[:5] + row[6:] for row in found[0]],
            *found[1:],
        ]  # All but the sitting's number.

    def carry_on(db, kill_after):
        with Program(*TABLE, "--db", db) as game:
            for _ in range(kill_after):
                game.type(answer(game.until("prompt")))
        assert_ledger_balances(db)
        return query(db, "SELECT count(*) FROM rounds")[0][0]

    chance, kills = random.Random(5), 0
    while carry_on(tmp_path / "killed.db", chance.randint(1, 25)) < 25:
        kills += 1
    assert carry_on(tmp_path / "whole.db", 200) >= 25
    assert kills > 5
    assert facts(tmp_path / "killed.db") == facts(tmp_path / "whole.db")


def test_quitting_dodges_nothing():
    first = play("--seed", "demo", "--player", "Ann", typed="100")
    again = play("--player", "ANN", "--table", "vegas", "--seed", "other", typed="stand\nlook")
    assert of_type(again, "prompt")[0] == of_type(first, "prompt")[-1]
    assert of_type(again, "round-over")
    assert of_type(again, "view")[-1]["table"] == "vegas"


def cards(messages):
    return [message["card"] for message in messages if "card" in message]


def test_a_restart_never_rewinds_the_shoe():
    one_round = "10\nstand\n"
    whole = play("--seed", "demo", "--no-save", typed=one_round * 2)
    first, second = (play("--seed", "demo", typed=one_round) for _ in range(2))
    assert cards(first + second) == cards(whole)
    assert not of_type(second, "shuffled")
    assert not of_type(play(typed=one_round), "shuffled")
    assert cards(play("--seed", "new", typed=one_round)) == cards(
        play("--seed", "new", "--no-save", typed=one_round)
    )


def test_absent_companions_stand_and_the_shoe_goes_on(db):
    play("--seed", "two", "--player", "Ann", "--player", "Bo", typed="10\n20")
    alone = play("--seed", "two", "--player", "Bo", typed="stand\n10")
    assert [(move["player"], move["action"]) for move in of_type(alone, "moved")] == [
        ("Ann", "stand"),
        ("Bo", "stand"),
    ]
    assert not of_type(alone, "shuffled")
    assert of_type(play("--player", "Ann"), "prompt")[0]["actions"] == ["bet"]
    assert_ledger_balances(db)


def test_a_shift_resumes_with_its_score_and_apart_from_the_rack():
    shift = ("deal", "--dealer", "Dee", "--level", "trainee", "--seed", "demo", "--bots", 1)
    first = play(*shift, typed="deal\nreveal\ncall 99")
    again = play(*shift)
    assert of_type(again, "prompt") == of_type(first, "prompt")[-1:]
    assert again[-1]["dealer"]["mistakes"] == 1
    stats = report("stats")
    assert (stats["players"], [dealer["name"] for dealer in stats["dealers"]]) == ([], ["Dee"])
    assert "trainee" in run("stats").stdout


def test_one_terminal_for_each_player():
    with Program("--player", "Ann") as ann:
        ann.until("prompt")
        assert "Ann is already playing" in run("--player", "Ann", status=1).stderr
        assert "already playing" in run("players", "delete", "ann", "--yes", status=1).stderr
        assert of_type(play("--player", "Bo", typed="10\nstand"), "round-over")
    assert of_type(play("--player", "Ann"), "prompt")


@pytest.mark.parametrize("option", [("--no-save",), ("--cards", "T")])
def test_some_games_touch_no_database(option, db):
    play(*option, typed="10\nstand")
    for command in ("stats", "history", "players", "review"):
        run(command)
    assert not db.parent.exists()


def test_the_database_can_be_named_in_the_environment(tmp_path):
    path = tmp_path / "a b" / ("#%41.db" if sys.platform == "win32" else "?#%41.db")
    run(env={"TWENTY_ONE_DB": str(path)})
    assert json.loads(query(path, "SELECT rules FROM rule_sets")[0][0])["decks"] == 4


def test_parted_companions_cannot_look_ahead_for_each_other():
    play("--player", "Ann", "--player", "Bo", typed="10\n10\nstand\nstand")
    ann, bo = (play("--player", name, typed="10\nstand\n" * 3) for name in ("Ann", "Bo"))
    assert cards(ann) != cards(bo)
    assert not of_type(ann + bo, "shuffled")


def test_a_bet_is_never_left_at_a_table_that_its_player_will_not_find(db):
    play("--seed", "two", "--player", "Ann", "--player", "Bo", typed="10")
    play("--player", "Bo")
    asked = of_type(play("--player", "Ann", "--player", "Bo"), "prompt")
    assert ("Bo", "bet") not in [(prompt["player"], prompt["phase"]) for prompt in asked]
    assert_ledger_balances(db)


def test_a_script_gets_the_classic_table_whatever_was_played_before():
    play("--player", "Ann", "--table", "vegas")
    assert play("--player", "Ann")[0]["table"] == "classic"
