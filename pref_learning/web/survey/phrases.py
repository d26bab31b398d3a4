"""Plans what the survey shows: each of a label's motions, acted to one phrase of the story.

The phrase is planned as a show plans a passage, with the same planner and safety check. So a clip
has the robot's own limits and speed, its talking movement, and any coached size and tempo.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.history.records import PlayedPair
from pref_learning.labels.script import Cue, Direction, MoodChange, Passage, Script, Sentence
from pref_learning.labels.text.word_times import estimate
from pref_learning.labels.text.words import Word, split_words
from pref_learning.learning import Pair
from pref_learning.narration.voices import Captions, Voice
from pref_learning.planning.plan import joined
from pref_learning.planning.planner import Planner
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.scenes import RetimedPlan, Scene, compose_scenes
from pref_learning.robot.robot import Robot
from pref_learning.settings import Settings
from pref_learning.show.repertoire import Repertoire
from pref_learning.show.run_offs.host import excerpt_for, load_lines, words_of

_MOST_WORDS = 7
"""In a phrase. That takes under three seconds to say, so forty choices fit in five minutes."""
_FEWEST_WORDS = 4
"""A shorter clause says too little about its word, so the phrase takes in its neighbours."""
_ELLIPSIS = "\u2026"
_QUOTE = re.compile('["«»]')
"""Quotation marks are left out, since a phrase may hold only one of a pair."""


@dataclass(frozen=True, eq=False)
class Contest:
    """One label's rival motions. The scene has a part for each, in the order of `rivals`."""

    question: str
    cues: int
    """How many of the story's cues the winner would serve."""
    rivals: tuple[PlayedPair, ...]
    scene: Scene


def plan_contests(
    script: Script, choices: Choices, robot: Robot, settings: Settings
) -> Iterator[Contest]:
    """A contest for each label of which this robot can play two motions or more.

    Banned motions are left out, and so are labels whose motion is pinned.
    """
    repertoire = Repertoire(choices.library, script, choices.decisions)
    lines = load_lines(settings.language)
    words = words_of(script, choices.library.words_for(lines.language))
    places: defaultdict[str, list[tuple[Passage, Cue]]] = defaultdict(list)
    for passage in script.passages:
        for cue in passage.cues:
            if cue.learned and len(choices.motions_for(cue)) > 1:
                places[cue.label].append((passage, cue))
    for label, found in places.items():
        # A mark may stand on any word, so a cue that the word itself gave is the better example.
        passage, cue = max(found, key=lambda place: (not place[1].direction, place[1].importance))
        word, motions = words[label] if cue.direction else cue.word, choices.motions_for(cue)
        if bars := excerpt_for(script, Pair(label, "")):
            question = lines.next("dance_question", word=label)
            scene = _acted(replace(bars, rated=False), motions, choices, robot, settings)
        else:
            question = lines.next("question", word=word)
            # With no story named, a recorded narration is not heard: the phrase has its own pace.
            phrase = _phrase(passage, cue, settings.words_per_minute)
            scene = _acted(phrase, motions, choices, robot, replace(settings, story=""))
        if len(scene.parts) > 1:
            rivals = tuple(repertoire.record(part.planned.plan.strokes[0]) for part in scene.parts)
            yield Contest(question, len(found), rivals, scene)


def plan_scene(
    passage: Passage, tellings: Sequence[Choices], robot: Robot, voice: Voice, settings: Settings
) -> Scene:
    """One passage from rest to rest, with a part for each telling. Its sound can be read again."""
    (scene,) = compose_scenes(Script("", (passage,)), tellings, robot, voice, settings)
    planner = Planner(robot, tellings[0].library, settings)
    parts = tuple(_ending_at_rest(part, planner) for part in scene.parts)
    end = max(float(part.scene_times[-1]) for part in parts)
    return replace(scene, end=end, parts=parts, sound=list(scene.sound))


