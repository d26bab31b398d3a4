from dataclasses import replace

import pytest
from support.logs import audience, event, gestures, performance, run_off
from support.telling import shipped_library

from pref_learning.errors import InputError
from pref_learning.history.decisions import Decisions
from pref_learning.history.favourites import (
    Favourite,
    chance_text,
    estimate_taste,
    favourites,
    fixed_favourites,
    winners,
)
from pref_learning.history.log import Log
from pref_learning.labels.script import Cue, Passage, Script
from pref_learning.show.repertoire import Repertoire

WAVES = ("wave_best", "wave_good", "wave_poor")
HASHES = {name: f"hash of {name}" for name in WAVES}


def voted(order=WAVES, *, name="pilot", offered=WAVES, **fields):
    """Six crowds who all vote for the waves in this order, shown either way round."""
    crowds = tuple(
        audience(f"{name}{n}", headcount=20, repertoire=gestures(*offered), **fields)
        for n in range(6)
    )
    rounds = tuple(
        run_off(
            f"{crowd.id}{a}{way}",
            None,
            motions=(a, b)[::way],
            votes=(17, 3)[::way],
            audience=crowd.id,
        )
        for crowd in crowds
        for a, b in (order[:2], order[1:])
        for way in (1, -1)
    )
    return Log(crowds, run_offs=rounds)


def joined(*logs):
    return Log(sum((x.audiences for x in logs), ()), run_offs=sum((x.run_offs for x in logs), ()))


def wave(log, *events, **options):
    return favourites(replace(log, events=events), **options).get("wave")


def test_a_ban_outranks_a_pin_and_a_pin_what_was_learned():
    log, pin = voted(), event("pin", "wave", motion="wave_poor")
    assert (wave(log).motion, wave(log).clear) == ("wave_best", True)
    second = wave(log, event("ban", "wave_best"))
    assert (second.motion, second.best_probability > 0.9) == ("wave_good", True)
    pinned = wave(log, pin)
    assert (pinned.motion, pinned.pinned, pinned.clear) == ("wave_poor", True, False)
    assert pinned.best_probability < 0.05
    assert wave(log, pin, event("ban", "wave_poor")).motion == "wave_best"
    assert wave(log, *(event("ban", name) for name in WAVES)) is None


def test_coached_levels_come_with_a_favourite_even_if_it_is_only_pinned():
    coached = event("coached", "wave", aspect="tempo", level=0.7)
    for favourite in (
        wave(voted(), coached),
        wave(Log(), coached, event("pin", "wave", motion="a")),
    ):
        assert (favourite.size, favourite.tempo) == (1.0, 0.7)


def test_a_rival_that_was_never_played_counts_against_the_favourite():
    favourite = wave(voted(offered=(*WAVES, "wave_new")))
    assert not favourite.clear
    assert favourite.best_probability < wave(voted()).best_probability


def test_a_motion_that_was_never_played_is_never_the_favourite():
    log = voted(offered=(*WAVES, "wave_new"))
    bans = [event("ban", name) for name in WAVES]
    assert wave(log, *bans[:2]).motion == "wave_poor"
    assert wave(log, *bans) is None


def test_a_motion_that_was_never_played_is_listed_by_its_estimate():
    (ranking,) = estimate_taste(voted(offered=(*WAVES, "wave_new"))).rankings
    listed = [each.pair.motion for each in ranking.contenders]
    assert (listed[0], listed[-1]) == ("wave_best", "wave_poor")


def test_results_that_do_not_count_give_no_favourite():
    log = voted()
    assert wave(log, *(event("discard", each.id) for each in log.run_offs)) is None
    skipped = tuple(replace(each, outcome="skipped") for each in log.run_offs)
    assert wave(replace(log, run_offs=skipped)) is None
    assert wave(voted(tag="staff", settings={"ignore_tags": ["staff"]})) is None


def test_a_show_of_hands_replaces_the_phones():
    log = voted()
    hands = [event("hands", x.id, first=x.votes[1], second=x.votes[0]) for x in log.run_offs]
    assert wave(log, *hands).motion == "wave_poor"


