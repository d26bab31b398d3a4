"""The doctor's checks of the library, of the story, and of what the robot makes of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pref_learning.common.printable import counted, listed
from pref_learning.doctor.finding import Finding, failure, ok, warning
from pref_learning.labels.gaps import LABEL_REMEDY, unlabelled
from pref_learning.labels.script import Script, refuse_long_passages
from pref_learning.labels.source import is_music, label_words
from pref_learning.labels.text.coverage import measure_coverage
from pref_learning.motion.library import Library
from pref_learning.planning.composer import Composer
from pref_learning.planning.planner import Planner
from pref_learning.rehearsal.assessment import (
    Assessment,
    Stillness,
    assess,
    called_for,
    measure_stillness,
)
from pref_learning.rehearsal.telling import plan_telling
from pref_learning.robot.collision.clearance import CHECKED, coverage_of
from pref_learning.robot.map_check import map_faults
from pref_learning.robot.robot import Robot
from pref_learning.settings import Settings

_LEAST_COVERAGE = 0.5
"""The share of sentences with a gesture, below which a story seems to be merely read out."""
_LEAST_PERFORMED = 0.7
"""The share of cues that get their gesture, below which the robot is too slow for the story."""
_MOST_STILL, _LONGEST_STILL = 0.25, 4.0
"""A share of the time, and seconds at once, past which an audience sees a statue."""
_DETAILS = "`pref-learning motions check` gives the details"


def check_library(library: Library) -> Iterator[Finding]:
    yield ok(f"{counted(len(library.motions), 'motion')} loaded")
    for problem in library.problems:
        yield warning(problem, "Mend it, or the show goes on without it.")
    if sentence := unlabelled(library.motions.values()):
        yield warning(sentence, LABEL_REMEDY)


def check_story(settings: Settings, script: Script, library: Library) -> Iterator[Finding]:
    refuse_long_passages(script.passages)
    for note in script.notes:
        yield warning(note, "See how it was understood with `pref-learning labels`.")
    cues = sum(cue.learned for passage in script.passages for cue in passage.cues)
    summary = f"{script.title or 'The input'}: {counted(cues, 'cue')}"
    if is_music(settings):
        remedy = "Give music with a beat, and a library with dance moves (--library builtin)."
        yield ok(summary) if cues else failure(summary, remedy)
        return
    coverage = measure_coverage(script, label_words(settings, library), settings.language)
    summary += f"; {coverage.with_gesture} of {coverage.sentences} sentences have a gesture"
    words = listed([word for word, _ in coverage.unlabelled])
    remedy = "Check --language, mark gestures in the text, or add its words to a label"
    remedy += f": the commonest without one are {words}." if words else "."
    if not cues:
        yield failure(summary, remedy)
    else:
        yield warning(summary, remedy) if coverage.share < _LEAST_COVERAGE else ok(summary)


def check_motions(script: Script, library: Library, robot: Robot) -> Iterator[Finding]:
    """Check the profile, and each motion that this script can call for, on this robot."""
    for notice in robot.notices:
        yield warning(notice, "If the robot has these joints, give its own URDF with --urdf.")
    for fault in map_faults(robot):
        remedy = "Correct the profile, or have `pref-learning profile` write one."
        yield failure(f"the profile is wrong: {fault}", remedy)
    coverage, composer = coverage_of(robot), Composer(robot)
    found = [assess(motion, composer) for motion in called_for(script, library)]
    playable = sum(item.playable for item in found)
    summary = f"{robot.name} can play {playable} of the {counted(len(found), 'motion')} called for"
    if not playable:
        yield from _faults([item for item in found if item.collisions])
        yield failure(summary, f"Choose the --robot that the library was made for; {_DETAILS}.")
        return
    if coverage == CHECKED:
        yield ok(f"{summary}; self-collision {coverage}")
    else:
        yield ok(summary)
        yield warning(
            f"self-collision {coverage}",
            "Watch each motion first, with `pref-learning motions play` at its low speed.",
        )
    yield from _faults([*found, *(assess(motion, composer) for motion in library.filler)])


def check_timing(
    settings: Settings, script: Script, library: Library, robot: Robot
) -> Iterator[Finding]:
    """Plan one whole telling as the show would, with motions chosen at random."""
    planned = list(plan_telling(script, Planner(robot, library, replace(settings, seed=0))))
    # Invitations to clap are counted apart, so that this agrees with the story's check.
    learned = [cue.learned for each in planned for cue in each.passage.cues]
    cues, invitations = learned.count(True), learned.count(False)
    performed = sum(each.gestures[index].learned for each in planned for index in each.plan.served)
    seconds = round(sum(each.plan.trajectory.duration for each in planned))
    summary = (
        f"a telling takes about {seconds // 60}:{seconds % 60:02d} without applause, "
        f"and {performed} of its {counted(cues, 'cue')} get their gesture"
    )
    if invitations:
        summary += f", besides {counted(invitations, 'invitation')} to clap"
    remedy = "Raise --speed, or leave more time between cues; `pref-learning plan` shows which go."
    if cues and not performed:
        yield failure(summary, remedy)
    else:
        yield warning(summary, remedy) if performed < _LEAST_PERFORMED * cues else ok(summary)
    yield _stillness(measure_stillness((each.plan.trajectory for each in planned), robot))


def _stillness(found: Stillness) -> Finding:
    summary = (
        f"the robot stands still for {found.share:.0%} of a telling, "
        f"and for at most {found.longest:.1f} s at once"
    )
    if found.share <= _MOST_STILL and found.longest <= _LONGEST_STILL:
        return ok(summary)
    return warning(summary, "Raise --liveliness, unless it is meant to move only for cues.")


def _faults(found: Sequence[Assessment]) -> Iterator[Finding]:
    """A warning for each kind of fault, which lists the motions that have it."""
    if names := [item.name for item in found if item.collisions]:
        yield warning(
            f"not offered, since the robot would hit itself: {listed(names)}",
            f"Mend these motions or give their labels others; {_DETAILS}.",
        )
    if names := [item.name for item in found if item.hardly_shown]:
        yield warning(
            f"not offered, since the robot can hardly show them: {listed(names)}",
            f"Make sure that their labels have other motions; {_DETAILS}.",
        )
    if names := [item.name for item in found if item.moves_no_joint]:
        yield warning(
            f"the robot moves none of the joints of {listed(names)}",
            f"Give their labels other motions; {_DETAILS}.",
        )
    if names := [item.name for item in found if item.playable and item.unknown_joints]:
        yield warning(f"unknown joints in {listed(names)}", f"Check their spelling; {_DETAILS}.")
