import pytest
from hypothesis import given
from msgspec.structs import replace

from tests.helpers import any_rules, rules_of
from twenty_one.engine.rulebook.files import as_file, load_rules
from twenty_one.errors import Refusal

CLEAN = 'extends = "vegas"\nsoft_17 = "hit"\ndecks = 2\nblackjack_pays = "6:5"\npenetration = 0.6\n'
UNTIDY = (
    'Extends = "Vegas"\nsoft-17 = "Hit"\ndecks = "2"\n"blackjack pays" = "6 to 5"\n'
    'penetration = "60%"\ninsurance = "Yes"\nside_bets = "Lucky Ladies, pairs, 21+3"\n'
    'max_bet = "$2,000"\n'
)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace('"hit"', "“hit”").encode("cp1252"),
        UNTIDY.encode(),
    ],
)
def test_a_file_as_people_save_it_means_the_same(tmp_path, saved):
    (tmp_path / "mine.toml").write_bytes(saved)
    wanted = rules_of("vegas", soft_17="hit", decks=2, blackjack_pays="6:5", penetration=0.6)
    assert load_rules(str(tmp_path / "mine.toml")).rules == wanted


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("deks = 2", "Did you mean decks?"),
        ("decks = 9", "decks cannot be '9': it is 1 to 8"),
        ("decks = true", "1 to 8"),
        ("decks = 2.5", "1 to 8"),
        ("penetration = nan", "0 to 0.9"),
        ("penetration = 75", "0 to 0.9"),
        ('blackjack_pays = "4:3"', "exact in cents"),
        ('blackjack_pays = "3:0"', "exact in cents"),
        ('side_bets = ["dragon"]', "pairs, 21+3, ladies"),
        ('surrender = "late"', "needs hole_card = peek"),
        ("min_bet = 50\nmax_bet = 10", "min_bet (50) may be at most max_bet (10)"),
        ('extends = "mine.toml"', "loop"),
        ('extends = "vegs"', "Did you mean vegas?"),
        ('soft_17 = "hit"\nsoft-17 = "stand"', "soft_17 is set twice"),
        ("soft_17 = hit", "line 1"),
        pytest.param("decks = " + "[\n" * 5000, "TOML", id="deep"),
        pytest.param("#" * 70_000, "64 KB", id="large"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, text, told):
    (tmp_path / "mine.toml").write_text(text + "\n")
    with pytest.raises(Refusal) as refusal:
        load_rules(str(tmp_path / "mine.toml"))
    assert told in refusal.value.message
    assert "mine.toml" in refusal.value.message


def test_rules_are_checked_once_after_every_change(tmp_path):
    (tmp_path / "base.toml").write_text('surrender = "late"')
    (tmp_path / "mine.toml").write_text('extends = "base.toml"\ndecks = 1')
    rules = load_rules(str(tmp_path / "mine.toml"), {"hole_card": "peek"}).rules
    assert (rules.surrender, rules.decks, rules.blackjack) == ("late", 1, "any-21")


@given(any_rules)
def test_a_printed_table_reads_back(tmp_path, rules):
    (tmp_path / "mine.toml").write_text(as_file(rules))
    read = load_rules(str(tmp_path / "mine.toml")).rules
    assert set(read.side_bets) == set(rules.side_bets)
    assert replace(read, side_bets=()) == replace(rules, side_bets=())


@pytest.mark.parametrize(
    ("about", "encoding"),
    [
        ("Стол для вечера пятницы", "cp1251"),
        ("Пятница", "cp1251"),
        ("Bilu 🃏", "utf-8"),
        ("Bilu 👩\u200d💻 ✅", "utf-8"),
        ("Café Müller", "cp1252"),
        ("Soirée à côté", "cp1252"),
        ("Zoë’s table", "cp1252"),
        ("Soirée à côté", "utf-8"),
        ("李雷的桌子", "utf-8"),
        ("é", "utf-8"),
        ("Пятница", "utf-16-le"),
    ],
)
def test_words_in_a_file_are_read_as_they_were_written(tmp_path, about, encoding):
    (tmp_path / "mine.toml").write_bytes(f'about = "{about}"\ndecks = 2\n'.encode(encoding))
    assert load_rules(str(tmp_path / "mine.toml")).about == about