def test_only_what_the_library_still_holds_is_a_favourite():
    log, rest = voted(), {name: HASHES[name] for name in WAVES[1:]}
    assert wave(log, current=rest).motion == "wave_good"
    assert wave(log, current=rest | {"wave_best": "edited"}).motion == "wave_good"
    assert wave(log, current=rest | {"hello": HASHES["wave_best"]}).motion == "hello"


def test_without_a_library_the_last_shows_repertoire_stands_in():
    best, *rest = gestures(*WAVES)
    for offered, motion in ((rest, "wave_good"), ([replace(best, motion="hello"), *rest], "hello")):
        later = Log((audience(repertoire=tuple(offered)),))
        assert wave(joined(voted(), later)).motion == motion


def test_fixed_favourites_are_those_from_before_the_study():
    contrary = [voted(WAVES[::-1], name=name) for name in "ab"]
    log = joined(voted(), voted(WAVES[::-1], name="study", condition="fixed"), *contrary)
    assert wave(log, condition="").motion == "wave_poor"
    assert fixed_favourites(log, "fixed")["wave"].motion == "wave_best"
    with pytest.raises(InputError, match="first run some shows"):
        fixed_favourites(voted(condition="fixed"), "fixed")


def test_a_motion_with_no_rival_is_no_favourite():
    crowd = audience(repertoire=gestures("no_wag"))
    told = tuple(performance(str(n), 90.0, motions=("no_wag",)) for n in range(20))
    assert favourites(Log()) == {}
    assert favourites(Log((crowd,), told)) == {}
    assert wave(voted(), event("ban", "wave_good"), event("ban", "wave_poor")) is None
    pinned = favourites(Log((crowd,), told, (event("pin", "no", motion="no_wag"),)))["no"]
    assert (pinned.pinned, pinned.best_probability, pinned.has_won) == (True, 0.0, False)


def test_a_motion_seen_only_in_a_discarded_passage_is_no_favourite():
    told = (performance("kept", motions=WAVES[:1]), performance("spoiled", motions=WAVES[1:2]))
    log = Log((audience(repertoire=gestures(*WAVES)),), told)
    discard = event("discard", "spoiled")
    assert (wave(log, discard).motion, wave(log, discard).has_won) == ("wave_best", False)
    assert wave(log, discard, event("ban", "wave_best")) is None


def test_winners_have_beaten_a_rival_and_few_rivals_are_no_advantage():
    pair = Favourite("bow", "bow_low", 0.6, rivals=1, has_won=True)
    field = Favourite("bird", "bird_flap", 0.5, rivals=5, has_won=True)
    log = voted()
    pinned = wave(log, event("pin", "wave", motion="wave_poor"))
    assert winners([pair, pinned, field, wave(log)]) == [wave(log), field, pair]


def test_a_favourite_has_the_storys_word_and_the_condition_may_be_positional():
    log = voted(condition="learned")
    assert favourites(log, "learned")["wave"].word == "wave"
    assert wave(log, words={"wave": "winkte"}).word == "winkte"


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0.898, "89%"), (0.9, "90%"), (0.947, "94%"), (0.506, "51%"), (0.999, ">99%"), (0, "<1%")],
)
def test_rounding_never_lifts_a_chance_to_a_threshold(chance, text):
    assert chance_text(chance) == text


def test_a_later_story_that_pins_a_motion_does_not_unseat_the_favourite():
    library = shipped_library()
    names = [motion.name for motion in library.motions_for("wave")]
    pinned = Script("", (Passage("key", "Hello.", 0, 1, (Cue("wave", "", 0, motion=names[0]),)),))
    offered = Repertoire(library, pinned, Decisions()).offered
    assert wave(joined(voted(), Log((audience(repertoire=offered),)))).motion == "wave_best"


def test_a_motion_whose_rivals_were_not_recorded_still_serves_but_claims_nothing():
    told = (performance("a", motions=("no_wag",)),)
    early = favourites(Log((audience(),), told))["no"]
    assert (early.best_probability, early.clear, early.has_won) == (0.0, False, False)
    assert favourites(Log((audience(settings={"run_offs": 0}),), told)) == {}
