"""Writes motions into a folder, in each format that a library can have."""

import yaml

from pref_learning.motion.formats.writing import write_motions
from pref_learning.motion.motion import smooth_handles


def library(folder, motions):
    write_motions(folder / "all.yaml", motions)


def play_motion2(folder, motions):
    entries = {}
    for motion in motions:
        times = sorted({time for curve in motion.curves for time in curve.times.tolist()})
        entries[motion.name] = {
            "joints": list(motion.joints),
            "times_from_start": times,
            "positions": motion.sample(times).round(4).ravel().tolist(),
        }
    document = {"play_motion2": {"ros__parameters": {"motions": entries}}}
    (folder / "all.yaml").write_text(yaml.safe_dump(document, default_flow_style=None))


def bezier_keys(curve):
    handles = smooth_handles(curve.times, curve.values).round(6).tolist()
    return zip(curve.times.tolist(), curve.values.round(6).tolist(), handles, strict=True)


def qianim(folder, motions):
    for motion in motions:
        lines = ["<Animation>"]
        for curve in motion.curves:
            lines.append(f'<ActuatorCurve actuator="{curve.joint}" fps="100" unit="radian">')
            for seconds, value, handle in bezier_keys(curve):
                lines.append(f'<Key frame="{seconds * 100:g}" value="{value}">')
                lines += [
                    f'<Tangent side="{side}" abscissaParam="{dt * 100:g}" ordinateParam="{dv}"/>'
                    for side, (dt, dv) in (("left", handle[:2]), ("right", handle[2:]))
                ]
                lines.append("</Key>")
            lines.append("</ActuatorCurve>")
        (folder / f"{motion.name}.qianim").write_text("\n".join([*lines, "</Animation>"]))


def choregraphe(folder, motions):
    for motion in motions:
        lines = ["names = list()", "times = list()", "keys = list()"]
        for curve in motion.curves:
            keys = [[value, [3, *h[:2]], [3, *h[2:]]] for _, value, h in bezier_keys(curve)]
            lines.append(f'names.append("{curve.joint}")')
            lines += [f"times.append({curve.times.round(6).tolist()})", f"keys.append({keys})"]
        (folder / f"{motion.name}.py").write_text("\n".join(lines))


def xar(folder, motions):
    for first in range(0, len(motions), 100):
        lines = ["<ChoregrapheProject>"]
        for motion in motions[first : first + 100]:
            lines.append(f'<Box name="{motion.name}"><Timeline fps="100"><ActuatorList>')
            for curve in motion.curves:
                lines.append(f'<ActuatorCurve actuator="{curve.joint}" unit="1">')
                keys = bezier_keys(curve)
                lines += [f'<Key frame="{t * 100:g}" value="{value}"/>' for t, value, _ in keys]
                lines.append("</ActuatorCurve>")
            lines.append("</ActuatorList></Timeline></Box>")
        (folder / f"{first}.xar").write_text("\n".join([*lines, "</ChoregrapheProject>"]))
