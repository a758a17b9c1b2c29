import re
from collections import Counter

from tests.helpers import ROOT, converse, of_type, sitting_at
from twenty_one.engine.cards import DECK
from twenty_one.engine.shuffle import digest, shuffled


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((seen - expected) ** 2 / expected for seen in counts.values())


def test_every_order_of_a_small_pack_is_equally_likely():
    orders = Counter(shuffled(DECK[:5], f"key {n}") for n in range(24_000))
    assert 70 < chi_square(orders, 120) < 180  # 119 degrees of freedom


def test_every_card_is_equally_likely_in_every_place():
    places = Counter(pair for n in range(3000) for pair in enumerate(shuffled(DECK, str(n))))
    assert 2400 < chi_square(places, 52 * 52) < 2900


def test_the_documented_shuffle_is_the_real_one():
    scope = {}
    exec(
        re.search(r"```python\n(.*?)```", (ROOT / "docs/shuffle.md").read_text("utf-8"), re.S)[1],
        scope,
    )
    assert tuple(scope["shoe"](4, digest("demo/1"))) == shuffled(DECK * 4, digest("demo/1"))


def test_a_seed_gives_the_same_cards_forever():
    dealt = of_type(converse(sitting_at(seed="demo"), "10"), "dealt")
    assert [event["card"] for event in dealt[:3]] == ["Qd", "As", "3s"]


def test_without_a_seed_no_two_shoes_are_alike():
    def opening():
        sitting = sitting_at(people="ABCDEFG")
        return tuple(event["card"] for event in of_type(converse(sitting, *"1" * 7), "dealt"))

    assert opening() != opening()
