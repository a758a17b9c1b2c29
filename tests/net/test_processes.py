"""Real servers and clients, on loopback."""

import contextlib
import json
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest
import trustme

from tests.helpers import COMMAND, PATIENCE, Program, of_type, report, run
from tests.net.test_server import Peer
from tests.storage.test_resuming import assert_ledger_balances, query
from twenty_one.errors import Refusal
from twenty_one.net.addresses import invitation, read_address


class Host(Program):
    def __init__(self, *args, command="serve", port=0):
        super().__init__(command, "--port", port, *args)
        self.listening = self.until("listening")
        self.host, self.port, self.code = map(self.listening.get, ("host", "port", "code"))
        self.joining = ("join", f"127.0.0.1:{self.port}", "--code", self.code)
        self._guests = contextlib.ExitStack()

    def guest(self, name, *args):
        return self._guests.enter_context(Program(*self.joining, "--player", name, *args))

    def __exit__(self, *error):
        self._guests.close()
        self.kill()


def test_friends_bet_at_once_play_in_turn_and_chat():
    with Host("--player", "Ann", "--cards", "T 9 8 K 9 T", command="host") as ann:
        assert ann.listening["host"] == "127.0.0.1"
        ann.until("prompt")
        assert "Ann is hosting" in run(*ann.joining, "--player", "ann", status=1).stderr
        bo = ann.guest("Bo")
        bo.answer("20")
        ann.until("staked", player="Bo")
        ann.type("10")
        assert ann.until("prompt", phase="play")["seconds"] <= 30
        late, watcher = ann.guest("Cy"), ann.guest("Di", "--watch")
        assert "until the next round" in late.until("notice")["message"]
        watcher.type("say [b]hi\x1b[2J")
        assert bo.until("said")["text"] == "[b]hi?[2J"
        ann.type("stand")
        bo.answer("stand")
        assert late.until("prompt")["actions"] == ["bet"]
        assert [seat["name"] for seat in watcher.until("round-over")["seats"]] == ["Ann", "Bo"]
        assert not of_type(watcher.seen, "prompt")
        assert ann.quit()["players"][0]["bankroll_cents"] == 156_000
        assert bo.until("summary")["players"][0]["bankroll_cents"] == 155_000
        assert bo.process.wait(PATIENCE) == 0


def test_a_piped_script_plays_as_it_does_alone():
    table, script = (
        ("--table", "vegas", "--bots", 2, "--seed", "demo"),
        "10\nno\nstand\nhint\n" * 150,
    )
    alone = run(*table, "--player", "Ann", "--no-save", "--json", typed=script).stdout.splitlines()
    with Host(*table) as server:
        joined = run(*server.joining, "--player", "Ann", "--json", typed=script).stdout.splitlines()
    assert json.loads(joined[-1]) == json.loads(alone[-1])
    assert "nothing mixed in" in joined[1]
    assert report("verify")["fair"] > 3


def test_a_killed_client_returns_to_its_hand_and_nobody_else_can(tmp_path):
    with Host("--seed", "demo") as server:
        ann = server.guest("Ann")
        ann.answer("25")
        asked = ann.until("prompt")
        ann.kill()
        elsewhere = {"TWENTY_ONE_DATA": str(tmp_path / "another user")}
        assert (
            "belongs to someone"
            in run(*server.joining, "--player", "ANN", env=elsewhere, status=1).stderr
        )
        assert server.guest("Ann").until("prompt") | {"seconds": 0} == asked | {"seconds": 0}


def test_a_killed_server_keeps_its_code_and_finishes_its_round(db):
    run("--player", "Ann", typed="1000")
    with Host("--seed", "demo") as first:
        ann = first.guest("Ann")
        assert ann.answer("25")["bankroll_cents"] == 155_000
        asked = ann.until("prompt")
        first.kill()
        ann.until("notice", code="reconnecting")
        with Host("--seed", "demo", port=first.port) as second:
            assert second.code == first.code
            assert ann.answer("stand")["cards"] == asked["cards"]
            ann.until("round-over")
    assert [player["network"] for player in report("stats")["players"]] == [False, True]
    assert_ledger_balances(db)
    (token,) = {path.read_text() for path in (db.parent / "tokens").iterdir()}
    assert token not in str(query(db, "SELECT * FROM players"))


