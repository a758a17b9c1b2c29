"""Sitting down at a network table: a friend's, or one that this process serves."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from twenty_one.analysis.strategy.habits import best_known_chart
from twenty_one.app.parsing.joining import read_invitation
from twenty_one.net.addresses import read_address
from twenty_one.net.client.client import Client
from twenty_one.net.client.connecting import Address
from twenty_one.net.client.homeward import Homeward
from twenty_one.net.client.tokens import Tokens
from twenty_one.net.client.witness import Witness
from twenty_one.net.phrases import spoken
from twenty_one.net.protocol import CHALLENGES, CLAIMS, PORT, ROUNDS, VERSION, Hello
from twenty_one.net.remote import RemoteSitting
from twenty_one.net.server.guest import House
from twenty_one.net.server.listening import Door, Listening, serving
from twenty_one.net.tls import Trust, read_fingerprint
from twenty_one.storage.database import Database, scratch
from twenty_one.storage.places import data_folder
from twenty_one.storage.server_journal import ServerJournal
from twenty_one.tables.journal import Party


def join_table(
    address: Address, code: str, name: str, home: Path | None, claims: bool = False, **wishes: Any
) -> RemoteSitting:
    """The guest's rounds go to the database `home`. One who `claims` asks the host for the name."""
    witness = Witness(data_folder() / "shuffles", str(address), name, spoken(code))
    tokens = Tokens(data_folder() / "tokens", name)
    features = (CHALLENGES, *[CLAIMS] * claims, *[ROUNDS] * bool(home))
    hello = Hello(VERSION, code, name, "", features=features, **wishes)
    client = Client(address, hello, tokens, witness)
    sitting = client.join()
    if home:
        homeward = sitting.stack.enter_context(
            contextlib.closing(Homeward(home, str(address), code))
        )
        sitting.take_home, sitting.notes_rounds = homeward.keep, False
    sitting.stack.callback(client.leave)
    return sitting


def host_table(
    door: Door,
    house: House,
    path: Path | None,
    announce: Callable[[Listening], None],
    **wishes: Any,
) -> RemoteSitting:
    with contextlib.ExitStack() as stack:
        listening = stack.enter_context(serving(door, house, stack.enter_context(journal_at(path))))
        announce(listening)
        here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listening.host, listening.host)
        trust = Trust(pinned=door.fingerprint) if door.fingerprint else None
        address = Address(here, listening.port, trust)
        sitting = join_table(address, listening.code, house.host or "", None, **wishes)
        stack.push(sitting.stack)
        sitting.manage, sitting.stack = listening.manage, stack.pop_all()
    return sitting


@contextlib.contextmanager
def journal_at(path: Path | None) -> Iterator[ServerJournal]:
    """With no path, nothing is kept."""
    with contextlib.ExitStack() as stack:
        database = Database(path or stack.enter_context(scratch()))
        stack.callback(database.close)
        yield stack.enter_context(contextlib.closing(ServerJournal(database)))


def host_as_usual(party: Party, on_the_lan: bool, path: Path | None, command: str) -> RemoteSitting:
    door = Door("0.0.0.0" if on_the_lan else "127.0.0.1", PORT, web=on_the_lan, command=command)
    best_known_chart(party.table.rules)
    return host_table(door, House(party, host=party.people[0]), path, lambda _: None)


def accept_invitation(typed: str, name: str, home: Path | None, claims: bool) -> RemoteSitting:
    where, code, pinned = read_invitation(typed)
    trust = Trust(pinned=read_fingerprint(pinned)) if pinned else None
    return join_table(Address(*read_address(where), trust), code, name, home, claims)
