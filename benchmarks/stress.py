"""kill -9 at random moments, spread over a show's nodes, each in a process of its own.

PYTHONPATH=test python benchmarks/stress.py [--kills 100] [--seed 0]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from support.ros import open_theatre
from support.stress import kill_at_random


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, open_theatre(Path(folder)) as theatre:
        audit = kill_at_random(theatre, arguments.kills, arguments.seed, run_offs=1)
    for name, count in {"kills": arguments.kills, **audit}.items():
        print(f"{name:36}{count:6}")
    return int(any(list(audit.values())[-4:]))


if __name__ == "__main__":
    sys.exit(main())
