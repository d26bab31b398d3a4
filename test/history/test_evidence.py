from dataclasses import replace

from support.logs import audience, event, performance

from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
from pref_learning.history.evidence import evidence, latest_hashes
from pref_learning.history.log import Log
from pref_learning.history.records import PlayedPair
from pref_learning.history.tags import TagFilter
from pref_learning.learning import Observation, Pair

WAVE, BIRD = Pair("wave", "wave_left"), Pair("bird", "bird_flap")
CURRENT = {name: f"hash of {name}" for name in ("wave_left", "bird_flap")}
BOTH = Log((audience(headcount=12),), (performance("a", motions=CURRENT),))


def test_a_rating_arrives_with_all_that_the_learner_was_told():
    known = evidence(BOTH, CURRENT)
    assert known.observations == (Observation((WAVE, BIRD), 50.0, 4.0, "opening", "crowd", 12),)
    assert (known.pairs, known.retired) == ((WAVE, BIRD), frozenset())


def test_unrated_performances_are_viewings_and_interrupted_ones_are_nothing():
    performances = (
        performance("stopped", 1.0, outcome="stopped"),
        performance("failed", 2.0, outcome="failed"),
        performance("no gesture", 3.0, motions=()),
        performance("discarded", 4.0),
        performance("not listened to", None),
        performance("lost", Rating(None, reason="no microphone")),
        performance("silence", 0.0),
    )
    log = Log((audience(),), performances, (event("discard", "discarded"),))
    ratings = [(item.rating, item.variance) for item in evidence(log, CURRENT).observations]
    assert ratings == [(None, None)] * 3 + [(0.0, 4.0)]


def test_conditions_learn_separately_and_ignored_tags_not_at_all():
    audiences = (
        audience("plain"),
        audience("a", condition="A"),
        audience("b", condition="B"),
        audience("practice", condition="A", tag="Rehearsal "),
    )
    log = Log(audiences, tuple(performance(item.id, audience=item.id) for item in audiences))

    def heard(**options):
        return [item.audience for item in evidence(log, CURRENT, **options).observations]

    assert heard() == ["plain"]
    assert heard(condition="A") == ["a", "practice"]
    assert heard(condition="A", tags=TagFilter(("rehearsal",))) == ["a"]


def test_an_edited_or_removed_motion_keeps_its_place_under_another_name():
    for library in ({**CURRENT, "bird_flap": "edited"}, {"wave_left": CURRENT["wave_left"]}):
        known = evidence(BOTH, library)
        wave, bird = known.observations[0].sequence
        assert (wave, bird.label) == (WAVE, "bird")
        assert bird.motion not in CURRENT
        assert known.retired == {bird.motion}


def test_a_renamed_motion_keeps_its_evidence_unless_it_has_twins():
    renamed = {"hello": CURRENT["wave_left"]}
    assert evidence(BOTH, renamed).pairs[0] == Pair("wave", "hello")
    twins = evidence(BOTH, {**renamed, "twin": CURRENT["wave_left"]})
    assert twins.pairs[0].motion in twins.retired


def test_features_are_the_latest_and_all_of_one_length():
    pairs = [("old", (1.0,)), ("kept", (1.0,)), ("new", (2.0, 3.0)), ("kept", (4.0, 5.0))]
    played = performance("a", pairs=tuple(PlayedPair("wave", n, n, values) for n, values in pairs))
    known = evidence(
        replace(BOTH, performances=(played,)), latest_hashes(replace(BOTH, performances=(played,)))
    )
    assert known.features == {"new": (2.0, 3.0), "kept": (4.0, 5.0)}


def test_the_latest_decision_on_each_subject_holds():
    decisions = Decisions.from_events(
        [
            *(event("ban", "a"), event("ban", "b"), event("unban", "a"), event("unban", "never")),
            *(event("pin", "wave", motion="a"), event("pin", "wave", motion="c")),
            *(event("pin", "bow", motion="d"), event("unpin", "bow"), event("discard", "p")),
            event("coached", "wave", aspect="size", level=0.8),
            event("coached", "wave", aspect="tempo", level=1.1),
            event("coached", "wave", aspect="size", level=1.2),
            event("feedback", "wave", aspect="size", level=0.5, feedback=1),
            *(event("position", "fable", passage=1), event("position", "fable", passage=2)),
        ]
    )
    coached, positions = {"wave": {"size": 1.2, "tempo": 1.1}}, {"fable": {"passage": 2}}
    assert decisions == Decisions({"p"}, {"b"}, {"wave": "c"}, coached=coached, positions=positions)
