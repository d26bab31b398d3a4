"""Carries the show's topics to the audience's screen and phones, and their votes' counts back."""

from typing import Any

from pref_learning import msg, srv
from pref_learning.common.printable import printable
from pref_learning.errors import UserError
from pref_learning.ros.convert.library import library_from
from pref_learning.ros.convert.records import to_message
from pref_learning.ros.node import LATCHED
from pref_learning.ros.page_node import NEWEST, PageNode
from pref_learning.settings import Settings
from pref_learning.web.address import listen
from pref_learning.web.audience.ballot import checked_votes
from pref_learning.web.audience.scenes import AudienceSetup, LibraryMotions
from pref_learning.web.snapshot import SoundMeter

_REFUSED = (
    "votes were refused because their network address had already voted; "
    "if the phones are behind one router, raise votes_per_address"
)


class ScreenNode(PageNode):
    NAME = "screen"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        settings = self.settings
        self._problem = ""
        try:
            listener, address = listen(
                settings.votes_host, settings.votes_port, "votes_host", public=True
            )
        except UserError as error:
            self._problem = f"no screen and no votes: {error}"
            self.warn(self._problem)
            return
        setup = AudienceSetup(
            address,
            settings.language,
            settings.robot,
            settings.votes_network,
            settings.votes_per_address,
        )
        self._start_server("pref_learning.web.audience.server", listener, setup)
        self._relay(msg.Meter, "audience_sensor/meter", SoundMeter, NEWEST)
        self._votes = self.create_publisher(msg.Votes, "votes", LATCHED)
        self._get_library = self.create_client(srv.GetLibrary, "motion_library/get")
        self._asked: Any = None
        self._has_motions = False
        self.every(1.0, self._ask_for_motions)
        self.get_logger().info(printable(f"Screen: {address.phone_url}screen"))
        self.get_logger().info(printable(f"Vote: {address.phone_url}"))
        if address.is_loopback:
            self.get_logger().info("Phones can join only with votes_host 0.0.0.0.")

    def health(self) -> str:
        return super().health() or self._problem

    def _take(self, message: Any) -> None:
        if votes := checked_votes(message):
            if votes.refused or votes.final:
                self._problem = _REFUSED if votes.refused else ""
            stamp = self.get_clock().now().to_msg()
            self._votes.publish(to_message(msg.Votes, votes, stamp=stamp))

    def _ask_for_motions(self) -> None:
        """Until there is an answer, since a request is lost if the library's node restarts."""
        if self._asked and self._asked.done():
            self._send(LibraryMotions(library_from(self._asked.result().library).motions))
            self._asked, self._has_motions = None, True
        elif not self._has_motions and self._get_library.service_is_ready():
            if self._asked:
                self._get_library.remove_pending_request(self._asked)
            self._asked = self._get_library.call_async(srv.GetLibrary.Request())
