"""The example that rates a show from another program."""

import sys
from pathlib import Path

from support.ros import wait_for

EXAMPLE = Path(__file__).parents[2] / "examples" / "rating_source.py"


def test_the_example_rates_each_performance(theatre):
    spectator = theatre.spectator
    theatre.start("example", [sys.executable, EXAMPLE])
    wait_for(lambda: spectator.node.count_publishers("manual_rating"), what="the example")
    (theatre.folder / "story.txt").write_text("Hello {wave}.")
    manual = ("--audience", "manual", "--manual-timeout", 5, "--tellings", 20, "--run-offs", 0)
    theatre.command("show", "story.txt", *manual, "--voice", "none", "--no-console")
    (rating, *_) = wait_for(lambda: [each for each in spectator.heard["ratings"] if each.rated])
    (performance,) = wait_for(
        lambda: [
            each for each in spectator.heard["performances"] if each.id == rating.performance_id
        ]
    )
    waves = sum("wave" in gesture.motion for gesture in performance.gestures)
    assert (rating.value, rating.source) == (10 + 5 * waves, "manual")
