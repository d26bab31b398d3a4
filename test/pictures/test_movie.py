import numpy as np
import pytest
from support import films

from pref_learning.narration.narration import Caption
from pref_learning.pictures.frames import choose_font, pages
from pref_learning.pictures.movie import FRAME_RATE, open_movie


@pytest.mark.parametrize("rate", [8000, 22_050, 44_100])
def test_flashes_and_beeps_stay_together(tmp_path, rate):
    """Each beep is a block of an awkward length, so that rounding would add up."""
    beep = np.sin(np.arange(rate // 7 + 1, dtype=np.float32))
    ticks = range(10, 300, 13)
    frames = (np.full((16, 16, 3), 255 * (tick in ticks), np.uint8) for tick in range(300))
    with open_movie(tmp_path / "film.mp4", 16, 16) as movie:
        list(movie.add(frames, ((tick / FRAME_RATE, beep, rate) for tick in ticks)))
    flashes = [
        time for time, pixels in films.pictures(tmp_path / "film.mp4") if pixels.mean() > 128
    ]
    assert flashes == pytest.approx([tick / FRAME_RATE for tick in ticks])
    assert films.onsets(films.sound(tmp_path / "film.mp4")) == pytest.approx(flashes, abs=0.01)


def test_an_interrupted_film_leaves_the_old_one_and_nothing_else(tmp_path):
    path = tmp_path / "film.mp4"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), open_movie(path, 16, 16) as movie:
        list(movie.add([np.zeros((16, 16, 3), np.uint8)], []))
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_long_caption_turns_its_page_as_the_word_is_said():
    text = "one two three four five"
    caption = Caption(10.0, 9.0, text, (), (0, 4, 8, 14, 19), (0.0, 1.0, 2.0, 7.0, 8.0))
    shown = [(page.start, page.lines) for page in pages(caption, lambda line: len(line) < 10)]
    assert shown == [(10.0, ("one two", "three")), (17.0, ("four five",))]


def test_text_without_spaces_is_broken_into_lines_too():
    (page,) = pages(Caption(0.0, 1.0, "小鸟飞过了河。"), lambda line: len(line) < 5)
    assert page.lines == ("小鸟飞过", "了河。")


def test_european_letters_need_no_font_of_the_systems():
    assert choose_font("Grüße, Łódź, привет, γειά")[1] == ""
