"""Writing down what happens at a table: its record, the racks, and each round as facts."""

import time
from collections.abc import Sequence

import msgspec

from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.chips import NEW_RACK, Chips
from twenty_one.engine.events import Event, Rebought, Refunded, RoundOver, Staked
from twenty_one.engine.rulebook.keys import rules_key
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Seat
from twenty_one.engine.shift import Shift
from twenty_one.engine.state import Game
from twenty_one.storage import saved_table
from twenty_one.storage.bets import PastBet
from twenty_one.storage.database import Database
from twenty_one.storage.finished_runs import keep_finished_run
from twenty_one.storage.results import save_result
from twenty_one.storage.run_bests import keep_run_bests, run_bests_of
from twenty_one.tables.journal import OWN_CHIPS, Journal, PartOf, Record
from twenty_one.tables.totals import Tally
from twenty_one.text import name_key

SUMS = ("rounds", "wins", "losses", "pushes", "blackjacks", "busts", "doubles", "splits", "rebuys",
        "wagered_cents", "net_cents")  # fmt: skip
BESTS = ("biggest_win_cents", "winning_streak", "losing_streak")
"""The columns of `days` that add up, and those that keep the highest."""
AT = " @ "
"""In `days`, between a table's name and somebody else's server."""
_LONGEST_BREAK_SECONDS = 30 * 60
"""A round that comes later than this after the last starts a new sitting."""
_ADD_TO_DAY = "(player_id, day, table_name) DO UPDATE SET " + ", ".join(
    [f"{name} = {name} + excluded.{name}" for name in SUMS]
    + [f"{name} = max({name}, excluded.{name})" for name in BESTS]
)


_ADD_TO_SITTING = (
    "(player_id, sitting, table_name) "
    "DO UPDATE SET rounds = rounds + 1, net_cents = net_cents + excluded.net_cents"
)


def rack_columns(rack: Chips) -> dict[str, int]:
    return {**rack.colours, "loose_cents": rack.loose_cents}


def forget_table(database: Database, record: Record) -> None:
    database.run("DELETE FROM places WHERE table_id = ?", (record.id,))
    database.run("DELETE FROM tables WHERE id = ?", (record.id,))


