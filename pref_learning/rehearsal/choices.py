"""Says which motions may serve a cue, and chooses among them where there is no learner.

The rules for bans, pins and coached levels live here, for shows and previews alike. Without a
learner, a store's favourite is chosen, or else a motion at random.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from pref_learning.history.decisions import Decisions
from pref_learning.labels.script import Cue, Direction, Passage
from pref_learning.motion.library import Library
from pref_learning.planning.requests import Candidates, Timing
from pref_learning.settings import Settings


@dataclass(frozen=True)
class Choices:
    """A library, with what is known about its motions. With nothing else, choices are random."""

    library: Library
    decisions: Decisions = field(default_factory=Decisions)
    rankings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The names of each rated label's motions, best first."""

    @classmethod
    def from_store(
        cls,
        library: Library,
        path: str | Path,
        condition: str | None = None,
        settings: Settings | None = None,
    ) -> "Choices":
        """What the store's audiences liked, or one study condition's. The store is only read.

        `settings` may name the tags of the audiences to count, or to leave out.
        """
        from pref_learning.history.favourites import estimate_taste
        from pref_learning.history.relabelling import relabelled
        from pref_learning.history.store import read_log
        from pref_learning.history.tags import TagFilter

        log = relabelled(read_log(path, envelopes=False))
        tags = TagFilter.for_reading(log, settings)
        current = {name: motion.content_hash for name, motion in library.motions.items()}
        rankings = {
            ranking.label: [item.pair.motion for item in ranking.contenders]
            for ranking in estimate_taste(
                log, condition=condition, tags=tags, current=current
            ).rankings
            if ranking.is_contested
        }
        return cls(library, Decisions.from_events(log.events), rankings)

    def motions_for(self, cue: Cue) -> tuple[str, ...]:
        """The names of the motions that may serve the cue.

        A banned motion never may. Of the rest, one that the author pinned is the only choice, and
        failing that one that the operator pinned. A cue that is not learned about, and whose
        pinned motion is banned, gets none.
        """
        motions, banned = self.library.motions, self.decisions.banned
        labelled = [motion.name for motion in self.library.motions_for(cue.label)]
        named = [cue.motion] if cue.motion in motions else []
        offered = [*named, *labelled] if cue.learned or not named else named
        allowed = [name for name in offered if name not in banned]
        for pinned in (cue.motion, self.decisions.pinned.get(cue.label)):
            if pinned in allowed:
                return (pinned,)
        # A label can have both dance moves and gestures. Each serves its own kind of cue.
        suited = [name for name in allowed if bool(motions[name].beats) == bool(cue.beats)]
        return tuple(suited or allowed)

    def candidates(self, passage: Passage, timing: Timing) -> list[Candidates]:
        """For each of the passage's cues, its motions and real time.

        Its size and tempo are those of its mark, or else its label's coached levels.
        """
        found = []
        for cue, time in zip(passage.cues, timing.cue_times, strict=True):
            direction = cue.direction or Direction()
            coached = self.decisions.coached.get(cue.label, {})
            found.append(
                Candidates(
                    cue.label,
                    self.motions_for(cue),
                    time,
                    tuple(max(beat - passage.start, 0.0) for beat in cue.beats),
                    size=direction.size or coached.get("size", 1.0),
                    tempo=direction.tempo or coached.get("tempo"),
                    essential=cue.direction is not None or not cue.learned,
                    hold=direction.hold,
                    importance=cue.importance,
                    learned=cue.learned,
                )
            )
        return found

    def choose(self, cues: Sequence[Candidates], random: Random) -> list[Candidates]:
        """Each cue that has any motion, left with its best. No dance move comes twice running."""
        chosen: list[Candidates] = []
        for cue in (cue for cue in cues if cue.motions):
            last = chosen[-1].motions if chosen and cue.beats else ()
            fresh = [name for name in cue.motions if name not in last] or cue.motions
            best = next((name for name in self.rankings.get(cue.label, ()) if name in fresh), None)
            chosen.append(replace(cue, motions=(best or random.choice(fresh),)))
        return chosen
