import pytest
from support.logs import event
from support.robots import humanoid
from support.taught import taught_store
from support.telling import shipped_library

from pref_learning.errors import InputError
from pref_learning.history.decisions import Decisions
from pref_learning.planning.composer import Composer
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.preview import candidates_named, previews_named

LIBRARY = shipped_library()
WAVES = {motion.name for motion in LIBRARY.motions_for("wave")}


@pytest.mark.parametrize(
    ("events", "condition", "expected"),
    [
        ([], None, "wave_high"),
        ([], "adults", "wave_both"),
        ([event("ban", "wave_high")], None, "wave_both"),
        ([event("pin", "wave", motion="wave_right")], "adults", "wave_right"),
    ],
)
def test_a_label_means_its_favourite(tmp_path, events, condition, expected):
    choices = Choices.from_store(LIBRARY, taught_store(tmp_path / "store", *events), condition)
    assert candidates_named("wave", choices).motions[0] == expected
    scenes, problem = previews_named([], choices, Composer(humanoid()))
    assert (list(scenes), problem) == (["wave"], "")
    assert [stroke.motion for stroke in scenes["wave"].plan.strokes] == [expected]


@pytest.mark.parametrize("name", ["wave", "wave_right"])
def test_coaching_holds_for_a_label_and_for_its_motions(name):
    cue = candidates_named(name, Choices(LIBRARY, Decisions(coached={"wave": {"size": 0.5}})))
    assert (cue.size, cue.tempo) == (0.5, None)


def test_a_label_with_no_favourite_gives_all_but_the_banned():
    choices = Choices(LIBRARY, Decisions(banned={"wave_high"}))
    assert set(candidates_named("wave", choices).motions) == WAVES - {"wave_high"}


@pytest.mark.parametrize("name", ["wave", "wave_right"])
def test_a_ban_is_given_as_the_reason(name):
    with pytest.raises(InputError, match="banned in this store"):
        candidates_named(name, Choices(LIBRARY, Decisions(banned=WAVES)))
