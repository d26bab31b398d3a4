"""Checks whether a show could keep its log and its sound, without writing to either."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from pref_learning.common.printable import counted
from pref_learning.doctor.finding import Finding, failure, ok, warning
from pref_learning.history.default_store import default_store
from pref_learning.history.favourites import fixed_favourites
from pref_learning.history.log import Log
from pref_learning.history.store import is_locked, read_log
from pref_learning.history.study import FAVOURITES, parse_conditions, study_changes
from pref_learning.history.tags import TagFilter, show_complaint
from pref_learning.settings import Settings

_MEGABYTE = 1_000_000
_SOME_ROOM = 100 * _MEGABYTE
"""Free bytes below which a warning is given, as other programs may soon fill the disk."""
_ELSEWHERE = "or name another file with --store."


def store_path(settings: Settings) -> Path | None:
    """The store that a show with these settings would use. None for a temporary one."""
    if settings.store:
        return Path(settings.store).expanduser()
    return default_store(settings.robot) if settings.is_live else None


def stored_log(path: Path | None) -> Log | None:
    """The store's log. None where a show would start a new store, as it does in an empty file."""
    if path is None or not path.exists() or (path.is_file() and not path.stat().st_size):
        return None
    return read_log(path, envelopes=False)


def check_store(settings: Settings, path: Path | None, log: Log | None) -> Iterator[Finding]:
    for condition in parse_conditions(settings.conditions):
        if condition.learner == FAVOURITES:  # Raises if there are none, as a show would.
            fixed_favourites(log or Log(), condition.name, tags=TagFilter.for_show(settings))
    if path is None:
        yield ok("temporary, as the audience is simulated; give --store to keep what is learned")
        return
    # A show makes the folders of the default store, but not those of one that was named.
    faults = [
        *_check_folder(path.parent, "--store", made=not settings.store),
        *_check_usable(settings, path, log),
    ]
    if faults:
        yield from faults
    elif log is None:
        yield ok(f"{path} will be created")
    else:
        audiences, performances = len(log.audiences), len(log.performances)
        rounds = f"and {counted(len(log.run_offs), 'run-off')} " if log.run_offs else ""
        choices = f", and {counted(len(log.choices), 'choice')} by raters" if log.choices else ""
        yield ok(
            f"{path} holds {counted(performances, 'performance')} "
            f"{rounds}for {counted(audiences, 'audience')}{choices}"
        )
    if complaint := show_complaint(settings, log or Log()):
        yield warning(complaint, "Check --only-tags, unless a crowd will come with that tag.")
    for change in study_changes(settings, log.audiences if log else ()):
        yield warning(change, f"To carry on the same study, set it as it was, {_ELSEWHERE}")


def check_kept_audio(settings: Settings) -> Iterator[Finding]:
    if settings.keep_audio:
        yield from _check_folder(Path(settings.keep_audio).expanduser(), "--keep-audio", made=True)


def _check_usable(settings: Settings, path: Path, log: Log | None) -> Iterator[Finding]:
    if path.is_file() and not os.access(path, os.W_OK):
        yield failure(f"{path} cannot be written", f"Change its permissions, {_ELSEWHERE}")
    elif path.is_file() and is_locked(path):
        yield failure(f"{path} is in use by another show", f"Stop that show, {_ELSEWHERE}")
    if log and log.simulated == settings.is_live and not log.has_only_raters:
        held, offered = ("simulated", "real") if log.simulated else ("real", "simulated")
        yield failure(
            f"{path} holds {held} shows, and this one is {offered}",
            f"Check --audience, {_ELSEWHERE}",
        )


def _check_folder(folder: Path, flag: str, *, made: bool) -> Iterator[Finding]:
    """Check for access and free space. One that is `made` if missing needs only an ancestor."""
    if made:
        folder = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    elsewhere = f"or choose another place with {flag}."
    if not folder.is_dir():
        yield failure(f"there is no folder {folder}", f"Create it, {elsewhere}")
    elif not os.access(folder, os.W_OK | os.X_OK):
        yield failure(f"{folder} cannot be written", f"Change its permissions, {elsewhere}")
    elif (free := shutil.disk_usage(folder).free) < _SOME_ROOM:
        finding = failure if free < _MEGABYTE else warning
        yield finding(
            f"{folder} has only {free / _MEGABYTE:.0f} MB free", f"Free some space, {elsewhere}"
        )
