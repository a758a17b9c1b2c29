"""What each released format holds opens whole. More may be added to what is made of it."""

import contextlib
import json
import shutil
import sqlite3

import pytest

from tests.helpers import COMMAND, DATA, ROOT, rules_of, run
from tests.storage.released.recordings import BET, STAND, Release, at_saved_server
from tests.storage.test_resuming import assert_ledger_balances, query
from twenty_one.engine.rulebook.keys import rules_key

SAVED = {
    name: json.loads((DATA / name / "saved.json").read_text(encoding="utf-8"))
    for name in ("release-1", "format-2", "format-3")
}
TODAY = Release(COMMAND)


def assert_holds(now, then, where="it"):
    if isinstance(then, dict):
        for key in then:
            assert key in now, f"{where} has lost {key}"
            assert_holds(now[key], then[key], f"{where}.{key}")
    elif isinstance(then, list):
        for place, (one, other) in enumerate(zip(now, then, strict=False)):
            assert_holds(one, other, f"{where}[{place}]")
        assert len(now) == len(then), where
    else:
        assert now == (pytest.approx(then, abs=1e-9) if isinstance(then, float) else then), where


def each(kind):
    cases = [(name, args) for name in SAVED for args in SAVED[name][kind]]
    return pytest.mark.parametrize(("name", "args"), cases)


@pytest.fixture
def name():
    return "release-1"


@pytest.fixture
def saved(name, tmp_path):
    return shutil.copy(DATA / name / "saved.db", tmp_path / "saved.db")


@each("reports")
def test_every_saved_figure(name, args, saved):
    assert_holds(TODAY.output(args, "--db", saved), SAVED[name]["reports"][args])


@pytest.mark.parametrize("name", SAVED)
def test_old_sittings_add_up_to_the_old_days(name, saved):
    run("--db", saved, "--player", "Newcomer")
    totals = "SELECT player_id, sum(rounds), sum(net_cents) FROM {} WHERE rounds GROUP BY 1"
    assert query(saved, totals.format("sittings")) == query(saved, totals.format("days")) != []


@each("games")
def test_a_saved_round_is_played_to_its_end_and_its_shoe_goes_on(name, args, saved):
    game = SAVED[name]["games"][args]
    now, then = TODAY.output(args, "--db", saved, typed=game["typed"]), game["output"]
    over = [message["type"] for message in then].index("round-over") + 1
    # How rivals bet in the next round is theirs to choose.
    kept = over if args.startswith("tournament") else None
    if "shuffled" in (types := [message["type"] for message in then]) and "--seed" not in args:
        kept = kept or types.index("shuffled")
    assert_holds(now[:kept], then[:kept])
    assert_ledger_balances(saved)


@pytest.mark.parametrize("name", SAVED)
def test_a_servers_saved_round_is_played_to_its_end(name, saved):
    then = [{k: v for k, v in one.items() if k != "features"} for one in SAVED[name]["server"]]
    assert_holds(at_saved_server(TODAY, saved, STAND, BET), then)
    assert_ledger_balances(saved)


def test_a_rule_sets_key_keeps_its_bytes(saved):
    (key,) = query(saved, "SELECT rules FROM rule_sets WHERE name = 'vegas'")[0]
    assert rules_key(rules_of("vegas")) == key


def test_a_new_rule_and_a_new_figure_lose_nothing(saved, tmp_path, monkeypatch):
    # The usual way to copy a file on Windows is one that Wine lacks.
    source = shutil.copytree(ROOT / "src", tmp_path / "src", copy_function=shutil.copy)
    source /= "twenty_one"
    for name, before, added in (
        ("engine/rules.py", "\n    def peeks_under", "    burns_a_card: Switch = False\n"),
        ("tables/totals.py", "    wins: int", "    charlies: int = 0\n"),
    ):
        text = (source / name).read_text(encoding="utf-8")
        (source / name).write_text(text.replace(before, added + before), encoding="utf-8")
    TODAY.output("stats --db", saved)
    monkeypatch.setenv("PYTHONPATH", str(source.parent))
    assert TODAY.output("tables vegas")[0]["rules"]["burns_a_card"] is False
    for args in ("stats", "drill progress --player Ann --table vegas"):
        assert_holds(TODAY.output(args, "--db", saved), SAVED["release-1"]["reports"][args])
    args, game = next(iter(SAVED["release-1"]["games"].items()))
    assert_holds(TODAY.output(args, "--db", saved, typed=game["typed"]), game["output"])


@pytest.mark.parametrize("name", ["format-3"])
@pytest.mark.parametrize("player", ["Rae", "Mid"])
def test_a_run_from_2_0_goes_on_under_the_new_rules(name, saved, player):
    def kept(prompt):
        facts = ("table", "take", "chips", "swaps", "sleeve", "lives", "cash", "score")
        held = [
            [one["name"] for one in prompt["run"].get(part, ())] for part in ("charms", "offers")
        ]
        hand = [prompt.get(fact) for fact in ("phase", "cards", "dealer")]
        return [prompt["run"][fact] for fact in facts], held, hand

    now = TODAY.output(f"run --player {player} --db", saved)[-2]
    assert kept(now) == kept(SAVED[name]["runs"][player])
    assert now["run"]["hands"] == {"Rae": 0, "Mid": 7}[player]
    told = TODAY.output(
        f"run --player {player} --db",
        saved,
        typed=["next", "bet 5", "bet 4", "bet 1", "stand"] * 99,
    )
    assert told[-1]["run"]["finished"]
    assert told[-1]["run"]["share"].count("❌") == 3


@pytest.mark.parametrize("name", ["format-3"])
def test_bests_from_2_0_are_kept_and_labelled(name, saved):
    text = " ".join(run("run", "--collection", "--player", "Rae", "--db", saved).stdout.split())
    wanted = ("Best score in 2.0", "21,900", "2026-W53 (2.0)", "Unlocked: win a run")
    assert [told for told in wanted if told not in text] == []


@pytest.mark.parametrize("name", ["format-3"])
def test_a_mark_from_2_0_stays_on_its_card_in_mid_hand(name, saved):
    with contextlib.closing(sqlite3.connect(saved)) as file, file:
        marks = ('"marks":{}', '"marks":{"Qc":"Glass"}')
        file.execute("UPDATE tables SET record = replace(record, ?, ?)", marks)
    asked = TODAY.output("run --player Mid --db", saved, typed=["hint"])
    assert (asked[-2]["run"]["marks"], asked[-2]["cards"]) == ({"Qc": "Glass"}, ["Qc", "7c"])
    assert any('["Qc*glass","7c"]' in text for (text,) in query(saved, "SELECT record FROM tables"))