def _ending_at_rest(part: RetimedPlan, planner: Planner) -> RetimedPlan:
    """Add the way back, for which a plan has no time if its gesture is on the last word."""
    plan = part.planned.plan
    back = planner.compose(plan.trajectory.positions[-1], [], None).trajectory
    plan = replace(plan, trajectory=joined([plan.trajectory, back]))
    return RetimedPlan(
        replace(part.planned, plan=plan),
        np.append(part.scene_times, part.scene_times[-1] + back.duration),
        np.append(part.plan_times, plan.trajectory.duration),
    )


def _acted(
    passage: Passage, motions: Sequence[str], choices: Choices, robot: Robot, settings: Settings
) -> Scene:
    """The passage with its one cue acted by each motion that the robot can play.

    The words never pause, so each part is exactly as planned, and all strokes fall together.
    """
    decisions, label = choices.decisions, passage.cues[0].label
    tellings = [replace(choices, decisions=replace(decisions, pinned={label: m})) for m in motions]
    scene = plan_scene(passage, tellings, robot, Captions(pausable=False), settings)
    return replace(scene, parts=tuple(part for part in scene.parts if part.planned.plan.strokes))


def _phrase(passage: Passage, cue: Cue, words_per_minute: float) -> Passage:
    """The few words round a cue, as a passage of their own with that cue alone."""
    whole = Sentence(0, len(passage.text), passage.start, passage.end)
    sentence = next((s for s in reversed(passage.sentences) if s.offset <= cue.offset), whole)
    said = passage.text[sentence.offset : sentence.offset + sentence.length]
    text, offset = phrase_around(said, cue.offset - sentence.offset)
    pace = estimate(text, words_per_minute)
    begun = [time for at, time in zip(pace.offsets, pace.times, strict=True) if at <= offset]
    # As if it were marked, so that the gesture is played whole and is never dropped.
    direction = cue.direction or Direction()
    cue = replace(cue, time=max(begun, default=0.0), offset=offset, direction=direction)
    mood = passage.mood_at(sentence.offset)
    return Passage(
        f"phrase-{cue.label}",
        text,
        0.0,
        pace.duration,
        (cue,),
        (Sentence(0, len(text), 0.0, pace.duration),),
        rated=False,
        moods=(MoodChange(0, mood),) if mood else (),
    )


def phrase_around(sentence: str, offset: int) -> tuple[str, int]:
    """The clause that holds the character at `offset`, and that character's offset in it.

    A long clause is cut short and a short one is widened. An ellipsis shows a cut in mid-clause.
    """
    if not (words := _whole_words(sentence)):
        return sentence, 0
    first = last = max(sum(word.start <= offset for word in words) - 1, 0)
    for most, stops_at_pauses in ((_MOST_WORDS, True), (_FEWEST_WORDS, False)):
        for _ in range(most):
            if first > 0 and last - first + 1 < most:
                first -= not (stops_at_pauses and words[first - 1].gap_after)
            if last < len(words) - 1 and last - first + 1 < most:
                last += not (stops_at_pauses and words[last].gap_after)
    opening = _ELLIPSIS if first > 0 and not words[first - 1].gap_after else ""
    closing = "" if words[last].gap_after else _ELLIPSIS
    start, end = words[first].start, words[last].end
    offset = min(max(offset, start), end)
    before, after = (
        _QUOTE.sub("", part) for part in (sentence[start:offset], sentence[offset:end])
    )
    return opening + before + after + closing, len(opening + before)


def _whole_words(sentence: str) -> list[Word]:
    """The sentence's words, with those that an apostrophe or a hyphen divides joined again."""
    words: list[Word] = []
    for word in split_words(sentence):
        if words and sentence[words[-1].end : word.start] in ("'", "-"):
            words[-1] = words[-1]._replace(end=word.end, gap_after=word.gap_after)
        else:
            words.append(word)
    return words
