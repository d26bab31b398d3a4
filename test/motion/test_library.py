import os

import numpy as np
import pytest

from pref_learning.common import shipped
from pref_learning.errors import InputError
from pref_learning.motion import library as library_module
from pref_learning.motion.formats.reading import read_motion_file
from pref_learning.motion.library import load_library

HEAD = "format: 1\nunit: degrees\n"
KEYS = (
    "keys: [{time: 0, HeadYaw: 0, RShoulderPitch: 85}, {time: 1, HeadYaw: 20, RShoulderPitch: 5}]"
)
FOREIGN = "motions: {home: {joints: [j], times_from_start: [1, 2], positions: [0, %s]}}"


@pytest.fixture(autouse=True)
def small_shipped_library(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("shipped")
    (folder / "all.yaml").write_text(f"{HEAD}motions: {{hi: {{labels: [wave], {KEYS}}}}}")
    languages = tmp_path_factory.mktemp("languages")
    (languages / "en").mkdir()
    (languages / "en" / "story_words.yaml").write_text("labels: {wave: [hello]}")
    (languages / "en" / "story_words_more.yaml").write_text("labels: {wave: [greet]}")
    solved = read_motion_file(folder / "all.yaml").motions
    monkeypatch.setattr(library_module, "solved_motions", lambda: solved)
    monkeypatch.setattr(shipped, "LANGUAGES", languages)


@pytest.fixture
def load(tmp_path):
    def load(*more, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.yaml").write_text(text)
        return load_library([*more, str(tmp_path)])

    return load


def motions(*entries):
    return HEAD + "motions:\n" + "".join(f"  {entry}\n" for entry in entries)


def test_a_path_replaces_the_shipped_library_and_builtin_adds_it_back(load):
    assert list(load_library([]).motions) == ["hi"]
    assert list(load(mine=motions(f"mine: {{labels: [wave, no], {KEYS}}}")).motions) == ["mine"]
    library = load("builtin")
    assert [motion.name for motion in library.motions_for("wave")] == ["hi", "mine"]
    assert [motion.name for motion in library.motions_for("no")] == ["mine"]
    assert library.motions_for("absent") == ()


def test_words_are_inherited_merged_and_taken_away(load):
    library = load(
        a="labels: {Wave: [hi there, -greet, -heat wave], bow: [-bow, curtsy]}",
        a2="labels: {unused: [x], yes: [true]}",
        b=motions(
            f"m: {{labels: [wave, bow, thumbs_up, yes], {KEYS}}}",
            "d: {labels: [calm], beats: 1, keys: [{time: 0, j: 0}, {time: 1, j: 0}]}",
        ),
    )
    assert library.words == {
        "wave": ("wave", "hello", "hi there", "-heat wave"),
        "bow": ("curtsy",),
        "thumbs_up": ("thumbs up",),
        "yes": ("yes", "true"),
    }


def test_a_users_motion_replaces_its_shipped_namesake_and_may_vary_it(load):
    library = load("builtin", mine=motions("hi: {variant_of: hi, tempo: 0.5}"))
    assert (library.motions["hi"].duration, library.problems) == (2, ())


def test_variants_across_files_and_of_variants(load):
    library = load(
        a=motions("c: {variant_of: b, size: 1.5, tempo: 2}", "b: {variant_of: a, mirror: yes}"),
        z=motions(f"a: {{labels: [look], stroke: 0.5, {KEYS}}}"),
    )
    motion = library.motions["c"]
    assert motion.joints == ("HeadYaw", "LShoulderPitch")
    assert (motion.labels, motion.stroke, motion.end) == (("look",), 0.25, 0.5)
    assert np.degrees(motion.sample([0, 0.5])) == pytest.approx(np.array([[0, 85], [-30, -35]]))


def test_a_variant_keeps_the_shape_of_bezier_curves(load):
    keys = (
        "[{time: 0, LElbowRoll: [-25, 0, 0, 0.8, -9]}, {time: 1, LElbowRoll: [-60, -0.1, 5, 0, 0]}]"
    )
    library = load(
        a=motions(f"a: {{keys: {keys}}}", "b: {variant_of: a, mirror: true, size: 2, tempo: 4}")
    )
    times = np.linspace(0, 1, 9)
    original, variant = library.motions["a"].sample(times), library.motions["b"].sample(times / 4)
    assert np.degrees(variant) - 25 == pytest.approx(-2 * (np.degrees(original) + 25))


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["v: {variant_of: absent}"], "variant of 'absent', which is not loaded"),
        (["v: {variant_of: w}", "w: {variant_of: v}"], "circle"),
        (["v: {variant_of: home, mirror: true}"], "can be mirrored, not 'j'"),
        (["v: {variant_of: home, stroke: 9}"], "its stroke, 9, is not within 1 to 2 s"),
    ],
)
def test_a_broken_variant_is_skipped(load, entries, cause):
    library = load(a=FOREIGN % 1, b=motions(*entries))
    assert list(library.motions) == ["home"]
    assert "b.yaml: motion 'v' is skipped" in library.problems[0]
    assert cause in library.problems[0]


@pytest.mark.parametrize("order", [1, -1])
def test_a_long_chain_of_variants_loads_in_any_order(load, order):
    chain = [f"v{n + 1}: {{variant_of: v{n}}}" for n in range(1500)]
    library = load(a=FOREIGN % 1, b=motions("v0: {variant_of: home}", *chain[::order]))
    assert library.problems == ()
    assert library.motions["v1500"].content_hash == library.motions["home"].content_hash


