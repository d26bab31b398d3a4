from xml.etree import ElementTree

import pytest
from support.robots import ROBOTS, robot_named
from support.telling import shipped_library

from pref_learning.screen.pictures import MOST_BYTES, Illustrator


def animations(picture):
    return ElementTree.fromstring(picture).findall(".//{*}animate")


@pytest.mark.parametrize("name", ROBOTS)
def test_a_gesture_and_a_dance_move_are_small_moving_pictures(name, request):
    illustrator, motions = Illustrator(robot_named(name, request)), shipped_library().motions
    dance = next(each for each in motions.values() if each.beats)
    longest = max(motions.values(), key=lambda each: 0 if each.beats else each.duration)
    pictures = [illustrator.draw(each) for each in (motions["wave_both"], dance, longest)]
    assert len(set(pictures)) == 3
    for picture in pictures:
        assert len(picture) <= MOST_BYTES
        assert animations(picture)
        for each in animations(picture):
            assert each.get("values").count(";") == each.get("keyTimes").count(";")
    assert not animations(illustrator.draw(dance, animated=False))
