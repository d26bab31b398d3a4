import pytest

from pref_learning.audience.applause.calibration import (
    Calibration,
    load_calibration,
    save_calibration,
)
from pref_learning.errors import InputError

FORMAT_1 = '{"format": 1,\r\n "scale": -30.5, "floor": -60, "noise_variance": 25.0}'
CALIBRATION = Calibration(scale=-30.5, floor=-60.0, noise_variance=25.0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "room.json").write_text(FORMAT_1, encoding=encoding)
    assert load_calibration(tmp_path / "room.json") == CALIBRATION


def test_saving_keeps_the_values_and_replaces_only_when_told(tmp_path):
    path = tmp_path / "room.json"
    save_calibration(CALIBRATION, path)
    other = Calibration(floor=-40.0)
    with pytest.raises(InputError, match="exists"):
        save_calibration(other, path)
    assert load_calibration(path) == CALIBRATION
    save_calibration(other, path, replace=True)
    assert load_calibration(path) == other


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a calibration's JSON"),
        ("[" * 50_000, "not a calibration's JSON"),
        (" " * 200_000, "too large"),
        ("[1]", "not a calibration;"),
        (FORMAT_1.replace('t": 1', 't": 2'), "has format 2"),
        (FORMAT_1.replace("-30.5", "NaN"), "scale is nan"),
        (FORMAT_1.replace("-30.5", '"loud"'), "scale is 'loud'"),
        (FORMAT_1.replace("25.0", "-1"), "noise_variance is -1"),
        (FORMAT_1.replace("floor", "flor"), "floor is missing"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, text, cause):
    (tmp_path / "room.json").write_text(text)
    with pytest.raises(InputError, match=f"room.json: .*{cause}"):
        load_calibration(tmp_path / "room.json")


def test_numbers_in_quotes_are_read(tmp_path):
    path = tmp_path / "hall.json"
    path.write_text('{"format": "1", "scale": "-31.2", "floor": -58.4, "noise_variance": 64}')
    assert load_calibration(path) == Calibration(-31.2, -58.4, 64.0)
