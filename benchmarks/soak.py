"""A long fast show: do memory and the time per passage stay flat?

python benchmarks/soak.py [--performances 5000]
"""

import argparse
import tempfile
import time
from pathlib import Path

import psutil

from pref_learning.cli.ros import ros
from pref_learning.history.records import Performance
from pref_learning.settings import Settings
from pref_learning.show.bringup import show_nodes
from pref_learning.show.status import View

STORY = "Birds wave. Wave! Birds sing. Look! Trees fall.\n"
PASSAGES = 5


class Gauge(View):
    def __init__(self, every: int) -> None:
        self._every, self._count, self._since = every, 0, time.process_time()
        print("performances  CPU ms per passage  resident MB")

    def notice(self, text: str) -> None:
        print(text)

    def concluded(self, performance: Performance) -> None:
        self._count += 1
        if self._count % self._every == 0:
            before, self._since = self._since, time.process_time()
            each = 1000 * (self._since - before) / self._every
            memory = psutil.Process().memory_info().rss / 1e6
            print(f"{self._count:12}{each:20.0f}{memory:13.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--performances", type=int, default=5000)
    count = parser.parse_args().performances
    with tempfile.TemporaryDirectory() as folder:
        story = Path(folder, "story.txt")
        story.write_text(STORY)
        settings = Settings(story=str(story), tellings=count // PASSAGES, fast=True, seed=0)
        with ros(settings, None) as process:
            from pref_learning.nodes.director import DirectorNode

            process.add(DirectorNode(settings, [Gauge(max(count // 10, 1))]))
            process.add_named(
                [name for name in show_nodes(settings) if name != "director"], settings
            )
            process.spin()


if __name__ == "__main__":
    main()
