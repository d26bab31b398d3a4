import os
import sys

import pytest
from rclpy.qos import QoSProfile, ReliabilityPolicy
from support import faulty_node
from support.ros import wait_for

from pref_learning import msg
from pref_learning.history.store import read_log


@pytest.mark.slow
def test_a_director_that_raises_is_resumed_like_one_that_was_killed(theatre, tmp_path):
    story, store = tmp_path / "story.txt", tmp_path / "show.sqlite"
    story.write_text("John waved. Then he bowed.")
    theatre.runner = [sys.executable, faulty_node.__file__]
    theatre.start_nodes(story=story, store=store, tellings=1)
    wait_for(lambda: theatre.spectator.heard["ratings"])

    (tmp_path / "fault").write_text("director")

    assert theatre.processes["director"].wait(30) == os.EX_SOFTWARE
    assert theatre.log("director").rstrip().endswith("ZeroDivisionError: a bug")
    assert theatre.start_node("director").wait(90) == 0
    log = read_log(store)
    assert len(log.audiences) == 1
    completed = [each.text for each in log.performances if each.outcome == "completed"]
    assert completed == ["John waved.", "Then he bowed."]


def test_a_show_in_one_process_warns_of_mismatched_qos(theatre):
    best_effort = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
    theatre.spectator.node.create_publisher(msg.ManualRating, "manual_rating", best_effort)

    theatre.command("show", "--audience", "manual", "--no-console", "--voice", "none")

    wait_for(lambda: "incompatible QoS" in theatre.log())
    assert "manual_rating" in theatre.log()
