"""For `rviz:=true`: the launch actions that show the robot in RViz."""

from typing import Any

from ament_index_python import get_packages_with_prefixes
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from pref_learning.common import shipped
from pref_learning.errors import MissingDependencyError
from pref_learning.settings import Settings
from pref_learning.show import bringup


def rviz_actions(settings: Settings) -> list[Any]:
    """Closing the window leaves the show running."""
    # Every launch imports this module, and these would slow its start.
    from pref_learning.robot.profile import load_profile
    from pref_learning.robot.urdf import parse_urdf
    from pref_learning.robot.urdf_file import read_urdf_text

    robot = bringup.robot_namespace(settings)
    path = settings.urdf or load_profile(settings.robot).urdf
    if not path:  # The robot publishes its own description, and so its own frames.
        return [_rviz(settings, "base_link", {"robot_description": f"{robot}/robot_description"})]
    urdf = read_urdf_text(path)
    # Topics of our own, so that the frames of a real robot in the lab are not disturbed.
    own = f"{bringup.NAMESPACE}/rviz"
    topics = {
        name: f"{own}/{name.strip('/')}" for name in ("/tf", "/tf_static", "robot_description")
    }
    publisher = _node(
        "robot_state_publisher",
        settings,
        topics | {"joint_states": f"{robot}/joint_states"},
        {"robot_description": ParameterValue(urdf, value_type=str)},
    )
    return [publisher, _rviz(settings, parse_urdf(urdf, str(path)).root, topics)]


def _rviz(settings: Settings, frame: str, topics: dict[str, str]) -> Node:
    return _node("rviz2", settings, topics, {}, "-d", str(shipped.RVIZ), "-f", frame)


def _node(
    name: str, settings: Settings, topics: dict[str, str], parameters: dict[str, Any], *words: str
) -> Node:
    if name not in get_packages_with_prefixes():
        apt = name.replace("_", "-")
        raise MissingDependencyError(f"rviz needs {name}; sudo apt install ros-$ROS_DISTRO-{apt}")
    clock = {"use_sim_time": bringup.parameters("executor", settings)["use_sim_time"]}
    return Node(
        package=name,
        executable=name,
        namespace=bringup.NAMESPACE,
        arguments=words,
        parameters=[clock | parameters],
        remappings=topics.items(),
    )
