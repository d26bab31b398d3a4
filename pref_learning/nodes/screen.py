"""Carries the show's topics to the audience's screen and phones, and their votes' counts back."""

from dataclasses import replace
from typing import Any

from pref_learning import msg, srv
from pref_learning.common.printable import printable
from pref_learning.console.address import listen
from pref_learning.console.server_process import ServerProcess, require
from pref_learning.errors import UserError
from pref_learning.ros.convert.library import library_from
from pref_learning.ros.node import LATCHED
from pref_learning.ros.page_node import PageNode
from pref_learning.screen.messages import Count, Motions, Setup, decode_count
from pref_learning.screen.network import vote_url
from pref_learning.settings import Settings

_CROWDED = (
    "votes were refused because too many browsers share a network address; "
    "if the phones are behind one router, raise votes_per_address"
)


class ScreenNode(PageNode):
    NAME = "screen"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        settings = self.settings
        self._problem = ""
        try:
            require("websockets", "segno", "ifaddr")
            listener, address = listen(settings.votes_host, settings.votes_port, "votes_host")
        except UserError as error:
            self._problem = f"no screen and no votes: {error}"
            self.warn(self._problem)
            return
        address = replace(address, token="")
        setup = Setup(
            address,
            vote_url(address),
            settings.language,
            settings.robot,
            settings.votes_per_address,
            has_meter=settings.audience != "manual",
        )
        self._votes = self.create_publisher(msg.Votes, "votes", LATCHED)
        self._get_library = self.create_client(srv.GetLibrary, "motion_library/get")
        self._asked: Any = None
        self._has_motions = False
        self.every(1.0, self._ask_for_motions)
        self._open(
            ServerProcess("pref_learning.screen.server", listener, setup, decode_count, eager=True)
        )
        self.get_logger().info(printable(f"Screen: {setup.vote_url}screen"))
        self.get_logger().info(printable(f"Vote: {setup.vote_url}"))
        if address.is_loopback:
            self.get_logger().info("Phones can join only with votes_host 0.0.0.0.")

    def health(self) -> str:
        return super().health() or self._problem

    def _take(self, count: Count) -> None:
        if count.turned_away or count.votes.final:
            self._problem = _CROWDED if count.turned_away else ""
        self._votes.publish(msg.Votes(stamp=self.get_clock().now().to_msg(), **vars(count.votes)))

    def _ask_for_motions(self) -> None:
        """Until there is an answer, since a request is lost if the library's node restarts."""
        if self._asked and self._asked.done():
            self._send(Motions(library_from(self._asked.result().library).motions))
            self._asked, self._has_motions = None, True
        elif not self._has_motions and self._get_library.service_is_ready():
            if self._asked:
                self._get_library.remove_pending_request(self._asked)
            self._asked = self._get_library.call_async(srv.GetLibrary.Request())
