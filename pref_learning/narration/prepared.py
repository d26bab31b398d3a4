"""The passages that the narrator has ready, or is preparing in the background."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pref_learning.labels.script import Passage, refuse_long_passages
from pref_learning.narration.narration import Narration
from pref_learning.narration.voices import Voice
from pref_learning.planning.requests import Timing


@dataclass(frozen=True)
class Prepared:
    """A passage's narration, and its timing for the planner."""

    narration: Narration
    timing: Timing


def prepare(voice: Voice, passage: Passage) -> Prepared:
    """Narrate a passage and time its words. This blocks."""
    narration = voice.narrate(passage).with_words(passage)
    return Prepared(narration, narration.timing(passage))


class PreparedPassages:
    """Prepares the next passages in the background, so that the show does not wait for speech.

    It keeps only what was last asked for, and never a failure or the sound of an older file.

    Args:
        story: The input's path, which is watched for changes.
        submit: Runs a job in the background.
    """

    def __init__(
        self,
        voice: Voice,
        story: str,
        submit: Callable[[Callable[[], Prepared]], "Future[Prepared]"],
    ) -> None:
        self._voice, self._story, self._submit = voice, story, submit
        self._jobs: dict[Passage, Future[Prepared]] = {}
        self._asked: Passage | None = None
        self._version = self._story_version()

    def request(self, passage: Passage, upcoming: Sequence[Passage] = ()) -> Prepared | None:
        """The passage, or None until it is ready. After an error, asking again tries afresh."""
        version = self._story_version()
        old, self._version = (self._jobs if version == self._version else {}), version
        if passage != self._asked and passage in old and _has_failed(old[passage]):
            del old[passage]  # It failed while it was only upcoming, and the cause may have passed.
        self._asked = passage
        jobs = {
            each: old.get(each) or self._submit(partial(self._prepare, each))
            for each in dict.fromkeys((passage, *upcoming))
        }
        for job in set(self._jobs.values()) - set(jobs.values()):
            job.cancel()
        self._jobs = jobs
        if _has_failed(jobs[passage]):
            return jobs.pop(passage).result()
        return self.ready(passage)

    def ready(self, passage: Passage) -> Prepared | None:
        """The passage if it has been prepared without an error, and else None."""
        job = self._jobs.get(passage)
        return job.result() if job and job.done() and not job.exception() else None

    def _prepare(self, passage: Passage) -> Prepared:
        refuse_long_passages([passage])
        return prepare(self._voice, passage)

    def _story_version(self) -> tuple[int, int] | None:
        """The file's time and size. A recording can change while its passages stay the same."""
        try:
            status = Path(self._story).stat() if self._story else None
        except OSError:
            return None
        return status and (status.st_mtime_ns, status.st_size)


def _has_failed(job: "Future[Prepared]") -> bool:
    return job.done() and job.exception() is not None
