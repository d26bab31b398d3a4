import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from support.logs import audience, event, performance, run_off, write

from pref_learning.history.default_store import claim_default_store, default_store
from pref_learning.history.favourites import favourites
from pref_learning.history.log import Log
from pref_learning.history.store import Store, read_log
from pref_learning.history.tags import TagFilter
from pref_learning.settings import Settings, parse_settings
from pref_learning.show.bringup import parameters


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path / "pref_learning"


def rounds(crowd, robot, applause, count=6):
    return tuple(
        run_off(f"{crowd} {n}", applause, audience=crowd, robot=robot) for n in range(count)
    )


def test_each_robot_has_its_own_store_and_asking_writes_nothing(folder):
    paths = {default_store(robot) for robot in ("humanoid", "nao", "NAO", "pepper", "g1")}
    assert len(paths) == 4
    assert {path.parent for path in paths} == {folder}
    assert not folder.exists()


def test_a_profiles_name_cannot_lead_out_of_the_folder(folder, tmp_path):
    profile = tmp_path / "mine.yaml"
    profile.write_text(
        "name: ../lab/arm\nmax_speed: 1\nmax_acceleration: 5\ncontrollers: {arm: [elbow]}\n"
        "joints: {elbow: {follows: LElbowRoll}}\n"
    )
    assert default_store(str(profile)).parent == folder


def profile_at(path, *joints):
    path.parent.mkdir(exist_ok=True)
    path.write_text(
        f"max_speed: 1\nmax_acceleration: 5\ncontrollers: {{arm: [{', '.join(joints)}]}}\n"
        f"joints: {{{joints[0]}: {{follows: LElbowRoll}}}}\n"
    )
    return str(path)


def test_different_robots_of_one_name_are_kept_apart(folder, tmp_path):
    first = profile_at(tmp_path / "a" / "robot.yaml", "elbow", "wrist")
    second = profile_at(tmp_path / "b" / "robot.yaml", "elbow", "wrist", "hip")
    folder.mkdir()
    # A store from before there were notes goes to the first robot that uses it.
    write(folder / "shows-robot.sqlite", Log(events=(event("ban", "bow_deep"),)))
    assert read_log(claim_default_store(first)).events
    assert not claim_default_store(second).exists()
    names = [default_store(each).name for each in (first, second)]
    assert names == ["shows-robot.sqlite", "shows-robot+2.sqlite"]
    replaced = profile_at(tmp_path / "a" / "robot.yaml", "arm_1", "arm_2")
    assert default_store(replaced).name == "shows-robot+3.sqlite"


def test_a_robot_keeps_its_store_when_its_profile_is_edited_or_moved(folder, tmp_path):
    store = claim_default_store(profile_at(tmp_path / "a" / "robot.yaml", "elbow", "wrist"))
    for place in "ab":
        edited = profile_at(tmp_path / place / "robot.yaml", "elbow", "wrist", "neck")
        assert claim_default_store(edited) == store


def test_each_robot_keeps_what_it_learned_in_the_pooled_store_but_not_in_rehearsals(folder):
    folder.mkdir()
    pooled = Log(
        (audience("a"), audience("b"), audience("c", tag="Rehearsal")),
        (performance("seen", audience="b", robot="pepper"),),
        (event("ban", "bow_deep"), event("position", "fable", audience="b")),
        run_offs=(
            *rounds("a", "nao", (80.0, 20.0)),
            *rounds("b", "pepper", (20.0, 80.0)),
            *rounds("c", "nao", (20.0, 80.0), count=20),
        ),
    )
    before = write(folder / "shows.sqlite", pooled).read_bytes()
    nao, pepper, g1 = (read_log(default_store(robot)) for robot in ("nao", "pepper", "g1"))
    assert favourites(nao)["wave"].motion == "wave_left"
    assert favourites(pepper)["wave"].motion == "wave_right"
    assert [len(log.run_offs) for log in (nao, pepper, g1)] == [26, 6, 0]
    assert [each.kind for each in nao.events + g1.events] == ["ban", "ban"]
    assert pepper.events == pooled.events
    assert (folder / "shows.sqlite").read_bytes() == before


@pytest.mark.parametrize("name", ["format-1.db", "format-2.db"])
def test_a_released_store_is_copied_whole_and_only_once(folder, name):
    folder.mkdir()
    released = read_log(
        shutil.copy(Path(__file__).parent / "stores" / name, folder / "shows.sqlite")
    )
    robot = released.performances[0].robot
    share = read_log(default_store(robot))
    assert list(share.in_order()) == [each for each in released.in_order() if each.robot == robot]
    with Store.open(default_store(robot), simulated=released.simulated) as store:
        store.add_performance(replace(released.performances[0], id="later"))
    assert len(read_log(default_store(robot)).performances) == len(share.performances) + 1


def test_rehearsals_are_left_out_unless_no_tags_are_asked_for():
    assert TagFilter.for_show(Settings()).ignored == ("rehearsal",)
    sent = parameters("director", parse_settings({"ignore_tags": [""]}))["ignore_tags"]
    assert sent == ""  # An empty list has no type in ROS.
    assert parse_settings({"ignore_tags": sent}).ignore_tags == ()
