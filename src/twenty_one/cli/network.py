"""What `host`, `serve` and `join` share."""

import contextlib
import math
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from twenty_one.app.parsing.amounts import read_cards
from twenty_one.app.parsing.orders import CLOCK_SECONDS
from twenty_one.cli import options
from twenty_one.cli.faces import Faces
from twenty_one.cli.output import lettering, prepare_bots, print_json, writing
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.errors import Failure, Refusal
from twenty_one.faces.lines.console import wants_colour
from twenty_one.tables.journal import Party
from twenty_one.tables.local import checked

if TYPE_CHECKING:
    from twenty_one.net.client.client import Address
    from twenty_one.net.protocol import Hello
    from twenty_one.net.remote import RemoteSitting
    from twenty_one.net.server.listening import Listening
    from twenty_one.tables.orders import Invitation

server_options = options.together(
    click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=2121,
        help="2121 by default; 0 picks a free one.",
    ),
    click.option("--lan", is_flag=True, help="Let other machines join."),
    click.option("--web", is_flag=True, help="Also serve a page, for phones and browsers."),
    click.option(
        "--web-port",
        type=click.IntRange(0, 65535),
        metavar="PORT",
        help="The page's. By default the one after --port.",
    ),
    click.option("--bind", metavar="ADDRESS", help="Listen on this address."),
    click.option(
        "--clock",
        "--turn-clock",
        "clock",
        type=click.FloatRange(*CLOCK_SECONDS),
        default=30,
        metavar="SECONDS",
        help="Time for a turn. 30 by default.",
    ),
    click.option("--no-coach", is_flag=True, help="Switch hints, warnings and the count off."),
    click.option("--new-code", is_flag=True, help="Replace the saved code."),
    click.option("--tls-cert", metavar="FILE", help="Encrypt, with this PEM certificate."),
    click.option("--tls-key", metavar="FILE", help="The certificate's key."),
    click.option(
        "--max-connections",
        type=click.IntRange(1, 100_000),
        default=2000,
        metavar="N",
        help="2000 by default.",
    ),
    click.option(
        "--max-per-address",
        type=click.IntRange(1, 100_000),
        default=64,
        metavar="N",
        help="64 by default.",
    ),
    options.game,
)
deals = click.option("--deal", is_flag=True, help="Be the dealer.")


class Hosting:
    """A server's options, checked and ready to run."""

    def __init__(
        self,
        given: dict[str, Any],
        stack: contextlib.ExitStack,
        name: str | None = None,
    ) -> None:
        from twenty_one.net.limits import Limits
        from twenty_one.net.server.guest import House
        from twenty_one.net.server.listening import Door
        from twenty_one.net.tls import server_tls
        from twenty_one.storage.database import Database, scratch
        from twenty_one.storage.server_journal import ServerJournal

        bots, clock = given["bots"] or 0, given["clock"]
        if bots >= MAX_SEATS:
            raise Refusal("table-full", f"A table has {MAX_SEATS} seats: leave one for a person.")
        if given["tls_key"] and not given["tls_cert"]:
            raise click.UsageError("--tls-key goes with --tls-cert.")
        if math.isnan(clock):
            raise click.UsageError("--clock takes a number of seconds.")
        table = options.chosen_rules(given["table"], given["changes"])
        party = checked(
            Party(table, ("anyone",), bots, given["seed"], read_cards(given["cards"] or ""))
        )
        self.fingerprint: str | None
        tls, self.fingerprint = (
            server_tls(options.at_home(given["tls_cert"]) or "", options.at_home(given["tls_key"]))
            if given["tls_cert"]
            else (None, None)
        )
        host = given["bind"] or ("0.0.0.0" if given["lan"] else "127.0.0.1")
        limits = Limits(given["max_connections"], given["max_per_address"])
        self.door: Door = Door(
            host, given["port"], tls, limits, given["new_code"], self.fingerprint,
            web=given["web"] or given["web_port"] is not None, web_port=given["web_port"],
            command=options.command_name(),
        )  # fmt: skip
        self.house: House = House(party, clock, not given["no_coach"], name)
        database = stack.enter_context(writing(given)) or Database(stack.enter_context(scratch()))
        self.journal: ServerJournal = ServerJournal(database)
        stack.callback(self.journal.close)
        if bots:
            prepare_bots(table.rules)

    def announce(self, listening: "Listening", as_json: bool) -> None:
        invitation = listening.invitation
        if not as_json:
            print_invitation(invitation)
            return
        where = {"host": listening.host, "port": listening.port, "code": listening.code}
        how = {"join": invitation.command, "fingerprint": self.fingerprint}
        url = {"url": invitation.url} if invitation.url else {}
        print_json({"type": "listening", **where, **how, **url})


def print_invitation(invitation: "Invitation") -> None:
    from twenty_one.app.wording.invitation import invitation_text

    coloured = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    wants_colour()  # Which turns on a Windows console's colours.
    print(invitation_text(invitation, lettering() == "symbols", coloured), flush=True)


def play_at(
    address: "Address",
    hello: "Hello",
    faces: Faces,
    prepare: Callable[["RemoteSitting"], None],
) -> None:
    from twenty_one.faces.lines.dialogue import Dialogue
    from twenty_one.faces.lines.live import converse_live
    from twenty_one.net.client.client import Client
    from twenty_one.net.client.tokens import Tokens
    from twenty_one.net.client.witness import Witness
    from twenty_one.net.phrases import spoken
    from twenty_one.storage.places import data_folder

    client = Client(
        address,
        hello,
        Tokens(data_folder() / "tokens", hello.name),
        Witness(data_folder() / "shuffles", str(address), hello.name, spoken(hello.code)),
    )
    sitting = client.join()
    prepare(sitting)

    def run(dialogue: Dialogue) -> None:
        try:
            converse_live(dialogue)
        finally:
            client.leave()
        with contextlib.suppress(Failure):
            dialogue.catch_up()

    if faces.full_screen:
        faces.play_screen(sitting, on_leaving=client.leave)
    else:
        faces.play_lines(sitting, run=run)


def hello_from(name: str, code: str, **wishes: Any) -> "Hello":
    """The client fills in the token."""
    from twenty_one.net.protocol import VERSION, Hello

    return Hello(VERSION, code, name, "", **wishes)


def own_name(people: tuple[str, ...], dealer: str | None) -> str:
    from twenty_one.cli.faces import login_name
    from twenty_one.text import clean_name

    if len(people) > 1:
        raise click.UsageError("One person plays at each keyboard here: the others use `21 join`.")
    return clean_name(dealer if dealer is not None else people[0] if people else login_name())
