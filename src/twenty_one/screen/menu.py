"""Everything behind the menu: other tables and company, reports, settings and help."""

from collections.abc import Callable

from msgspec.structs import replace
from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.errors import Failure, Refusal
from twenty_one.game.rules import MAX_SEATS
from twenty_one.play.actions import NAMED
from twenty_one.play.help import grouped, key_name
from twenty_one.reports.at_table import review_at_table, stats_at_table
from twenty_one.reports.parts import as_text, grid, heading
from twenty_one.screen import lobby
from twenty_one.screen.dialogs import Ask, Page, Pick
from twenty_one.screen.ordered_input import OrderedInputApp
from twenty_one.screen.playback import SPEEDS
from twenty_one.screen.table import TableScreen
from twenty_one.store.database import Database
from twenty_one.table.journal import Party
from twenty_one.table.local import LocalSitting, checked
from twenty_one.words.explain import BASICS, DEALING, explain_rules
from twenty_one.words.narrator import Line


async def confirm_closing(app: OrderedInputApp) -> None:
    choices = {"stay": "Stay", "close": "Close it. Any round goes on when you next host"}
    if (
        await app.ask(Pick("Close the table for everyone?", choices).add_class("closing"))
        == "close"
    ):
        app.exit()


async def run_errand(
    name: str, app: OrderedInputApp, table: TableScreen, database: Database | None
) -> None:
    if name == "menu":
        chosen = await app.ask(Pick("Menu", _menu(table)))
        name = chosen or ""
    try:
        await _run(name, app, table, database)
    except (Refusal, Failure) as refusal:
        app.ignore_input_so_far()
        table.tell(Line(str(refusal), "bad"))


def _menu(table: TableScreen) -> dict[str, str]:
    sitting, coach, menu = table.sitting, table.controller.coach, {}
    if isinstance(sitting, LocalSitting) and sitting.view.phase == "bet":
        party = sitting.party
        menu = {"tables": "Change table (t)", "add": "Add a player"}
        menu |= {"remove": "Remove a player"} if len(party.people) > (not party.dealer) else {}
        menu |= {"bots": f"Computer players: {party.bots}"}
        now = party.level if party.dealer else "play"
        menu |= {role: text for role, text in lobby.ROLES.items() if role != now}
    menu |= {"invite": "Invite a friend"} if sitting.invitation else {}
    menu |= {"stats": "Stats (g)", "review": "Review: skill and luck (v)"}
    if sitting.may_coach:
        menu["warn"] = (
            f"Coach: {'warns of costly moves' if coach.mode == 'warn' else 'quiet until asked'} (w)"
        )
        menu["sees"] = (
            f"Coach judges by: {'every card shown' if coach.sees == 'shoe' else 'your hand'}"
        )
        menu["count"] = f"{'Hide' if table.counting else 'Show'} the count (k)"
    menu |= {"speed": f"Speed: {table.speed}", "help": "Help (?)"}
    between_rounds = sitting.question and "bet" in sitting.question.actions
    return menu | ({"give up": "Give up your seat"} if sitting.shared and between_rounds else {})


async def _run(
    name: str, app: OrderedInputApp, table: TableScreen, database: Database | None
) -> None:
    sitting = table.sitting
    match name:
        case "help":
            await _page(app, table, lambda: _help(table))
        case "invite":
            reach, command = sitting.invitation
            invitation = Group(
                heading("Send your friends this line\n"),
                Text(f"{command}\n", "bold #ffd75f"),
                Text(reach),
            )
            await _page(app, table, lambda: invitation)
        case "stats":
            await _page(app, table, lambda: stats_at_table(database, sitting))
        case "review":
            await _page(
                app,
                table,
                lambda: review_at_table(
                    database, sitting, table.controller.coach.sees, table.lettering
                ),
            )
        case "warn" | "count":
            table.do(NAMED[name])
        case "sees":
            table.controller.set_coach("hand" if table.controller.coach.sees == "shoe" else "shoe")
            table.catch_up()
        case "speed":
            speeds = {speed: speed.capitalize() for speed in SPEEDS}
            speed = await app.ask(Pick("Speed", speeds, table.speed))
            table.speed = speed or table.speed
        case "chat" if not sitting.shared:
            sitting.say("")
        case "chat":
            text = await app.ask(Ask("Say to the table", str.strip))
            if text:
                sitting.say(text)
        case "tables" if sitting.shared or sitting.view.phase != "bet":
            raise Refusal("round-in-play", "Tables change between rounds, in local play.")
        case "give up":
            table.do(NAMED["leave"])
        case _ if name and isinstance(sitting, LocalSitting):
            if party := await _other_party(name, app, sitting.party):
                await lobby.prepare(checked(party))
                sitting.move(party)
                table.tell()
                table.catch_up(at_once=True)


async def _other_party(name: str, app: OrderedInputApp, party: Party) -> Party | None:
    match name:
        case "tables":
            return await lobby.choose_table(app, party)
        case "add":
            return await lobby.add_player(app, party)
        case "remove":
            gone = await app.ask(Pick("Who is leaving?", {name: name for name in party.people}))
            return (
                replace(party, people=tuple(n for n in party.people if n != gone)) if gone else None
            )
        case "bots":
            counts = {
                str(n): str(n) for n in range(not party.people, MAX_SEATS + 1 - len(party.people))
            }
            bots = await app.ask(Pick("How many computer players?", counts, str(party.bots)))
            return replace(party, bots=int(bots)) if bots else None
    return lobby.in_role(party, name)


async def _page(
    app: OrderedInputApp, table: TableScreen, write: Callable[[], RenderableType]
) -> None:
    def in_ascii() -> Text:
        return Text(as_text(write(), symbols=False, width=table.size.width - 4))

    await app.ask(Page(in_ascii if table.lettering == "ascii" else write))


def _help(table: TableScreen) -> RenderableType:
    view = table.sitting.view
    actions = [action for group in grouped(table.sitting.deals).values() for action in group]
    keys = [(key_name(action.keys[0]), action.help) for action in actions if action.keys]
    return Group(
        heading("How to deal" if table.sitting.deals else "How to play"),
        Text("\n\n".join(DEALING if table.sitting.deals else BASICS) + "\n"),
        heading("Keys"),
        grid(("", ""), keys, left=2),
        heading(f"\nThe {view.table} table"),
        grid(("", ""), [("-", line) for line in explain_rules(view.rules)], left=2),
    )
