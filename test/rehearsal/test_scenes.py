import numpy as np
import pytest
from support.robots import humanoid
from support.telling import shipped_library

from pref_learning.history.decisions import Decisions
from pref_learning.narration.voices import open_speech
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.scenes import compose_scenes, read_script_for_scenes
from pref_learning.settings import Settings


def test_tellings_that_need_different_pauses_share_their_words(tmp_path):
    path, library = tmp_path / "tale.txt", shipped_library()
    path.write_text("Wave, bow, wave! Then he waved and bowed.")
    settings = Settings(story=str(path), seed=0)
    slow = Choices(library, Decisions(coached={"wave": {"tempo": 0.5}}))
    script, voice = read_script_for_scenes(settings, library), open_speech(settings)
    scenes = list(compose_scenes(script, [Choices(library), slow], humanoid(), voice, settings))
    assert scenes[0].parts[0].planned.plan.pauses != scenes[0].parts[1].planned.plan.pauses
    for scene in scenes:
        words = [each.start + cue.time for each in scene.captions for cue in each.cues]
        for part in scene.parts:
            strokes = part.planned.plan.strokes
            landed = [part.scene_time(stroke.cue_time) for stroke in strokes]
            assert landed == pytest.approx([words[at] for at in part.planned.plan.served], abs=0.01)
            # Nothing is played faster than it was checked.
            assert np.all(np.diff(part.scene_times) > np.diff(part.plan_times) - 1e-6)
    for before, after in zip(scenes[0].parts, scenes[1].parts, strict=True):
        np.testing.assert_allclose(before.poses(scenes[0].end), after.poses(0.0), atol=1e-6)