def test_the_clock_moves_a_silent_table_on():
    with Host("--clock", 0.2, "--table", "vegas", "--no-coach", "--cards", "T A 9 7") as server:
        silent = server.guest("Bo")
        silent.until("prompt")
        ann = server.guest("Ann")
        ann.answer("hint")
        assert ann.until("error")["code"] == "coach-off"
        ann.answer("10")
        assert ann.until("sat-out")["player"] == "Bo"
        assert "seconds" not in ann.until("prompt", phase="insurance")
        silent.type("back")
        ann.until("round-over")
        assert [move["action"] for move in of_type(ann.seen, "moved")] == ["no", "stand"]


def test_a_person_deals_and_the_house_takes_over_when_they_go():
    with Host("--cards", "T T K 9 T T K 9") as server:
        dee = server.guest("Dee", "--deal")
        dee.until("notice")
        ann = server.guest("Ann")
        ann.answer("10")
        dee.answer("deal")
        ann.answer("stand")
        for step in ("reveal", "draw", "stand"):
            dee.answer(step)
        assert of_type(dee.seen, "error")[0]["code"] == "wrong-draw"
        ann.answer("10")
        dee.answer("deal")
        ann.answer("stand")
        dee.until("prompt")
        assert dee.quit()["dealer"]["mistakes"] == 1
        ann.until("notice", code="house-deals")
        assert ann.until("prompt")["bankroll_cents"] == 157_000


def test_shuffles_are_checked_and_checked_again():
    with Host("--rule", "penetration=0") as server:
        ann = server.guest("Ann")
        ann.type("10\nstand")
        assert "with your randomness" in ann.until("notice", code="shuffle-checked")["message"]
    assert "1 fair, 0 failed" in run("verify").stdout


def test_a_stacked_shoe_is_caught():
    with Host("--cards", "As As As As Ks Ks Ks Ks") as server:
        played = run(*server.joining, typed="10\nstand\n").stdout
    assert "The shuffle check FAILED" in played
    assert "did not match" in run("verify", status=1).stderr


def test_what_goes_wrong_gets_one_line():
    with Host("--no-save") as server, socket.create_server(("127.0.0.1", 0)) as unused:
        closed = unused.getsockname()[1]
        unused.close()
        for args, told in [
            ((*server.joining[:3], "wrong"), "not the table's code"),
            (("join", f"127.0.0.1:{closed}", "--code", "x"), "nothing is listening"),
            (("serve", "--no-save", "--port", server.port), "already in use"),
            ((*server.joining, "--tls"), "does not speak TLS"),
            ((*server.joining, "--with", "Zed"), "Nobody called Zed"),
        ]:
            (line,) = run(*args, status=1).stderr.splitlines()
            assert told in line
        assert "Your bet" in run(*server.joining[:3], server.code.upper().replace("-", " ")).stdout


