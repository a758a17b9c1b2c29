import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from twenty_one.files import read_text

PIECES = st.sampled_from(["16 vs 10 ", "+3", "\u22121", "≤", "é", "\n", "\t", "~{", "~}", "+A-"])
LETTERS = st.characters(categories=["L", "M", "N", "P", "S", "Zs"])


@settings(max_examples=400)
@given(st.lists(PIECES | LETTERS).map("".join))
@example("12 v 4: \u22121\n13 v 2: \u22121")
def test_valid_utf_8_is_always_read_as_utf_8(tmp_path, text):
    (file := tmp_path / "mine.txt").write_bytes(text.encode())
    assert read_text(file) == text


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("13 v 2: \u20131", "cp1252"),
        ("Páteční večer u stolu, příliš žluťoučký kůň úpěl ďábelské ódy", "cp1250"),
        ("金曜日の夜、友だちと遊ぶブラックジャックのテーブルです", "shift_jis"),
        ("Пятничный вечер за карточным столом с друзьями", "cp1251"),
        ("Friday night 🃏", "utf-8-sig"),
    ],
    ids=range(5),
)
def test_text_is_read_in_the_encoding_that_it_was_saved_in(tmp_path, title, encoding):
    file, text = tmp_path / "mine.toml", f'about = "{title}"\nextends = "vegas"\n'
    file.write_text(text, encoding=encoding)
    assert read_text(file) == text
