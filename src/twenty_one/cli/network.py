"""What `host`, `serve` and `join` share."""

import math
import os
import sys
from typing import TYPE_CHECKING, Any

import click

from twenty_one.analysis.strategy.habits import best_known_chart
from twenty_one.app.default_seating import login_name
from twenty_one.app.parsing.amounts import read_cards
from twenty_one.app.parsing.host_commands import CLOCK_SECONDS
from twenty_one.cli import options
from twenty_one.cli.named_table import chosen_rules
from twenty_one.cli.output import lettering, print_json
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.errors import Refusal
from twenty_one.faces.lines.console import wants_colour
from twenty_one.net.event_loop import MOST_CONNECTIONS
from twenty_one.net.limits import Limits
from twenty_one.tables.host_commands import Invitation
from twenty_one.tables.journal import Party
from twenty_one.tables.sittings.open_play import checked
from twenty_one.text import clean_name

if TYPE_CHECKING:
    from twenty_one.net.server.guest import House
    from twenty_one.net.server.listening import Door, Listening

server_options = options.together(
    options.number("--port", 0, 65535, "2121 by default; 0 picks a free one.", 2121),
    click.option("--lan", is_flag=True, help="Let other machines join."),
    click.option("--web", is_flag=True, help="Also serve a page, for phones and browsers."),
    options.number("--web-port", 0, 65535, "The page's. By default the one after --port."),
    click.option("--bind", metavar="ADDRESS", help="Listen on this address."),
    options.seconds("--clock", *CLOCK_SECONDS, "Time for a turn. 30 by default.", 30),
    click.option("--no-coach", is_flag=True, help="Switch hints, warnings and the count off."),
    click.option("--new-code", is_flag=True, help="Replace the saved code."),
    click.option("--allow-plain", is_flag=True, help="Let nc join from this network, unencrypted."),
    click.option("--tls-cert", metavar="FILE", help="Your own PEM certificate, for the page too."),
    click.option("--tls-key", metavar="FILE", help="The certificate's key."),
    options.number(
        "--max-connections",
        1,
        MOST_CONNECTIONS,
        f"{Limits().connections} by default.",
        Limits().connections,
    ),
    options.number("--max-per-address", 1, 100_000, "64 by default.", 64),
    options.game,
)
deals = click.option("--deal", is_flag=True, help="Be the dealer.")


def door_and_house(given: dict[str, Any], name: str | None = None) -> tuple["Door", "House"]:
    from twenty_one.net.limits import Limits
    from twenty_one.net.server.guest import House
    from twenty_one.net.server.listening import Door
    from twenty_one.net.tls import server_tls

    bots, clock, cards = given["bots"] or 0, given["clock"], read_cards(given["cards"] or "")
    certificate, key = options.at_home(given["tls_cert"]), options.at_home(given["tls_key"])
    if bots >= MAX_SEATS:
        raise Refusal("table-full", f"A table has {MAX_SEATS} seats: leave one for a person.")
    if key and not certificate:
        raise click.UsageError("--tls-key goes with --tls-cert.")
    if math.isnan(clock):
        raise click.UsageError("--clock takes a number of seconds.")
    table = chosen_rules(given["table"], given["changes"])
    party = checked(Party(table, ("anyone",), bots, given["seed"], cards))
    tls, der = server_tls(certificate, key) if certificate else (None, b"")
    door = Door(
        given["bind"] or ("0.0.0.0" if given["lan"] else "127.0.0.1"), given["port"], tls,
        Limits(given["max_connections"], given["max_per_address"]), given["new_code"], der,
        given["web"] or given["web_port"] is not None, given["web_port"], options.command_name(),
        given["allow_plain"],
    )  # fmt: skip
    if bots:
        best_known_chart(table.rules)
    return door, House(party, clock, not given["no_coach"], name)


def announce(door: "Door", as_json: bool, listening: "Listening") -> None:
    invitation = listening.invitation
    if not as_json:
        print_invitation(invitation)
        return
    where = {"host": listening.host, "port": listening.port, "code": listening.code}
    how = {
        "join": invitation.command,
        "fingerprint": door.fingerprint,
        "plain_code": listening.plain_code,
    }
    url = {"url": invitation.url} if invitation.url else {}
    print_json({"type": "listening", **where, **how, **url})


def print_invitation(invitation: Invitation) -> None:
    from twenty_one.app.wording.invitation import invitation_text

    coloured = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    wants_colour()  # Which turns on a Windows console's colours.
    print(invitation_text(invitation, lettering() == "symbols", coloured), flush=True)


def own_name(given: dict[str, Any]) -> str:
    people, dealer = given["people"], given["dealer"]
    if len(people) > 1:
        raise click.UsageError("One person plays at each keyboard here: the others use `21 join`.")
    return clean_name(dealer if dealer is not None else people[0] if people else login_name())
