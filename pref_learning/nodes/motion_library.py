"""Serves the label-motion pairs."""

from typing import Any

from pref_learning.motion.library import load_library
from pref_learning.ros.convert.library import library_message
from pref_learning.ros.node import ShowNode
from pref_learning.settings import Settings
from pref_learning.srv import GetLibrary


class MotionLibraryNode(ShowNode):
    NAME = "motion_library"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._library = library_message(load_library(self.settings.library))
        self.serve(GetLibrary, "~/get", self._get)

    def health(self) -> str:
        skipped = len(self._library.problems)
        return f"{skipped} motions could not be loaded" if skipped else ""

    def _get(self, _request: Any, response: Any) -> None:
        response.library = self._library
