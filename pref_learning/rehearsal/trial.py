"""Draws the trials of a paired study, in which people see one excerpt told in two ways.

A trial is a two-alternative choice between the learned gestures and a baseline, which is either
random gestures or none. The order is counterbalanced in randomised blocks of two trials. A live
show and the survey both draw their trials here, so that their answers mean the same.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from pref_learning.history.study import NO_GESTURES
from pref_learning.labels.script import MoodChange, Passage, Script
from pref_learning.narration.narration import cues_by_sentence
from pref_learning.narration.prepared import prepare
from pref_learning.narration.voices import Captions, can_wait
from pref_learning.planning.planner import Planner
from pref_learning.planning.requests import Candidates
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.pacing import Pacing

SHORTEST_EXCERPT, LONGEST_EXCERPT = 10.0, 20.0
"""Seconds. An excerpt should hold a few gestures, and still be remembered after its repeat.

It is made of whole sentences, so one long sentence, or a short story, can fall outside these.
"""
MUSIC_LEAD_IN = 1.0
"""Seconds of music before a move's first beat, in which the robot gets into position."""
_MOST_REDRAWS = 50
"""How often random gestures are drawn again, if they come out as the learned ones. With one cue
of two motions, that all of these do has a chance of 1 in 10^15."""


@dataclass(frozen=True)
class Trial:
    """One excerpt in two ways, in the order of showing. Each cue of a way names its one motion."""

    ways: tuple[Passage, Passage]
    learned_first: bool


class TrialDraw:
    """The random choices behind one trial. The same arguments always give the same trial.

    Try each of `excerpts` in turn, until `trial` accepts one. `draw_trial` does that without ROS.

    Args:
        choices: What has been learned. Its bans, pins and coached levels hold in both ways.
        baseline: What the learned gestures are compared with: `random` or `no-gestures`.
        number: How many trials of this study came before.
        seed: The store's.
    """

    def __init__(self, choices: Choices, baseline: str, number: int, seed: int) -> None:
        self._choices, self._baseline = choices, baseline
        self._random = Random(f"{seed} trial {number}")
        block, place = divmod(number, 2)
        self._learned_first = place == Random(f"{seed} block {block}").randrange(2)

    def excerpts(self, script: Script) -> Iterator[Passage]:
        """The excerpts with a cue that has been learned about, in random order.

        Each one's chance of coming next goes with its number of such cues.
        """
        rankings = self._choices.rankings
        weights = {
            excerpt: weight
            for excerpt in _excerpts(script)
            if (weight := sum(cue.label in rankings for cue in excerpt.cues))
        }
        while weights:
            (drawn,) = self._random.choices(list(weights), list(weights.values()))
            del weights[drawn]
            yield drawn

    def trial(self, excerpt: Passage, fitting: Sequence[Candidates]) -> Trial | None:
        """The excerpt's two ways, or None if nothing that was learned can tell them apart.

        `fitting` has, for each of the excerpt's cues, the motions that the robot can play there.
        """
        choices = self._choices
        if not any(len(cue.motions) > 1 and cue.label in choices.rankings for cue in fitting):
            return None
        playable = zip(excerpt.cues, fitting, strict=True)
        excerpt = replace(excerpt, cues=tuple(cue for cue, fit in playable if fit.motions))
        offered = [cue for cue in fitting if cue.motions]
        # Where nothing has been learned, both ways get the same motion, so that it adds no noise.
        offered = [
            cue if cue.label in choices.rankings else chosen
            for cue, chosen in zip(offered, choices.choose(offered, self._random), strict=True)
        ]
        learned = self._way(excerpt, offered, choices)
        if self._baseline == NO_GESTURES:
            other = replace(excerpt, cues=())
        else:
            unlearned = replace(choices, rankings={})
            draws = (self._way(excerpt, offered, unlearned) for _ in range(_MOST_REDRAWS))
            other = next((way for way in draws if way != learned), learned)
        ways = (learned, other) if self._learned_first else (other, learned)
        return Trial(ways, self._learned_first) if other != learned else None

    def _way(self, excerpt: Passage, offered: Sequence[Candidates], choices: Choices) -> Passage:
        """The excerpt with each cue's motion chosen, as a telling by these choices would."""
        chosen = choices.choose(offered, self._random)
        turns = Pacing(Script("", (excerpt,))).take_turns(offered, chosen, choices.rankings)
        cues = (
            replace(cue, motion=turn.motions[0])
            for cue, turn in zip(excerpt.cues, turns, strict=True)
            if turn.motions
        )
        return replace(excerpt, cues=tuple(cues))


