import tomllib

import pytest

from tests.helpers import DATA, converse, of_type, play, sitting_at

CASES = [
    case
    for name in ("cases", "cases-games")
    for case in tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))["case"]
]


def check(case, messages):
    players = messages[-1]["players"]
    assert [player["bankroll_cents"] - 155_000 for player in players] == case["net_cents"]
    assert len(of_type(messages, "error")) == case.get("refused", 0)
    assert len(of_type(messages, "prompt")) == len(case["input"]) + 1
    assert of_type(messages, "prompt")[-1]["phase"] == "bet"
    if "chips" in case:
        assert list(players[0]["chips"].values()) == case["chips"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_round(case):
    rules = dict(rule.split("=") for rule in case.get("rules", ()))
    sitting = sitting_at(case["table"], case["cards"], case.get("players", ["Ann"]), rules)
    check(case, converse(sitting, *case["input"]))


@pytest.mark.parametrize("case", CASES[::12] + CASES[-1:], ids=lambda case: case["name"])
def test_worked_round_through_the_command(case):
    options = [f"--rule={rule}" for rule in case.get("rules", ())]
    options += [f"--player={name}" for name in case.get("players", ())]
    typed = "\n".join(case["input"])
    check(case, play("--table", case["table"], "--cards", case["cards"], *options, typed=typed))
