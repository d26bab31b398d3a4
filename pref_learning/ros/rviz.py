"""For `rviz:=true`: the launch actions that show the robot in RViz."""

from functools import partial
from typing import Any

from ament_index_python import get_packages_with_prefixes
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from pref_learning.common import shipped
from pref_learning.errors import MissingDependencyError
from pref_learning.settings import Settings
from pref_learning.show import bringup


def rviz_actions(settings: Settings, environment: dict[str, str]) -> list[Any]:
    """Start RViz on the show's networks. Closing its window leaves the show running."""
    # Every launch imports this module, and these would slow its start.
    from pref_learning.robot.profile import load_profile
    from pref_learning.robot.urdf import parse_urdf
    from pref_learning.robot.urdf_file import read_urdf_text

    node = partial(_node, environment=environment)
    clock = {"use_sim_time": bringup.parameters("executor", settings)["use_sim_time"]}
    robot = bringup.robot_namespace(settings)
    if path := settings.urdf or load_profile(settings.robot).urdf:
        urdf = read_urdf_text(path)
        frame = parse_urdf(urdf, str(path)).root
        # Topics of our own, so that the frames of a real robot in the lab are not disturbed.
        topics = {
            name: f"{bringup.NAMESPACE}/rviz/{name.strip('/')}"
            for name in ("/tf", "/tf_static", "robot_description")
        }
        inputs = topics | {"joint_states": f"{robot}/joint_states"}
        description = {"robot_description": ParameterValue(urdf, value_type=str)}
        actions = [node("robot_state_publisher", inputs, clock | description, [])]
    else:  # The robot publishes its own description, and so its own frames.
        frame, topics = "base_link", {"robot_description": f"{robot}/robot_description"}
        actions = []
    return [*actions, node("rviz2", topics, clock, ["-d", str(shipped.RVIZ), "-f", frame])]


def _node(
    package: str,
    remappings: dict[str, str],
    parameters: dict[str, Any],
    arguments: list[str],
    environment: dict[str, str],
) -> Node:
    """The executable that has its package's name."""
    if package not in get_packages_with_prefixes():
        apt = package.replace("_", "-")
        raise MissingDependencyError(
            f"rviz needs {package}; sudo apt install ros-$ROS_DISTRO-{apt}"
        )
    return Node(
        package=package,
        executable=package,
        namespace=bringup.NAMESPACE,
        arguments=arguments,
        parameters=[parameters],
        remappings=remappings.items(),
        additional_env=environment,
    )
