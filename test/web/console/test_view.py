import pytest

from pref_learning.show.status import Favourites, OperatorState, ShownFavourite, Status
from pref_learning.web.console.view import (
    PreferenceRow,
    PreferenceTable,
    console_view,
    learning_view,
)
from pref_learning.web.snapshot import SILENCE, MeasuredPose, ShowClock, ShowSnapshot, SoundMeter


def snapshot(*records):
    show = ShowSnapshot()
    for each in records:
        show.take(each)
    return show


def rows(*pairs, favourites=()):
    labels = learning_view(snapshot(PreferenceTable(pairs), Favourites(favourites)))["labels"]
    return {row["motion"]: row for each in labels for row in each["motions"]}


def test_all_labels_share_one_scale():
    drawn = rows(PreferenceRow("bow", "deep", 10, 0, 20), PreferenceRow("wave", "left", -4, -10, 2))
    assert [drawn["deep"][key] for key in ("start", "at", "end")] == [50, 75, 100]
    assert [drawn["left"][key] for key in ("start", "at", "end")] == [25, 40, 55]


def test_only_the_shows_favourites_are_bold_and_chances_are_written_as_in_the_report():
    drawn = rows(
        PreferenceRow("bow", "deep", 9, viewings=2, banned=True, pinned=True),
        PreferenceRow("bow", "nod", 1, best_probability=0.898, viewings=1),
        PreferenceRow("bow", "stiff", 2, best_probability=0.102, viewings=1),
        PreferenceRow("wave", "only", 3, best_probability=1.0, viewings=5),
        favourites=(ShownFavourite("bow", "bowed", "stiff", 0.12),),
    )
    assert [motion for motion, row in drawn.items() if row["is_favourite"]] == ["stiff"]
    assert [row["chance"] for row in drawn.values()] == ["", "89%", "12%", ""]
    assert not drawn["deep"]["is_pinned"]


@pytest.mark.parametrize("pause", ["stop", "operator"])
def test_a_finished_telling_is_not_shown_as_current_under_a_pause(pause):
    status = Status("paused", telling=1, passage=9, passages=9, audience="gone")
    view = console_view(snapshot(status, OperatorState(phase="between_tellings", pause=pause)))
    assert (view["top"]["progress"], view["crowd"]) == ("Between tellings", "No audience now")


def test_each_source_falls_silent_by_itself_but_not_after_the_end():
    now = 0.0
    show = ShowSnapshot(lambda: now)

    def banner_after_a_while(record):
        nonlocal now
        now += SILENCE + 1
        show.take(record)
        return console_view(show)["top"]["banner"]

    show.take(SoundMeter(-30.0, 0.5))
    assert banner_after_a_while(MeasuredPose()).startswith("The show has gone silent")
    assert show.meter is None
    assert banner_after_a_while(ShowClock(0.0)).startswith("The robot has gone silent")
    assert banner_after_a_while(Status("failed", "the disk is full")) == "The disk is full"
