import pytest
from msgspec.structs import replace

from twenty_one.engine.cards import DECK
from twenty_one.engine.shuffle import digest, shuffled
from twenty_one.net.client.shuffle_check import SeenShoe


def seen(secret):
    cards = dict(enumerate(shuffled(DECK, f"{secret}:n")[:9]))
    return SeenShoe("here", 0, digest(secret), ("n",), 1, digest(secret), "n", cards, 0, secret)


@pytest.mark.parametrize("field", ["pledged", "commitment"])
def test_a_shoe_that_fits_another_secret_than_the_pledged_one_fails(field):
    assert seen("fair").fault() is None
    swapped = replace(seen("chosen later"), **{field: digest("fair")})
    assert "not the one that the server pledged" in swapped.fault()
