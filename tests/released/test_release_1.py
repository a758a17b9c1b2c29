"""All that release 1.0 wrote, sent and stored still holds. More may be added to it."""

import contextlib
import json
import shutil
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.helpers import COMMAND, DATA, ROOT, rules_of
from tests.released.recordings import (
    BET,
    SERVER,
    STAND,
    TOKEN,
    Release,
    Wire,
    at_saved_server,
    steady,
)
from tests.store.test_resuming import assert_ledger_balances, query
from twenty_one.game.view import Update
from twenty_one.net.features import completed
from twenty_one.net.protocol import read_server
from twenty_one.rulebook.keys import rules_key

FOLDER = DATA / "release-1"
GAMES, REPORTS, WIRE, SAVED = (
    json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    for name in ("games", "reports", "wire", "saved")
)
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


def assert_has_the_shape(now, then):
    assert isinstance(now, type(then)) or (isinstance(then, float) and isinstance(now, int))
    if isinstance(then, dict):
        for key in then:
            assert_has_the_shape(now[key], then[key])
    elif isinstance(then, list):
        assert_has_the_shape(now[0], then[0])


@pytest.fixture
def saved(tmp_path):
    return shutil.copy(FOLDER / "saved.db", tmp_path / "saved.db")


@pytest.mark.parametrize("args", GAMES)
def test_a_scripted_game(args):
    assert_holds(TODAY.output(args, typed=GAMES[args]["typed"]), GAMES[args]["output"])


@pytest.mark.parametrize("args", REPORTS)
def test_a_report(args):
    if args.startswith("sim"):  # A seed now shuffles otherwise there, so only the shape holds.
        assert_has_the_shape(TODAY.output(args), REPORTS[args])
    elif args == "tables":  # Further ones follow.
        (then,), (now,) = REPORTS[args], TODAY.output(args)
        assert_holds(now | {"tables": now["tables"][: len(then["tables"])]}, then)
    else:
        assert_holds(TODAY.output(args), REPORTS[args])


@pytest.mark.parametrize("args", SAVED["reports"])
def test_every_saved_figure(args, saved):
    assert_holds(TODAY.output(args, "--db", saved), SAVED["reports"][args])


@pytest.mark.parametrize("args", SAVED["games"])
def test_a_saved_round_is_played_to_its_end_and_its_shoe_goes_on(args, saved):
    game = SAVED["games"][args]
    assert "round-over" in [message["type"] for message in game["output"]]
    assert_holds(TODAY.output(args, "--db", saved, typed=game["typed"]), game["output"])
    assert_ledger_balances(saved)


def test_a_servers_saved_round_is_played_to_its_end(saved):
    assert_holds(at_saved_server(TODAY, saved, STAND, BET), SAVED["server"])
    assert_ledger_balances(saved)


@pytest.mark.parametrize("args", WIRE)
def test_the_released_client_is_answered_as_it_was(args):
    with TODAY.serving(SERVER) as listening, contextlib.closing(Wire.to(listening)) as wire:
        for speaker, message in WIRE[args]["said"]:
            if speaker == "server":
                assert_holds(steady(wire.read()), steady(message))
            elif message["type"] == "hello":
                wire.send(message | {"code": listening["code"], "token": TOKEN})
            else:
                wire.send(message)


@pytest.mark.parametrize("args", WIRE)
def test_the_released_server_is_spoken_to_as_it_was(args):
    talk = WIRE[args]

    def as_the_server(listener):
        with contextlib.closing(Wire(listener.accept()[0])) as wire:
            wire.socket.sendall(b"TwentyOne\r\n")
            for speaker, message in talk["said"]:
                if speaker == "server":
                    wire.send(message)
                elif message["type"] != "mix":  # Where these fall among the others varies.
                    while (heard := wire.read())["type"] == "mix":
                        pass
                    assert_holds(steady(heard), steady(message))
            wire.lines.read()

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        serving = pool.submit(as_the_server, listener)
        where, code = f"127.0.0.1:{listener.getsockname()[1]}", talk["said"][0][1]["code"]
        output = TODAY.output(f"join {args}", where, "--code", code, typed=talk["typed"])
        serving.result()
    assert_holds(output, talk["output"])


def test_a_rule_sets_key_keeps_its_bytes(saved):
    (key,) = query(saved, "SELECT rules FROM rule_sets WHERE name = 'vegas'")[0]
    assert rules_key(rules_of("vegas")) == key


def test_a_new_rule_and_a_new_figure_lose_nothing(saved, tmp_path, monkeypatch):
    source = shutil.copytree(ROOT / "src", tmp_path / "src") / "twenty_one"
    for name, before, added in (
        ("game/rules.py", "\n    def peeks_under", "    burns_a_card: Switch = False\n"),
        ("table/tally.py", "    wins: int", "    charlies: int = 0\n"),
    ):
        text = (source / name).read_text(encoding="utf-8")
        (source / name).write_text(text.replace(before, added + before), encoding="utf-8")
    TODAY.output("stats --db", saved)
    monkeypatch.setenv("PYTHONPATH", str(source.parent))
    assert TODAY.output("tables vegas")[0]["rules"]["burns_a_card"] is False
    for args in ("stats", "drill progress --player Ann --table vegas"):
        assert_holds(TODAY.output(args, "--db", saved), SAVED["reports"][args])
    args, game = next(iter(SAVED["games"].items()))
    assert_holds(TODAY.output(args, "--db", saved, typed=game["typed"]), game["output"])


def test_a_released_servers_results_and_questions_are_completed():
    for speaker, message in WIRE["--player Ann"]["said"]:
        if (speaker, message["type"]) == ("server", "update"):
            sent = read_server(json.dumps(message).encode())
            update = completed(Update(sent.events, sent.view))
            hands = [hand for seat in update.view.seats for hand in seat.hands if hand.result]
            assert all(hand.result.reason for hand in hands)
            assert all(q.amount("bet") for q in update.view.questions if "bet" in q.actions)
