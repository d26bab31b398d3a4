import pytest

from pref_learning.errors import InputError
from pref_learning.labels.script import refuse_long_text
from pref_learning.labels.source import read_script
from pref_learning.labels.text import story
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings

CHAPTER = "She waved to the applause of the birds. " * 1000


def test_a_book_without_marks_is_refused_before_it_is_searched_for_cues(tmp_path, monkeypatch):
    (tmp_path / "book.txt").write_text(CHAPTER * 35)
    monkeypatch.delattr(story, "read_lines")
    with pytest.raises(InputError, match=r"1867 minutes.*add \{applause\} marks"):
        read_script(Settings(story=str(tmp_path / "book.txt")), load_library([]), live=True)


@pytest.mark.parametrize("mark", ["{applause}", "{{ Applause: Thank you! }}", "[APPLAUSE]"])
def test_marks_divide_a_book(mark):
    assert refuse_long_text(mark.join([CHAPTER] * 35), 150) is None
