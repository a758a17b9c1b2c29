"""Sends the commands that a host types at the table to the server."""

from collections.abc import Callable

from twenty_one.app.controller import Controller
from twenty_one.app.parsing.host_commands import read_order
from twenty_one.app.replies import Info, Invite
from twenty_one.errors import Refusal
from twenty_one.tables.host_commands import Order, OrderName, Receipt
from twenty_one.tables.sittings.base import Sitting, manager


def give_order(action: OrderName, controller: Controller, text: str) -> None:
    manage, order = hosts_way(controller.sitting), read_order(action, text)

    def then(receipt: Receipt) -> None:
        if receipt.refusal:
            raise Refusal(receipt.refusal, receipt.message)
        if receipt.message and not receipt.announced:
            controller.tell(Info(action, [receipt.message]))
        if receipt.invitation:
            controller.tell(Invite(receipt.invitation))

    controller.jobs.work(lambda: manage(order), then)


def hosts_way(sitting: Sitting) -> Callable[[Order], Receipt]:
    if not (manage := manager(sitting)):
        raise Refusal("unknown-word", "That is for whoever hosts a network table.")
    return manage
