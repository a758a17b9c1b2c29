"""Everything away from the felt: the home screen, and all that it and the table's keys open."""

from typing import Protocol

from msgspec.structs import replace

from twenty_one.app.actions import NAMED
from twenty_one.app.parsing.joining import read_invitation
from twenty_one.app.wording.counting import read_count
from twenty_one.app.wording.narrator import Line
from twenty_one.engine.money import dollars
from twenty_one.engine.rulebook.files import as_options
from twenty_one.errors import Refusal
from twenty_one.faces.terminal import competing, lobby
from twenty_one.faces.terminal.dialogs import Ask, Pick
from twenty_one.faces.terminal.home import Home
from twenty_one.faces.terminal.settings import change_settings
from twenty_one.faces.terminal.table import TableScreen
from twenty_one.faces.terminal.themed import ThemedApp
from twenty_one.tables.journal import Party
from twenty_one.tables.local import LocalSitting, checked
from twenty_one.tables.orders import Order
from twenty_one.training.honours import Honours


class Menus:
    """Each method is one conversation. It returns whether to go back to the table afterwards."""

    def __init__(self, app: ThemedApp, table: TableScreen, way_out: "WayOut") -> None:
        self._app, self._table, self._way_out = app, table, way_out
        self._controller, self._sitting = table.controller, table.sitting
        self._honours: Honours | None = None

    async def open(self, name: str) -> bool:
        app, sitting = self._app, self._sitting
        match name:
            case "home":
                return await self.home()
            case "help":
                from twenty_one.faces.terminal.help import help_screen

                await app.ask(help_screen(sitting))
            case "stats" | "review":
                from twenty_one.faces.terminal.records import records_screen

                await app.ask(records_screen(self._controller, app.look, name))
            case "chart" | "learn":
                from twenty_one.faces.terminal.study import study

                return await study(app, self._controller, self._way_out.learn, name)
            case "settings":
                await change_settings(app, self._controller)
            case "invite" | "host" | "standings" | "result" | "closing":
                return await self._at_network_table(name)
            case "quiz":
                if answer := await app.ask(Ask("What is the running count?", _a_count)):
                    NAMED["count"].run(self._controller, answer)
            case "chat":
                if not sitting.shared:
                    sitting.say("")
                if text := await app.ask(Ask("Say to the table", str.strip)):
                    sitting.say(text)
            case "give up":
                self._table.do(NAMED["leave"])
                return True
            case "quit":
                await app.action_quit()
                return True
            case "alone":
                self._way_out.go_on_to(() if sitting.shared else ("--home",))
                return True
            case "tournament" | "daily" | "circuit" | "ending":
                return await self._compete(name)
            case "achievements" if self._honours and (database := self._controller.database):
                await app.ask(competing.honours_screen(database, self._honours))
            case _:
                return await self._move(name)
        return False

    async def _at_network_table(self, name: str) -> bool:
        from twenty_one.faces.terminal.hosting import HostsControls, show_result, show_standings

        app, table, sitting = self._app, self._table, self._sitting
        if name == "standings" and table.standings:
            await show_standings(app, table.standings)
        elif name == "closing" and sitting.final_standings:
            await show_standings(app, sitting.final_standings)
            app.exit()
        elif name == "result" and table.result:
            await show_result(app, sitting, table.result)
        elif name == "invite" and sitting.manage:
            await HostsControls(app, sitting.view, sitting.manage).give(Order("invite"))
        elif sitting.manage:
            told = await HostsControls(app, sitting.view, sitting.manage).choose()
            table.commentary.tell(*([Line(told, "note", needed=True)] if told else []))
        return name == "host"

    async def _compete(self, name: str) -> bool:
        people = self._party_names() or [
            self._sitting.shift.dealer if self._sitting.shift else "You"
        ]
        command: competing.NextCommand
        if name == "ending":
            if not (command := await competing.after_the_end(self._app, self._controller)):
                self._app.exit()
                return True
        elif name == "circuit":
            command = await competing.choose_venue(self._app, self._honours, people[0])
        else:
            entrants = people if name == "tournament" else people[:1]
            command = (name, *(f"--player={person}" for person in entrants))
        if command:
            self._way_out.go_on_to(command)
        return bool(command)

    async def home(self, told: str = "") -> bool:
        chosen: str | None = ""
        self._honours = await competing.latest_honours(self._controller)
        while True:
            chosen = await self._app.ask(
                Home(self._entries(), told or self._greeting(), chosen or "")
            )
            has_left = self._sitting.over and not self._sitting.in_contest
            if chosen is None and has_left:
                chosen = "quit"
            if chosen is None or (chosen == "play" and not has_left):
                return True
            try:
                if await self.open(chosen):
                    return True
                told = ""
            except Refusal as refusal:
                told = refusal.message

    def _greeting(self) -> str:
        racks = [(name, self._sitting.racks[name]) for name in self._party_names()]
        return " · ".join(f"{name} has {dollars(rack.cents)}" for name, rack in racks)

    def _party_names(self) -> list[str]:
        return [
            name
            for name in self._sitting.people or self._sitting.racks
            if name in self._sitting.racks
        ]

    def _entries(self) -> dict[str, tuple[str, str]]:
        sitting = self._sitting
        back = "sit down again" if sitting.over else f"back to the {sitting.view.table} table"
        entries = {"play": ("Play", back)}
        if sitting.in_contest and not sitting.shared:
            entries = {"play": ("Play", f"back to the {sitting.view.table}")}
            entries["alone"] = ("Open play", "your own table; this one is kept for later")
            if sitting.view.match and NAMED["leave"].is_open(self._controller):
                entries["give up"] = ("Give up", "end this tournament for good")
        elif not sitting.shared:
            entries |= {
                "tournament": ("Tournament", "a match with a winner, in five minutes"),
                "circuit": ("The circuit", "seven venues, each harder than the last"),
                "daily": ("Daily deal", "today's 20 hands, the same for everyone"),
                "tables": ("Tables", "other rules: doubling, splitting, side bets"),
                "company": ("Company", "friends at this keyboard, and computer players"),
                "deal": (
                    "Deal",
                    "be a player again" if sitting.deals else "work the other side of the table",
                ),
                "network": ("Host or join", "play with friends over a network"),
            }
        elif sitting.manage:
            entries["invite"] = ("Invite", "how friends join")
            entries["host"] = ("Host", "guests, the clock, the table and tournaments")
        else:
            if NAMED["leave"].is_open(self._controller):
                entries["give up"] = ("Stand up", "give up your seat")
            entries["alone"] = ("Play alone", "leave this table for your own")
        entries["learn"] = ("Learn", "lessons, the chart and drills")
        entries["stats"] = ("Stats", "figures, history, and skill against luck")
        if self._honours:
            entries["achievements"] = ("Achievements", competing.honours_line(self._honours))
        return entries | {
            "settings": ("Settings", "theme, speed and the coach"),
            "help": ("Help", "how to play, keys and rules"),
            "quit": ("Leave", "your chips will be here"),
        }

    async def _move(self, name: str) -> bool:
        """Change table, company or role, or go on to a network table."""
        sitting = self._sitting
        if not isinstance(sitting, LocalSitting):
            raise Refusal("shared-table", "At a network table, the host chooses the rules.")
        if sitting.view.phase != "bet":
            raise Refusal("round-in-play", "Finish this round first.")
        party = sitting.party
        if sitting.over:
            party = replace(party, people=tuple(sitting.racks)[-1:])
        if name == "network":
            return await self._host_or_join(party)
        choose = {
            "tables": lobby.choose_table,
            "company": lobby.choose_company,
            "deal": lobby.choose_role,
        }
        if not (chosen := await choose[name](self._app, party) if name in choose else party):
            return False
        await lobby.prepare(checked(chosen))
        sitting.move(chosen)
        self._table.commentary.tell()
        self._table.sit_down()
        return True

    async def _host_or_join(self, party: Party) -> bool:
        choices = {
            "join": "Join a friend's table",
            "here": "Host a table, for other terminals on this machine",
            "lan": "Host a table, for phones and terminals on this network",
        }
        choice = await self._app.ask(Pick("Host or join", choices))
        who = ("--player", party.dealer or party.people[0])
        if choice == "join":
            question = "Paste the line that the host sent, or type the address and then the code"
            if line := await self._app.ask(Ask(question, _invitation)):
                self._way_out.go_on_to(("join", *read_invitation(line), *who))
            return bool(line)
        if choice:
            table = as_options(party.table)
            reach = ("--lan", "--web") if choice == "lan" else ()
            self._way_out.go_on_to(
                ("host", *reach, *table, "--bots", str(min(party.bots, 3)), *who)
            )
        return bool(choice)


def _a_count(typed: str) -> str:
    if read_count(typed) is None:
        raise Refusal("bad-amount", "Type a number, such as 3 or -2.")
    return typed


def _invitation(typed: str) -> str:
    read_invitation(typed)
    return typed


class WayOut(Protocol):
    def go_on_to(self, command: tuple[str, ...]) -> None:
        """Close the screen, and run this command of the program's in its place."""

    def learn(self, first_lesson: int) -> None: ...
