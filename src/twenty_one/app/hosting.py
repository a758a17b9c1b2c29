"""A host's orders, from their own seat at the table."""

from twenty_one.app.controller import Controller
from twenty_one.app.parsing.orders import read_order
from twenty_one.app.replies import Info, Invite
from twenty_one.errors import Refusal
from twenty_one.tables.orders import OrderName, Receipt


def is_host(controller: Controller) -> bool:
    return controller.sitting.manage is not None


def check_is_host(controller: Controller) -> None:
    if not is_host(controller):
        raise Refusal("unknown-word", "That is for whoever hosts a network table.")


def give_order(action: OrderName, controller: Controller, text: str) -> None:
    check_is_host(controller)
    manage, order = controller.sitting.manage, read_order(action, text)
    assert manage

    def then(receipt: Receipt) -> None:
        if receipt.refusal:
            raise Refusal(receipt.refusal, receipt.message)
        if receipt.message and not receipt.announced:
            controller.tell(Info(action, [receipt.message]))
        if receipt.invitation:
            controller.tell(Invite(receipt.invitation))

    controller.work(lambda: manage(order), then)
