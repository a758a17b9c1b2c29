import pytest

from tests.helpers import run, sitting_at, told


def test_a_round_is_told_with_its_chips_and_its_reason():
    text = told(sitting_at(cards="A T 7 4 K"), "25", "stand")
    assert "You bet $25: 1 green." in text
    assert "A♠ 7♠ (8 or 18) against 10♠. (h)it, (s)tand, ace 1 >" in text
    assert "Dealer busts with 24. You win $25. Paid 1 green.\nYou have $1,575." in text
    assert text.endswith(
        "Ann played 1 round: 1 win, 0 losses, 0 pushes, 0 blackjacks, 0 busts.\n"
        "Net +$25. Bankroll $1,575.\n"
    )


def test_the_player_is_told_of_change():
    text = told(sitting_at(cards="T T 7 9"), "50 white", "stand", "4")
    assert "The dealer changes a red chip and hands back 1 white." in text


def test_classic_says_where_the_side_rules_are():
    text = told(sitting_at(cards="8 T 8 9"), "5", "split", "stand")
    assert text.count("Other tables have doubling and splitting") == 1
    assert "This table has no splitting. The vegas table has it: 21 --table vegas" in text


def test_even_money_is_offered_only_where_it_is_even_money():
    assert "even money" in told(sitting_at("vegas", "A A K 5"), "10")
    assert "Insurance for $5" in told(sitting_at("single-deck", "A A K 5"), "10")


def test_each_prompt_names_whose_turn_it_is():
    text = told(sitting_at(cards="T 5 6 9 4 T", people=("Ann", "Bo")), "5", "5", "stand")
    prompts = [line.split(":")[0] for line in text.splitlines() if line.endswith("> ")]
    assert prompts == ["Ann", "Bo", "Ann", "Bo"]


def test_the_words_for_any_time_change_nothing():
    sitting = sitting_at("vegas", "T 9 6 9")
    told(sitting, "10")
    before = sitting.view
    text = told(sitting, "help", "rules", "chips", "look", "count", "stats", "review", "say hi")
    for words in (
        "Get closer to 21",
        "same colour 12:1",
        "23 red",
        "one face down",
        "running count +0",
        "host or join",
    ):
        assert words in " ".join(text.split())
    assert sitting.view == before


def test_cards_in_words():
    text = run("--words", "--cards", "Ah Ts 7c 9d", typed="5\n").stdout
    assert "You have ace of hearts, 7 of clubs (8 or 18)." in text


def test_ascii_when_the_output_cannot_encode_suits():
    text = run(
        "--cards", "Ah Ts 7c 9d", "--player", "李雷", typed="5\n", env={"PYTHONIOENCODING": "ascii"}
    ).stdout
    assert "You have Ah 7c (8 or 18)." in text
    assert "\x1b" not in text


def test_what_editors_add_to_a_script_does_no_harm():
    typed = b"\xef\xbb\xbf25\r\n" + b"z" * 3_000_000 + b"\n\xff\xfe\nstand"
    text = run("--cards", "T T K 9", typed=typed).stdout
    assert "over 1,000 characters" in text
    assert "zz" not in text
    assert "Bankroll $1,575." in text


@pytest.mark.parametrize(
    ("table", "cards", "why"),
    [
        ("classic", "T T K 9", "20 beats 19. You win $10."),
        ("classic", "T T 7 9", "Dealer's 19 beats 17. You lose $10."),
        ("classic", "T T 9 9", "Both have 19. Push."),
        ("vegas", "T T 9 A", "Dealer has blackjack. You lose $10."),
        ("vegas", "A T K A", "Both have blackjack. Push."),
        ("vegas", "A 9 K 9", "Blackjack pays 3:2! You win $15."),
    ],
)
def test_each_result_is_told_with_its_own_reason(table, cards, why):
    assert why in told(sitting_at(table, cards), "10", "stand")
