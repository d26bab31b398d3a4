from collections import Counter
from dataclasses import replace

import pytest
from support.robots import humanoid
from support.telling import shipped_library, tell

from pref_learning.history.decisions import Decisions
from pref_learning.labels.script import Cue, Passage, Script, Sentence
from pref_learning.labels.source import read_script
from pref_learning.planning.planner import Planner
from pref_learning.planning.requests import Timing
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.telling import plan_telling
from pref_learning.rehearsal.trial import LONGEST_EXCERPT, TrialDraw, draw_trial
from pref_learning.settings import Settings

LIBRARY = shipped_library()


def taught(*labels, **decisions):
    rankings = {label: [each.name for each in LIBRARY.motions_for(label)] for label in labels}
    return Choices(LIBRARY, Decisions(**decisions), rankings)


def drawn(script, choices, baseline="random", number=0):
    """A trial on a robot that can play everything."""
    draw = TrialDraw(choices, baseline, number, seed=3)
    for excerpt in draw.excerpts(script):
        cues = choices.candidates(excerpt, Timing(1.0, tuple(cue.time for cue in excerpt.cues)))
        if trial := draw.trial(excerpt, cues):
            return trial
    return None


def learned_and_other(trial):
    return trial.ways if trial.learned_first else trial.ways[::-1]


def motions(way):
    return {cue.label: cue.motion for cue in way.cues}


def test_the_ways_differ_only_in_what_was_learned(tmp_path):
    script, choices = tell(tmp_path, "The bird waved. The fox laughed."), taught("bird")
    rivals = Counter()
    for number in range(60):
        learned, other = learned_and_other(drawn(script, choices, number=number))
        assert replace(learned, cues=()) == replace(other, cues=())
        assert motions(learned) == motions(other) | {"bird": choices.rankings["bird"][0]}
        rivals[motions(other)["bird"]] += 1
    assert set(rivals) == set(choices.rankings["bird"][1:])


def test_each_two_trials_have_both_orders_and_a_number_always_gives_the_same(tmp_path):
    script, choices = tell(tmp_path, "The bird waved."), taught("bird")
    trials = [drawn(script, choices, number=number) for number in range(40)]
    orders = [trial.learned_first for trial in trials]
    assert set(zip(orders[::2], orders[1::2], strict=True)) == {(True, False), (False, True)}
    assert drawn(script, choices, number=7) == trials[7]


def test_there_is_no_trial_where_learning_has_no_say(tmp_path):
    script, birds = tell(tmp_path, "The bird waved."), taught("bird").rankings["bird"]
    for baseline in ("random", "no-gestures"):
        assert drawn(script, taught(), baseline) is None
        assert drawn(script, taught("bird", pinned={"bird": birds[1]}), baseline) is None
        assert drawn(script, taught("bird", banned=set(birds[1:])), baseline) is None


def test_excerpts_are_the_same_whole_sentences_however_the_story_is_rated():
    scripts = [read_script(Settings(rate_every=each), LIBRARY) for each in ("sentence", "story")]
    choices = taught(*{cue.label for cue in scripts[1].passages[0].cues})
    short, whole = (list(TrialDraw(choices, "random", 0, 0).excerpts(each)) for each in scripts)
    assert short == whole
    assert len(whole) > 3
    for excerpt in whole:
        assert excerpt.text in scripts[1].passages[0].text
        assert excerpt.end - excerpt.start <= LONGEST_EXCERPT
        assert all(excerpt.text.startswith(cue.word, cue.offset) for cue in excerpt.cues)


def test_an_excerpt_keeps_its_mood_and_pauses_and_asks_for_no_applause(tmp_path):
    text = "It rained. {applause} {mood sad} It was late. The bird {pause 1} waved. {applause}"
    script = tell(tmp_path, text, rate_every="mark", live=True)
    (excerpt,) = TrialDraw(taught("bird"), "random", 0, 0).excerpts(script)
    assert excerpt.text == "It was late. The bird waved."
    assert excerpt.mood_at(excerpt.text.index("bird")) == "sad"
    assert [excerpt.text[rest.offset :].strip() for rest in excerpt.rests] == ["waved."]


def test_a_dance_is_cut_at_its_phrases_and_starts_before_its_first_beat():
    starts = range(4, 64, 4)
    cues = tuple(Cue("calm", "calm", at, beats=(at, at + 2, at + 4)) for at in starts)
    phrases = tuple(Sentence(0, 4, at, at + 12) for at in starts[::3])
    script = Script("", (Passage("piece", "calm", 0.0, 64.0, cues, phrases),))
    for way in drawn(script, taught("calm")).ways:
        assert (way.end - way.start, way.cues[0].time - way.start, len(way.cues)) == (13, 1, 3)
        assert way.cues[0].motion != way.cues[1].motion != way.cues[2].motion


@pytest.mark.parametrize("baseline", ["random", "no-gestures"])
def test_each_way_is_planned_with_the_motions_that_it_names(tmp_path, baseline):
    script, choices = tell(tmp_path, "Then the bird came to the old house."), taught("bird")
    planner = Planner(humanoid(), LIBRARY, Settings(liveliness=0, seed=0))
    trial = draw_trial(script, planner, choices, baseline, 0, 0)
    played = []
    for way in learned_and_other(trial):
        (planned,) = plan_telling(Script("", (way,)), planner, choices)
        played.append({each.label: each.motion for each in planned.plan.strokes}.get("bird"))
    assert played[0] == choices.rankings["bird"][0] != played[1]
    assert (played[1] is None) == (baseline == "no-gestures")
