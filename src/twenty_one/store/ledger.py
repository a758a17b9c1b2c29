"""Writing down what happens at a table: its record, the racks, and each round as facts."""

import time
from collections.abc import Sequence

import msgspec
from msgspec.structs import astuple

from twenty_one.game.chips import NEW_RACK, Chips
from twenty_one.game.events import Event, Rebought, RoundOver, Staked
from twenty_one.game.rules import Rules
from twenty_one.game.seat import Seat
from twenty_one.game.state import Game
from twenty_one.store.bets import PastBet
from twenty_one.store.database import Database
from twenty_one.table.journal import Journal, Record
from twenty_one.table.tally import Tally
from twenty_one.text import name_key

BESTS = ("biggest_win_cents", "winning_streak", "losing_streak")
_ADD_TO_DAY = (
    "INSERT INTO days VALUES ({}) ON CONFLICT (player_id, day, table_name) DO UPDATE SET {}, {}"
).format(
    ", ".join("?" * (3 + len(Tally.__struct_fields__) + len(BESTS))),
    ", ".join(f"{name} = {name} + excluded.{name}" for name in Tally.__struct_fields__),
    ", ".join(f"{name} = max({name}, excluded.{name})" for name in BESTS),
)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Ledger(Journal):
    """Local and network players are kept apart, even under one name."""

    def __init__(self, database: Database, network: bool) -> None:
        super().__init__()
        self.database = database
        self.network = network

    def rack(self, name: str) -> Chips:
        with self.database.guard():
            row = self.database.run(
                "SELECT white, red, green, black, loose_cents FROM players "
                "WHERE network = ? AND key = ?",
                (self.network, name_key(name)),
            ).fetchone()
            return Chips(*msgspec.convert(row, list[int])) if row else NEW_RACK

    def register(self, name: str) -> str:
        """Give a new player a rack. Returns the name as it was first spelt."""
        key = (self.network, name_key(name))
        self.database.run(
            "INSERT INTO players (network, key, name, white, red, green, black, loose_cents) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            (*key, name, *astuple(NEW_RACK)),
        )
        return str(self.database.one("SELECT name FROM players WHERE network = ? AND key = ?", key))

    def start_sitting(self, name: str) -> str:
        spelt = self.register(name)
        query = "UPDATE players SET sittings = sittings + 1 WHERE network = ? AND key = ?"
        self.database.run(query, (self.network, name_key(name)))
        return spelt

    def record(self, text: str) -> Record:
        with self.database.guard():
            return msgspec.json.decode(text, type=Record)

    def save(self, record: Record, events: Sequence[Event], rounds: Sequence[Game]) -> None:
        run = self.database.run
        with self.database.transaction():
            run(
                "INSERT INTO tables VALUES (?, ?, ?) "
                "ON CONFLICT (id) DO UPDATE SET record = excluded.record",
                (record.id, self.network, as_json(record)),
            )
            self._save_racks(record, events)
            if (shift := record.shift) and (shift.rounds or shift.mistakes):
                run(
                    f"INSERT OR REPLACE INTO shifts VALUES ({', '.join('?' * 15)})",
                    (*astuple(shift), name_key(shift.dealer), self.network, int(time.time())),
                )
            for ended in rounds:
                self._add_round(record, ended)

    def rule_set(self, name: str, rules: Rules) -> int:
        values = (name, as_json(rules))
        known = self.database.one("SELECT id FROM rule_sets WHERE name = ? AND rules = ?", values)
        query = "INSERT INTO rule_sets (name, rules) VALUES (?, ?)"
        return int(known or self.database.run(query, values).lastrowid or 0)

    def _save_racks(self, record: Record, events: Sequence[Event]) -> None:
        game, touched = record.game, set()
        for event in events:
            if isinstance(event, RoundOver):
                touched |= {seat.name for seat in event.seats}
            elif isinstance(event, (Staked, Rebought)) and not game.seat(event.player).bot:
                touched.add(event.player)
                if isinstance(event, Rebought):
                    self._add_to_day(self._player(event.player)[0], record, Tally(rebuys=1), 0)
        for seat in game.seats:
            if seat.name in touched and not seat.bot:
                self.database.run(
                    "UPDATE players SET white = ?, red = ?, green = ?, black = ?, "
                    "loose_cents = ?, felt_cents = ? WHERE network = ? AND key = ?",
                    (*astuple(seat.rack), game.at_stake(seat), self.network, name_key(seat.name)),
                )

    def _add_round(self, record: Record, game: Game) -> None:
        database, rule_set = self.database, self.rule_set(record.name, game.rules)
        round_id = database.run(
            "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?)",
            (int(time.time()), rule_set, " ".join(game.dealer), record.shift and record.shift.id),
        ).lastrowid
        seats = {seat.name: (place, seat) for place, seat in enumerate(game.seats, 1) if seat.hands}
        for place, seat in seats.values():
            player, number, sitting = (None,) * 3 if seat.bot else self._count_round(record, seat)
            database.run(
                "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (round_id, place, player, seat.bot and seat.name, number, sitting,
                 " ".join(seat.first_cards), seat.bet_cents, seat.net_cents, seat.rack.cents),
            )  # fmt: skip
            for index, bet in enumerate(map(PastBet.of, seat.bets)):
                database.run(
                    "INSERT INTO bets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (round_id, place, index, bet.kind, " ".join(bet.cards), bet.total,
                     bet.stake_cents, bet.outcome, bet.line, bet.net_cents),
                )  # fmt: skip
        for turn, made in enumerate(game.decisions):
            database.run(
                "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (round_id, seats[made.player][0], turn, made.phase, made.hand, made.hands,
                 " ".join(made.cards), made.ace_low, " ".join(made.options), made.action,
                 made.cents, made.rack_cents, as_json(made.seen)),
            )  # fmt: skip

    def _count_round(self, record: Record, seat: Seat) -> tuple[int, int, int]:
        player, rounds, sitting, streak = self._player(seat.name)
        tally = Tally()
        tally.add(seat)
        if not tally.pushes:
            streak = max(streak, 0) + 1 if tally.wins else min(streak, 0) - 1
        query = "UPDATE players SET rounds = ?, streak = ? WHERE id = ?"
        self.database.run(query, (rounds + 1, streak, player))
        self._add_to_day(player, record, tally, 0 if tally.pushes else streak)
        return player, rounds + 1, sitting

    def _add_to_day(self, player: int, record: Record, tally: Tally, streak: int) -> None:
        bests = (max(tally.net_cents, 0), max(streak, 0), max(-streak, 0))
        day = time.strftime("%Y-%m-%d")
        self.database.run(_ADD_TO_DAY, (player, day, record.name, *astuple(tally), *bests))

    def _player(self, name: str) -> tuple[int, int, int, int]:
        query = "SELECT id, rounds, sittings, streak FROM players WHERE network = ? AND key = ?"
        row: tuple[int, int, int, int] = self.database.run(
            query, (self.network, name_key(name))
        ).fetchone()
        return row
