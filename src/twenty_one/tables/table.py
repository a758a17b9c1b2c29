"""A table takes a command, plays out what follows, saves it, and only then reports it."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from twenty_one.engine.commands import Command, Question
from twenty_one.engine.events import CutCard, Left, RoundOver, Shuffled
from twenty_one.engine.questions import questions
from twenty_one.engine.round import apply, play_house, refund, sit
from twenty_one.engine.seat import Seat
from twenty_one.engine.secrecy import Happening, events_for
from twenty_one.engine.shift import Shift
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game
from twenty_one.errors import Mistake
from twenty_one.tables import dealer_score
from twenty_one.tables.bots import bot_command
from twenty_one.tables.contest import Contest
from twenty_one.tables.journal import Journal, Record
from twenty_one.tables.shoes import Shuffles
from twenty_one.tables.view import Update, View


def default_answer(question: Question) -> Command:
    """The move that is made for an absent player."""
    if question.about is None:
        return Command("sit-out")
    return Command("stand" if "stand" in question.actions else "no")


class Table:
    """Methods that change the table return events. `update` filters them for a viewer."""

    def __init__(self, record: Record, journal: Journal, shuffles: Shuffles | None = None) -> None:
        self.record = record
        self.view: View = record.view()
        """The table as someone without a seat sees it."""
        self.absent: set[str | None] = set()
        """Players whom the table answers for. None stands for the dealer: the house then deals."""
        self._journal = journal
        self._shuffles = shuffles or Shuffles()
        self._dealer_asked = time.monotonic()

    def update(self, happenings: Sequence[Happening], viewers: Collection[str] = ()) -> Update:
        record, view = self.record, self.view
        if record.game.has_secrets:
            view = record.view(viewers)
        return Update(events_for(happenings, viewers), view)

    def act(self, player: str | None, command: Command) -> list[Happening]:
        """Carry out a player's command, or the dealer's if `player` is None, or raise a Refusal."""
        run = _Run(self.record)
        if player is None and self.record.shift:
            run.change(
                shift=dealer_score.worked(self.record.shift, time.monotonic() - self._dealer_asked)
            )
        try:
            if player is None and command.action == "deal":
                self._prepare_deal(run)
            run.apply(player, command)
        except Mistake as mistake:
            assert run.record.shift
            run.change(shift=dealer_score.erred(run.record.shift, mistake))
            self._commit(run)
            raise
        if player is None and run.record.shift:
            run.change(shift=dealer_score.stepped(run.record.shift, command))
        return self._play_on(run)

    def carry_on(self) -> list[Happening]:
        """Answer for anyone who is now absent, and save."""
        return self._play_on(_Run(self.record))

    def watch_round(self) -> list[Happening]:
        """Have the computer players play one round by themselves."""
        run = _Run(self.record)
        run.watched = True
        return self._play_on(run)

    def arrange(self, seats: Sequence[Seat], shift: Shift | None) -> list[Happening]:
        """Between rounds, set the seats and the dealer. With no `shift`, the house deals."""
        run, game = _Run(self.record), self.record.game
        names, before = {seat.name for seat in seats}, {seat.name for seat in game.seats}
        run.events += [Left(seat.name) for seat in game.seats if seat.name not in names]
        game = replace(game, seats=(), trainee=shift is not None and shift.level == "trainee")
        if all(seat.answered and not seat.has_bet for seat in seats if not seat.bot):
            seats = [replace(seat, answered=False) for seat in seats]
        for seat in seats:
            game, events = sit(game, seat)
            if seat.name not in before:
                run.events += events
        run.change(game=game, shift=shift)
        return self._play_on(run)

    def unseat(self, name: str) -> list[Happening]:
        """Remove a player who is sitting out the current round."""
        run, game = _Run(self.record), self.record.game
        run.change(game=replace(game, seats=tuple(s for s in game.seats if s.name != name)))
        run.events.append(Left(name))
        return self._commit(run)

    def refund(self, name: str) -> list[Happening]:
        run = _Run(self.record)
        run.take(*refund(run.record.game, name))
        return self._play_on(run)

    def end_shift(self) -> list[Happening]:
        """Remove the dealer in mid-round. The house finishes the round."""
        run = _Run(self.record)
        run.change(shift=None)
        return self._play_on(run)

    def retire_shoe(self) -> list[Happening]:
        """Between rounds, discard the shoe before its cut card is reached."""
        run = _Run(self.record)
        run.change(game=replace(self.record.game, shoe=Shoe()))
        run.events.append(CutCard())
        return self._commit(run)

    def _play_on(self, run: "_Run") -> list[Happening]:
        while self._step_unaided(run):
            pass
        return self._commit(run)

    def _commit(self, run: "_Run") -> list[Happening]:
        record = replace(run.record, step=run.record.step + 1)
        self._journal.save(record, events_for(run.events, record.game.people), run.rounds)
        self.record, self.view = record, record.view()
        self._dealer_asked = time.monotonic()
        return run.events

    def _step_unaided(self, run: "_Run") -> bool:
        """Take the next step if it needs no person. Returns whether one was taken."""
        record, game = run.record, run.record.game
        watched = run.watched and not run.rounds
        if game.phase == "bet" and not (watched or _goes_on_unaided(record)):
            return False
        for question in questions(game):
            if question.player is None:
                if record.shift is None or None in self.absent:
                    self._prepare_deal(run)
                    run.take(*play_house(run.record.game))
                    return True
            elif game.seat(question.player).bot:
                if game.phase != "bet" or game.current_terms.bets_in_turn:
                    run.apply(question.player, _ask_bot(record, question))
                    return True
            elif question.player in self.absent and game.is_open:
                run.apply(question.player, default_answer(question))
                return True
        return False

    def _prepare_deal(self, run: "_Run") -> None:
        """If the deal is next, make the computer players' bets and shuffle a shoe if needed."""
        game = run.record.game
        if game.phase != "bet" or not all(seat.answered or seat.bot for seat in game.seats):
            return
        while not all(seat.answered for seat in run.record.game.seats):
            question = questions(run.record.game)[0]
            run.apply(question.player, _ask_bot(run.record, question))
        record, game = run.record, run.record.game
        if not game.shoe.cards:
            run.change(game=replace(game, shoe=self._shuffles.next_shoe(record)))
            if self._shuffles.seeded:
                run.change(shoes=record.shoes + 1)
            run.events.append(Shuffled(game.rules.decks))


