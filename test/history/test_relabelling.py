"""What a released store learned about a motion follows it to its new label."""

from dataclasses import replace

from support.telling import shipped_library

from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
from pref_learning.history.favourites import estimate_taste, favourites
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Event, Performance, PlayedPair, RunOff
from pref_learning.history.relabelling import relabelled
from pref_learning.history.store import create_store, read_log
from pref_learning.labels.script import Cue
from pref_learning.rehearsal.choices import Choices

MOTIONS = shipped_library().motions
HORIZON, AROUND, BINOCULARS = LOOKS = tuple(
    PlayedPair("look", name, MOTIONS[name].content_hash)
    for name in ("look_horizon", "look_around", "look_binoculars")
)
RELEASED = Audience("a", "2026-01-01T10:00", settings={"run_offs": 2}, repertoire=LOOKS)
UPGRADED = Audience("b", "2027-01-01T10:00", settings={"only_tags": []})
WHERE = ("2026-01-01T10:01", "a", "story")


def rated():
    values = {HORIZON: 40.0, AROUND: 20.0, BINOCULARS: 70.0}
    return tuple(
        Performance(
            f"p{n}",
            *WHERE,
            "key",
            "r",
            "mak",
            "completed",
            (pair,),
            Rating(values[pair] + n % 4, 4.0),
        )
        for n, pair in enumerate(LOOKS * 6)
    )


def test_ratings_count_under_the_new_label_and_the_records_stay(tmp_path):
    create_store(tmp_path / "old.sqlite", Log((RELEASED,), rated()))
    log = read_log(tmp_path / "old.sqlite")
    assert {pair.label for each in log.performances for pair in each.pairs} == {"look"}
    assert {label: each.motion for label, each in favourites(log).items()} == {
        "search": "look_binoculars"
    }
    choices = Choices.from_store(shipped_library(), tmp_path / "old.sqlite")
    assert choices.rankings["search"][0] == "look_binoculars"


def test_run_offs_count_even_against_a_motion_that_stayed():
    rounds = [(HORIZON, AROUND, (2, 18)), (BINOCULARS, HORIZON, (2, 18))] * 4
    run_offs = tuple(
        RunOff(f"r{n}", *WHERE, "r", "mak", "completed", first, second, votes=votes)
        for n, (first, second, votes) in enumerate(rounds)
    )
    rankings = estimate_taste(Log((RELEASED,), run_offs=run_offs)).rankings
    best, worst = next(each for each in rankings if each.label == "search").contenders
    assert (best.pair.motion, worst.pair.motion) == ("look_around", "look_binoculars")
    direct = replace(run_offs[0], first=BINOCULARS)
    assert favourites(Log((RELEASED,), run_offs=(direct,)))["search"].motion == "look_around"


def test_pins_and_coached_levels_move_once_and_later_ones_do_not(tmp_path):
    events = (
        Event("2026-01-01T10:02", "pin", "look", {"motion": "look_around"}),
        Event("2026-01-01T10:03", "coached", "look", {"aspect": "size", "level": 1.2}),
        Event("2027-01-01T10:02", "coached", "water", {"aspect": "size", "level": 0.8}),
    )
    log = Log((RELEASED, UPGRADED), events=events)
    decisions = Decisions.from_events(relabelled(log).events)
    assert decisions.pinned == {"search": "look_around"}
    assert decisions.coached == {
        "look": {"size": 1.2},
        "search": {"size": 1.2},
        "water": {"size": 0.8},
    }
    assert relabelled(relabelled(log)) == relabelled(log)
    unpinned = replace(log, events=(*events, Event("2027-01-01T10:03", "unpin", "search")))
    assert Decisions.from_events(relabelled(unpinned).events).pinned == {}
    create_store(tmp_path / "old.sqlite", log)
    choices = Choices.from_store(shipped_library(), tmp_path / "old.sqlite")
    assert choices.motions_for(Cue("search", "", 0.0)) == ("look_around",)


def test_a_users_own_library_keeps_its_labels():
    log = Log((replace(RELEASED, settings={"library": ["mine.yaml"]}),), rated())
    assert relabelled(log) == log
