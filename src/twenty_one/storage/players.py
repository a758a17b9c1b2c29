"""Finding, renaming, resetting and deleting players."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.chips import NEW_RACK, Chips
from twenty_one.engine.state import Game
from twenty_one.errors import Failure
from twenty_one.storage import saved_table
from twenty_one.storage.database import Database
from twenty_one.storage.journal import forget_empty_tables, lock
from twenty_one.storage.ledger import forget_table, rack_columns
from twenty_one.storage.locks import Locks
from twenty_one.tables.journal import Record
from twenty_one.text import name_key, quoted, suggestion

SERVER_LOCK = {
    "server": "A server is already using this database. Stop it, or choose another --db."
}


class Player(Struct, frozen=True):
    id: int
    name: str
    network: bool
    rounds: int
    streak: int
    felt_cents: int
    rack: Chips


def all_players(database: Database) -> list[Player]:
    """The one who sat down last comes first."""
    rows = database.rows(
        "SELECT id, name, network, rounds, streak, felt_cents, "
        "white, red, green, black, loose_cents FROM players ORDER BY network, last_sat DESC, id"
    )
    players = [{**row, "network": bool(row["network"]), "rack": row} for row in rows]
    return msgspec.convert(players, list[Player])


def find_player(database: Database, name: str, network: bool = False) -> Player:
    """A local player comes before a network player of the same name, unless `network`."""
    players = [player for player in all_players(database) if player.network or not network]
    for player in players:
        if name_key(player.name) == name_key(name.strip()):
            return player
    hint = suggestion(name, [player.name for player in players]) or " `21 players` lists them."
    raise Failure(f"There is no player {quoted(name)}.{hint}")


def local_player(database: Database, name: str | None = None) -> Player | None:
    """The one of this name, or else the one who sat down last."""
    local = (player for player in all_players(database) if not player.network)
    return next((p for p in local if not name or name_key(p.name) == name_key(name.strip())), None)


def check_still_there(database: Database, player: Player) -> None:
    """It goes by the id, which survives a rename, changes on a reset and is never reused."""
    if not database.one("SELECT 1 FROM players WHERE id = ?", (player.id,)):
        raise Failure(
            f"{player.name} has been deleted or reset meanwhile, so nothing more is saved."
        )


def coach_of(database: Database, name: str) -> tuple[Any, Standard]:
    with database.guard():
        query = "SELECT coach, standard FROM players WHERE NOT network AND key = ?"
        row = database.run(query, (name_key(name),)).fetchone()
        mode, standard = msgspec.convert(row, tuple[Literal["quiet", "warn"], str])
        return mode, msgspec.json.decode(standard, type=Standard)


def set_coach(database: Database, name: str, mode: str, standard: Standard) -> None:
    with database.transaction():
        database.run(
            "UPDATE players SET coach = ?, coach_sees = ?, standard = ? "
            "WHERE NOT network AND key = ?",
            (mode, standard.sees, msgspec.json.encode(standard).decode(), name_key(name)),
        )


def rename(database: Database, player: Player, name: str) -> None:
    old, new, network = name_key(player.name), name_key(name), player.network

    def renamed(record: Record) -> Record:
        game, shift = record.game, record.shift
        if player.name in game.people:
            if any(seat.bot and name_key(seat.name) == new for seat in game.seats):
                if game.is_open or record.contest:
                    message = f"A computer player called {name} is in a round with {player.name}."
                    raise Failure(message)
                game = replace(game, seats=tuple(seat for seat in game.seats if not seat.bot))
            seats = [replace(s, name=name) if s.name == player.name else s for s in game.seats]
            made = [
                replace(d, player=name) if d.player == player.name else d for d in game.decisions
            ]
            game = replace(game, seats=tuple(seats), decisions=tuple(made))
            if terms := game.terms:
                hiding = tuple(
                    name if one == player.name else one for one in terms.may_bet_in_secret
                )
                game = replace(game, terms=replace(terms, may_bet_in_secret=hiding))
        if shift and name_key(shift.dealer) == old:
            shift = replace(shift, dealer=name)
        return replace(record, game=game, shift=shift)

    with _changing(database, player, name):
        if new != old and database.one(
            "SELECT 1 FROM players WHERE network = ?1 AND key = ?2 "
            "UNION SELECT 1 FROM places WHERE NOT ?1 AND key = ?2",
            (network, new),
        ):
            raise Failure(f"There is already a player or a dealer called {name}.")
        database.run(
            "UPDATE players SET name = ?, key = ?, token_hash = NULL WHERE id = ?",
            (name, new, player.id),
        )
        query = "UPDATE shifts SET dealer = ?, key = ? WHERE network = ? AND key = ?"
        database.run(query, (name, new, network, old))
        database.run("UPDATE places SET key = ? WHERE key = ? AND NOT ?", (new, old, network))
        _edit_tables(database, network, renamed)


def erase(database: Database, player: Player, *, keep_name: bool) -> None:
    """Remove all that a player has done. With `keep_name`, they keep shifts and get a new rack."""

    def unseated(record: Record) -> Record:
        game = record.game
        if player.name not in game.people:
            return record
        if record.contest:
            if len(game.people) > 1 and not record.finished:
                raise Failure(f"{player.name} is in a tournament with others. Finish it first.")
            forget_table(database, record)
            return record
        seats = tuple(seat for seat in game.seats if seat.name != player.name)
        made = tuple(decision for decision in game.decisions if decision.player != player.name)
        game = replace(game, seats=seats, decisions=made)
        if record.game.is_open and game.staked_people:
            raise Failure(f"{player.name} is in an unfinished round with others. Finish it first.")
        return replace(record, game=Game(game.rules) if record.game.is_open else game)

    key, run = name_key(player.name), database.run
    with _changing(database, player):
        _edit_tables(database, player.network, unseated)
        theirs = "(round_id, seat) IN (SELECT round_id, seat FROM seats WHERE player_id = ?)"
        for table in ("bets", "decisions"):
            run(f"DELETE FROM {table} WHERE {theirs}", (player.id,))
        for table in ("seats", "days", "sittings", "drills", "results", "achievements"):
            run(f"DELETE FROM {table} WHERE player_id = ?", (player.id,))
        run("DELETE FROM settings WHERE key || ' ' GLOB ?", (f"owed {player.id} *",))
        if not keep_name:
            run("DELETE FROM shifts WHERE network = ? AND key = ?", (player.network, key))
        run("UPDATE rounds SET shift_id = NULL WHERE shift_id NOT IN (SELECT id FROM shifts)")
        run(
            "DELETE FROM rounds WHERE shift_id IS NULL "
            "AND NOT EXISTS (SELECT 1 FROM seats WHERE round_id = id AND player_id IS NOT NULL)"
        )
        for table in ("seats", "bets", "decisions"):
            run(f"DELETE FROM {table} WHERE round_id NOT IN (SELECT id FROM rounds)")
        query = "DELETE FROM places WHERE key = ? AND NOT ? AND (role = 'player' OR NOT ?)"
        run(query, (key, player.network, keep_name))
        forget_empty_tables(database)
        if keep_name:
            run(
                "UPDATE players SET white = :white, red = :red, green = :green, black = :black, "
                "loose_cents = :loose_cents, felt_cents = 0, rounds = 0, streak = 0, id = :new "
                "WHERE id = :old",
                {**rack_columns(NEW_RACK), "new": _new_id(database), "old": player.id},
            )
        else:
            run("DELETE FROM players WHERE id = ?", (player.id,))


def _new_id(database: Database) -> int:
    database.run("UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'players'")
    return int(database.one("SELECT seq FROM sqlite_sequence WHERE name = 'players'"))


@contextlib.contextmanager
def _changing(database: Database, player: Player, *others: str) -> Iterator[None]:
    """A transaction that locks these names, and fails if the player has changed since read."""
    locks = Locks(database)
    if player.network:
        locks.take(SERVER_LOCK)
    else:
        lock(locks, (player.name, *others), player.name)
    try:
        with database.transaction():
            if player not in all_players(database):
                raise Failure(
                    f"{player.name} has changed meanwhile, so nothing was done. Look again."
                )
            yield
    finally:
        locks.keep_only(set())


def _edit_tables(database: Database, network: bool, edit: Callable[[Record], Record]) -> None:
    for (text,) in database.all("SELECT record FROM tables WHERE network = ?", network):
        record = edit(saved_table.load(text))
        query = "UPDATE tables SET record = ? WHERE id = ?"
        database.run(query, (saved_table.dump(record), record.id))