class _Run:
    """The changes made by one command. They take effect only once they are saved."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.events: list[Happening] = []
        self.rounds: list[Game] = []
        self.watched = False
        """Whether to play one round even though no person is in it."""

    def change(self, **fields: Any) -> None:
        self.record = replace(self.record, **fields)

    def apply(self, player: str | None, command: Command) -> None:
        contest, game = self.record.contest, self.record.game
        if contest and player and (turn := contest.intercept(game, player, command)):
            self._follow(*turn)
            return
        played = apply(game, player, command)
        if contest and player:
            self.change(contest=contest.after_move(game, player, command))
        self.take(*played)

    def _follow(self, contest: Contest, game: Game, events: list[Happening]) -> None:
        self.change(contest=contest, game=game)
        self.events += events

    def take(self, game: Game, events: list[Happening]) -> None:
        self.events += events
        self.change(game=game)
        for event in events:
            if isinstance(event, RoundOver):
                if event.seats:
                    self.rounds.append(game)
                if self.record.contest:
                    self._follow(*self.record.contest.after_round(game))
                shift = self.record.shift and dealer_score.dealt(self.record.shift, event)
                self.change(game=replace(self.record.game, decisions=()), shift=shift)


def _ask_bot(record: Record, question: Question) -> Command:
    view = record.view([question.player or ""])
    asked = next(one for one in view.questions if one.player == question.player)
    return (record.contest.computer_move if record.contest else bot_command)(view, asked)


def _goes_on_unaided(record: Record) -> bool:
    """Whether to start the next round. In open play, a person must have answered first."""
    if record.contest:
        return record.contest.goes_on_unaided(record.game)
    return any(seat.answered and not seat.bot for seat in record.game.seats)
