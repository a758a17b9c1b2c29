from twenty_one.engine.naming import ordinal


def test_places_in_a_large_night():
    places = (1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 24, 101, 111)
    told = "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 23rd 24th 101st 111th"
    assert " ".join(map(ordinal, places)) == told
