"""What the survey's clips show."""

import numpy as np
import pytest
from support.robots import assert_within_limits, humanoid
from support.survey import story_contests, story_script
from support.telling import shipped_library

from pref_learning.history.decisions import Decisions
from pref_learning.rehearsal.choices import Choices
from pref_learning.settings import Settings
from pref_learning.web.survey.phrases import phrase_around, plan_contests


def contests(robot=None, **decisions):
    choices = Choices(shipped_library(), Decisions(**decisions))
    planned = plan_contests(story_script(), choices, robot or humanoid(), Settings())
    return {contest.rivals[0].label: contest for contest in planned}


@pytest.mark.parametrize(
    ("sentence", "phrase"),
    [
        ("At last, the old king *bowed, and left.", "the old king *bowed"),
        ("a b c d e f *g h i j k l.", "…d e f *g h i j…"),
        ('"*No," she said, "not today."', "*No, she said, not…"),
        ("Then, he didn't *wave good-bye.", "he didn't *wave good-bye"),
        ("*Hello!", "*Hello"),
        ("It is the end.*", "It is the end*"),
        ("*?!", "*?!"),
    ],
)
def test_a_phrase_is_the_few_words_round_its_cue(sentence, phrase):
    found = phrase_around(sentence.replace("*", ""), sentence.index("*"))
    assert found == (phrase.replace("*", ""), phrase.index("*"))


def test_each_rival_goes_from_rest_to_rest_with_its_stroke_on_the_word():
    robot = humanoid()
    for contest in story_contests():
        scene, label = contest.scene, contest.rivals[0].label
        names = [motion.name for motion in shipped_library().motions_for(label)]
        assert [rival.motion for rival in contest.rivals] == names
        (caption,) = scene.captions
        assert caption.text[caption.cues[0].offset :][: caption.cues[0].length] in contest.question
        for name, part in zip(names, scene.parts, strict=True):
            (stroke,) = part.planned.plan.strokes
            assert stroke.motion == name
            assert part.scene_time(stroke.time) == pytest.approx(
                caption.start + caption.cues[0].time
            )
            assert np.allclose(part.poses([0.0, scene.end]), robot.rest)
            # A clip is never played faster or slower than it was planned.
            assert np.allclose(np.diff(part.scene_times), np.diff(part.plan_times))


def test_a_slow_robot_is_shown_as_slow_as_it_is():
    slow = humanoid(0.3)
    scene = contests(slow)["wave"].scene
    assert scene.end > story_contests()[0].scene.end + 1
    for part in scene.parts:
        assert_within_limits(part.planned.plan.trajectory, slow)


def test_bans_pins_and_coached_sizes_hold():
    bow = shipped_library().motions_for("bow")[0].name
    found = contests(banned={"wave_high"}, pinned={"bow": bow}, coached={"bird": {"size": 0.5}})
    assert set(found) == {"wave", "bird"}
    assert "wave_high" not in [rival.motion for rival in found["wave"].rivals]
    assert {rival.size for rival in found["bird"].rivals} == {0.5}
