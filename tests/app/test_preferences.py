import json

import pytest

from tests.helpers import sitting_at
from twenty_one.app.controller import Controller
from twenty_one.app.preferences import Remembered


@pytest.fixture
def file(tmp_path):
    return tmp_path / "preferences.json"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_an_editor_saves_it_means_the_same(file, encoding):
    file.write_text('{"Theme": "Midnight", "hints": "true"}\r\n', encoding=encoding)
    remembered = Remembered(file)
    assert (remembered.preferences.theme, remembered.preferences.hints) == ("midnight", True)
    assert remembered.troubles == []


@pytest.mark.parametrize(
    ("ending", "named"),
    [
        ('"speed": "fsat"}', "speed cannot be 'fsat'"),
        ('"sped": "fast"}', "Did you mean speed?"),
    ],
    ids=range(2),
)
def test_a_wrong_setting_is_named_and_costs_nothing_else(file, ending, named):
    file.write_text(written := '{"theme": "midnight", "taught": ["goal"], ' + ending)
    controller = Controller(sitting_at(), remembered=Remembered(file))
    assert named in controller.news()[-1].paragraphs[0]
    controller.prefer(bell=True)
    assert json.loads(file.read_text()) == json.loads(written) | {"bell": True}


@pytest.mark.parametrize(
    ("ending", "named"), [("}", "line 1"), ('"speed": ' + "[" * 20_000, "too deeply")], ids=range(2)
)
def test_a_file_that_is_not_json_is_named_and_left_as_it_is(file, ending, named):
    file.write_text(written := '{"theme": "midnight", ' + ending)
    controller = Controller(sitting_at(), remembered=Remembered(file))
    assert named in controller.news()[-1].paragraphs[0]
    controller.prefer(bell=True)
    assert (controller.preferences.theme, file.read_text()) == ("casino", written)


def test_two_terminals_keep_each_others_changes(file):
    one, other = Remembered(file), Remembered(file)
    one.change(theme="daylight")
    other.change(speed="fast")
    assert (Remembered(file).preferences.theme, Remembered(file).preferences.speed) == (
        "daylight",
        "fast",
    )


def test_a_write_that_fails_leaves_the_old_file(file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (remembered := Remembered(file)).change(theme="daylight")
    monkeypatch.setattr("os.fsync", full)
    remembered.change(speed="fast")
    assert "No space" in remembered.troubles[0]
    assert json.loads(file.read_text()) == {"theme": "daylight"}
    assert list(file.parent.iterdir()) == [file]
