"""A network table's dialogs: the host's controls, the invitation and the standings."""

import asyncio
from collections.abc import Callable

from rich.text import Text

from twenty_one.app.parsing.orders import ORDERS, read_order
from twenty_one.app.wording.night import headline, standings_rows
from twenty_one.engine.events import Standings
from twenty_one.engine.naming import plural
from twenty_one.engine.rulebook.files import BUILT_IN
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.engine.view import View
from twenty_one.errors import Refusal
from twenty_one.faces.terminal.dialogs import Announcement, Ask, Pick
from twenty_one.faces.terminal.invitation import InvitationCard
from twenty_one.faces.terminal.podium import Podium
from twenty_one.faces.terminal.themed import ThemedApp
from twenty_one.tables.orders import Order, OrderName, Receipt
from twenty_one.tables.sitting import Sitting

_QUESTIONS = {
    "release": "Which name has lost its token?",
    "clock": "How many seconds for a turn?",
    "tournament": "How many rounds?",
}


async def show_standings(app: ThemedApp, standings: Standings) -> None:
    await app.ask(Announcement(headline(standings), Text("\n".join(standings_rows(standings)))))


async def show_result(app: ThemedApp, sitting: Sitting, result: View) -> None:
    onward = {"enter": "Play on"} | ({"a": "Rematch"} if sitting.manage else {})
    if await app.ask(Podium(result, sitting.people, onward)) == "a" and sitting.manage:
        await HostsControls(app, sitting.view, sitting.manage).give(Order("rematch"))


class HostsControls:
    def __init__(self, app: ThemedApp, view: View, manage: Callable[[Order], Receipt]) -> None:
        self._app, self._view, self._manage = app, view, manage

    async def choose(self) -> str:
        """Returns what the host has yet to be told."""
        who = await self.give(Order("who"))
        offered: dict[str, OrderName] = {name: name for name in self._offered(who)}
        choices = {key: f"{key:<12}{ORDERS[name][1]}" for key, name in offered.items()}
        state = Text(who.message.splitlines()[-1].strip("()"), "dim")
        if not (chosen := await self._app.ask(Pick("The host's controls", choices, above=state))):
            return ""
        action = offered[chosen]
        if action == "who":
            await self._app.ask(Announcement("Who is here", Text(who.message)))
        elif (text := await self._details(action, who)) is not None:
            receipt = await self.give(read_order(action, text))
            return "" if receipt.announced else receipt.message
        return ""

    async def give(self, order: Order) -> Receipt:
        receipt = await asyncio.to_thread(self._manage, order)
        if receipt.refusal:
            raise Refusal(receipt.refusal, receipt.message)
        if (invitation := receipt.invitation) and invitation.url:
            await self._app.ask(InvitationCard(invitation, invitation.url))
        elif invitation:
            told = Text.assemble((invitation.command, "bold"), f"\n\n{invitation.reach}")
            await self._app.ask(Announcement("Send your friends this line", told))
        return receipt

    def _offered(self, who: Receipt) -> list[OrderName]:
        facts = who.facts
        moot = {
            "standings",
            "lock" if facts["locked"] else "unlock",
            "pause" if facts["paused"] else "resume",
            *(("tournament", "rematch") if self._view.match else ("open-play",)),
            *(() if any(guest["muted"] for guest in facts["players"]) else ("unmute",)),
        }
        return [name for name in ORDERS if name not in moot]

    async def _details(self, action: OrderName, who: Receipt) -> str | None:
        def accept(typed: str) -> str:
            read_order(action, typed)
            return typed

        if action in _QUESTIONS:
            offered = {"clock": f"{who.facts['clock']:g}", "tournament": "10"}.get(action, "")
            return await self._app.ask(Ask(_QUESTIONS[action], accept, offered))
        if action == "table":
            choices, now = {name: name for name in BUILT_IN}, who.facts["rules"]
        elif action == "bots":
            choices = {str(n): plural(n, "computer player") for n in range(MAX_SEATS)}
            now = str(who.facts["bots"])
        elif ORDERS[action][0] == "NAME":
            guests = [one for one in who.facts["players"] if one["muted"] or action != "unmute"]
            choices, now = {one["name"]: one["name"] for one in guests if not one["host"]}, None
            if not choices:
                raise Refusal("no-guest", "Nobody else is here.")
        else:
            return ""
        return await self._app.ask(Pick(ORDERS[action][1].capitalize(), choices, now))
