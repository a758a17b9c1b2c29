"""Fitting a party to a table that may have been played at before."""

from msgspec.structs import replace

from twenty_one.engine.seat import Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game
from twenty_one.tables.bots import bot_seats
from twenty_one.tables.journal import Journal, Party, Record


def seats_for(party: Party, game: Game, journal: Journal) -> list[Seat]:
    """The party's seats. Players who were already seated keep their last bets and hands."""
    wanted = [Seat(name, journal.rack(name)) for name in party.people]
    wanted += bot_seats(party.bots, (*party.people, party.dealer or ""))
    here = {(seat.name, seat.bot): seat for seat in game.seats}
    kept = [(here.get((new.name, new.bot), new), new) for new in wanted]
    return [old if old.bot else replace(old, rack=new.rack) for old, new in kept]


def reseeded(record: Record, seed: str | None) -> Record:
    """A new seed starts a new shoe. The same seed, or none, goes on with the old one."""
    if seed is None or seed == record.seed:
        return record
    return replace(record, seed=seed, shoes=0, game=replace(record.game, shoe=Shoe()))
