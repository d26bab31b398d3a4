"""How long 1,000 motions take to load in each format, beside parsing alone with the usual library.

The motions are the shipped ones, repeated. With PREF_LEARNING_TEST_DATA set, the vendors' own
`.qianim` files are repeated too. Times are processor seconds, the best of three.
"""

import ast
import math
import os
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from xml.etree import ElementTree

import yaml

from pref_learning.motion.formats.writing import write_motions
from pref_learning.motion.library import load_library
from pref_learning.motion.motion import smooth_handles

COUNT = 1000
TARGET = 2.0
PEERS = {
    ".yaml": ("PyYAML CSafeLoader", lambda data: yaml.load(data, yaml.CSafeLoader)),
    ".qianim": ("ElementTree", ElementTree.fromstring),
    ".xar": ("ElementTree", ElementTree.fromstring),
    ".py": ("ast.parse", ast.parse),
}


def one_file(folder, motions):
    write_motions(folder / "all.yaml", motions)


def many_files(folder, motions):
    for motion in motions:
        write_motions(folder / f"{motion.name}.yaml", [motion])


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
    for first in range(0, COUNT, 100):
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


def vendor_qianim(folder, motions):
    files = sorted(Path(os.environ["PREF_LEARNING_TEST_DATA"]).glob("motions/qianim/*.qianim"))
    for motion, file in zip(motions, cycle(files)):
        (folder / f"{motion.name}.qianim").write_bytes(file.read_bytes())


def best_time(job):
    best = math.inf
    for _ in range(3):
        start = time.process_time()
        job()
        best = min(best, time.process_time() - start)
    return best


def measure(title, write, motions):
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), motions)
        files = sorted(Path(folder).iterdir())
        library = load_library([folder])
        if len(library.motions) != COUNT or library.problems:
            raise SystemExit(f"{title}: {len(library.motions)} loaded; {library.problems[:1]}")
        ours = best_time(lambda: load_library([folder]))
        peer, parse = PEERS[files[0].suffix]
        theirs = best_time(lambda: all(parse(file.read_bytes()) is not None for file in files))
        megabytes = sum(file.stat().st_size for file in files) / 2**20
    verdict = "met" if ours < TARGET else "missed"
    print(f"{title:<28}{megabytes:5.1f}{ours:8.2f}  {verdict:<8}{theirs:5.2f}  {peer}")


def main():
    shipped = load_library().motions.values()
    print(f"The {len(shipped)} shipped motions load in {best_time(load_library):.3f} s.\n")
    motions = [
        replace(motion, name=f"motion_{index}")
        for index, motion in enumerate(islice(cycle(shipped), COUNT))
    ]
    cases = {
        "Our YAML, one file": one_file,
        "Our YAML, a file each": many_files,
        "play_motion2": play_motion2,
        ".qianim": qianim,
        ".xar, ten projects": xar,
        "Choregraphe, Bezier": choregraphe,
    }
    if os.environ.get("PREF_LEARNING_TEST_DATA"):
        cases[".qianim, the vendor's"] = vendor_qianim
    print(
        f"{f'{COUNT:,} motions':<28}{'MB':>5}{'Load, s':>8}  {f'< {TARGET:g} s':<8}Parsing alone, s"
    )
    for title, write in cases.items():
        measure(title, write, motions)


if __name__ == "__main__":
    main()
