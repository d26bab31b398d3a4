"""Requests for what is to be performed: the library, the script and each passage's timing."""

from pref_learning import msg, srv
from pref_learning.common.waiting import Deadline, InterruptionError, sleep
from pref_learning.errors import InputError
from pref_learning.labels.script import Passage, Script
from pref_learning.motion.library import Library
from pref_learning.planning.requests import Timing
from pref_learning.ros.clients import Service
from pref_learning.ros.convert.library import library_from
from pref_learning.ros.convert.records import from_message, from_messages, to_messages
from pref_learning.ros.node import ShowNode

POLL = 0.02
PREPARATION_LIMIT = 600.0
"""Seconds for a node that keeps answering to parse a book, synthesise one, or prepare motions."""


class StoryClient:
    def __init__(self, node: ShowNode) -> None:
        self._node = node
        self._library = msg.Library()
        self._get_library = Service(node, srv.GetLibrary, "motion_library", "get")
        self._parse = Service(node, srv.Parse, "label_parser", "parse")
        self._narrate = Service(node, srv.Narrate, "narrator", "narrate")

    async def library(self) -> Library:
        self._library = (await self._get_library(2.0)).library
        return library_from(self._library)

    async def script(self) -> Script:
        parsed = await self._parse.unchecked(self._library_time, library=self._library, fresh=True)
        deadline = Deadline(PREPARATION_LIMIT)
        while not (parsed.ready or parsed.error):
            if parsed.stale or deadline.passed():
                raise InterruptionError("the label_parser node has not finished")
            await sleep(POLL)
            parsed = await self._parse.unchecked(10.0)
        if parsed.error:
            raise InputError(parsed.error)
        passages = from_messages(Passage, parsed.passages)
        return Script(parsed.title, passages, notes=tuple(parsed.notes))

    async def narrate(self, passage: Passage, upcoming: Passage) -> Timing:
        now, then = to_messages(msg.Passage, (passage, upcoming))
        deadline = Deadline(PREPARATION_LIMIT)
        while not (timed := await self._narrate(passage=now, upcoming=[then])).ready:
            if deadline.passed():
                raise InterruptionError("the narrator node has not finished")
            await sleep(POLL)
        return from_message(Timing, timed.timing)

    @property
    def _library_time(self) -> float:
        return len(self._library.motions) / 100
