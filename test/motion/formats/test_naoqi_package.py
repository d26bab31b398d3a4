import pytest

from pref_learning.motion.library import load_library
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.robot.robot import load_robot

XAR = """<ChoregrapheProject><Box name="{box}"><Timeline fps="25"><ActuatorList>
<ActuatorCurve actuator="{joint}" unit="0">
<Key frame="5" value="0"/><Key frame="30" value="{value}"/><Key frame="80" value="0"/>
</ActuatorCurve></ActuatorList></Timeline></Box></ChoregrapheProject>"""
BEHAVIOURS = {
    "Stand/Gestures/Hey_1": '<tag lang="en_US">Hello</tag><tag lang="en_US">come on!</tag>'
    '<tag lang="fr_FR">he&#769; toi</tag>',
    "Stand/Gestures/Angry_1": "<tag>angry</tag>",
    "Stand/Emotions/Angry_1": "<tag>angry</tag>",
    "Stand/Gestures/Explain_1": "<tag>explain</tag><tag>body language</tag>",
    "Stand/BodyTalk/Speaking/BodyTalk_1": "",
    "Stand/BodyTalk/Listening/Listening_1": "",
    "Stand/Waiting/KneeBend_2": "",
    "Sit/Gestures/Hey_1": "<tag>hello</tag>",
    "behavior_1": "",
}


@pytest.fixture
def package(tmp_path):
    for number, path in enumerate(BEHAVIOURS):
        (tmp_path / path).mkdir(parents=True)
        box = "Wave" if path == "behavior_1" else "root"
        joint = "KneePitch" if "Knee" in path else "HeadYaw"
        text = XAR.format(box=box, joint=joint, value=30 + number)
        (tmp_path / path / "behavior.xar").write_text(text)
    (tmp_path / "box.xar").write_text('<ChoregrapheBox><Box name="Blink"/></ChoregrapheBox>')
    entries = "".join(
        f'<behaviorContent path="{path}"><tags>{tags}</tags></behaviorContent>'
        for path, tags in BEHAVIOURS.items()
    )
    (tmp_path / "manifest.xml").write_text(f"<package><contents>{entries}</contents></package>")
    return tmp_path


@pytest.mark.parametrize("name", ["", "manifest.xml"])
def test_motions_are_named_after_their_folders_and_labelled_with_their_tags(package, name):
    library = load_library([str(package / name)])
    assert {name: motion.labels for name, motion in library.motions.items()} == {
        "Hey_1": ("hello", "come_on"),
        "Gestures.Angry_1": ("angry",),
        "Emotions.Angry_1": ("angry",),
        "Explain_1": ("explain", "while_talking"),
        "BodyTalk_1": ("while_talking",),
        "Listening_1": ("while_listening",),
        "KneeBend_2": ("knee_bend",),
        "Wave": (),
    }
    assert library.words["come_on"] == ("come on",)
    assert "hé toi" in library.words_for("fr")["hello"]
    assert "hé toi" not in library.words["hello"]
    legs, seated = library.problems
    assert "'Hey_1' is skipped: it needs a seated" in seated
    assert legs.endswith("only their upper body is played: KneeBend_2")


def test_a_folder_within_a_package_keeps_its_tags(package):
    assert load_library([str(package / "Stand/Emotions")]).motions["Angry_1"].labels == ("angry",)


def test_a_label_file_can_take_a_tag_out_of_the_cues(package):
    (package / "mine.yaml").write_text("labels: {come_on: [-come on]}")
    assert "come on" not in load_library([str(package)]).words["come_on"]


def test_a_broken_manifest_is_named_and_the_motions_still_load(package):
    (package / "manifest.xml").write_text("<package><contents>")
    library = load_library([str(package)])
    assert len(library.motions) == len(BEHAVIOURS)
    assert any("manifest.xml: not XML" in problem for problem in library.problems)


def test_an_animation_of_three_seconds_serves_a_cue_in_a_short_sentence(package):
    gesture = Gesture("hello", load_library([str(package)]).motions["Hey_1"], 0.2)
    composer = Composer(load_robot("humanoid"))
    assert composer.fitting([[gesture]], 1.0, pausable=False) == [[0]]
    assert composer.compose(composer.robot.rest, [gesture], 1.0, pausable=True).served == (0,)
