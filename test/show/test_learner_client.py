"""How a show keeps its learner in step with the log, on ports that need no ROS."""

import pytest

from pref_learning.cli.main import main
from pref_learning.common.waiting import InterruptionError, sleep, while_also
from pref_learning.common.worker import Worker
from pref_learning.show import favourites, log_writer
from pref_learning.show.favourites import FavouritesUpdater
from pref_learning.show.learner_client import STUCK_SENSOR


def tell(show, *scores):
    show.reach("waiting")
    show.director.start()
    show.rate(*scores)


def count_restores(show):
    restores, restore = [], show.ports.restore

    async def counted(belief, setup):
        restores.append(setup)
        await restore(belief, setup)

    show.ports.restore = counted
    return restores


def test_the_operator_is_warned_for_as_long_as_the_sensor_is_silent(open_show):
    show = open_show()
    for _ in range(4):
        tell(show, 0.0, 0.0)
    assert STUCK_SENSOR not in show.director.board.operator.warnings
    tell(show, 0.0, 0.0)
    show.reach("waiting")
    assert STUCK_SENSOR in show.director.board.operator.warnings
    assert "Check the microphone" in show.printed
    tell(show, 4.0, 7.0)
    show.reach("waiting")
    assert STUCK_SENSOR not in show.director.board.operator.warnings


@pytest.mark.parametrize(("quick_to_replay", "waits"), [(1000, False), (2, True)])
def test_a_correction_to_a_long_log_waits_for_the_end_of_the_telling(
    open_show, monkeypatch, quick_to_replay, waits
):
    monkeypatch.setattr(log_writer, "_QUICK_TO_REPLAY", quick_to_replay)
    show = open_show()
    tell(show, 3.0, 5.0)
    tell(show, 9.0)
    restores = count_restores(show)
    show.controls.discard_last_rating()
    show.rate(4.0)
    assert len(restores) == (0 if waits else 1)
    show.reach("waiting")
    show.wait(2)
    (setup,) = restores
    assert [each.rating for each in setup.observations][:3] == [3.0, 5.0, None]


def test_the_log_in_memory_is_the_log_on_disk(open_show):
    tell(open_show(), 3.0, 5.0)
    show = open_show()
    tell(show, 6.0, 2.0)
    show.controls.discard_last_rating()
    kept, stored = show.director.log_writer.log, show.log
    assert list(kept.in_order()) == list(stored.in_order())
    assert [each.kind for each in kept.events] == [each.kind for each in stored.events]
    assert [each.id for each in kept.audiences] == [each.id for each in stored.audiences]


def test_two_waits_overlap_and_a_failure_ends_both(open_show):
    steps = []

    async def work(name, turns, fails=False):
        try:
            for _ in range(turns):
                steps.append(name)
                await sleep(0)
            if fails:
                raise InterruptionError(name)
            return name
        finally:
            steps.append(f"{name} ends")

    def run(both):
        while True:
            try:
                both.send(None)
            except StopIteration as stop:
                return stop.value

    assert run(while_also(work("a", 1), work("b", 2))) == "a"
    assert steps == ["a", "b", "a ends", "b", "b ends"]
    with pytest.raises(InterruptionError, match="d"):
        run(while_also(work("c", 9), work("d", 1, fails=True)))
    assert steps[-2:] == ["d ends", "c ends"]


@pytest.mark.parametrize("learner", ["mak-plus", "mak"])
@pytest.mark.parametrize(("tag", "liked"), [("young", "bird_flutter"), ("old", "fly_wingbeat")])
def test_a_first_show_starts_from_one_groups_votes(open_show, tmp_path, learner, tag, liked):
    rows = [
        f"{group}{n},bird,{winner},{loser},{winner},{group}"
        for group, winner in (("young", "bird_flutter"), ("old", "fly_wingbeat"))
        for loser in {"bird_flap", "bird_flutter", "fly_wingbeat"} - {winner}
        for n in range(10)
    ]
    votes = tmp_path / "votes.csv"
    votes.write_text("\n".join(["rater,label,first,second,winner,tag", *sorted(rows)]))
    assert main(["import", str(votes), "--store", str(tmp_path / "museum.db")]) == 0
    show = open_show(learner=learner, only_tags=(tag,), favourites_only=True)
    tell(show, 5.0, 5.0)
    assert liked in [pair.motion for pair in show.log.performances[0].pairs]


def test_a_tag_that_nobody_has_is_pointed_out(open_show):
    for only, is_warned in (("yuong", True), ("young", False)):
        show = open_show(only_tags=(only,), tag="Young")
        show.reach("waiting")
        assert ("Check --only-tags" in show.printed) == is_warned


@pytest.mark.parametrize(("quick_to_replay", "after_a_rating"), [(1000, 1), (0, 0)])
def test_a_long_logs_favourites_are_fitted_after_a_telling_or_a_decision_but_not_a_rating(
    open_show, monkeypatch, quick_to_replay, after_a_rating
):
    monkeypatch.setattr(log_writer, "_QUICK_TO_REPLAY", quick_to_replay)
    monkeypatch.setattr(favourites, "Worker", lambda inline: Worker(inline=True))
    fits = []
    monkeypatch.setattr(favourites, "_read_favourites", lambda *basis: fits.append(basis) or [])
    show = open_show()
    tell(show, 3.0, 5.0)
    show.reach("waiting")
    director = show.director
    updater = FavouritesUpdater(director.log_writer, director.board, director.settings)

    def new_fits():
        fits.clear()
        updater.poll({})
        return len(fits)

    assert (new_fits(), new_fits()) == (1, 0)
    tell(show, 9.0)
    assert new_fits() == after_a_rating
    show.controls.discard_last_rating()
    assert new_fits() == 1
    show.rate(4.0)
    show.reach("waiting")
    assert new_fits() == 1
