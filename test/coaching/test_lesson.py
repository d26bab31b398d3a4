import pytest

from pref_learning.coaching import AGENTS
from pref_learning.coaching.lesson import LEVELS, MAX_TRIES, SURE, Lesson
from pref_learning.errors import InputError
from pref_learning.history.decisions import Decisions
from pref_learning.history.records import Event
from pref_learning.history.store import Store, read_log

FAVOURITES = {"wave": 0.6, "bow": 1.1, "yes": 0.85}


def exacting(label, level):
    return 1 if level == FAVOURITES[label] else -1


def lesson_of(labels=("wave", "bow"), events=(), agent="bayes", aspect="size"):
    return Lesson(labels, aspect, agent, 0, events)


def teach(lesson, coach=exacting, steps=1000):
    events = []
    for _ in range(steps):
        if lesson.label is None:
            break
        assert 0.0 <= lesson.confidence <= 1.0
        level = lesson.propose()
        events += lesson.record(level, coach(lesson.label, level))
    return events


def timeless(events):
    return [(event.kind, event.subject, event.details) for event in events]


def test_each_scale_rises_through_the_motion_as_written():
    for scale in LEVELS.values():
        assert list(scale) == sorted(set(scale))
        assert 1.0 in scale


@pytest.mark.parametrize("agent", AGENTS)
def test_a_lesson_finds_the_favourites_and_shows_will_use_them(agent):
    lesson = lesson_of(agent=agent)
    events = teach(lesson)
    assert lesson.levels == {"wave": 0.6, "bow": 1.1}
    assert Decisions.from_events(events).coached == {"wave": {"size": 0.6}, "bow": {"size": 1.1}}
    assert (lesson.label, lesson.best_level, lesson.move_on()) == (None, 1.1, [])


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize("seed", range(4))
def test_it_settles_only_after_playing_a_level_and_its_neighbours(agent, seed):
    lesson, scale = Lesson(FAVOURITES, "size", agent, seed), LEVELS["size"]
    events = teach(lesson)
    for label, level in lesson.levels.items():
        played = {e.details["level"] for e in events if (e.kind, e.subject) == ("feedback", label)}
        place = scale.index(level)
        assert played >= set(scale[max(place - 1, 0) : place + 2])


def test_it_moves_on_early_once_it_is_sure():
    events = teach(lesson_of(["wave"]))
    assert events[-1].details["confidence"] >= SURE
    assert len(events) < MAX_TRIES


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize("level", LEVELS["size"])
def test_one_good_does_not_make_it_repeat_that_level(agent, level):
    lesson = lesson_of(["wave"], agent=agent)
    events = lesson.record(level, 1) + teach(lesson, lambda *_: 0)
    played = [e.details["level"] for e in events[:-1]]
    assert all(len(set(played[n : n + 3])) > 1 for n in range(len(played) - 2))


@pytest.mark.parametrize(
    ("said", "saved"),
    [((-1,), 0.6), ((1,), 0.6), ((1, 0), 0.6), ((1, 1, -1), 0.6), ((1, 1), 1.1)],
)
def test_a_guess_replaces_a_sure_level_only_if_the_coach_insists(said, saved):
    lesson = lesson_of(["wave"], teach(lesson_of(["wave"])))
    for feedback in said:
        lesson.record(1.1, feedback)
    assert lesson.confidence < SURE
    assert lesson.level_to_save == (None if saved == 0.6 else saved)
    lesson.move_on()
    assert (lesson.label, lesson.levels) == (None, {"wave": saved})


def test_running_out_of_tries_keeps_a_sure_level():
    lesson = lesson_of(["wave"], teach(lesson_of(["wave"])), agent="ucb")
    teach(lesson, lambda *_: 1)
    assert (lesson.label, lesson.levels) == (None, {"wave": 0.6})


def test_a_level_that_was_never_played_is_never_saved():
    lesson = lesson_of(["wave"])
    lesson.record(lesson.propose(), -1)
    lesson.move_on()
    assert (lesson.label, lesson.levels) == (None, {})


def test_a_coach_who_likes_everything_is_not_asked_for_ever():
    events = teach(lesson_of(["wave"], agent="ucb"), lambda *_: 1)
    assert [event.kind for event in events] == ["feedback"] * MAX_TRIES + ["coached"]
    assert events[-1].details["confidence"] < SURE


