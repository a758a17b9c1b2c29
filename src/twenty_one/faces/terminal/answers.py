"""Chooses the dialog or screen for each request that a menu makes."""

from typing import Any

from msgspec.structs import replace

from twenty_one.app.menus import requests as r
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.chart import ChartScreen
from twenty_one.faces.terminal.dialogs import AskDialog, Dialog, PickDialog
from twenty_one.faces.terminal.drills import DrillScreen
from twenty_one.faces.terminal.home import Home
from twenty_one.faces.terminal.invitation import InvitationCard
from twenty_one.faces.terminal.podium import Podium
from twenty_one.faces.terminal.run.screen import RunScreen
from twenty_one.faces.terminal.tabs import Tabbed


def dialog_for(request: object, look: Look) -> Dialog[Any]:
    match request:
        case r.Pick():
            return PickDialog(request)
        case r.Ask():
            return AskDialog(request)
        case r.HomeMenu(entries, greeting, chosen):
            return Home(entries, greeting, chosen)
        case r.Showing(sheet, onward, people) if sheet.podium:
            return Podium(sheet, people, onward)
        case r.Showing(sheet, onward, _, chosen):
            choices = {key: r.Choice(label) for key, label in onward.items()}
            above = [*replace(sheet, misses=()).lines, ""]
            return PickDialog(r.Pick(sheet.title, choices, chosen, above))
        case r.Running(play, told):
            return RunScreen(play, told)
        case r.Pages():
            return Tabbed(request, look)
        case r.ChartPages():
            return ChartScreen(request)
        case r.Drilling(steps):
            return DrillScreen(steps)
        case r.Inviting(invitation) if invitation.url:
            return InvitationCard(invitation, invitation.url)
        case r.Inviting(invitation):
            lines = [invitation.command, "", invitation.reach, ""]
            return PickDialog(
                r.Pick("Send your friends this line", {"enter": r.Choice("Go on")}, above=lines)
            )
    raise TypeError(request)
