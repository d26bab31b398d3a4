"""What the storyteller and the run-off game work with. It is built anew at each set-up."""

from collections.abc import Mapping
from dataclasses import dataclass

from pref_learning.history.records import Audience
from pref_learning.labels.script import Script
from pref_learning.learning import Pair
from pref_learning.settings import Settings
from pref_learning.show.learner_client import LearnerClient
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.loop import Performer
from pref_learning.show.ports import Ports, Viewing
from pref_learning.show.progress import Progress
from pref_learning.show.repertoire import Repertoire
from pref_learning.show.status import StatusBoard

_RIVAL_NUMBERS = 2**40
"""Where the numbers of run-off viewings begin. A viewing's number seeds its simulated noise, so
these are far from any performance's."""


@dataclass(frozen=True)
class ShowContext:
    settings: Settings
    ports: Ports
    board: StatusBoard
    log_writer: LogWriter
    progress: Progress
    performer: Performer
    script: Script
    repertoire: Repertoire
    learner: LearnerClient
    story: str
    """The story's title, or else its file's name."""
    robot: str
    words: Mapping[str, str]
    """The word by which the audience knows each of the story's labels."""

    @property
    def is_stopped(self) -> bool:
        return self.progress.state.is_stopped

    async def show_simulated_audience(
        self,
        performance_id: str,
        audience: Audience,
        sequence: tuple[Pair, ...],
        *,
        passage: str = "",
        rival: int = 0,
    ) -> None:
        """Tell any simulated audience what was played. In a round, `rival` is 1 or 2."""
        if self.settings.is_live:
            return
        log = self.log_writer
        rounds = log.run_offs + len(log.study_answers)
        viewing = Viewing(
            performance_id=performance_id,
            seed=log.store.seed,
            number=_RIVAL_NUMBERS + 2 * rounds + rival if rival else log.performances,
            audience=audience.id,
            sequence=sequence,
            most_slots=1 if rival and not passage else self.repertoire.most_slots,
            passage=passage,
            rival=rival,
            visitors=log.audiences.index(audience) + 1,
            headcount=audience.headcount or 0,
        )
        await self.ports.show_audience(viewing)
