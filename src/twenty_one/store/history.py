"""Past rounds, read back from their facts one at a time."""

import datetime
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from twenty_one.game.cards import Cards, Counts
from twenty_one.game.rules import Rules
from twenty_one.game.state import Decision
from twenty_one.store.bets import PastBet
from twenty_one.store.database import Database
from twenty_one.store.periods import EVER, first_second
from twenty_one.store.players import Player
from twenty_one.table.recent_rounds import Played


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
        yield PastRound(
            round_id, when, table, _rules(rules), msgspec.convert(dealer.split(), Cards), seats
        )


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
    """Each is checked as it is read, so that a damaged row is named as one."""
    seats = []
    for seat, name, bot, first, bet, net, bankroll in database.run(
        "SELECT seat, name, bot, first_cards, bet_cents, net_cents, bankroll_cents FROM seats "
        "LEFT JOIN players ON id = player_id WHERE round_id = ?1 AND (?2 IS NULL OR id = ?2)",
        (round_id, only and only.id),
    ):
        here, name = "WHERE round_id = ? AND seat = ?", name or bot
        bets = [
            {"kind": kind, "cards": cards.split(), "total": total, "stake_cents": stake,
             "outcome": outcome, "line": line, "net_cents": won}
            for kind, cards, total, stake, outcome, line, won in database.run(
                "SELECT kind, cards, total, stake_cents, outcome, line, net_cents "
                f"FROM bets {here}",
                (round_id, seat),
            )
        ]  # fmt: skip
        decisions = [
            {"player": name, "phase": phase, "hand": hand, "hands": hands, "cards": cards.split(),
             "ace_low": bool(low), "options": options.split(), "action": action, "cents": cents,
             "rack_cents": rack, "seen": _counts(seen)}
            for phase, hand, hands, cards, low, options, action, cents, rack, seen in database.run(
                "SELECT phase, hand, hands, cards, ace_low, options, action, cents, rack_cents, "
                f"seen FROM decisions {here}",
                (round_id, seat),
            )
        ]  # fmt: skip
        seats.append(
            {"seat": seat, "player": name, "bot": bool(bot), "first_cards": first.split(),
             "bet_cents": bet, "net_cents": net, "bankroll_cents": bankroll, "bets": bets,
             "decisions": decisions}
        )  # fmt: skip
    return msgspec.convert(seats, list[PastSeat])


_counts = msgspec.json.Decoder(Annotated[Counts, Meta(min_length=10, max_length=10)]).decode


@lru_cache(maxsize=64)
def _rules(text: str) -> Rules:
    return msgspec.json.decode(text, type=Rules)
