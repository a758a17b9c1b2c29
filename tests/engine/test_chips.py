from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from twenty_one.engine.chips import NEW_RACK, Change, Chips, fill
from twenty_one.engine.money import dollars

piles = st.integers(0, 6)


def test_a_stake_is_filled_from_the_highest_colour_down():
    assert fill(NEW_RACK, 13_700)[0] == Chips(white=2, red=2, green=1, black=1)
    assert fill(NEW_RACK, 110_000)[0] == Chips(green=4, black=10)


def test_the_dealer_breaks_the_smallest_chip_left():
    stake, rack, change = fill(Chips(white=1, green=1, black=1), 400)
    assert (stake, change) == (Chips(white=4), Change("green", Chips(white=2, red=4)))
    assert rack == Chips(white=2, red=4, black=1)


def test_loose_change_pays_for_half_a_dollar():
    assert fill(Chips(white=2, loose_cents=50), 250) == (Chips(2, loose_cents=50), Chips(), None)


@given(st.builds(Chips, piles, piles, piles, piles, st.integers(0, 99)), st.data())
def test_any_affordable_stake_is_exact(rack, data):
    cents = data.draw(st.integers(0, rack.cents))
    stake, rest, _ = fill(rack, cents)
    assert (stake.cents, rest.cents) == (cents, rack.cents - cents)
    assert min(astuple(stake) + astuple(rest)) >= 0


def test_money_is_written_to_the_cent():
    assert list(map(dollars, (156_000, 750, -5, 0))) == ["$1,560", "$7.50", "-$0.05", "$0"]
