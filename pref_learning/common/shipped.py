"""Where the robots, motions, languages and stories that come with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

# An installation carries config/ inside the package; a checkout has it alongside.
CONFIG = _PACKAGE / "config" if (_PACKAGE / "config").is_dir() else _PACKAGE.parent / "config"
DDS_PROFILE = CONFIG / "fastdds.xml"
LANGUAGES = CONFIG / "languages"
MOTIONS = CONFIG / "motions"
ROBOTS = CONFIG / "robots"
RVIZ = CONFIG / "show.rviz"
HUMANOID_URDF = ROBOTS / "humanoid.urdf"
STORY = CONFIG / "stories" / "pip_and_the_wind.md"


def shipped_tune() -> Path:
    """A short piece of our own: a gentle opening, a dance and a storm.

    Stores know it by its name and its sound, so keep both: it is lossless for that reason.
    """
    return _PACKAGE / "labels" / "music" / "Pip's Dance.flac"
