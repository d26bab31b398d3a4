"""The robot in 3D, over the sentence that is being spoken."""

import nicegui.elements.scene  # noqa: F401  Registers three.js.
from nicegui import ui

from pref_learning.console import wording
from pref_learning.console.messages import Pose
from pref_learning.console.page.parts import box, mark, text
from pref_learning.console.remote import Remote
from pref_learning.console.sentence import pieces
from pref_learning.console.state import ShowState
from pref_learning.narration.narration import Caption


class RobotView(ui.element, component="robot.js"):
    """The browser asks for each pose, so a slow or hidden one never gathers a backlog."""

    def __init__(self, remote: Remote) -> None:
        super().__init__()
        self._remote = remote
        self._sent: Pose | None = None
        self.on("ready", lambda event: self._send_pose(is_blank=bool(event.args)))

    def refresh(self, state: ShowState) -> None:
        figure = self._remote.figure
        mark(self, "figure", str(hash(figure.solids)) if figure else "")
        mark(self, "problem", self._remote.figure_problem)
        mark(self, "stale", state.robot_is_silent)

    def _send_pose(self, *, is_blank: bool) -> None:
        figure, pose, frames = self._remote.figure, self._remote.state.latest(Pose), None
        if figure and pose and (is_blank or pose != self._sent):
            self._sent, frames = pose, figure.frames(pose.positions)
        self.run_method("pose", frames)


class Sentence(ui.element, component="sentence.js"):
    """Its one property is the list of pieces."""


class Stage:
    def __init__(self, remote: Remote) -> None:
        with box("stage", "section"):
            self._robot = RobotView(remote)
            with box("caption"):
                self._sentence = Sentence()
                self._aside = text("aside")

    def refresh(self, state: ShowState) -> None:
        self._robot.refresh(state)
        status, caption = state.status, state.latest(Caption)
        if caption and caption.text and status.state == "performing":
            sentence = [vars(piece) for piece in pieces(caption, state.age(Caption))]
            aside = wording.dance(state, caption) if caption.tempo else ""
        else:
            listening = "listening to the audience" if status.state == "listening" else ""
            sentence, aside = [], wording.sentence_case(status.message or listening)
        mark(self._sentence, "pieces", sentence)
        self._aside.text = aside
