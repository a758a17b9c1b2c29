import contextlib

import pytest

from tests.helpers import journal_at
from tests.net.test_server import Peer
from twenty_one.app.parsing.amounts import read_cards
from twenty_one.app.parsing.host_commands import read_order
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.net.server.guest import House
from twenty_one.net.server.listening import Door, serving
from twenty_one.storage.paths import database_path
from twenty_one.tables.journal import Party


class Evening:
    def __init__(self, stack, cards="", bots=0):
        party = Party(load_rules("classic"), (), bots, "demo", read_cards(cards))
        self._stack = stack
        self.at = stack.enter_context(
            serving(
                Door("127.0.0.1", 0),
                House(party, 600),
                journal_at(database_path(None).with_name("server.db")),
            )
        )

    def knock(self, name, **hello):
        peer = Peer(self.at, name, **hello)
        return self._stack.enter_context(contextlib.closing(peer))

    def join(self, *names, **hello):
        return [self.knock(name, **hello).sync() for name in names]

    def order(self, line):
        action, _, rest = line.partition(" ")
        return self.at.manage(read_order(action, rest))


@pytest.fixture
def evening():
    with contextlib.ExitStack() as stack:
        yield lambda *cards, **options: Evening(stack, *cards, **options)
