import pytest

from pref_learning.errors import InputError
from pref_learning.settings import DECLARATIONS, Settings, parse_settings
from pref_learning.show import bringup


def test_stand_ins_are_cast_only_when_asked_for():
    real = bringup.show_nodes(Settings(driver="ros2_control", audience="microphone"))
    assert set(bringup.show_nodes(Settings())) - set(real) == {
        "simulated_robot",
        "simulated_audience",
    }
    assert bringup.robot_namespace(Settings(driver="gazebo")) == "/pref_learning/sim"
    assert bringup.robot_namespace(Settings(driver="ros2_control")) == ""


def test_a_machine_can_take_some_of_the_nodes():
    assert bringup.show_nodes(Settings(nodes=("microphone", "executor"))) == (
        "executor",
        "microphone",
    )
    with pytest.raises(InputError, match=r"'learner'.*mak_learner"):
        bringup.show_nodes(Settings(nodes=("learner",)))


@pytest.mark.parametrize("real", [{"driver": "naoqi"}, {"audience": "manual"}])
def test_nothing_real_runs_faster_than_the_clock(real):
    with pytest.raises(InputError, match="fast"):
        bringup.show_nodes(Settings(fast=True, **real))


def test_run_offs_are_on_for_people_unless_turned_off():
    given = ({}, {"audience": "microphone"}, {"votes": True}, {"votes": True, "run_offs": 0})
    assert [parse_settings(each).rounds for each in given] == [0, 6, 6, 0]


def test_votes_never_meet_a_simulated_audience():
    assert "simulated_audience" not in bringup.show_nodes(parse_settings({"votes": True}))
    assert "screen" not in bringup.show_nodes(parse_settings({"votes": True, "fast": True}))
    with pytest.raises(InputError, match="cannot be mixed"):
        parse_settings({"votes": True, "audience": "simulated"})


def test_every_setting_reaches_a_node():
    taken = {name for names in bringup.NODE_SETTINGS.values() for name in names}
    assert set(DECLARATIONS) - taken == {"fast", "nodes", "ros_interfaces", "rviz", "use_sim_time"}


def test_typed_values_take_their_settings_types():
    settings = parse_settings(
        {"tag": 123, "speed": 1, "tellings": "4", "library": "a, b", "gui": "True"}
    )
    assert settings == Settings(tag="123", speed=1.0, tellings=4, library=("a", "b"), gui=True)


@pytest.mark.parametrize(
    "values",
    [{"tellings": 0}, {"tellings": "2.5"}, {"speed": "nan"}, {"goal": "win"}, {"gui": "perhaps"}],
)
def test_a_bad_value_is_named(values):
    with pytest.raises(InputError, match=next(iter(values))):
        parse_settings(values)


@pytest.mark.parametrize("typed", ["lab/ari", "/lab/ari", "/lab/ari/"])
def test_a_robot_in_a_namespace_keeps_its_simulators_time(typed):
    settings = Settings(driver="ros2_control", robot_namespace=typed, use_sim_time=True)
    assert bringup.robot_namespace(settings) == "/lab/ari"
    assert all(
        bringup.parameters(n, settings)["use_sim_time"] for n in bringup.show_nodes(settings)
    )


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"driver": "ros2_control", "robot_namespace": "my robot"}, "use a ROS name"),
        ({"driver": "ros2_control", "robot_namespace": "lab//1st"}, "use a ROS name"),
        ({"robot_namespace": "ari"}, "for the ros2_control driver"),
        ({"driver": "naoqi", "use_sim_time": True}, "simulator of your own"),
        ({"learner": "makplus"}, "mak-plus"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused(given, cause):
    with pytest.raises(InputError, match=cause):
        bringup.show_nodes(Settings(**given))
