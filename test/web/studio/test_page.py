"""The studio in Chromium, with a mouse and by touch."""

import math
import re

import pytest
from support.browser import LAPTOP, chromium
from support.studio import TABLET, StudioPage, running_studio

from pref_learning.motion.library import load_library

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.mark.parametrize(("viewport", "touch"), [(LAPTOP, False), (TABLET, True)])
def test_a_wave_is_made_played_and_saved(browser, tmp_path, viewport, touch):
    file = tmp_path / "mine.yaml"
    with running_studio(library=[str(file)]) as address:
        studio = StudioPage(browser, address.url, viewport, touch)
        resting = studio.centre("right hand")
        pointer = studio.drag("right hand", -40, -220)
        assert math.dist(studio.centre("right hand"), pointer) < 10
        studio.press("Undo")
        assert math.dist(studio.centre("right hand"), resting) < 1
        studio.press("Redo", "Add key")
        studio.drag("right hand", -45, 25)
        studio.press("Stroke here", "Repeat last two")
        studio.drag("Key 2", 40, 0)
        studio.type("Label", "wave")
        studio.type("Words that cue it", "<b>ahoy</b>, hi there")
        studio.expect("#rivals canvas.drawn >> nth=0").to_be_visible()
        studio.expect("#findings").to_contain_text("plays as you made it")

        studio.press("Play")
        studio.expect("#word").to_have_text("<b>ahoy</b>")
        studio.expect("#play").to_have_text("Play")
        studio.type("Name", "my_wave")
        studio.press("Save")
        studio.expect("#message").to_contain_text("Saved my_wave")

        saved = file.read_text()
        studio.press("Slower", "Save", "Cancel")
        assert file.read_text() == saved
        studio.page.reload()
        studio.expect("#keys button").to_have_count(4)
        studio.press("Save", "Replace")
        studio.expect("#message").to_contain_text("Saved")
        assert not studio.errors
        studio.page.close()

    library = load_library([str(file)])
    motion = library.motions["my_wave"]
    assert all(joint.startswith("R") for joint in motion.joints)
    assert motion.end == pytest.approx(1.5 * 1.2)
    assert 0.65 < motion.stroke < 0.8  # It went with key 2.
    assert "hi there" in library.words["wave"]


def test_a_motion_that_is_too_fast_for_ones_own_robot_is_given_time(browser, tmp_path, real_data):
    urdf = str(real_data / "robots" / "pepper.urdf")
    with running_studio(library=[str(tmp_path)], robot="pepper", urdf=urdf) as address:
        studio = StudioPage(browser, address.url)
        studio.expect("#own-robot canvas").to_have_class("drawn")
        studio.press("Hand to front", "Add key", "Hand to overhead", "Faster", "Faster")
        studio.expect("#findings").to_contain_text(re.compile(r"too fast for R\w+"))
        studio.expect("#trouble span >> nth=0").to_be_visible()
        studio.press("Give it time")
        studio.expect("#findings").not_to_contain_text("too fast")
        assert not studio.errors
