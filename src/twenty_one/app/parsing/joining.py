"""An invitation, as it is pasted or read out."""

import re

from twenty_one.errors import Refusal


def read_invitation(typed: str) -> tuple[str, str, str | None]:
    """The address, the code and any fingerprint, from the host's whole line or from those alone."""
    text = re.sub(r"^.*\bjoin\s+", "", typed.strip())
    text, _, fingerprint = text.partition("--fingerprint")
    address, *code = text.replace("--code", " ").replace("=", " ").split() or [""]
    if not code or address.startswith("-"):
        raise Refusal(
            "bad-address", "Give both, such as: 192.168.1.5:2121 window-ninja-acorn-branch-bonus"
        )
    return address, "-".join(code), fingerprint.strip(" =") or None
