"""Logs the server's events through `logging`."""

import logging

LOG = logging.getLogger("twenty_one.server")


def log(kind: str, message: str, **facts: object) -> None:
    LOG.info("%s", message, extra={"facts": {"type": kind, "message": message, **facts}})