@pytest.mark.parametrize("change", ["size", "tempo"])
def test_a_chain_of_variants_cannot_grow_without_limit(load, change):
    chain = [f"v{n + 1}: {{variant_of: v{n}, {change}: 10}}" for n in range(400)]
    library = load(a=FOREIGN % 1, b=motions("v0: {variant_of: home}", *chain))
    assert "v5" in library.motions
    assert "v400" not in library.motions
    assert "size or tempo" in library.problems[0]


def test_variants_cannot_multiply_without_limit(load, monkeypatch):
    monkeypatch.setattr(library_module, "MAX_VARIANT_KEYS", 30)
    library = load(a=FOREIGN % 1, b=motions("v: {variant_of: home}", "w: {variant_of: home}"))
    assert list(library.motions) == ["home", "v"]
    assert "past their limit" in library.problems[0]


def test_namesakes_are_all_kept_but_copies_are_not(load):
    library = load(a=FOREIGN % 1, b=FOREIGN % 2, c=FOREIGN % 1)
    ends = {name: motion.sample([2]).item() for name, motion in library.motions.items()}
    assert ends == {"home": 1, "b.home": 2}
    assert library.motions["b.home"].name == "b.home"
    (problem,) = library.problems
    assert "loaded as 'b.home'" in problem


def test_a_label_file_labels_foreign_motions_and_their_variants(load):
    library = load(
        a="attach: {home: {labels: [wave], stroke: 1.5}, b.home: no, hom: [wave]}",
        a2=FOREIGN % 1,
        b=FOREIGN % 2,
        c="motions: {slow: {variant_of: home, tempo: 0.5}}",
    )
    found = {name: (motion.labels, motion.stroke) for name, motion in library.motions.items()}
    assert found == {"home": (("wave",), 1.5), "b.home": (("no",), 2), "slow": (("wave",), 3)}
    assert "a.yaml: nothing is attached to 'hom'" in library.problems[0]


def test_a_bad_attachment_leaves_the_motion_as_it_was(load):
    library = load(a=FOREIGN % 1, b="attach: {home: {labels: [wave], stroke: 7}}")
    assert library.motions["home"].labels == ()
    assert "b.yaml: the attachment to 'home' is skipped: its stroke" in library.problems[0]


def test_folders_are_searched_and_their_clutter_ignored(tmp_path):
    (tmp_path / "deep" / "er").mkdir(parents=True)
    file = tmp_path / "deep" / "er" / "MOVES.YML"
    file.write_text(FOREIGN % 1)
    for name in ("._MOVES.YML", "notes.txt", "play.py"):
        (tmp_path / name).write_text("print 'hello'")
    os.mkfifo(tmp_path / "pipe.yaml")
    (tmp_path / "loop").symlink_to(tmp_path)
    library = load_library([str(tmp_path), str(file)])
    assert (list(library.motions), library.problems) == (["home"], ())


def test_a_broken_file_does_not_stop_the_others(load):
    library = load(a="a: [", b=FOREIGN % 1)
    assert list(library.motions) == ["home"]
    assert "a.yaml: line " in library.problems[0]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", None, "No such file"),
        ("a.yaml", "", "is empty"),
        ("a.yaml", "- 1", "holds no motions"),
        ("a.yaml", "colour: red", "holds no motions"),
        ("a.yaml", "labels: {wave: [hi]}", "no motions found"),
        ("a.py", "print 1", "holds no motions"),
        ("a.pml", "<x/>", "ends in one of .yaml"),
    ],
)
def test_nothing_to_load_is_an_error(tmp_path, name, text, cause):
    if text is not None:
        (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        load_library([str(tmp_path / name)])


def test_a_huge_folder_is_refused(load, monkeypatch):
    monkeypatch.setattr(library_module, "MAX_FILES", 1)
    with pytest.raises(InputError, match="holds more than 1 files"):
        load(a="", b="")


def test_asking_for_a_motion_says_why_it_is_absent(load):
    library = load(a=FOREIGN % 1, b=motions("broken: {keys: []}"))
    with pytest.raises(InputError, match="the nearest are home"):
        library.motion_named("hmoe")
    with pytest.raises(InputError, match=r"b\.yaml: motion 'broken' is skipped: it has no keys"):
        library.motion_named("broken")


def test_words_serve_their_own_language_and_pantomime_is_silent_in_a_talk(tmp_path):
    (tmp_path / "any.yaml").write_text(
        "labels: {wave: [ahoi]}\npantomime: [Hops]\nattach: {hi: [wave, hops, while_talking]}"
    )
    (tmp_path / "de.yaml").write_text("language: de-AT\nlabels: {wave: [servus]}")
    library = load_library(["builtin", str(tmp_path)])
    english, german, finnish = (library.words_for(code)["wave"] for code in ("en", "de", "fi"))
    assert {"wave", "hello", "ahoi"} <= set(english)
    assert "servus" not in english
    assert set(german) & {"wave", "hello", "ahoi", "servus"} == {"ahoi", "servus"}
    assert finnish == ("ahoi",)
    assert library.words_for("de")["hops"] == ("hops",)
    assert library.words_for("en", "talk")["hops"] == ()
    assert "while_talking" not in library.words
    assert not library.problems
