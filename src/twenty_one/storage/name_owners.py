"""Who owns each name at a server. Only the hash of a token is kept."""

import hmac

from twenty_one.engine.shuffle import digest
from twenty_one.storage.ledger import Ledger
from twenty_one.storage.notes import Notes
from twenty_one.text import name_key


class Names:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._database = ledger, ledger.database

    def owner(self, name: str) -> tuple[str, str] | None:
        """The name as it was first spelt, and the hash of its token, empty if it has none."""
        query = "SELECT name, coalesce(token_hash, '') FROM players WHERE network AND key = ?"
        return next(iter(self._database.all(query, name_key(name))), None)

    def may_use(self, name: str, token: str) -> bool:
        _, token_hash = self.owner(name) or (name, "")
        return not token_hash or hmac.compare_digest(token_hash, digest(token))

    def is_private(self, name: str) -> bool:
        """Whether its token has come over an encrypted connection."""
        _, token_hash = self.owner(name) or (name, "")
        return bool(token_hash and Notes(self._database).text(f"private {token_hash}"))

    def admit(self, name: str, token: str, privately: bool) -> str:
        """Make it this token's. Returns the name as it was first spelt."""
        with self._database.transaction():
            spelt = self._ledger.register(name)
            self.give(name, digest(token))
            if privately:
                Notes(self._database).keep(f"private {digest(token)}", "yes")
        return spelt

    def give(self, name: str, token_hash: str | None) -> None:
        """With None, the next to join under this name will own it."""
        query = "UPDATE players SET token_hash = ? WHERE network AND key = ?"
        self._database.all(query, token_hash, name_key(name))