@pytest.mark.parametrize("agent", AGENTS)
def test_an_interruption_after_every_try_changes_nothing(agent):
    log = []
    whole = teach(lesson_of(agent=agent))
    while len(log) < len(whole):
        log += teach(lesson_of(events=log, agent=agent), steps=1)
    assert timeless(log) == timeless(whole)


def test_it_resumes_through_a_real_store(tmp_path):
    lesson = lesson_of()
    with Store.open(tmp_path / "log.db", simulated=True, seed=0) as store:
        for event in lesson.move_on() + teach(lesson, steps=2):
            store.add_event(event)
    resumed = lesson_of(events=read_log(tmp_path / "log.db").events)
    assert (resumed.label, resumed.tries) == ("bow", 2)
    assert resumed.confidence == lesson.confidence


def test_a_lost_coached_event_is_made_good():
    events = teach(lesson_of(["wave"]))
    resumed = lesson_of(["wave"], events[:-1])
    teach(resumed, steps=1)
    assert resumed.levels == {"wave": 0.6}


@pytest.mark.parametrize("labels", [("wave", "bow"), ("wave",), ("wave", "yes")])
def test_after_a_finished_lesson_its_labels_are_coached_afresh(labels):
    again = lesson_of(labels, teach(lesson_of()))
    assert (again.label, again.tries, again.levels["wave"]) == ("wave", 0, 0.6)
    assert again.confidence == pytest.approx(1 / 6)
    teach(again, lambda _, level: 1 if level == 1.2 else -1)
    assert again.levels == dict.fromkeys(labels, 1.2)


def test_other_lessons_and_events_in_between_do_not_lose_the_place():
    lesson = lesson_of()
    log = teach(lesson, steps=2) + lesson.move_on() + teach(lesson, steps=1)
    log += teach(lesson_of(["yes"], log))
    log += teach(lesson_of(events=log, aspect="tempo"))
    resumed = lesson_of(events=[*log, Event("", "pin", "bow", {"motion": "bow_deep"})])
    assert (resumed.label, resumed.tries) == ("bow", 1)


@pytest.mark.parametrize("agent", AGENTS)
def test_silence_alone_keeps_the_level_that_a_label_had(agent):
    log = teach(lesson_of(["wave"]))
    lesson = lesson_of(events=log, agent=agent)
    events = teach(lesson, lambda *_: 0)
    assert [event.kind for event in events] == ["feedback"] * 2 * MAX_TRIES
    assert (lesson.label, lesson.levels) == (None, {"wave": 0.6})


def test_moving_on_without_a_word_skips_the_label():
    lesson = lesson_of()
    events = lesson.move_on()
    assert Decisions.from_events(events).coached == {}
    assert lesson.label == lesson_of(events=events).label == "bow"


def test_moving_on_after_praise_keeps_the_praised_level():
    for level in LEVELS["size"]:
        lesson = lesson_of()
        lesson.record(level, 1)
        lesson.move_on()
        assert lesson.levels == {"wave": level}


@pytest.mark.parametrize("agent", ["bayes", "abluf"])
def test_a_coach_who_only_complains_is_understood(agent):
    lesson = lesson_of(FAVOURITES, agent=agent)
    teach(lesson, lambda label, level: min(exacting(label, level), 0))
    assert lesson.levels.items() <= FAVOURITES.items()
    assert len(lesson.levels) >= (3 if agent == "bayes" else 2)


def test_earlier_lessons_teach_the_coaches_habits():
    def after_silence(events):
        lesson = lesson_of(["yes"], events)
        lesson.record(0.85, 0)
        return lesson.best_level

    complaints = teach(lesson_of(), lambda *pair: min(exacting(*pair), 0))
    praise = teach(lesson_of(), lambda *pair: max(exacting(*pair), 0))
    assert after_silence(complaints) == 0.85
    assert after_silence(praise) != 0.85


@pytest.mark.parametrize(("level", "feedback"), [(0.95, 1), (float("nan"), 1), (1.0, 5)])
def test_bad_feedback_is_refused_before_it_is_recorded(level, feedback):
    lesson = lesson_of()
    with pytest.raises(InputError):
        lesson.record(level, feedback)
    assert lesson.tries == 0


def test_an_unknown_aspect_is_refused_and_no_labels_is_a_finished_lesson():
    with pytest.raises(InputError, match="size or tempo"):
        lesson_of(aspect="colour")
    assert lesson_of([]).label is None
