"""A small robot with a neck and two arms of four joints, for tests to add faults to."""

from pref_learning.robot.profile import parse_profile
from pref_learning.robot.profile_writer.draft import draft_profile
from pref_learning.robot.robot import build_robot

LEFT, RIGHT = ([f"{s}_{j}" for j in ("pitch", "roll", "yaw", "elbow")] for s in ("left", "right"))


def shape(geometry, at="0 0 0", tag="collision"):
    return f'<{tag}><origin xyz="{at}"/><geometry>{geometry}</geometry></{tag}>'


def box(size, at="0 0 0", tag="collision"):
    return shape(f'<box size="{size}"/>', at, tag)


def part(name, parent, at, axis, shapes="", limits=(-2.4, 2.4), mimic="", speed=4):
    """A revolute joint, and the link of the same name that it moves."""
    return f"""<link name="{name}">{shapes}</link><joint name="{name}" type="revolute">
        <parent link="{parent}"/><child link="{name}"/><origin xyz="{at}"/><axis xyz="{axis}"/>
        <limit lower="{limits[0]}" upper="{limits[1]}" velocity="{speed}"/>{mimic}</joint>"""


TORSO = box("0.18 0.28 0.44", "0 0 0.22")
BONE = box("0.04 0.04 0.16", "0 0 -0.12")
ELBOW = part("SIDE_elbow", "SIDE_yaw", "0 0 -0.24", "0 1 0", BONE, (-2.3, 0))


def small_urdf(torso=TORSO, upper_arm=BONE, elbow=ELBOW, extra=""):
    """`elbow` is what each upper arm carries, with SIDE for "left" or "right"."""
    parts = [part("neck", "torso", "0 0 0.48", "0 0 1", box("0.05 0.05 0.05"))]
    for side, y in (("left", 0.21), ("right", -0.21)):
        parts += [
            part(f"{side}_pitch", "torso", f"0 {y} 0.42", "0 1 0"),
            part(f"{side}_roll", f"{side}_pitch", "0 0 0", "1 0 0"),
            part(f"{side}_yaw", f"{side}_roll", "0 0 0", "0 0 1", upper_arm),
            elbow.replace("SIDE", side),
        ]
    return f'<robot name="small"><link name="torso">{torso}</link>{"".join(parts)}{extra}</robot>'


def small_robot(folder, urdf, profiled_from=None):
    """The robot, with the profile that is drafted from its URDF or from another."""
    path = folder / "small.urdf"
    path.write_text(urdf)
    fields = draft_profile(profiled_from or urdf, str(path), {}).fields
    return build_robot(parse_profile(fields, path), urdf, source=str(path))
