"""Past rounds, read back from their facts one at a time."""

import datetime
from collections.abc import Iterator
from functools import lru_cache

import msgspec
from msgspec import Struct

from twenty_one.game.cards import Cards, Counts
from twenty_one.game.rules import Rules
from twenty_one.game.state import Decision
from twenty_one.store.bets import PastBet
from twenty_one.store.database import Database
from twenty_one.store.periods import EVER, first_second
from twenty_one.store.players import Player
from twenty_one.table.notebook import Played


class PastSeat(Struct, frozen=True):
    seat: int
    player: str
    bot: bool
    first_cards: Cards
    bet_cents: int
    net_cents: int
    bankroll_cents: int
    bets: list[PastBet]
    decisions: list[Decision]


class PastRound(Struct, frozen=True):
    round: int
    at: datetime.datetime
    table: str
    rules: Rules
    dealer_cards: Cards
    seats: list[PastSeat]


class Search(Struct, frozen=True):
    """With a player, only that player's seat is read."""

    player: Player | None = None
    since: datetime.date = EVER
    table: str | None = None
    last: int | None = None
    last_sitting: bool = False
    round: int | None = None


def as_past(played: Played) -> PastRound:
    """A round that was noted at the table, in the shape of one that was saved."""
    seat, bets = played.seat, list(map(PastBet.of, played.seat.bets))
    money = (seat.bet_cents, seat.net_cents, seat.rack.cents)
    past = PastSeat(1, seat.name, False, seat.first_cards, *money, bets, played.decisions)
    return PastRound(played.round, datetime.datetime.now(), "", played.rules, played.dealer, [past])


def past_rounds(database: Database, search: Search) -> Iterator[PastRound]:
    """The oldest first."""
    query, values = _query(database, search)
    order = "number" if search.player else "rounds.id"
    if search.last is not None:
        query = f"SELECT * FROM ({query} ORDER BY {order} DESC LIMIT {search.last:d}) ORDER BY 1"
    else:
        query += f" ORDER BY {order}"
    for round_id, at, table, rules, dealer in database.run(query, values):
        seats = _seats(database, round_id, search.player)
        when = datetime.datetime.fromtimestamp(at).astimezone()
        yield PastRound(round_id, when, table, _rules(rules), tuple(dealer.split()), seats)


def count_rounds(database: Database, search: Search) -> int:
    query, values = _query(database, search)
    return int(database.one(f"SELECT count(*) FROM ({query})", values))


def _query(database: Database, search: Search) -> tuple[str, list[object]]:
    wanted: dict[str, object] = {
        "at >= ?": first_second(search.since),
        "name = ?": search.table,
        "rounds.id = ?": search.round,
    }
    if player := search.player:
        wanted["player_id = ?"] = player.id
    if player and search.last_sitting:
        mine = "FROM seats WHERE player_id = ?1"
        wanted["number > ?"] = database.one(
            f"SELECT number {mine} AND sitting < (SELECT sitting {mine} ORDER BY number DESC) "
            "ORDER BY number DESC LIMIT 1",
            (player.id,),
        )
    conditions = {test: value for test, value in wanted.items() if value is not None}
    source = "seats JOIN rounds ON rounds.id = round_id" if player else "rounds"
    return (
        f"SELECT rounds.id, at, name, rules, dealer_cards FROM {source} "
        f"JOIN rule_sets ON rule_sets.id = rule_set_id WHERE {' AND '.join(conditions)}",
        list(conditions.values()),
    )


def _seats(database: Database, round_id: int, only: Player | None) -> list[PastSeat]:
    seats = []
    for seat, name, bot, first, bet, net, bankroll in database.run(
        "SELECT seat, name, bot, first_cards, bet_cents, net_cents, bankroll_cents FROM seats "
        "LEFT JOIN players ON id = player_id WHERE round_id = ?1 AND (?2 IS NULL OR id = ?2)",
        (round_id, only and only.id),
    ):
        here, name = "WHERE round_id = ? AND seat = ?", name or bot
        bets = [
            PastBet(row[3], tuple(row[4].split()), *row[5:])
            for row in database.run(f"SELECT * FROM bets {here}", (round_id, seat))
        ]
        decisions = [
            Decision(name, row[3], row[4], row[5], tuple(row[6].split()), bool(row[7]),
                     tuple(row[8].split()), row[9], row[10], row[11], _counts(row[12]))
            for row in database.run(f"SELECT * FROM decisions {here}", (round_id, seat))
        ]  # fmt: skip
        first_cards = tuple(first.split())
        seats.append(
            PastSeat(seat, name, bool(bot), first_cards, bet, net, bankroll, bets, decisions)
        )
    return seats


_counts = msgspec.json.Decoder(Counts).decode


@lru_cache(maxsize=64)
def _rules(text: str) -> Rules:
    return msgspec.json.decode(text, type=Rules)
