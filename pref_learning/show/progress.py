"""Where a show is in its story, and who is listening. Every change is logged before it counts."""

from dataclasses import replace

from pref_learning.history.records import Audience, Performance
from pref_learning.settings import Settings
from pref_learning.show.audiences import admit
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.position import Arrival, Position


class Progress:
    def __init__(self, settings: Settings, log_writer: LogWriter) -> None:
        self.story = ""
        self.position = Position(settings.run, waiting=settings.exhibition)
        self.audience: Audience | None = None
        self._settings, self._log_writer = settings, log_writer
        self._passages = 0
        """0 until the story is known. There is nothing to log before then."""

    @property
    def is_between_tellings(self) -> bool:
        return self.position.waiting or self.position.abandoned

    @property
    def tells_whole(self) -> bool:
        """Whether each telling belongs to one audience, and so to one condition."""
        return self._settings.exhibition or bool(self._settings.conditions)

    def find(self, story: str, passages: int) -> None:
        """Take up where this run left off, if it has been here before."""
        self.story, self._passages = story, passages
        self.position = self.position.resumed(
            self._log_writer.decisions.positions.get(story), passages
        )
        known = {audience.id: audience for audience in self._log_writer.audiences}
        self.audience = known.get(self.position.audience)

    def mark(self, **changes: object) -> None:
        self.move_to(replace(self.position, **changes))  # type: ignore[arg-type]

    def move_to(self, position: Position) -> None:
        if self._passages:
            self._log_writer.add_event(position.event(self.story))
        self.position = position

    def advance(self, performance: Performance) -> None:
        """Commit the performance together with the step past it, so that neither can be lost."""
        position = self.position.advanced(self._passages, exhibition=self._settings.exhibition)
        if performance.pairs:
            self._log_writer.add_performance(performance, position.event(self.story))
        else:
            self._log_writer.add_event(position.event(self.story))
        self.position = position

    def announce(self, crowd: Arrival) -> str:
        """Expect a new audience, and say when it will be let in."""
        crowd, before = self._completed(crowd), self.position.arriving
        self.mark(arriving=crowd)
        whole = self.tells_whole or self.is_between_tellings
        when = "for the next telling" if whole else "from the next passage on"
        instead = f", in place of {before}" if before and before != crowd else ""
        return f"a new audience {when}: {crowd}{instead}"

    def admit(self, crowd: Arrival) -> Audience:
        """Log a new audience. Whatever `crowd` leaves out is as it was announced."""
        crowd = self._completed(crowd.otherwise(self.position.arriving or crowd))
        audience = admit(self._settings, self._log_writer, crowd)
        self.mark(audience=audience.id, arriving=None, waiting=False)
        self.audience = audience
        return audience

    def seated(self) -> Audience:
        """Who hears the next passage. An announced audience enters as soon as it may."""
        position = self.position
        may_enter = not self.tells_whole or not (self._settings.exhibition or position.passage)
        if not self.audience or (position.arriving and may_enter):
            return self.admit(Arrival())
        return self.audience

    def _completed(self, crowd: Arrival) -> Arrival:
        return crowd.otherwise(Arrival(self._settings.headcount, self._settings.tag))
