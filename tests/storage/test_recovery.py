"""Whatever recovery writes opens in every command, however the file was damaged."""

import random
import shutil

import pytest

from tests.helpers import DATA, report, run, sampled
from twenty_one.app.recovery import recover
from twenty_one.cli import twenty_one
from twenty_one.errors import Failure
from twenty_one.storage.database import Database

COMMANDS = (
    "stats", "stats --json", "players", "history", "history --csv", "history --json",
    "review --all --player {}", "achievements --player {}", "stats --player {}",
    "drill progress --player {}", "drill course --json --player {}", "chart --player {}",
    "play --plain --player {}", "daily --plain --player {}", "run --plain --player {}",
    "run --collection --player {}", "tournament --plain --player {}",
)  # fmt: skip


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = shutil.copy(DATA / "format-3" / "saved.db", tmp_path_factory.mktemp("sound") / "a.db")
    Database(path).close()
    return path.read_bytes()


def damaged(data, chance):
    data, way = bytearray(data), chance.choice(["cut", "page", "bytes", "bits", "bits"])
    if way == "cut":
        return data[: -4096 * chance.randint(1, 30)]
    if way == "page":
        start = 4096 * chance.randrange(2, len(data) // 4096)
        data[start : start + 4096] = chance.randbytes(4096)
    used = [at for at in range(8192, len(data)) if data[at]]
    for at in chance.sample(used, 60 * (way != "page")):
        data[at] ^= 1 << chance.randrange(7) if way == "bits" else chance.randrange(256)
    return data


@pytest.mark.parametrize("seed", sampled(range(120), every=24))
def test_a_recovered_file_opens_in_every_command(sound, seed, tmp_path, monkeypatch):
    (old := tmp_path / "old.db").write_bytes(damaged(sound, random.Random(seed)))
    new = tmp_path / "new.db"
    try:
        assert recover(old, new)
    except Failure as failure:
        assert "Nothing can be read" in str(failure) and not new.exists()
        return
    (typed := tmp_path / "typed").write_text("stand\nno\n\nstand\nnext\nstats\n")
    names = [one["name"] for one in report("players", "--db", new)["players"] if not one["network"]]
    for line in dict.fromkeys(c.format(name) for name in names for c in COMMANDS):
        with typed.open() as keys:
            monkeypatch.setattr("sys.stdin", keys)
            twenty_one.main([*line.split(), "--db", str(new)], standalone_mode=False)


def test_a_file_cut_short_says_what_was_lost_and_its_stats_open(db, tmp_path):
    run("--player", "Ann", "--seed", "1", typed="1\nstand\n" * 400)
    db.write_bytes(db.read_bytes()[:-8192])
    told = run("players", "recover", new := tmp_path / "new.db").stderr
    rounds, kept = (
        report("stats", "--db", new)["players"][0]["rounds"],
        report("history", "--db", new),
    )
    assert f"has lost {rounds - len(kept['rounds'])} of {rounds} rounds" in told
    assert "Bankroll" in run("stats", "--db", new).stdout


def test_a_sound_file_loses_nothing(sound, tmp_path):
    (old := tmp_path / "old.db").write_bytes(sound)
    assert recover(old, tmp_path / "new.db") == ["Nothing was found to be lost."]
    for command in ("stats", "history"):
        assert report(command, "--db", old) == report(command, "--db", tmp_path / "new.db")
