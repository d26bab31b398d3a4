"""Names the store that is used when `--store` is not given: one for each kind of robot.

A gesture looks different on each robot, so what audiences thought of it on one says little about
another. The first release kept all robots in one file. Each robot takes a copy of its share of that
file the first time that its store is asked for, and the old file is never changed.
"""

from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from pref_learning.history.log import Log
from pref_learning.history.store import create_store, is_used, read_log
from pref_learning.history.tags import REHEARSAL
from pref_learning.robot.profile import load_profile
from pref_learning.settings import Settings

_POOLED_STORE = "shows.sqlite"


def default_store(robot: str) -> Path:
    """The default store of a robot. Neither the file nor its folder need exist yet.

    Args:
        robot: The `robot` setting: a shipped profile's name, or a profile's file.
    """
    name = load_profile(robot).name
    folder = user_data_path("pref_learning")
    path, pooled = folder / f"shows-{quote(name, safe='')}.sqlite", folder / _POOLED_STORE
    if not path.exists() and is_used(pooled):
        share = _share_of(read_log(pooled), name)
        if share.audiences or share.events:
            create_store(path, share)
    return path


def with_default_store(settings: Settings) -> Settings:
    """Settings for reading favourites: with no store given, the default one if it has been used."""
    if settings.store:
        return settings
    path = default_store(settings.robot)
    return replace(settings, store=str(path)) if is_used(path) else settings


def _share_of(pooled: Log, robot: str) -> Log:
    """One robot's audiences and their records, with all bans, pins and coaching."""
    watched = {record.audience for record in pooled.in_order() if record.robot == robot}
    # Raters stay behind: without that file's salt, nobody could withdraw from the copy.
    share = pooled.of_audiences(watched).of_raters(())
    events = tuple(
        event
        for event in share.events
        if event.kind != "position" or event.details.get("audience") in watched
    )
    if not share.audiences:
        return replace(share, events=events)
    # Readers leave out the tags that the last show did, and by default those shows left out none.
    last = share.audiences[-1]
    tags = pooled.ignore_tags or (REHEARSAL,)
    last = replace(last, settings={**last.settings, "ignore_tags": list(tags)})
    return replace(share, audiences=(*share.audiences[:-1], last), events=events)
