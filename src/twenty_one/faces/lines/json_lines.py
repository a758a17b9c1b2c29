"""The JSON face: one object a line. docs/json.md describes it."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import asdict

from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.strategy.advice import Advice, cost
from twenty_one.app.controller import Doubt
from twenty_one.app.wording import advice as coach
from twenty_one.app.wording.narrator import Narrator
from twenty_one.engine.commands import Command, Question
from twenty_one.engine.naming import Lettering
from twenty_one.engine.shift import Shift
from twenty_one.errors import Mistake, Refusal
from twenty_one.tables.contests.kinds import published
from twenty_one.tables.host_commands import Invitation
from twenty_one.tables.sittings.base import Sitting
from twenty_one.tables.view import Update


def shift_json(shift: Shift) -> dict[str, Any]:
    figures = ("mistakes", "accuracy_pct", "hands_an_hour", "bank_cents")
    told = asdict(shift) | {name: getattr(shift, name) for name in figures}
    told["name"] = told.pop("dealer")
    del told["id"], told["seconds"]
    return told


class JsonFace:
    lettering: Lettering = "ascii"
    brief = needs_prompt = False

    def __init__(self, sitting: Sitting, write: Callable[[str], None]) -> None:
        self._sitting, self._write = sitting, write

    def typed(self) -> None:
        pass

    def greet(self) -> None:
        self.look()

    def show(self, update: Update) -> None:
        for event in update.events:
            self._put(event)

    def ask(self, question: Question, repeated_bet: Command | None) -> None:
        sitting, view = self._sitting, self._sitting.view
        seat, place = view.seat(question.player), question.about
        fields: dict[str, Any] = {"player": seat.name if seat else view.shift and view.shift.dealer}
        fields |= {"actions": question.actions, "phase": view.phase}
        if "bet" in question.actions:
            fields["min_bet_cents"] = view.current_terms.min_bet_cents
        if question.amounts:
            fields["amounts"] = question.amounts
        if seat:
            fields["bankroll_cents"] = seat.rack.cents
        if view.phase != "bet":
            fields["dealer"] = view.dealer
        if place and not place.wager:
            hand = view.hand(place)
            fields |= {"hand": place.hand, "cards": hand.cards, "stake_cents": hand.stake.cents}
            if not Narrator(view, sitting.people, sitting.deals).hides_totals:
                fields |= {"total": hand.total, "soft": hand.soft}
        if place and not seat:
            fields["place"] = place
        if sitting.status.seconds_left is not None:
            fields["seconds"] = sitting.status.seconds_left
        self._send("prompt", **fields)

    def ask_again(self, question: Question, doubt: Doubt) -> None:
        fields: dict[str, object] = {"player": question.player, "actions": ("yes", "no")}
        if advice := doubt.advice:
            fields |= {
                "best": advice.best,
                "cost_cents": round(cost(advice) * advice.situation.bet_cents),
            }
        self._send("prompt", **fields, message=doubt.message)

    def refuse(self, refusal: Refusal) -> None:
        mistake = {"mistake": True} if isinstance(refusal, Mistake) else {}
        self._send("error", code=refusal.code, message=refusal.message, **mistake)

    def hint(self, advice: Advice) -> None:
        cents = {move: round(ev * advice.situation.bet_cents) for move, ev in advice.ev.items()}
        self._send("hint", best=advice.best, ev=advice.ev, ev_cents=cents, why=coach.why(advice))

    def chances(self, by_bet: list[tuple[int, float]]) -> None:
        bets = [{"cents": cents, "win_pct": round(100 * chance, 1)} for cents, chance in by_bet]
        self._send("chances", bets=bets, estimate=True)

    def invite(self, invitation: Invitation) -> None:
        self._send("invitation", join=invitation.command, url=invitation.url)

    def idle(self) -> None:
        pass

    def ring(self) -> None:
        pass

    def count(self, counting: Counting) -> None:
        seen, variant = self._sitting.view.seen, self._sitting.view.variant
        running = counting.running(seen, variant, self._sitting.view.red_sevens)
        self._send(
            "count",
            running=running,
            true=running / counting.decks_unseen(sum(seen), variant),
            system=counting.name,
        )

    def look(self) -> None:
        view = published(self._sitting.view)
        shift, away = view.shift and shift_json(view.shift), self._sitting.status.away
        self._send("view", **asdict(view) | {"shift": shift, "away": away})

    def inform(self, topic: str, paragraphs: list[str]) -> None:
        self._send("info", topic=topic, text="\n".join(paragraphs))

    def farewell(self) -> None:
        sitting = self._sitting
        players = [
            {
                "name": name,
                "bankroll_cents": rack.cents,
                "chips": dict(reversed(rack.colours.items())),
                "loose_cents": rack.loose_cents,
                "felt_cents": sitting.at_stake(name),
                **asdict(sitting.score.tallies[name]),
            }
            for name, rack in sitting.score.racks.items()
        ]
        dealer = {"dealer": shift_json(sitting.score.shift)} if sitting.score.shift else {}
        contest = sitting.view.contest
        result = contest.summary(sitting.view) | {"finished": sitting.over} if contest else {}
        self._send("summary", players=players, **dealer, **result)

    def _send(self, kind: str, **fields: object) -> None:
        self._put({"type": kind, **fields})

    def _put(self, message: object) -> None:
        self._write(msgspec.json.encode(message).decode() + "\n")
