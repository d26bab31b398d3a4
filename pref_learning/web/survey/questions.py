"""The survey's two kinds of question: between two gestures, and between two ways of telling.

Both are blind two-alternative choices that allow a tie. What the page gets is joint angles, words
and sound, in the form that `static/player.js` plays. It never holds the name of a motion.
"""

import asyncio
import base64
import gc
import io
import json
import math
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, permutations
from typing import Any, Protocol

import numpy as np

from pref_learning.common.language import Language
from pref_learning.errors import InputError
from pref_learning.history.log import Log
from pref_learning.history.pair_picker import PairPicker
from pref_learning.history.records import LEARNED, Answer, Choice, PairedAnswer, PlayedPair, utc_now
from pref_learning.history.tags import TagFilter
from pref_learning.labels.script import Script
from pref_learning.narration.voices import Voice
from pref_learning.planning.planner import Planner
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.scenes import RetimedPlan, Scene
from pref_learning.rehearsal.trial import Trial, draw_trial
from pref_learning.web.drawing import CLIP_RATE, clip_of
from pref_learning.web.snapshot import timed_words, version_of
from pref_learning.web.survey.phrases import Contest, plan_scene

_MP3_OPTIONS = {"b": "64000", "compression_level": "7"}
"""Bits a second, with which a passage in both ways takes 300 kB, and LAME's quick encoding."""
_TRIALS_AHEAD = 200
"""Trials that are kept planned in the background, so that a crowd that starts together need not
wait. They take about 60 MB, and the first minute after the start."""

Record = Choice | PairedAnswer


@dataclass(frozen=True, eq=False)
class Question:
    """Two clips to choose between."""

    key: str
    """Finds it again after a restart. It changes with whatever changes an answer's meaning."""
    heading: str
    clips: tuple[bytes, ...]
    turns: tuple[bytes, ...]
    """Like the clips, these are JSON already, since many people get the same ones."""
    record: Callable[[str, int, Answer], Record]
    """Makes the record of an answer, given its rater and its number among their answers."""

    def as_json(self) -> bytes:
        parts = json.dumps(self.heading).encode(), b",".join(self.clips), b",".join(self.turns)
        return b'{"heading":%b,"clips":[%b],"turns":[%b]}' % parts


class Questions(Protocol):
    """What one survey asks."""

    total: int
    """How many questions each person gets."""
    answered: Counter[str]
    """How many each rater had answered when the survey started."""
    repertoire: tuple[PlayedPair, ...]
    has_sound: bool

    async def next_for(self, rater: str) -> Question:
        """A new question for this rater."""

    async def find(self, key: str) -> Question | None:
        """A question that was asked before a restart, unless it would now mean something else."""

    def note(self, record: Record) -> None:
        """Take in an answer that has been stored."""


class GestureQuestions:
    """Which of two motions is better for a word? The learner picks each pair, and its order.

    Each person gets `most` questions, or fewer if the story has not so many pairs. `tags` says
    whose earlier choices guide the picks.
    """

    def __init__(
        self, contests: Sequence[Contest], log: Log, story: str, most: int, tags: TagFilter
    ) -> None:
        self.total = min(most, sum(math.comb(len(contest.rivals), 2) for contest in contests))
        self._story = story
        own = (each for each in log.choices if each.key.rpartition("/")[0] == story)
        self.answered = Counter(each.rater for each in own)
        self.repertoire = tuple(rival for contest in contests for rival in contest.rivals)
        self.has_sound = any(contest.scene.sound for contest in contests)
        stakes = {contest.rivals[0].label: contest.cues for contest in contests}
        # A restart must not repeat the sides that the first people got.
        seed = log.seed + len(log.choices)
        self._picker = PairPicker(log, self.repertoire, stakes=stakes, tags=tags, seed=seed)
        self._by_pair: dict[tuple[PlayedPair, PlayedPair], Question] = {}
        for contest in contests:
            self._add(contest)
        self._by_key = {question.key: question for question in self._by_pair.values()}

    async def next_for(self, rater: str) -> Question:
        pair = self._picker.next_pair(rater)
        assert pair is not None
        return self._by_pair[pair]

    async def find(self, key: str) -> Question | None:
        return self._by_key.get(key)

    def note(self, record: Record) -> None:
        assert isinstance(record, Choice)
        self._picker.record(record)

    def _add(self, contest: Contest) -> None:
        scene, turn = contest.scene, _turn_json(contest.scene, (0, 1), marks_cues=True)
        parts = zip(contest.rivals, scene.parts, strict=True)
        clips = {rival: _clip_json(scene, part) for rival, part in parts}
        for first, second in permutations(contest.rivals, 2):
            meaning = (
                first.label,
                first.motion,
                first.content_hash,
                second.motion,
                second.content_hash,
            )
            self._by_pair[first, second] = Question(
                f"{len(self._by_pair)}-{version_of(meaning)}",
                contest.question,
                (clips[first], clips[second]),
                (turn,),
                partial(self._choice, first, second),
            )

    def _choice(
        self, first: PlayedPair, second: PlayedPair, rater: str, number: int, answer: Answer
    ) -> Choice:
        return Choice(rater, f"{self._story}/{number}", utc_now(), first, second, answer)


