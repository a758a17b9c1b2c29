"""The server's half of a shuffle that can be checked. docs/shuffle.md explains it."""

from collections.abc import Sequence

from twenty_one.engine.shuffle import digest
from twenty_one.net.protocol import Mix, Pledge, Secret, Shuffle
from twenty_one.tables.journal import Record
from twenty_one.tables.shoes import Shuffles


class Shuffler(Shuffles):
    def __init__(self, record: Record, seeded: bool, top: Sequence[str]) -> None:
        super().__init__(seeded, top)
        self.key = record.game.shoe.key
        """The key of the shoe in play: the secret, then each nonce, with colons between."""
        self.renew(record)

    def renew(self, record: Record) -> None:
        """Choose the secret behind the next shoe."""
        self._secret = super().next_key(record)
        self._nonces: dict[str, str] = {}
        self.pledge = Pledge(digest(self._secret))

    def mix(self, name: str, mix: Mix) -> None:
        if mix.commitment == self.pledge.commitment and not self.seeded:
            self._nonces.setdefault(name, mix.nonce)

    def forget(self, name: str) -> None:
        self._nonces.pop(name, None)

    def next_key(self, record: Record) -> str:
        self.key = ":".join((self._secret, *self._nonces.values()))
        return self.key

    @property
    def shuffle(self) -> Shuffle:
        secret, *nonces = self.key.split(":")
        return Shuffle(digest(secret), tuple(nonces))

    @property
    def secret(self) -> Secret:
        secret = self.key.partition(":")[0]
        return Secret(digest(secret), secret)
