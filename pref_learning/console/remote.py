"""The show as the console's server sees it: news that arrives, and services to ask."""

import asyncio
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection

from pref_learning.console.figure import Figure
from pref_learning.console.messages import Answer, Request, RobotDescription
from pref_learning.console.state import ShowState
from pref_learning.errors import InputError
from pref_learning.robot.urdf import parse_urdf
from pref_learning.show.request_gate import LIFETIME

_TO_ANSWER = LIFETIME + 1
"""Seconds. The node gives up on a service sooner, so this is for a node that has frozen."""
_REMEMBERED = 100


class Remote:
    """`figure` is None until the robot can be drawn, and `figure_problem` says what is amiss."""

    def __init__(self, pipe: Connection) -> None:
        self.pipe = pipe
        self.state = ShowState(time.monotonic)
        self.figure: Figure | None = None
        self.figure_problem = "Waiting for the robot's description"
        self._asked: dict[str, asyncio.Future[Answer]] = {}

    def take_news(self) -> bool:
        """Read one batch. False once the node has gone."""
        try:
            batch = self.pipe.recv()
        except (EOFError, OSError):
            return False
        for news, heard in batch or ():
            if isinstance(news, Answer):
                self._settle(news)
                continue
            is_new_robot = isinstance(news, RobotDescription) and news != self._description
            self.state.take(news, heard)
            if is_new_robot:  # Meshes take seconds to read, and a stop must not wait for that.
                threading.Thread(target=self._build_figure, args=(news,), daemon=True).start()
        return batch is not None

    async def ask(self, request: Request) -> Answer:
        """A page repeats a request until it hears back. The show is asked once."""
        asked = self._asked.get(request.id)
        if asked is None or (asked.done() and asked.result().success is None):
            loop = asyncio.get_running_loop()
            self._asked[request.id] = asked = loop.create_future()
            silence = Answer(request.id, None, "the show does not answer")
            giving_up = loop.call_later(_TO_ANSWER, self._settle, silence)
            asked.add_done_callback(lambda _: giving_up.cancel())
            with suppress(OSError):
                self.pipe.send(request)
            if len(self._asked) > _REMEMBERED:
                self._asked.pop(next(iter(self._asked))).cancel()
        return await asyncio.shield(asked)

    @property
    def _description(self) -> RobotDescription | None:
        return self.state.latest(RobotDescription)

    def _settle(self, answer: Answer) -> None:
        if (asked := self._asked.get(answer.id)) and not asked.done():
            asked.set_result(answer)

    def _build_figure(self, description: RobotDescription) -> None:
        try:
            figure = Figure(parse_urdf(description.urdf, description.source), description.frame)
            outcome: tuple[Figure | None, str] = figure, figure.problem
        except InputError as error:
            outcome = None, str(error)
        if description == self._description:
            self.figure, self.figure_problem = outcome
