"""The favourites that a show displays, worked out from the store just as the report's are."""

from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from pref_learning.common.worker import Worker
from pref_learning.errors import UserError
from pref_learning.history.favourites import favourites, winners
from pref_learning.history.log import Log
from pref_learning.history.store import read_log
from pref_learning.history.study import BASELINES, Condition, parse_conditions
from pref_learning.history.tags import TagFilter
from pref_learning.settings import Settings
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.status import ShownFavourite, StatusBoard

_MOST_FEATURED = 4
"""How many favourites fit on the audience's screen."""


def shown_favourites(
    log: Log, condition: str, words: Mapping[str, str], tags: TagFilter
) -> list[ShownFavourite]:
    """The favourites of the labels in `words`, which gives the story's word for each.

    The audience is shown only those that have beaten a rival. They come first, the most
    convincing one leading.
    """
    found = [
        each
        for each in favourites(log, condition, tags=tags, words=words).values()
        if each.label in words
    ]
    featured = winners(found)[:_MOST_FEATURED]
    return [
        ShownFavourite(
            label=each.label,
            word=each.word,
            motion=each.motion,
            chance=each.best_probability,
            rivals=each.rivals,
            clear=each.clear,
            pinned=each.pinned,
            featured=each in featured,
        )
        for each in (*featured, *(each for each in found if each not in featured))
    ]


def closing_favourites(
    settings: Settings, log: Log, words: Mapping[str, str]
) -> dict[str, list[ShownFavourite]]:
    """The favourites of each study condition that learns. Outside a study its name is empty."""
    conditions = parse_conditions(settings.conditions) or (Condition("", settings.learner),)
    held = {audience.condition for audience in log.audiences}
    return {
        each.name: shown_favourites(log, each.name, words, TagFilter.for_show(settings))
        for each in conditions
        if each.name in held and each.learner not in (*BASELINES, "random")
    }


class FavouritesUpdater:
    """Keeps the favourites on the status board up to date with the store.

    Fitting a large store takes a second, so it is done on another thread, and the show goes on.
    One result among thousands hardly moves the favourites. So a long log is fitted after each
    telling and each decision, and only a short one after each result.
    """

    def __init__(self, log_writer: LogWriter, board: StatusBoard, settings: Settings) -> None:
        self._tags, self._is_blind = TagFilter.for_show(settings), bool(settings.study)
        self._log_writer, self._board = log_writer, board
        self._worker = Worker(inline=False)
        self._job: Future[list[ShownFavourite]] | None = None
        self._basis: object = None
        """What the latest job was worked out from. A new one is due when that changes."""

    def poll(self, words: Mapping[str, str]) -> None:
        """Show a finished job's favourites, and start another if they are already out of date."""
        if self._job:
            if not self._job.done():
                return
            job, self._job = self._job, None
            try:
                shown = job.result()
                if self._is_blind:  # The screen would teach a study's audience the learned way.
                    shown = [replace(each, featured=False) for each in shown]
                self._board.show_favourites(shown)
            except UserError as error:
                self._board.notice_once(f"The favourites are out of date: {error}")
        writer, status = self._log_writer, self._board.status
        if writer.is_long and status.state == "starting":
            return  # The fit would compete with planning the first passage.
        telling = status.telling + (status.state == "waiting")  # The present one, or the next.
        progress = telling if writer.is_long else (writer.performances, writer.run_offs)
        basis = (writer.revision, progress, status.condition, words)
        if basis != self._basis:
            self._basis, path = basis, writer.store.path
            self._job = self._worker.submit(
                partial(_read_favourites, path, status.condition, words, self._tags)
            )


def _read_favourites(
    path: Path, condition: str, words: Mapping[str, str], tags: TagFilter
) -> list[ShownFavourite]:
    log = read_log(path, envelopes=False)
    has_begun = any(audience.condition == condition for audience in log.audiences)
    return shown_favourites(log, condition, words, tags) if has_begun else []
