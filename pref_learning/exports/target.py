"""Where an export goes: one file, a folder of files or a bag, and a story's sound beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from pref_learning.errors import InputError
from pref_learning.exports.animation import APPROACHES, Animation, plain_names
from pref_learning.exports.play_motion2 import play_motion2_yaml
from pref_learning.exports.qianim import qianim_xml, require_nao_or_pepper
from pref_learning.history.saving import check_outputs, draft_of, save_files
from pref_learning.robot.robot import Robot


@dataclass(frozen=True)
class ExportTarget:
    """Refuses a bad target when it is made, so before the slow work of composing."""

    kind: str
    """The format: play_motion2, qianim or rosbag."""
    path: Path
    replace: bool
    """Whether files that exist may be replaced."""
    robot: Robot
    namespace: str = ""

    def __post_init__(self) -> None:
        if self.kind == "qianim":
            require_nao_or_pepper(self.robot)
        if self.kind == "rosbag":
            import_module("pref_learning.exports.rosbag")  # Fails if its library is missing.
            parts = self.namespace.strip("/").split("/") if self.namespace.strip("/") else []
            if not all(part.isascii() and part.isidentifier() for part in parts):
                raise InputError(f"robot_namespace is {self.namespace!r}; use a ROS name")
            if self.path.exists():
                raise InputError(f"{self.path}: exists already; a bag needs a new folder")
        elif not self._is_folder:
            check_outputs([self.path], replace=self.replace)

    @property
    def approach(self) -> float:
        """Seconds from the player's start to the animation's."""
        return APPROACHES[self.kind]

    def sound_path(self, title: str) -> Path:
        """Where a story's WAV file goes. It is refused if it may not be written."""
        path = self._paths([title])[0]
        sound = Path(f"{path}.wav") if self.kind == "rosbag" else path.with_suffix(".wav")
        check_outputs([sound], replace=self.replace)
        return sound

    def write(self, animations: Sequence[Animation]) -> list[Path]:
        """Returns what was written. If any file is refused, none is."""
        paths = self._paths([animation.name for animation in animations])
        if self.kind == "rosbag":
            from pref_learning.exports.rosbag import write_bag

            with draft_of(self.path) as folder:
                write_bag(folder, animations[0], self.robot, self.namespace)
        elif self.kind == "play_motion2":
            save_files({self.path: play_motion2_yaml(animations, self.robot)}, replace=self.replace)
        elif len(paths) < len(animations):
            raise InputError(
                f"{self.path}: a .qianim file holds one motion, not {len(animations)}; "
                "name a folder, with --format qianim"
            )
        else:
            contents = (qianim_xml(animation, self.robot) for animation in animations)
            save_files(dict(zip(paths, contents, strict=True)), replace=self.replace)
        return paths

    @property
    def _is_folder(self) -> bool:
        return self.kind == "qianim" and self.path.suffix.lower() != ".qianim"

    def _paths(self, names: Sequence[str]) -> list[Path]:
        if not self._is_folder:
            return [self.path]
        return [self.path / f"{name}.qianim" for name in plain_names(names)]
