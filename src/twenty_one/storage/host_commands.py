"""Orders for a running server go through its database, so only who can write to that gives them."""

import time

import msgspec

from twenty_one.errors import Failure
from twenty_one.storage.database import Database
from twenty_one.storage.locks import Locks
from twenty_one.storage.players import SERVER_LOCK
from twenty_one.tables.host_commands import Order, Receipt

_PATIENCE_SECONDS = 30
_LOOK_SECONDS = 0.03


def send_order(database: Database, order: Order) -> Receipt:
    if not _is_served(database):
        raise Failure(no_server(str(database.path)))
    with database.transaction():
        number = database.insert("orders", request=msgspec.json.encode(order).decode())
    try:
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < give_up:
            with database.guard():
                if text := database.one("SELECT receipt FROM orders WHERE id = ?", (number,)):
                    return msgspec.json.decode(text, type=Receipt)
            time.sleep(_LOOK_SECONDS)
        raise Failure(f"The server did not answer in {_PATIENCE_SECONDS} seconds.")
    finally:
        with database.transaction():
            database.run("DELETE FROM orders WHERE id = ?", (number,))


def orders_after(database: Database, number: int) -> list[tuple[int, str]]:
    return database.all("SELECT id, request FROM orders WHERE id > ? ORDER BY id", number)


def answer_order(database: Database, number: int, receipt: Receipt) -> None:
    text = msgspec.json.encode(receipt).decode()
    database.all("UPDATE orders SET receipt = ? WHERE id = ?", text, number)


def no_server(path: str) -> str:
    return (
        f"No server is running on {path}.\n"
        "Name its database with --db. One that was started with --no-save takes no orders."
    )


def _is_served(database: Database) -> bool:
    locks = Locks(database)
    try:
        locks.take(SERVER_LOCK)
    except Failure:
        return True
    locks.keep_only(set())
    return False
