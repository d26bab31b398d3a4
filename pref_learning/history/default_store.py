"""Names the store that is used when `--store` is not given: one for each kind of robot.

A gesture looks different on each robot, so what audiences thought of it on one says little about
another. The first release kept all robots in one file. Each robot takes a copy of its share of that
file the first time that its store is asked for, and the old file is never changed.

A store is named after the robot's profile. Different robots can have one name, such as "robot", so
a note beside each store says whose it is, and a second robot of that name gets a numbered store.
"""

import json
from dataclasses import replace
from itertools import count
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from pref_learning.errors import InputError
from pref_learning.history.log import Log
from pref_learning.history.store import create_store, is_used, read_log
from pref_learning.history.tags import REHEARSAL
from pref_learning.robot.profile import Profile, load_profile
from pref_learning.settings import Settings

_POOLED_STORE = "shows.sqlite"
_OWNER_SUFFIX = ".robot.json"


def default_store(robot: str) -> Path:
    """The default store of a robot. Neither the file nor its folder need exist yet.

    Args:
        robot: The `robot` setting: a shipped profile's name, or a profile's file.
    """
    profile, folder = load_profile(robot), user_data_path("pref_learning")
    stem = f"shows-{quote(profile.name, safe='')}"
    # A quoted name has no plus sign, so a numbered store is never another name's.
    paths = (folder / (f"{stem}+{n}.sqlite" if n > 1 else f"{stem}.sqlite") for n in count(1))
    path = next(path for path in paths if _is_open_to(profile, path))
    pooled = folder / _POOLED_STORE
    if path.stem == stem and not path.exists() and pooled.is_file() and pooled.stat().st_size:
        share = _share_of(read_log(pooled), profile.name)
        if share.audiences or share.events:
            create_store(path, share)
    return path


def claim_default_store(robot: str) -> Path:
    """The default store for a show to write in. Its folder is made, and it is noted as taken."""
    path, profile = default_store(robot), load_profile(robot)
    owner = {"profile": str(Path(profile.source).resolve()), "joints": sorted(_joints(profile))}
    draft = path.with_suffix(".draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(owner))
        draft.replace(path.with_suffix(_OWNER_SUFFIX))
    except OSError as error:
        raise InputError(f"{path.parent}: {error.strerror}; choose a place with --store") from None
    return path


def with_default_store(settings: Settings) -> Settings:
    """Settings for reading favourites: with no store given, the default one if it has been used."""
    if settings.store:
        return settings
    path = default_store(settings.robot)
    return replace(settings, store=str(path)) if is_used(path) else settings


def _is_open_to(profile: Profile, store: Path) -> bool:
    """Whether a store is nobody's yet, or is this robot's.

    A robot is known by its joints, so its profile may be moved or copied. A profile that is still
    in the same file may also have been edited, as long as most of its joints remain.
    """
    note = store.with_suffix(_OWNER_SUFFIX)
    if not note.is_file():
        return True
    try:
        owner = json.loads(note.read_text())
        theirs, source = set(owner["joints"]), Path(owner["profile"])
    except (OSError, ValueError, KeyError, TypeError):
        raise InputError(f"{note}: cannot be read; delete it, or give --store") from None
    ours = _joints(profile)
    if source == Path(profile.source).resolve():
        return 2 * len(ours & theirs) > min(len(ours), len(theirs))
    return ours == theirs


def _joints(profile: Profile) -> set[str]:
    return {joint for joints in profile.controllers.values() for joint in joints}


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
