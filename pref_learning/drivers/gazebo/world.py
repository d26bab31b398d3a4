"""The world: the stage of config/gazebo/stage.sdf, with a robot fixed on it."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from defusedxml import ElementTree

from pref_learning.common import shipped
from pref_learning.drivers.gazebo.body import GazeboBody
from pref_learning.robot.geometry.solids import solids_of
from pref_learning.robot.kinematics import link_poses, origin_of
from pref_learning.robot.robot import Robot

STAGE = shipped.CONFIG / "gazebo" / "stage.sdf"
CAMERA_TOPIC = "/front_row/camera_info"
STATE_TOPIC = "/robot/joint_states"
_FRAMED_HEIGHT = 1.0
"""Metres: the tallest robot that the stage's views take in whole."""


def command_topic(controller: str) -> str:
    return f"/robot/{controller.lstrip('/')}/setpoints"


def write_world(robot: Robot, body: GazeboBody, folder: Path, frames: Path | None = None) -> Path:
    """Write the world into `folder`, and return its file. The camera saves pictures in `frames`."""
    (folder / "robot.urdf").write_bytes(body.urdf)

    document: Element = ElementTree.parse(STAGE).getroot()
    world = document[0]
    lowest, highest = _extent(robot)
    _step_back(world, max(1.0, (highest - lowest) / _FRAMED_HEIGHT))
    _switch_camera(world, frames)
    model = _add(world, "include", uri=folder / "robot.urdf", name="robot")
    upright = np.eye(4)
    upright[:3, :3] = robot.frame
    turn = " ".join(f"{angle + 0.0:.6g}" for angle in origin_of(upright).rpy)
    _fill(model, pose=f"0 0 {max(0.0, -lowest):.4f} {turn}")
    publisher = _plugin(model, "joint-state-publisher", "JointStatePublisher", STATE_TOPIC)
    for joint in robot.joints:
        _fill(publisher, joint_name=joint)
    rest = dict(zip(robot.joints, robot.rest.tolist(), strict=True))
    others = [joint for joint in body.stiffness if joint not in rest]
    for name, joints in (*robot.controllers.items(), ("uncontrolled/joints", others)):
        if joints:
            kind = ("joint-trajectory-controller", "JointTrajectoryController")
            controller = _plugin(model, *kind, command_topic(name))
        for joint in joints:
            # Gazebo matches these by their order.
            _fill(controller, joint_name=joint, initial_position=rest.get(joint, 0.0))
            _fill(controller, position_p_gain=body.stiffness[joint])
    (folder / "stage.sdf").write_bytes(ElementTree.tostring(document))
    return folder / "stage.sdf"


def _extent(robot: Robot) -> tuple[float, float]:
    """The heights of the lowest and the highest link or mesh, above the root link."""
    poses = link_poses(robot.model, dict(zip(robot.joints, robot.rest, strict=True)))
    places = [pose[None, :3, 3] for pose in poses.values()]
    for solid in solids_of(robot.model).solids:
        if solid.shape.filename:
            places.append(solid.points @ poses[solid.link][:3, :3].T + poses[solid.link][:3, 3])
    heights = np.concatenate(places) @ robot.frame[2]
    return float(heights.min()), float(heights.max())


def _step_back(world: Element, scale: float) -> None:
    """Move the window's view and the camera away, so that a tall robot keeps its head."""
    for pose in (*world.iterfind(".//camera_pose"), *world.iterfind(".//sensor/pose")):
        values = [float(value) for value in (pose.text or "").split()]
        pose.text = " ".join(f"{v:.6g}" for v in (*np.multiply(values[:3], scale), *values[3:]))


def _switch_camera(world: Element, frames: Path | None) -> None:
    """Rendering needs OpenGL and takes a core, so the camera is off unless it is recording."""
    if frames is None:
        for renderer in world.findall("plugin[@name='gz::sim::systems::Sensors']"):
            world.remove(renderer)
        return
    for camera in world.iterfind(".//sensor/camera"):
        _add(camera, "save", path=frames.absolute()).set("enabled", "true")


def _plugin(model: Element, file: str, name: str, topic: str) -> Element:
    plugin = _add(model, "plugin", topic=topic)
    plugin.attrib = {"filename": f"gz-sim-{file}-system", "name": f"gz::sim::systems::{name}"}
    return plugin


def _add(parent: Element, tag: str, **children: object) -> Element:
    element = SubElement(parent, tag)
    _fill(element, **children)
    return element


def _fill(element: Element, **children: object) -> None:
    for tag, value in children.items():
        SubElement(element, tag).text = str(value)
