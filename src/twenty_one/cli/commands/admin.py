import contextlib

import click

from twenty_one.app.parsing.host_commands import ORDERS, read_order
from twenty_one.cli import options
from twenty_one.cli.named_table import rule_changes
from twenty_one.cli.output import print_json
from twenty_one.errors import Failure, Refusal
from twenty_one.text import quoted, suggestion, tidy

_LISTED = "\n".join(f"{f'{name} {takes}':<21}{does}" for name, (takes, does) in ORDERS.items())


@click.command(epilog=f"\b\n{_LISTED}")
@click.argument("words", nargs=-1, required=True, metavar="ACTION [NAME]")
@options.rule
@options.db
@options.report
def admin(words: tuple[str, ...], changes: tuple[str, ...], db: str | None, as_json: bool) -> None:
    from twenty_one.cli.network import print_invitation
    from twenty_one.storage.database import Database
    from twenty_one.storage.host_commands import no_server, send_order
    from twenty_one.storage.paths import database_path

    whole, first = tidy("-".join(words)), tidy(words[0]).replace(" ", "-")
    action = next((name for name in ORDERS if name in (whole, first)), None)
    if not action:
        hint = suggestion(first, ORDERS) or " `21 admin --help` lists them."
        raise Refusal("bad-order", f"There is no action {quoted(words[0])}.{hint}")
    if changes and action != "table":
        raise click.UsageError("--rule goes with the action table.")
    text = "" if action == whole else " ".join(words[1:])
    order = read_order(action, options.at_home(text) or "", rule_changes(changes))
    if not (path := database_path(db)).exists():
        raise Failure(no_server(str(path)))
    with contextlib.closing(Database(path)) as database:
        receipt = send_order(database, order)
    if receipt.refusal:
        raise Failure(receipt.message)
    if as_json:
        print_json({"message": receipt.message, **receipt.facts})
        return
    if receipt.message:
        print(receipt.message)
    if receipt.invitation:
        print_invitation(receipt.invitation)