class Ledger(Journal):
    """Local and network players are kept apart, even under one name."""

    server: str | None = None
    """Where the rounds were played, if that was at somebody else's."""

    def __init__(self, database: Database, network: bool) -> None:
        super().__init__()
        self.database, self.network, self.is_kept = database, network, database.is_kept

    def rack(self, name: str) -> Chips:
        with self.database.guard():
            found = self.database.rows(
                "SELECT white, red, green, black, loose_cents FROM players "
                "WHERE network = ? AND key = ?",
                (self.network, name_key(name)),
            )
            return msgspec.convert(found[0], Chips) if found else NEW_RACK

    def register(self, name: str) -> str:
        """Give a new player a rack. Returns the name as it was first spelt."""
        key, query = name_key(name), "SELECT name FROM players WHERE network = ? AND key = ?"
        if spelt := self.database.one(query, (self.network, key)):
            return str(spelt)
        rack = rack_columns(NEW_RACK)
        self.database.insert("players", network=self.network, key=key, name=name, **rack)
        return name

    def record(self, text: str) -> Record:
        with self.database.guard():
            return saved_table.load(text)

    def save(self, record: Record, events: Sequence[Event], rounds: Sequence[Game]) -> None:
        with self.database.transaction():
            self._write(record, events, rounds)

    def _write(self, record: Record, events: Sequence[Event], rounds: Sequence[Game]) -> None:
        self.database.insert(
            "tables", "(id) DO UPDATE SET record = excluded.record, saved_at = excluded.saved_at",
            id=record.id, network=self.network, record=saved_table.dump(record),
            saved_at=time.time(),
        )  # fmt: skip
        if not record.contest:
            self._save_racks(record, events)
        elif record.finished:
            for place, seat in enumerate(record.game.seats):
                if not seat.bot and (result := record.contest.result(place)):
                    save_result(self.database, self.player_id(seat.name), record.id, result)
            if ending := record.contest.run_result(record.seed or ""):
                player = self.player_id(record.game.people[0])
                keep_finished_run(self.database, player, record.id, ending)
        if record.contest and (bests := record.contest.bests):
            keep_run_bests(self.database, self.player_id(record.game.people[0]), bests)
        if (shift := record.shift) and (shift.rounds or shift.mistakes):
            self._save_shift(shift)
        for ended in rounds:
            self.add_round(record, ended, record.part_of)

    def bests(self, name: str, kind: str) -> dict[str, int]:
        with self.database.guard():
            return run_bests_of(self.database, self.player_id(name))

    def forget(self, record: Record) -> None:
        with self.database.transaction():
            forget_table(self.database, record)

    def rule_set(self, name: str, rules: Rules) -> int:
        key, query = rules_key(rules), "SELECT id FROM rule_sets WHERE name = ? AND rules = ?"
        known = self.database.one(query, (name, key))
        return int(known or self.database.insert("rule_sets", name=name, rules=key))

    def _save_shift(self, shift: Shift) -> None:
        self.database.insert(
            "shifts", "replace",
            id=shift.id, dealer=shift.dealer, level=shift.level, rounds=shift.rounds,
            hands=shift.hands, right_steps=shift.right, wrong_draws=shift.wrong_draws,
            wrong_calls=shift.wrong_calls, wrong_payouts=shift.wrong_payouts,
            mispaid_cents=shift.mispaid_cents, house_cents=shift.house_cents, seconds=shift.seconds,
            key=name_key(shift.dealer), network=self.network, at=int(time.time()),
        )  # fmt: skip

    def _save_racks(self, record: Record, events: Sequence[Event]) -> None:
        game, touched = record.game, set()
        for event in events:
            if isinstance(event, RoundOver):
                touched |= {seat.name for seat in event.seats}
            elif (
                isinstance(event, (Staked, Rebought, Refunded)) and not game.seat(event.player).bot
            ):
                touched.add(event.player)
                if isinstance(event, Rebought):
                    self._add_to_day(self.player_id(event.player), record, Tally(rebuys=1), 0)
        for seat in game.seats:
            if seat.name in touched and not seat.bot:
                rack = seat.rack
                self.database.run(
                    "UPDATE players SET white = ?, red = ?, green = ?, black = ?, "
                    "loose_cents = ?, felt_cents = ? WHERE network = ? AND key = ?",
                    (rack.white, rack.red, rack.green, rack.black, rack.loose_cents,
                     game.at_stake(seat), self.network, name_key(seat.name)),
                )  # fmt: skip

    def add_round(
        self, record: Record, game: Game, part_of: PartOf, by: Standard | None = None
    ) -> None:
        """It is judged `by` that standard, or else by each player's own."""
        insert = self.database.insert
        round_id = insert(
            "rounds",
            at=int(time.time()), rule_set_id=self.rule_set(record.name, game.rules),
            dealer_cards=" ".join(game.dealer), shift_id=record.shift and record.shift.id,
            contest_id=record.id if record.contest else None, server=self.server,
            seen=msgspec.json.encode(game.seen_at_deal).decode(),
            red_sevens=game.red_sevens_at_deal, part_of=part_of,
        )  # fmt: skip
        seats = {seat.name: (place, seat) for place, seat in enumerate(game.seats, 1) if seat.hands}
        for place, seat in seats.values():
            player = number = sitting = standard = None
            if not seat.bot:
                player, number, sitting, standard = self._count_round(record, seat, part_of)
            insert(
                "seats",
                round_id=round_id, seat=place, player_id=player, bot=seat.bot and seat.name,
                number=number, sitting=sitting, first_cards=" ".join(seat.first_cards),
                bet_cents=seat.bet_cents, net_cents=seat.net_cents, bankroll_cents=seat.rack.cents,
                other_spots=msgspec.json.encode(seat.other_spots).decode()
                if seat.other_spots else None,
                standard=msgspec.json.encode(by).decode() if by and player else standard,
                own_rack_cents=self.rack(seat.name).cents if self.server else None,
            )  # fmt: skip
            for index, bet in enumerate(map(PastBet.of, seat.bets)):
                insert(
                    "bets",
                    round_id=round_id, seat=place, place=index, kind=bet.kind,
                    cards=" ".join(bet.cards), total=bet.total, stake_cents=bet.stake_cents,
                    outcome=bet.outcome, line=bet.line, net_cents=bet.net_cents,
                    token_cents=bet.token_cents,
                )  # fmt: skip
        for turn, made in enumerate(game.decisions):
            insert(
                "decisions",
                round_id=round_id, seat=seats[made.player][0], turn=turn, phase=made.phase,
                hand=made.hand, hands=made.hands, cards=" ".join(made.cards), ace_low=made.ace_low,
                options=" ".join(made.options), action=made.action, cents=made.cents,
                rack_cents=made.rack_cents, seen=msgspec.json.encode(made.seen).decode(),
                bet_cents=made.bet_cents, token_cents=made.token_cents,
                added_cents=made.added_cents, red_sevens=made.red_sevens,
            )  # fmt: skip

    def _count_round(
        self, record: Record, seat: Seat, part_of: PartOf
    ) -> tuple[int, int, int, str]:
        player, now = self.player_id(seat.name), int(time.time())
        query = "UPDATE players SET sittings = sittings + (last_round_at < ?), last_round_at = ? "
        self.database.run(f"{query} WHERE id = ?", (now - _LONGEST_BREAK_SECONDS, now, player))
        query = "SELECT rounds, sittings, streak, standard FROM players WHERE id = ?"
        rounds, sitting, streak, standard = self.database.run(query, (player,)).fetchone()
        if part_of not in OWN_CHIPS:  # It is in the history, but in none of the rack's figures.
            return player, rounds, sitting, standard
        tally = Tally()
        tally.add(seat)
        if not tally.pushes:
            streak = max(streak, 0) + 1 if tally.wins else min(streak, 0) - 1
        query = "UPDATE players SET rounds = ?, streak = ?, plan_is_latest = plan_is_latest AND ? "
        self.database.run(f"{query} WHERE id = ?", (rounds + 1, streak, bool(self.server), player))
        self._add_to_day(player, record, tally, 0 if tally.pushes else streak)
        self.database.insert(
            "sittings", _ADD_TO_SITTING,
            player_id=player, sitting=sitting, table_name=record.name, at=now,
            rounds=1, net_cents=tally.net_cents,
        )  # fmt: skip
        return player, rounds + 1, sitting, standard

    def _add_to_day(self, player: int, record: Record, tally: Tally, streak: int) -> None:
        table = f"{record.name}{AT}{self.server}" if self.server else record.name
        self.database.insert(
            "days", _ADD_TO_DAY,
            player_id=player, day=time.strftime("%Y-%m-%d"), table_name=table,
            **{name: getattr(tally, name) for name in SUMS},
            biggest_win_cents=max(tally.net_cents, 0),
            winning_streak=max(streak, 0), losing_streak=max(-streak, 0),
        )  # fmt: skip

    def player_id(self, name: str) -> int:
        """0 for someone who has never had a rack, such as a dealer."""
        query = "SELECT id FROM players WHERE network = ? AND key = ?"
        return int(self.database.one(query, (self.network, name_key(name))) or 0)
