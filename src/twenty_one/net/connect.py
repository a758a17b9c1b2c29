"""Joins a friend's network table, or hosts one in this process and joins that."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from twenty_one.analysis.strategy.habits import best_known_chart
from twenty_one.app.parsing.joining import read_invitation
from twenty_one.app.session import Session
from twenty_one.net.addresses import read_address
from twenty_one.net.client.client import Client
from twenty_one.net.client.handshake import Address
from twenty_one.net.client.history_sync import HistorySync
from twenty_one.net.client.shuffle_check import ShuffleCheck
from twenty_one.net.client.sitting import RemoteSitting
from twenty_one.net.client.tokens import Tokens
from twenty_one.net.phrases import spoken
from twenty_one.net.protocol import CHALLENGES, CLAIMS, LIVE_ROUNDS, PORT, ROUNDS, VERSION, Hello
from twenty_one.net.server.guest import House
from twenty_one.net.server.listening import Door, Listening, serving
from twenty_one.net.tls import Trust, read_fingerprint
from twenty_one.storage.database import database_at
from twenty_one.storage.paths import data_folder
from twenty_one.storage.server_journal import ServerJournal
from twenty_one.tables.journal import Party


def join_table(
    address: Address,
    code: str,
    name: str,
    home: Session | None,
    claims: bool = False,
    **wishes: Any,
) -> RemoteSitting:
    """Join a table, saving rounds in `home`. With `claims`, ask the host for a taken name."""
    shuffle_check = ShuffleCheck(data_folder() / "shuffles", str(address), name, spoken(code))
    tokens = Tokens(data_folder() / "tokens", name)
    features = [CHALLENGES]
    if claims:
        features.append(CLAIMS)
    if home:
        features.append(ROUNDS if home.path else LIVE_ROUNDS)
    hello = Hello(VERSION, code, name, "", features=tuple(features), **wishes)
    client = Client(address, hello, tokens, shuffle_check)
    sitting = client.join()
    if home:
        history = HistorySync(sitting, lambda: home.database, str(address), code)
        sitting.stack.callback(history.close)
        sitting.take_home = history.keep
    sitting.stack.callback(client.leave)
    return sitting


def host_table(
    door: Door,
    house: House,
    home: Session,
    announce: Callable[[Listening], None],
    **wishes: Any,
) -> RemoteSitting:
    with contextlib.ExitStack() as stack:
        journal = stack.enter_context(journal_at(home.path))
        listening = stack.enter_context(serving(door, house, journal))
        announce(listening)
        here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listening.host, listening.host)
        trust = Trust(pinned=door.fingerprint) if door.fingerprint else None
        address = Address(here, listening.port, trust)
        sitting = join_table(
            address, listening.code, house.host or "", None if home.path else home, **wishes
        )
        sitting.is_own_server = bool(home.path)
        stack.push(sitting.stack)
        sitting.manage, sitting.stack = listening.manage, stack.pop_all()
    return sitting


@contextlib.contextmanager
def journal_at(path: Path | None) -> Iterator[ServerJournal]:
    """Open the server's journal. With no path, nothing is saved to disk."""
    with (
        contextlib.closing(database_at(path)) as database,
        contextlib.closing(ServerJournal(database)) as journal,
    ):
        yield journal


def host_as_usual(party: Party, on_the_lan: bool, home: Session, command: str) -> RemoteSitting:
    door = Door("0.0.0.0" if on_the_lan else "127.0.0.1", PORT, web=on_the_lan, command=command)
    best_known_chart(party.table.rules)
    return host_table(door, House(party, host=party.people[0]), home, lambda _: None)


def accept_invitation(typed: str, name: str, home: Session, claims: bool) -> RemoteSitting:
    where, code, pinned = read_invitation(typed)
    trust = Trust(pinned=read_fingerprint(pinned)) if pinned else None
    return join_table(Address(*read_address(where), trust), code, name, home, claims)
