"""The robot in 3D, over the sentence that is being spoken."""

import nicegui.elements.scene  # noqa: F401  Registers three.js.
from nicegui import ui

from pref_learning.console.figure import Figure
from pref_learning.console.messages import Pose, RobotDescription
from pref_learning.console.page.parts import OnChange, box, mark, text
from pref_learning.console.sentence import Piece, pieces
from pref_learning.console.state import ShowState
from pref_learning.console.wording import sentence_case
from pref_learning.errors import InputError
from pref_learning.narration.captions import Caption
from pref_learning.robot.urdf import parse_urdf


class RobotView(ui.element, component="robot.js"):
    """The browser asks for each pose, so a slow or hidden one never gathers a backlog."""

    def __init__(self, state: ShowState) -> None:
        super().__init__()
        self._state = state
        self._figure: Figure | None = None
        self._sent: Pose | None = None
        self.props.update(solids=[], problem="Waiting for the robot's description")
        self.describe = OnChange(self._describe)
        self.on("ready", lambda event: self._send_pose(is_blank=bool(event.args)))

    def _describe(self, body: RobotDescription | None) -> None:
        if body is None:
            return
        try:
            self._figure = Figure(parse_urdf(body.urdf, "robot_description"))
            self.props.update(solids=self._figure.solids(), problem="")
        except InputError as error:
            self._figure = None
            self.props.update(solids=[], problem=str(error))

    def _send_pose(self, *, is_blank: bool) -> None:
        pose, frames = self._state.latest(Pose), None
        if self._figure and pose and (is_blank or pose != self._sent):
            self._sent, frames = pose, self._figure.frames(pose.positions)
        self.run_method("pose", frames)


class Stage:
    def __init__(self, state: ShowState) -> None:
        with box("stage", "section"):
            self._robot = RobotView(state)
            with box("caption"):
                self._sentence = box("sentence")
                self._aside = text("aside")
        self._show = OnChange(self._draw)

    def refresh(self, state: ShowState) -> None:
        self._robot.describe(state.latest(RobotDescription))
        mark(self._robot, "stale", state.robot_is_silent)
        status, caption = state.status, state.latest(Caption)
        is_speaking = caption and caption.text and status.state == "performing"
        self._show(pieces(caption, state.age(Caption)) if caption and is_speaking else ())
        listening = "listening to the audience" if status.state == "listening" else ""
        self._aside.text = "" if is_speaking else sentence_case(status.message or listening)

    def _draw(self, sentence: tuple[Piece, ...]) -> None:
        with self._sentence.clear():
            for piece in sentence:
                words = text(f"cue {piece.phase}" if piece.label else "", piece.text)
                words.props["data-label"] = piece.label
