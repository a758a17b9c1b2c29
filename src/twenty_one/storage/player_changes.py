"""Renaming, resetting and deleting players."""

import contextlib
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from twenty_one.engine.chips import NEW_RACK
from twenty_one.engine.state import Game
from twenty_one.errors import Failure
from twenty_one.storage import saved_table
from twenty_one.storage.belongings import BELONGINGS
from twenty_one.storage.database import Database
from twenty_one.storage.journal import forget_empty_tables, lock
from twenty_one.storage.ledger import forget_table, rack_columns
from twenty_one.storage.locks import Locks
from twenty_one.storage.players import SERVER_LOCK, Player, all_players
from twenty_one.tables.journal import Record
from twenty_one.text import name_key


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
        for table in BELONGINGS:
            run(f"DELETE FROM {table} WHERE player_id = ?", (player.id,))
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
                "loose_cents = :loose_cents, felt_cents = 0, rounds = 0, streak = 0, "
                "id = :new WHERE id = :old",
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
