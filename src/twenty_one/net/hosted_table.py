"""A table as a server runs it: with a clock and a pledged shuffle, and told to every guest."""

from collections.abc import Callable, Sequence
from typing import cast

from msgspec.structs import replace

from twenty_one.errors import Refusal
from twenty_one.game import events as e
from twenty_one.game.money import signed
from twenty_one.game.secrecy import Happening
from twenty_one.game.view import View
from twenty_one.net import features
from twenty_one.net import protocol as p
from twenty_one.net.clock import Clock
from twenty_one.net.guest import Guest, Guests, House
from twenty_one.net.night import Night
from twenty_one.net.shuffler import Shuffler
from twenty_one.store.server_journal import ServerJournal
from twenty_one.table.journal import Record
from twenty_one.table.table import Table


class HostedTable:
    def __init__(
        self,
        number: int,
        house: House,
        journal: ServerJournal,
        night: Night,
        record: Record,
        time_up: Callable[[], None],
    ) -> None:
        self._number, self._house, self._journal, self._night = number, house, journal, night
        self.guests, self.clock = Guests.found_in(record), Clock(time_up)
        self._asked_at: dict[str | None, int] = {}
        self._top = house.party.top if number == 1 else ()
        self._open(record)
        self.publish(())

    def check_turn(self, player: str | None, step: int) -> None:
        if player not in self._asked_at:
            raise Refusal("not-your-turn", "It is not your turn.")
        if not self._asked_at[player] <= step <= self.table.record.step:
            raise Refusal("stale", "That answered an earlier question, so nothing was done.")

    def retire_shoe(self) -> bool:
        """Nobody will play on with this shoe, so its secret can be told to those who saw it."""
        if retired := bool(self.table.record.game.shoe.cards):
            self.publish(self.table.retire_shoe())
        return retired

    def change_to(self, record: Record, *news: e.Event) -> None:
        """Put another game on the table, once the shoe is retired."""
        before = self.table.record
        if before.game.variant.shoe_size != record.game.variant.shoe_size:
            self._top = ()
        self._asked_at = {}
        self.clock.stop()
        self._open(replace(record, step=before.step))
        self.guests.broadcast(self.shuffler.pledge)
        self.publish((*news, *self.table.carry_on()))

    def publish(self, events: Sequence[Happening], answered: Sequence[str | None] = ()) -> None:
        view, step, shuffler = self.table.view, self.table.record.step, self.shuffler
        bots = {seat.name for seat in view.seats if seat.bot}
        self._asked_at = {
            asked.player: step
            if asked.player in answered
            else self._asked_at.get(asked.player, step)
            for asked in view.questions
            if asked.player not in bots
        }
        self.wind_clock()
        kinds = set(map(type, events))
        if e.Shuffled in kinds:
            self._top = ()
            self.guests.broadcast(shuffler.shuffle)
            shuffler.renew(self.table.record)
            self.guests.broadcast(shuffler.pledge)
        self.tell_each(events)
        if e.CutCard in kinds:
            self._journal.keep_note(f"secret {shuffler.secret.commitment}", shuffler.secret.secret)
            self.guests.broadcast(shuffler.secret)
        for over in events if e.RoundOver in kinds else ():
            if isinstance(over, e.RoundOver) and over.seats:
                self._count(over)

    def wind_clock(self) -> None:
        """A tournament waits between rounds for as long as nobody is there."""
        view = self.table.view
        deserted = view.match and view.phase == "bet" and not self.guests.anyone_waits
        if self._house.paused or deserted:
            self.clock.stop()
        else:
            self.clock.watch(view, self._house.clock)

    def update(self, events: Sequence[Happening], guest: Guest) -> p.TableUpdate:
        update = self.table.update(events, [guest.name] if guest.role == "player" else [])
        return self._message(features.known_events(update.events, guest.features), update.view)

    def tell(self, guest: Guest, event: e.Event) -> None:
        if guest.link:
            guest.link.deliver(self.update([event], guest))

    def tell_each(self, events: Sequence[Happening]) -> None:
        """Mostly there is no secret and no newer kind of event, so one message does for all."""
        is_common = features.KNOWN_TO_ALL.issuperset(map(type, events))
        if is_common and not self.table.record.game.has_secrets:
            common = cast("Sequence[e.Event]", events)
            self.guests.broadcast(self._message(tuple(common), self.table.view))
            return
        for guest in list(self.guests.values()):
            if guest.link:
                guest.link.deliver(self.update(events, guest))

    def _message(self, events: tuple[e.Event, ...], view: View) -> p.TableUpdate:
        step, away = self.table.record.step, self.guests.away
        return p.TableUpdate(step, events, view, self.clock.left, away, self._house.paused)

    def _open(self, record: Record) -> None:
        seed = seed_of(self._house, self._number)
        self.shuffler = Shuffler(record, seed is not None and record.seed == seed, self._top)
        self.table = Table(record, self._journal, self.shuffler)

    def _count(self, over: e.RoundOver) -> None:
        if not self.table.record.match:
            self._night.add_round(over)
        nets = {seat.name: seat.net_cents for seat in over.seats}
        told = ", ".join(f"{name} {signed(net)}" for name, net in nets.items())
        where = f"Table {self._number}, round {over.round}"
        self._house.log("round", f"{where}: {told}", table=self._number, net_cents=nets)


def seed_of(house: House, table: int) -> str | None:
    seed = house.party.seed
    return seed if table == 1 or seed is None else f"{seed}/table{table}"
