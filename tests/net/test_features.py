"""A released client is sent only what it can show, and slow work holds up no table."""

import contextlib
import threading

from msgspec.structs import replace

import tests.variants  # noqa: F401
from tests.helpers import PATIENCE
from tests.net.test_server import Peer, serve  # noqa: F401
from tests.store.test_resuming import assert_ledger_balances
from twenty_one.game.events import CutCard, Tagged
from twenty_one.game.state import Game
from twenty_one.game.terms import Terms
from twenty_one.net.features import all_features, known_events, needed_for
from twenty_one.net.guest import House
from twenty_one.net.listening import Door, serving
from twenty_one.rulebook.files import load_rules
from twenty_one.store.database import Database
from twenty_one.store.server_journal import SavedServerJournal
from twenty_one.table.journal import Party


@contextlib.contextmanager
def server_of(db, game):
    house = House(Party(load_rules("classic", {"game": game}), (), top=("T", "T", "K", "9")), 600)
    with contextlib.closing(Database(db)) as database, contextlib.ExitStack() as stack:
        journal = SavedServerJournal(database)
        listening = stack.enter_context(serving(Door("127.0.0.1", 0), house, journal))
        yield lambda name, **hello: stack.enter_context(
            contextlib.closing(Peer(listening, name, **hello))
        )
    journal._locks.keep_only(set())


def test_a_released_client_finishes_its_round_and_is_then_told_to_upgrade(db):
    with server_of(db, "blackjack") as join:
        assert join("Ann").act("bet", cents=1000) == "done"
    with server_of(db, "push-22") as join:
        ann = join("Ann").sync()
        ann.send("act", step=ann.update["step"], command={"action": "stand"})
        assert ann.until("goodbye")["code"] == "upgrade"
        assert (b"round-over" in ann.raw, b"push-22" in ann.raw) == (True, False)
        assert join("Ann").until("goodbye", "welcome")["code"] == "upgrade"
        upgraded = join("Ann", features=all_features())
        assert upgraded.until("welcome")["rack"]["red"] == 27
        assert upgraded.until("update")["view"]["rules"]["game"] == "push-22"
    assert_ledger_balances(db)


def test_a_new_event_goes_only_to_those_who_know_it():
    class Toast(Tagged, frozen=True, tag="toast"):
        pass

    assert known_events((Toast(), CutCard()), ()) == (CutCard(),)
    assert known_events((Toast(),), ["event=toast"]) == (Toast(),)


def test_one_guests_review_holds_up_no_table(serve, monkeypatch):  # noqa: F811
    started, others_have_played = threading.Event(), threading.Event()

    def slow_review(*given):
        started.set()
        return "reviewed" if others_have_played.wait(PATIENCE / 10) else "reviewed too soon"

    monkeypatch.setattr("twenty_one.reports.at_table.review_at_table", slow_review)
    join = serve()
    guest, ann = join(), join("Ann").sync()
    guest.type(guest.code.encode() + b"\nCat", until="Your bet")
    guest.socket.sendall(b"review\n")
    assert started.wait(PATIENCE)
    assert ann.act("bet", cents=100) == "done"
    others_have_played.set()
    assert "too soon" not in guest.type(b"chips", until="Cat has $")


def test_terms_of_a_tables_own_need_a_client_that_knows_them():
    usual = Game(load_rules().rules)
    assert (needed_for(usual), needed_for(replace(usual, terms=Terms(100)))) == (set(), {"terms"})
