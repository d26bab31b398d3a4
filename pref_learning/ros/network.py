"""Setting DDS up for nodes that come and go, where the user has not set it up."""

import os
from pathlib import Path

from pref_learning.common import shipped

# Fast DDS 3 renamed both of these.
_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
_FILES = ("DEFAULT_FASTRTPS_PROFILES.xml", "DEFAULT_FASTDDS_PROFILES.xml")


def use_dds_profile() -> None:
    """Call this before the first node is made. Other middleware ignores it."""
    if os.environ.get("ROS_DISCOVERY_SERVER"):
        # Otherwise a node is told only of its own topics, and the doctor finds no controller.
        os.environ.setdefault("ROS_SUPER_CLIENT", "TRUE")
    if not any(map(os.environ.get, _VARIABLES)) and not any(Path(f).exists() for f in _FILES):
        os.environ.update(dict.fromkeys(_VARIABLES, str(shipped.DDS_PROFILE)))