def test_tls_is_verified_by_authority_or_fingerprint(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    certificate.private_key_pem.write_to_path(tmp_path / "key.pem")
    with Host("--tls-cert", tmp_path / "cert.pem", "--tls-key", tmp_path / "key.pem") as server:
        assert "Your bet" in run(*server.listening["join"].split()[1:]).stdout
        assert "Your bet" in run(*server.joining, "--tls-ca", tmp_path / "ca.pem").stdout
        for trust, told in [
            (["--tls"], "Cannot trust"),
            (["--fingerprint", "0" * 64], "does not match"),
            ([], "TLS"),
        ]:
            assert told in run(*server.joining, *trust, status=1).stderr


def test_a_host_keeps_their_name_under_a_new_code_and_a_rename_frees_it(tmp_path):
    host = ("host", "--port", 0, "--player", "Ann")
    run(*host)
    run(*host, "--new-code")
    run("players", "rename", "Ann", "Anna", "--network")
    assert "You have $1,550" in run(*host[:-1], "Anna").stdout


def test_the_coach_is_remembered_and_reviews_at_a_network_table():
    with Host("--cards", "T 6 K 9 5") as server:
        run(*server.joining, typed="coach warn\n")
        text = run(*server.joining, typed="100\nhit\nyes\nreview\n").stdout
    assert ("Do it anyway?" in text, "hit        stand" in text) == (True, True)


def test_a_newcomer_is_not_taken_for_the_computer_player_of_that_name():
    with Host("--bots", 1, "--cards", "T T T 9 K 9") as server:
        ann = server.guest("Ann")
        ann.answer("10")
        ann.until("prompt")
        mae = server.guest("Mae")
        mae.until("notice")
        ann.type("stand")
        mae.until("prompt")
        assert {"rounds": 0, "bankroll_cents": 155_000}.items() <= mae.quit()["players"][0].items()


def test_the_log_tells_who_came_and_how_each_round_went():
    with Host("--cards", "T 9 K 8") as server:
        server.guest("Ann").type("10\nstand")
        assert server.until("joined")["player"] == "Ann"
        assert server.until("round")["net_cents"] == {"Ann": 1000}


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_the_last_lines_reach_the_log_when_the_server_closes():
    with Host("--cards", "T 9 K 8") as server:
        server.guest("Ann").type("10\nstand")
        server.until("round")
        server.process.terminate()
        assert [row["net_cents"] for row in server.until("standings")["players"]] == [1000]


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_log_that_nobody_reads_holds_up_no_table_and_loses_no_line():
    with subprocess.Popen(
        [COMMAND, "serve", "--port", "0", "--json", "--no-save"], stdout=subprocess.PIPE
    ) as server:
        try:
            listening = SimpleNamespace(**json.loads(server.stdout.readline()))
            for _ in range(500):  # Over 100 KB of log, which is more than a pipe holds.
                with contextlib.closing(Peer(listening, "Ann")) as ann:
                    assert ann.until("welcome")["name"] == "Ann"
            server.terminate()
            assert server.stdout.read().count(b'"type":"joined"') == 500
        finally:
            server.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_sigterm_says_goodbye_and_reveals_the_shoe():
    with Host() as server:
        ann = server.guest("Ann")
        ann.type("10\nstand")
        ann.until("round-over")
        server.process.terminate()
        ann.until("notice", code="shuffle-checked")
        ann.until("notice", code="closed")
        assert server.process.wait(PATIENCE) == 143


@pytest.mark.parametrize(("version", "wanted"), [(4, "192.168.1.5"), (6, "fd00::5")])
def test_the_join_line_has_an_address_of_the_kind_that_is_listened_on(monkeypatch, version, wanted):
    def adapter(name, *addresses):
        ips = [ifaddr.IP((one, 0, 0) if ":" in one else one, 0, name) for one in addresses]
        return ifaddr.Adapter(name, name, ips)

    adapters = [
        adapter("lo", "127.0.0.1", "::1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", "fe80::1", "169.254.0.9", "192.168.1.5", "fd00::5"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    line = invitation(
        "21", "::" if version == 6 else "0.0.0.0", 21, None, None, "x", "plain", False
    ).command
    assert read_address(line.split()[2]) == (wanted, 21)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Den", ("Den", 2121)),
        (" den.local:99 ", ("den.local", 99)),
        ("::1", ("::1", 2121)),
        ("[::1]", ("::1", 2121)),
        ("[::1]:99", ("::1", 99)),
        *((typed, None) for typed in ("", "den:0", "den:65536", "den:x", "a@den", "den/x", "d n")),
    ],
)
def test_an_address_as_typed(typed, read):
    if read:
        assert read_address(typed) == read
    else:
        with pytest.raises(Refusal):
            read_address(typed)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_an_authority_from_plain_openssl_is_trusted(tmp_path):
    (tmp_path / "names").write_text("subjectAltName=IP:127.0.0.1")
    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    for command in (
        f"req -x509 {key} -subj /CN=home -keyout ca.key -out ca.pem",
        f"req {key} -subj /CN=table -keyout key.pem -out asked.pem",
        "x509 -req -in asked.pem -CA ca.pem -CAkey ca.key -set_serial 1 "
        "-extfile names -out cert.pem",
    ):
        subprocess.run(["openssl", *command.split()], cwd=tmp_path, check=True, capture_output=True)
    with Host("--tls-cert", tmp_path / "cert.pem", "--tls-key", tmp_path / "key.pem") as server:
        trust = ("--code", server.code, "--tls-ca", tmp_path / "ca.pem")
        assert "Your bet" in run(*server.joining[:2], *trust).stdout
        told = run("join", f"localhost:{server.port}", *trust, status=1).stderr
        assert "a name that its certificate holds" in told
