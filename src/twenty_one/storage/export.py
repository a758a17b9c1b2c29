"""History as CSV or JSON, written round by round."""

import csv
from collections.abc import Iterable
from typing import TextIO

import msgspec

from twenty_one.storage.history import PastRound

_COLUMNS = (
    "round", "time", "table", "seat", "player", "bot", "bet", "cards", "total", "moves",
    "dealer_cards", "stake_cents", "outcome", "net_cents", "bankroll_cents", "server",
    "token_cents", "part_of",
)  # fmt: skip


def write_csv(rounds: Iterable[PastRound], out: TextIO) -> None:
    """One row for each hand, side bet and insurance."""
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for past in rounds:
        for seat in past.seats:
            for place, bet in enumerate(seat.bets):
                moves = " ".join(made.action for made in seat.decisions if made.hand == place)
                writer.writerow(
                    (past.round, past.at.isoformat(), _as_text(past.table), seat.seat,
                     _as_text(seat.player), int(seat.bot), bet.kind, " ".join(bet.cards), bet.total,
                     moves, " ".join(past.dealer_cards), bet.stake_cents, bet.outcome,
                     bet.net_cents, seat.bankroll_cents, _as_text(past.server or ""),
                     bet.token_cents, past.part_of)
                )  # fmt: skip


def write_json(rounds: Iterable[PastRound], out: TextIO) -> None:
    out.write('{"rounds":[')
    for place, past in enumerate(rounds):
        out.write((",\n" if place else "\n") + msgspec.json.encode(past).decode())
    out.write("\n]}\n")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell
