"""Whole shows through `pref-learning show --fast`: real nodes and DDS on a stepped clock."""

import re
from itertools import pairwise

import pytest
from support.logs import TIME, rater, write
from support.ros import run_command, run_json
from support.telling import shipped_library

from pref_learning.history.log import Log
from pref_learning.history.records import Choice, PlayedPair
from pref_learning.history.store import read_log


def fast(story, *words):
    """A show with a fixed seed, which `words` may replace."""
    return run_json("show", story, "--fast", "--seed", 1, *words)


def played(store):
    return [
        ([(pair.label, pair.motion) for pair in each.pairs], each.rating.value)
        for each in read_log(store).performances
    ]


def test_a_real_fable_is_learned(real_data):
    fable = real_data / "stories" / "the_fox_and_the_crow.txt"
    result = fast(fable, "--tellings", 3)
    assert result["ratings"] == result["performances"] >= 45
    assert len(result["score"]) == 3
    assert result["score"][-1] >= 0.5
    assert 0 < result["tracking_error"]["rms"] < result["tracking_error"]["max"] < 0.1


def test_a_seed_fixes_the_show_and_a_store_carries_on(short_story, tmp_path):
    stores = [tmp_path / f"{name}.sqlite" for name in "ab"]
    first, again = (fast(short_story, "--seed", 7, "--store", store) for store in stores)
    assert first == again
    assert played(stores[0]) == played(stores[1])
    assert [label for label, _ in played(stores[0])[0][0]] == ["wave", "bird"]

    no_seed = ("--fast", "--tellings", 1, "--store", stores[0], "--learner", "mak")
    later = run_json("show", short_story, *no_seed)
    log = read_log(stores[0])
    assert later["ratings"] == 2
    assert [each.learner for each in log.performances] == ["mak-plus"] * 6 + ["mak"] * 2
    assert [audience.seed for audience in log.audiences] == [7, 7]

    refused = run_command("show", short_story, "--audience", "manual", "--store", stores[0])
    assert refused.returncode == 2
    assert "never mixed" in refused.stderr


def test_a_simulated_show_starts_from_raters_choices_and_adds_nothing(short_story, tmp_path):
    motions = shipped_library().motions_for("wave")
    *others, liked = (PlayedPair("wave", each.name, each.content_hash) for each in motions)
    raters = tuple(rater(str(n)) for n in range(10))
    choices = [Choice(r.id, x.motion, TIME, x, liked, "second") for r in raters for x in others]
    store = write(tmp_path / "show.sqlite", Log(raters=raters, choices=choices))
    before = read_log(store)
    words = ("--fast", "--tellings", 1, "--favourites-only", "--seed", 7, "--store", store)
    done = run_command("show", short_story, *words)
    assert done.returncode == 0, done.stderr
    assert "adds nothing" in done.stdout + done.stderr
    assert liked.motion in done.stdout
    assert not any(other.motion in done.stdout for other in others)
    assert read_log(store) == before


def test_applause_marks_are_the_only_places_rated(tmp_path):
    story, store = tmp_path / "story.md", tmp_path / "show.sqlite"
    text = (
        "John {wave} waved. A {bird} bird {sing} sang. {applause} It was May. {applause} "
        "It {fly} flew. {applause} He {bow} bowed."
    )
    story.write_text(text)
    result = fast(story, "--tellings", 1, "--rate-every", "mark", "--store", store, "--seed", 0)
    performances = read_log(store).performances
    assert result["ratings"] == 2
    assert [pair.label for pair in performances[0].pairs] == ["wave", "bird", "sing"]
    assert performances[-1].rating is None


def test_a_dance_is_rated_whole_repeats_no_move_and_has_run_offs(real_data, tmp_path):
    store = tmp_path / "show.sqlite"
    song = real_data / "music" / "waltz.ogg"
    result = fast(song, "--tellings", 2, "--run-offs", 1, "--store", store)
    assert (result["ratings"], result["run_offs"]) == (2, 2)
    assert all(each.applause for each in read_log(store).run_offs)
    for pairs, _ in played(store):
        assert len(pairs) > 4
        assert all(one[1] != other[1] for one, other in pairwise(pairs))


def test_a_study_gives_each_condition_its_own_audiences(short_story, tmp_path):
    store = tmp_path / "show.sqlite"
    study = ("--exhibition", "--conditions", "learned=mak-plus,random", "--store", store)
    result = fast(short_story, "--tellings", 4, "--headcount", 12, *study)
    log = read_log(store)
    conditions = {audience.id: audience.condition for audience in log.audiences}
    assert result["ratings"] == 8
    assert [audience.headcount for audience in log.audiences] == [12] * 4
    assert result["conditions"] == list(conditions.values())
    scores = zip(result["conditions"], result["score"], strict=True)
    assert [score for condition, score in scores if condition == "random"] == [0, 0]
    assert sorted(conditions.values()) == ["learned", "learned", "random", "random"]
    assert {(conditions[each.audience], each.learner) for each in log.performances} == {
        ("learned", "mak-plus"),
        ("random", "random"),
    }


def test_an_edited_library_keeps_the_store_usable(short_story, tmp_path):
    store = tmp_path / "show.sqlite"
    fast(short_story, "--tellings", 1, "--store", store)
    gone = read_log(store).performances[0].pairs[0].motion
    (tmp_path / "own.yaml").write_text(
        f"format: 1\nunit: degrees\nmotions:\n  {gone}:\n    labels: [wave]\n"
        "    keys: [{time: 0, HeadYaw: 0}, {time: 0.5, HeadYaw: 30}]\n"
    )
    edited = ("--library", tmp_path / "own.yaml", "--library", "builtin")
    assert fast(short_story, "--tellings", 1, "--store", store, *edited)["ratings"] == 2


@pytest.mark.parametrize(
    ("contents", "flag", "cause"),
    [
        (None, None, "No such file"),
        (b"", None, "empty"),
        (bytes(range(256)) * 20, None, "text"),
        (b"Lorem ipsum dolor.", None, "label"),
        (b"motions: [", "--library", "line"),
        (None, "--store", "folder"),
    ],
)
def test_bad_input_gives_one_line(contents, flag, cause, tmp_path):
    path = tmp_path / ("missing" if contents is None else "") / ("bad.yaml" if flag else "bad.txt")
    if contents is not None:
        path.write_bytes(contents)
    done = run_command("show", "--fast", "--json", *([flag, path] if flag else [path]))
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert path.name in line
    assert cause.lower() in line.lower()


def test_a_makers_animation_is_tried_slowly_on_its_robot(real_data):
    robot = ("--robot", "pepper", "--urdf", real_data / "robots" / "pepper.urdf")
    library = ("--library", real_data / "motions" / "qianim" / "Hello_01.qianim")

    def seconds(*speed):
        done = run_command("motions", "play", "Hello_01", "--fast", *robot, *library, *speed)
        assert done.returncode == 0, done.stderr
        return float(re.search(r"for ([\d.]+) s", done.stdout)[1])

    assert seconds() > 2 * seconds("--speed", 1)


def test_a_shows_store_is_exported_and_reported(short_story, tmp_path):
    store, page = tmp_path / "show.sqlite", tmp_path / "report.html"
    fast(short_story, "--tellings", 2, "--store", store)
    exported = run_json("export", "--store", store)["performances"]
    assert [([tuple(p) for p in each["pairs"]], each["rating"]) for each in exported] == played(
        store
    )
    assert run_command("report", "--store", store, "--output", page).returncode == 0
    assert exported[0]["pairs"][0][1] in page.read_text()


def test_a_study_asks_each_simulated_crowd_once_there_is_a_favourite(short_story, tmp_path):
    store = tmp_path / "study.sqlite"
    options = ("--exhibition", "--tellings", 3, "--study", "no-gestures", "--seed", 1)
    fast(short_story, *options, "--store", store)
    log = read_log(store)
    assert [each.audience for each in log.paired_answers] == [e.id for e in log.audiences[1:]]
    assert {each.first for each in log.paired_answers} == {"learned", "no-gestures"}
    assert len({each.applause for each in log.paired_answers} - {None}) == 2
