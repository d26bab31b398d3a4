"""Turns the story or the music into passages with timed cues."""

from concurrent.futures import Future
from typing import Any

from pref_learning import msg
from pref_learning.common.worker import Worker
from pref_learning.errors import UserError
from pref_learning.labels.script import Script
from pref_learning.labels.source import read_script, warm_up
from pref_learning.ros.convert.library import library_from
from pref_learning.ros.convert.records import to_messages
from pref_learning.ros.node import ReplyError, ShowNode
from pref_learning.settings import Settings
from pref_learning.srv import Parse


class LabelParserNode(ShowNode):
    """Serves `parse`. It reads in the background, and the caller asks again until it is ready."""

    NAME = "label_parser"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._worker = Worker(inline=self.settings.fast)
        self._worker.submit(lambda: warm_up(self.settings))
        self._script: Future[Script] | None = None
        self.serve(Parse, "~/parse", self._parse)

    def _parse(self, request: Any, response: Any) -> None:
        # The file may have changed or been mended, so an earlier result or failure is no answer.
        if request.fresh:
            if self._script:
                self._script.cancel()
            library = library_from(request.library)
            self._script = self._worker.submit(
                lambda: read_script(self.settings, library, live=self.settings.is_live)
            )
        if self._script is None:
            raise UserError("the label_parser node has restarted")
        if not self._script.done():
            raise ReplyError(msg.Reply.WORKING, "the label_parser node has not finished")
        script = self._script.result()
        response.title, response.notes = script.title, list(script.notes)
        response.passages = to_messages(msg.Passage, script.passages)
