"""Requests to the audience's side: the sensor, the phones and the simulated audience."""

from collections.abc import Callable, Mapping, Sequence

from pref_learning import action, msg, srv
from pref_learning.common.rating import Rating
from pref_learning.common.waiting import Deadline, until
from pref_learning.learning import Pair
from pref_learning.learning.requests import Slot
from pref_learning.ros.clients import Action, Service
from pref_learning.ros.convert.learning import (
    slots_message,
)
from pref_learning.ros.convert.rating import RATING_KEPT, listen_goal, rating_from
from pref_learning.ros.convert.records import from_message, to_messages
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.ros.show_client.performance import PerformanceClient
from pref_learning.show.ports import ListeningWindow, Viewing
from pref_learning.show.run_offs.round import Votes


class AudienceClient(PerformanceClient):
    def __init__(self, node: ShowNode) -> None:
        super().__init__(node)
        self._votes = Votes()
        self._watch = Service(node, srv.Watch, "simulated_audience", "watch")
        self._score = Service(node, srv.Score, "simulated_audience", "score")
        self._listen = Action(node, action.Listen, "audience_sensor", "listen")
        if node.settings.votes:
            node.create_subscription(msg.Votes, "votes", self._note_votes, LATCHED)

    async def listen(
        self, performance_id: str, window: ListeningWindow, overruled: Callable[[], bool]
    ) -> Rating:
        listen, (began, ended) = self._listen, self._last_span
        invited = 0.0 if window.invited is None else began + window.invited
        goal = listen_goal(performance_id, invited, ended, window.wait, window.limit)
        try:
            if await listen.offer(overruled, **goal):
                await until(lambda: listen.result or listen.is_lost or overruled())
                if listen.is_lost:
                    # A performance can be given again, but its applause cannot.
                    self._node.warn(f"Waiting for the rating: {listen.silence}.")
                    patience = min(self._node.settings.patience, RATING_KEPT)
                    await listen.recover(Deadline(patience), overruled)
            return (
                rating_from(listen.result) if listen.result else Rating(None, reason=listen.silence)
            )
        finally:
            listen.cancel()

    def votes(self) -> Votes:
        return self._votes

    async def show_audience(self, viewing: Viewing) -> None:
        await self._watch(**vars(viewing) | {"sequence": to_messages(msg.Pair, viewing.sequence)})

    async def score(
        self, seed: int, slots: Mapping[Slot, int], favourites: Sequence[Pair]
    ) -> float:
        scored = await self._score(
            seed=seed,
            slots=slots_message(slots),
            counts=list(slots.values()),
            favourites=to_messages(msg.Pair, favourites),
        )
        return float(scored.score)

    def _note_votes(self, votes: msg.Votes) -> None:
        self._votes = from_message(Votes, votes)