class StudyQuestions:
    """Which telling of a passage is better: the learned one, or the baseline?

    Each person gets a trial of their own, so that the answers are independent. The favourites are
    those in `choices`, and do not change while the survey runs.
    """

    total = 1
    repertoire: tuple[PlayedPair, ...] = ()
    has_sound = True

    def __init__(
        self, script: Script, planner: Planner, choices: Choices, voice: Voice, log: Log, story: str
    ) -> None:
        self._script, self._planner, self._choices, self._voice = script, planner, choices, voice
        self._baseline, self._story, self._seed = planner.settings.study, story, log.seed
        self._heading = Language.parse(planner.settings.language).texts("survey.yaml")["watch_both"]
        own = [each for each in log.paired_answers if each.id == self._answer_id(each.rater)]
        self.answered = Counter(each.rater for each in own if each.rater)
        self._numbers = count(max((each.details["trial"] + 1 for each in own), default=0))
        self._worker = ThreadPoolExecutor(1, "trials")
        self._backlog = ThreadPoolExecutor(1, "trials_ahead")
        self._ahead = deque([self._plan_ahead()])
        self._ahead[0].result()  # What cannot be planned is reported before anyone is invited.
        self._ahead.extend(self._plan_ahead() for _ in range(_TRIALS_AHEAD))

    async def next_for(self, rater: str) -> Question:
        self._ahead.append(self._plan_ahead())
        return await asyncio.wrap_future(self._ahead.popleft())

    async def find(self, key: str) -> Question | None:
        number = int(key.partition("-")[0])
        question = await asyncio.wrap_future(self._worker.submit(self._plan, number))
        return question if question.key == key else None

    def note(self, record: Record) -> None:
        """Nothing is learned from a study's answers."""

    def close(self) -> None:
        self._backlog.shutdown(cancel_futures=True)
        self._worker.shutdown()

    def _plan_ahead(self) -> "Future[Question]":
        """The backlog hands the worker one trial at a time, so `find` never waits behind it."""
        number = next(self._numbers)
        return self._backlog.submit(lambda: self._worker.submit(self._plan, number).result())

    def _plan(self, number: int) -> Question:
        gc.collect()  # The last trial's sound encoder holds 13 MB in a cycle of references.
        planner, choices = self._planner, self._choices
        trial = draw_trial(self._script, planner, choices, self._baseline, number, self._seed)
        if trial is None:
            raise InputError(
                "the store has no favourites for this story, so there is nothing to compare; "
                "run the survey without --study first"
            )
        scenes = [
            plan_scene(way, [choices], planner.robot, self._voice, planner.settings)
            for way in trial.ways
        ]
        unanswered = self._unanswered(trial, scenes, number)
        return Question(
            f"{number}-{version_of(unanswered)}",
            self._heading,
            tuple(_clip_json(scene, scene.parts[0]) for scene in scenes),
            tuple(
                _turn_json(scene, (side,), marks_cues=False) for side, scene in enumerate(scenes)
            ),
            partial(self._answered, unanswered),
        )

    def _unanswered(self, trial: Trial, scenes: Sequence[Scene], number: int) -> PairedAnswer:
        """The trial's record, with the gestures that each way really has."""
        names = (LEARNED, self._baseline) if trial.learned_first else (self._baseline, LEARNED)
        first, second = (
            [[stroke.label, stroke.motion] for stroke in scene.parts[0].planned.plan.strokes]
            for scene in scenes
        )
        passage, robot = trial.ways[0], self._planner.robot.name
        details = {"trial": number, "first": first, "second": second}
        return PairedAnswer(
            "",
            "",
            self._story,
            passage.key,
            robot,
            *names,
            (0, 0),
            text=passage.text,
            details=details,
        )

    def _answered(self, trial: PairedAnswer, rater: str, _: int, answer: Answer) -> PairedAnswer:
        return replace(
            trial,
            id=self._answer_id(rater),
            time=utc_now(),
            votes=(int(answer == "first"), int(answer == "second")),
            ties=int(answer == "tie"),
            rater=rater,
        )

    def _answer_id(self, rater: str | None) -> str:
        return f"{rater}/{self._story}/{self._baseline}"


def _clip_json(scene: Scene, part: RetimedPlan) -> bytes:
    """All of a scene's parts get the same number of frames, so that they stay in step."""
    poses = part.poses(np.arange(len(scene.ticks(CLIP_RATE)) + 1) / CLIP_RATE)
    return _compact(clip_of(part.planned.plan.trajectory.joints, poses, poses[0]))


def _turn_json(scene: Scene, sides: tuple[int, ...], *, marks_cues: bool) -> bytes:
    """What goes with the clips of these sides: their length, the timed words, and any sound."""
    words: list[list[Any]] = []
    # A dance's captions, which have a tempo, only name its moods.
    for caption in (each for each in scene.captions if not each.tempo):
        if words:
            words[-1][0] += " "
        words += [
            [text, round(caption.start + time, 3), "cue" if labels and marks_cues else ""]
            for text, time, labels in timed_words(caption)
        ]
    return _compact({"sides": sides, "seconds": scene.end, "words": words, "sound": _mp3(scene)})


def _mp3(scene: Scene) -> str:
    """The scene's sound in base64, or nothing if it is silent. Every browser decodes MP3."""
    if not scene.sound:
        return ""
    import av  # Only here, since most surveys are silent and it is slow to load.

    from pref_learning.audio.encoder import SoundTrack

    file = io.BytesIO()
    with av.open(file, "w", "mp3") as container:
        track = SoundTrack(container, "mp3")
        container.streams.audio[0].codec_context.options = dict(_MP3_OPTIONS)
        for block in scene.sound:
            track.add(*block)
        track.finish(scene.end)
    return base64.b64encode(file.getvalue()).decode()


def _compact(document: object) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode()