def draw_trial(
    script: Script, planner: Planner, choices: Choices, baseline: str, number: int, seed: int
) -> Trial | None:
    """One trial for the planner's robot, or None if nothing in the script has been learned about.

    The arguments are those of `TrialDraw`. Plan each way as a script of that one passage.
    """
    draw = TrialDraw(choices, baseline, number, seed)
    for excerpt in draw.excerpts(script):
        timing = prepare(Captions(can_wait(planner.settings)), excerpt).timing
        if trial := draw.trial(excerpt, planner.fit(choices.candidates(excerpt, timing), timing)):
            return trial
    return None


def _excerpts(script: Script) -> list[Passage]:
    """The script cut into runs of whole sentences, however it was cut into passages.

    The robot's requests for applause are left out, and no run reaches across one.
    """
    runs: list[list[Passage]] = [[]]
    for sentence in (each for passage in script.passages for each in _sentences(passage)):
        run = runs[-1]
        if not all(cue.learned for cue in sentence.cues):
            runs.append([])
        elif run and (
            run[-1].end - run[0].start >= SHORTEST_EXCERPT
            or sentence.end - run[0].start > LONGEST_EXCERPT
        ):
            runs.append([sentence])
        else:
            run.append(sentence)
    return [_joined(run) for run in runs if run]


def _sentences(passage: Passage) -> Iterator[Passage]:
    """Each sentence, or each stretch of one mood of music, as a passage of its own."""
    for sentence, places in zip(passage.sentences, cues_by_sentence(passage), strict=True):
        first, last = sentence.offset, sentence.offset + sentence.length
        cues = (passage.cues[place] for place in places)
        changes = (each for each in passage.moods if first < each.offset < last)
        yield _shifted(
            Passage(
                "",
                passage.text[first:last],
                sentence.start,
                sentence.end,
                tuple(cues),
                (sentence,),
                tuple(rest for rest in passage.rests if first <= rest.offset <= last),
                moods=(MoodChange(first, passage.mood_at(first)), *changes),
            ),
            -first,
        )


def _joined(sentences: Sequence[Passage]) -> Passage:
    """One unrated passage of these sentences, which each count their offsets from 0."""
    parts, offset = [], 0
    for sentence in sentences:
        parts.append(_shifted(sentence, offset))
        offset += len(sentence.text) + 1
    cues = tuple(cue for part in parts for cue in part.cues)
    start = parts[0].start
    if any(cue.beats for cue in cues):
        start = max(start - MUSIC_LEAD_IN, 0.0)
    return Passage(
        key=f"excerpt-{start:.2f}",
        text=" ".join(part.text for part in parts),
        start=start,
        end=parts[-1].end,
        cues=cues,
        sentences=tuple(each for part in parts for each in part.sentences),
        rests=tuple(rest for part in parts for rest in part.rests),
        rated=False,
        moods=tuple(change for part in parts for change in part.moods),
    )


def _shifted(passage: Passage, by: int) -> Passage:
    """The passage with each of its offsets moved by so many characters."""
    return replace(
        passage,
        cues=tuple(replace(each, offset=each.offset + by) for each in passage.cues),
        sentences=tuple(replace(each, offset=each.offset + by) for each in passage.sentences),
        rests=tuple(replace(each, offset=each.offset + by) for each in passage.rests),
        moods=tuple(replace(each, offset=each.offset + by) for each in passage.moods),
    )
