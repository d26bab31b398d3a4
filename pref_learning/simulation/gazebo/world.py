"""The world: the stage of config/gazebo/stage.sdf, with a robot fixed on it."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from defusedxml import ElementTree

from pref_learning import shipped
from pref_learning.motion.kinematics import link_poses
from pref_learning.motion.robot import Robot
from pref_learning.simulation.gazebo.servo import RESPONSE

STAGE = shipped.CONFIG / "gazebo" / "stage.sdf"
CAMERA_TOPIC = "/front_row/camera_info"
STATE_TOPIC = "/robot/joint_states"

_GIVE = 0.1
"""Radians (metres for a sliding joint) of error at which a servo exerts its URDF's effort."""
_WEAKEST = 10.0
"""Newton metres. Small robots' motors could not hold their arms with so much give."""
_TOKEN_INERTIA = {"ixx": "1e-5", "iyy": "1e-5", "izz": "1e-5", "ixy": "0", "ixz": "0", "iyz": "0"}


def command_topic(controller: str) -> str:
    return f"/robot/{controller.lstrip('/')}/setpoints"


def write_world(robot: Robot, folder: Path, meshes: Path, frames: Path | None = None) -> Path:
    """Meshes with relative paths are in `meshes`. The camera saves its pictures in `frames`."""
    urdf, stiffness = _body(robot, meshes)
    (folder / "robot.urdf").write_bytes(ElementTree.tostring(urdf))

    document: Element = ElementTree.parse(STAGE).getroot()
    world = document[0]
    _aim_camera(world, frames)
    model = _add(world, "include", uri=folder / "robot.urdf", name="robot")
    _fill(model, pose=f"0 0 {_height(robot):.4f} 0 0 0")
    publisher = _plugin(model, "joint-state-publisher", "JointStatePublisher", STATE_TOPIC)
    for joint in robot.joints:
        _fill(publisher, joint_name=joint)
    rest = dict(zip(robot.joints, robot.rest.tolist(), strict=True))
    others = [joint for joint in stiffness if joint not in rest]
    for name, joints in (*robot.controllers.items(), ("uncontrolled/joints", others)):
        if joints:
            kind = ("joint-trajectory-controller", "JointTrajectoryController")
            controller = _plugin(model, *kind, command_topic(name))
        for joint in joints:
            # Gazebo matches these by their order.
            _fill(controller, joint_name=joint, initial_position=rest.get(joint, 0.0))
            _fill(controller, position_p_gain=stiffness[joint])
    (folder / "stage.sdf").write_bytes(ElementTree.tostring(document))
    return folder / "stage.sdf"


def _body(robot: Robot, meshes: Path) -> tuple[Element, dict[str, float]]:
    """The URDF as Gazebo needs it, and the stiffness of each joint's servo."""
    urdf: Element = ElementTree.fromstring(robot.urdf_text)
    # The maker's plugins and sensors would compete with ours, and nothing on stage is touched.
    for parent in (urdf, *urdf.findall("link")):
        for tag in ("gazebo", "ros2_control", "transmission", "collision"):
            for unwanted in parent.findall(tag):
                parent.remove(unwanted)
    for mesh in urdf.iter("mesh"):
        if "://" not in (name := mesh.get("filename", "")):
            mesh.set("filename", str(meshes.absolute() / name))
    for link in urdf.findall("link"):
        _give_mass(link)
    stiffness = {
        name: _fit_servo(joint, robot.model.joints[name].velocity)
        for joint in urdf.findall("joint")
        if robot.model.joints[name := joint.get("name", "")].movable
    }
    if robot.model.root != "world":
        SubElement(urdf, "link", name="world")
        anchor = SubElement(urdf, "joint", name="stage_anchor", type="fixed")
        SubElement(anchor, "parent", link="world")
        SubElement(anchor, "child", link=robot.model.root)
    return urdf, stiffness


def _give_mass(link: Element) -> None:
    """Gazebo silently drops a massless link, and every joint beyond it."""
    if link.get("name") != "world" and _number(link.find("inertial/mass"), "value") <= 0:
        for stated in link.findall("inertial"):
            link.remove(stated)
        inertial = SubElement(link, "inertial")
        SubElement(inertial, "mass", value="0.01")
        SubElement(inertial, "inertia", _TOKEN_INERTIA)


def _fit_servo(joint: Element, top_speed: float) -> float:
    """Set the joint up as servo.py describes, and return its stiffness."""
    for tag in ("dynamics", "mimic", "safety_controller"):
        for stated in joint.findall(tag):
            joint.remove(stated)
    limit = joint.find("limit")
    effort = max(_number(limit, "effort"), _WEAKEST)
    stiffness = effort / _GIVE
    damping = RESPONSE * stiffness
    SubElement(joint, "dynamics", damping=f"{damping:g}")
    if limit is not None and math.isfinite(top_speed):
        # The share of the torque that only cancels the damping is not the motor's.
        limit.set("effort", f"{effort + damping * top_speed:g}")
    elif limit is not None:
        limit.attrib |= {"effort": "-1", "velocity": "-1"}
    return stiffness


def _number(element: Element | None, attribute: str) -> float:
    """0 for anything but a number."""
    try:
        number = 0.0 if element is None else float(element.get(attribute, 0))
    except ValueError:
        return 0.0
    return number if math.isfinite(number) else 0.0


def _height(robot: Robot) -> float:
    """How far above the boards the root link must be for the lowest link to reach them."""
    poses = link_poses(robot.model, dict(zip(robot.joints, robot.rest, strict=True)))
    return max(0.0, -min(float(pose[2, 3]) for pose in poses.values()))


def _aim_camera(world: Element, frames: Path | None) -> None:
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
