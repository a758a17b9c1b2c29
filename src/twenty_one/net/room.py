"""One table on a server, with its guests, its clock and its shuffler."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from twenty_one.errors import Mistake, Refusal
from twenty_one.game import events as e
from twenty_one.game.money import signed
from twenty_one.game.rules import MAX_SEATS
from twenty_one.game.secrecy import Happening, Private
from twenty_one.game.state import Game
from twenty_one.net import features
from twenty_one.net import protocol as p
from twenty_one.net.clock import Clock
from twenty_one.net.guest import Guest, Guests, House, Link
from twenty_one.net.shuffler import Shuffler
from twenty_one.store.server_journal import ServerJournal
from twenty_one.table.journal import Record
from twenty_one.table.seating import reseeded, seats_for
from twenty_one.table.table import Table, default_answer

Guard = Callable[[Callable[[], None]], None]
_HOUSE_DEALS = e.Notice("house-deals", "The dealer is away, so the house deals.")


class Room:
    def __init__(
        self,
        number: int,
        house: House,
        journal: ServerJournal,
        guard: Guard,
        record: Record | None = None,
    ) -> None:
        party = house.party
        self.number = number
        self._house, self._journal = house, journal
        self._seed = (
            party.seed if number == 1 or party.seed is None else f"{party.seed}/table{number}"
        )
        self.clock = Clock(house.clock, lambda: guard(self._ring))
        self._asked_at: dict[str | None, int] = {}
        self._open(record or self._fitted(Record("", Game(party.table.rules), f"server-{number}")))
        self.guests = Guests.found_in(self.table.record)
        self._publish(())

    @property
    def has_room(self) -> bool:
        return len(self.guests.players) + self._house.party.bots < MAX_SEATS

    def next_game(self) -> Game:
        """The game that a guest who entered now would be shown."""
        record = self.table.record
        return record.game if record.game.is_open else self._fitted(record).game

    def enter(self, guest: Guest, link: Link) -> None:
        """The guest is seated first and connected after, so the first update shows their seat."""
        self.guests[guest.name] = guest
        self._shuffler.forget(guest.name)
        if guest.role == "dealer":
            self.table.absent.discard(None)
        self._reseat()
        guest.link = link
        rack, seeded = self._journal.rack(guest.name), self._shuffler.seeded
        coach = self._house.coach
        link.deliver(
            p.Welcome(
                p.VERSION, guest.name, guest.role, self.number, rack, coach, seeded, guest.features
            )
        )
        if self.table.record.game.shoe.cards:
            link.deliver(self._shuffler.shuffle)
        link.deliver(self._shuffler.pledge)
        link.deliver(self._update([e.Notice("joined", self._where(guest))], guest))

    def leave(self, guest: Guest) -> None:
        guest.going = True
        self._reseat()
        deserted = not self.guests.players and not self.guests.dealer
        if deserted and self._retire_shoe() and guest.link:
            guest.link.deliver(self._shuffler.secret)

    def act(self, guest: Guest, act: p.Act) -> None:
        assert guest.link
        player = None if guest.role == "dealer" else guest.name
        try:
            if guest.role == "watcher" or player not in self._asked_at:
                raise Refusal("not-your-turn", "It is not your turn.")
            if not self._asked_at[player] <= act.step <= self.table.record.step:
                raise Refusal("stale", "That answered an earlier question, so nothing was done.")
            events = self.table.act(player, act.command)
        except Refusal as refusal:
            if mistake := isinstance(refusal, Mistake):
                self._publish((), answered=[player])
            guest.link.deliver(p.Refused("act", refusal.code, refusal.message, mistake))
            return
        if e.Left(guest.name) in events:
            guest.role = "watcher"
        self._publish(events, answered=[player])
        link = guest.link
        self._reseat()
        link.deliver(p.Done())

    def mix(self, guest: Guest, mix: p.Mix) -> None:
        if guest.role == "player":
            self._shuffler.mix(guest.name, mix)

    def announce(self, event: e.Event) -> None:
        self._tell_each([event])

    def close(self) -> None:
        """Only those with a stake are expected back."""
        self._retire_shoe()
        if not self.table.record.game.is_open:
            self.table.arrange((), None)
        self.clock.stop()

    def _retire_shoe(self) -> bool:
        """Nobody will play on with this shoe, so its secret can be told to those who saw it."""
        game = self.table.record.game
        if retired := bool(game.shoe.cards) and not game.is_open and not self._shuffler.seeded:
            self._publish(self.table.retire_shoe())
        return retired

    def _open(self, record: Record) -> None:
        seeded = self._seed is not None and record.seed == self._seed
        self._shuffler = Shuffler(record, seeded, self._house.party.top if self.number == 1 else ())
        self.table = Table(record, self._journal, self._shuffler)

    def _fitted(self, record: Record) -> Record:
        """The record under the rules and seed that the server now has."""
        table = self._house.party.table
        if record.game.rules != table.rules:
            record = replace(record, game=Game(table.rules))
        return replace(reseeded(record, self._seed), name=table.name)

    def _reseat(self) -> None:
        """Bring the table into link with its guests. A change may end a round, and allow more."""
        while self._let_go() or (
            self.table.view.phase == "bet" and (self._refit() or self._seat())
        ):
            pass

    def _let_go(self) -> bool:
        game = self.table.record.game
        going = [name for name, guest in self.guests.items() if guest.going]
        if not (name := next((name for name in going if name not in game.staked_people), None)):
            return False
        role = self.guests.pop(name).role
        self._shuffler.forget(name)
        if game.phase != "bet" and role == "dealer" and self.table.record.shift:
            self._publish((_HOUSE_DEALS, *self.table.end_shift()))
        elif game.phase != "bet" and name in game.people:
            # At once, or the seat's copy of the rack would go stale while they play elsewhere.
            self._publish(self.table.unseat(name))
        return True

    def _refit(self) -> bool:
        record = self.table.record
        if record.game.is_open or (fitted := self._fitted(record)) == record:
            return False
        if not self._retire_shoe():
            self._send_home_those_who_cannot_show(fitted.game)
            self._open(fitted)
            self._broadcast(self._shuffler.pledge)
            self._publish(self.table.carry_on())
        return True

    def _send_home_those_who_cannot_show(self, game: Game) -> None:
        for guest in self.guests.values():
            if guest.link and not features.needed_for(game) <= set(guest.features):
                link, guest.link, guest.going = guest.link, None, True
                link.hang_up("upgrade", features.UPGRADE)

    def _seat(self) -> bool:
        record, dealer = self.table.record, self.guests.dealer
        if dealer and dealer.link:
            self.table.absent.discard(None)
        game = record.game
        party, shift = self.guests.party(self._house.party, game), self.guests.shift(record.shift)
        same_seats = party.people == game.people and party.bots == len(game.seats) - len(
            game.people
        )
        trainee = shift is not None and shift.level == "trainee"
        if same_seats and shift == record.shift and trainee == game.trainee:
            return False
        self._publish(self.table.arrange(seats_for(party, game, self._journal), shift))
        return True

    def _ring(self) -> None:
        if self.clock.left == 0:  # Not if an answer that was waiting to be saved came first.
            self._time_up()

    def _time_up(self) -> None:
        self.clock.stop()
        for question in self.table.view.questions:
            seat = self.table.view.seat(question.player)
            if seat and not seat.bot:
                late = e.Notice("time-up", f"{seat.name} ran out of time.")
                events = self.table.act(seat.name, default_answer(question))
                self._publish((late, *events), answered=[seat.name])
            elif question.player is None:
                self._hand_to_house()
        self._reseat()

    def _hand_to_house(self) -> None:
        self.table.absent.add(None)
        self._publish((_HOUSE_DEALS, *self.table.carry_on()), answered=[None])

    def _publish(self, events: Sequence[Happening], answered: Sequence[str | None] = ()) -> None:
        view, step, shuffler = self.table.view, self.table.record.step, self._shuffler
        bots = {seat.name for seat in view.seats if seat.bot}
        self._asked_at = {
            asked.player: step
            if asked.player in answered
            else self._asked_at.get(asked.player, step)
            for asked in view.questions
            if asked.player not in bots
        }
        self.clock.watch(view)
        kinds = set(map(type, events))
        if e.Shuffled in kinds:
            self._broadcast(shuffler.shuffle)
            shuffler.renew(self.table.record)
            self._broadcast(shuffler.pledge)
        self._tell_each(events)
        if e.CutCard in kinds:
            self._journal.keep_note(f"secret {shuffler.secret.commitment}", shuffler.secret.secret)
            self._broadcast(shuffler.secret)
        for over in events if e.RoundOver in kinds else ():
            if isinstance(over, e.RoundOver):
                nets = {seat.name: seat.net_cents for seat in over.seats}
                told = ", ".join(f"{name} {signed(net)}" for name, net in nets.items())
                self._house.log(
                    "round",
                    f"Table {self.number}, round {over.round}: {told}",
                    table=self.number,
                    net_cents=nets,
                )

    def _update(self, events: Sequence[Happening], guest: Guest) -> p.TableUpdate:
        update = self.table.update(events, [guest.name] if guest.role == "player" else [])
        known = features.known_events(update.events, guest.features)
        return p.TableUpdate(self.table.record.step, known, update.view, self.clock.left)

    def _tell_each(self, events: Sequence[Happening]) -> None:
        """Guests who would be told the same share one encoding."""
        private = self.table.record.game.has_secrets or Private in map(type, events)
        made: dict[object, tuple[p.TableUpdate, bytes]] = {}
        for guest in list(self.guests.values()):
            if guest.link:
                key = guest.name if private else guest.features
                if key not in made:
                    update = self._update(events, guest)
                    made[key] = update, p.encode(update)
                guest.link.deliver(*made[key])

    def _broadcast(self, message: p.FromServer) -> None:
        encoded = p.encode(message)
        for guest in list(self.guests.values()):
            if guest.link:
                guest.link.deliver(message, encoded)

    def _where(self, guest: Guest) -> str:
        if guest.role == "player" and guest.name not in self.table.record.game.people:
            free = self.guests.players.index(guest.name) < MAX_SEATS - self._house.party.bots
            until = "the next round" if free else "a seat is free"
            told = f"You are watching table {self.number} until {until}."
        else:
            doing = {"player": "seated at", "watcher": "watching", "dealer": "dealing at"}[
                guest.role
            ]
            told = f"You are {doing} table {self.number}."
        if self._house.party.top:
            return f"{told} The host has stacked the first shoe."
        if self._shuffler.seeded:
            return f"{told} The shuffles come from the host's seed, with nothing mixed in from you."
        return told
