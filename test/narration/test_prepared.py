from concurrent.futures import Future

import pytest

from pref_learning.errors import InputError
from pref_learning.labels.script import Passage
from pref_learning.narration.narration import Narration
from pref_learning.narration.prepared import PreparedPassages

FIRST, SECOND = Passage("1", "One.", 0.0, 1.0), Passage("2", "Two.", 1.0, 2.0)


class FileVoice:
    """Its narration lasts as many seconds as its file says."""

    notice = ""

    def __init__(self, path):
        self.path, self.is_broken, self.count = path, False, 0

    def narrate(self, passage):
        self.count += 1
        if self.is_broken:
            raise InputError("cannot be read")
        return Narration(float(self.path.read_text()), (), (), False)


def at_once(job):
    future = Future()
    try:
        future.set_result(job())
    except InputError as error:
        future.set_exception(error)
    return future


@pytest.fixture
def voice(tmp_path):
    (tmp_path / "story").write_text("1")
    return FileVoice(tmp_path / "story")


def test_a_failure_is_reported_once_and_then_tried_afresh(voice):
    passages, voice.is_broken = PreparedPassages(voice, str(voice.path), at_once), True
    with pytest.raises(InputError, match="cannot be read"):
        passages.request(FIRST, [FIRST])
    assert passages.ready(FIRST) is None
    voice.is_broken = False
    assert passages.request(FIRST, [FIRST]).timing.duration == 1


def test_a_failure_in_looking_ahead_is_forgotten(voice):
    passages = PreparedPassages(voice, str(voice.path), at_once)
    passages.request(FIRST)
    voice.is_broken = True
    passages.request(FIRST, [SECOND])
    voice.is_broken = False
    assert passages.request(SECOND).timing.duration == 1


def test_a_passage_is_prepared_once_until_its_recording_changes(voice):
    passages = PreparedPassages(voice, str(voice.path), at_once)
    passages.request(FIRST, [SECOND])
    passages.request(SECOND, [FIRST])
    assert voice.count == 2
    voice.path.write_text("25")
    assert passages.request(FIRST, [SECOND]).timing.duration == 25


def test_work_that_is_no_longer_wanted_is_cancelled(voice):
    jobs = []
    passages = PreparedPassages(voice, "", lambda _: jobs.append(Future()) or jobs[-1])
    assert passages.request(FIRST) is None
    assert passages.request(SECOND) is None
    assert [job.cancelled() for job in jobs] == [True, False]


def test_a_book_in_one_passage_is_refused_before_any_of_it_is_said(voice):
    with pytest.raises(InputError, match=r"620 minutes.*\{applause\} marks"):
        PreparedPassages(voice, "", at_once).request(Passage("", "", 0.0, 37_200.0))
    assert voice.count == 0
