"""Killing a show's nodes at random moments, and auditing its store afterwards."""

import random
import time
from collections import Counter

from std_srvs.srv import Trigger
from support.ros import wait_for

from pref_learning import msg
from pref_learning.history.store import read_log
from pref_learning.ros.node import LATCHED


def kill_at_random(theatre, kills, seed, run_offs=0):
    """Returns the counts that an audit found. The last four should be 0."""
    rng, spectator = random.Random(seed), theatre.spectator
    story, store = theatre.folder / "story.txt", theatre.folder / "show.sqlite"
    story.write_text("Birds wave. Birds fly. Wave!\n")
    beliefs = spectator.watch(msg.Preferences, "preferences", LATCHED)
    acknowledged = spectator.heard["ratings"]
    announced = spectator.watch(msg.RunOff, "run_offs")
    endless = {"tellings": 100_000, "patience": 3600}
    theatre.start_nodes(story=story, store=store, seed=seed, run_offs=run_offs, **endless)

    def wait_for_a_rating():
        before = sum(rating.rated for rating in acknowledged)
        try:
            wait_for(lambda: sum(r.rated for r in acknowledged) > before, 180, "a new rating")
        except AssertionError as error:
            status = spectator.status
            raise AssertionError(f"the show is stuck, {status.state}: {status.message}") from error

    names = list(theatre.processes)
    victims = [name for _ in range(kills) for name in rng.sample(names, len(names))][:kills]
    wait_for_a_rating()
    for count, victim in enumerate(victims, 1):
        time.sleep(rng.uniform(0.0, 4.0))
        theatre.kill(victim)
        theatre.start_node(victim)
        # Some kills land on a show that is still recovering, and some on a healthy one.
        if count % 4 == 0 or count == kills:
            wait_for_a_rating()
    spectator.call(Trigger, "pause")
    spectator.wait_for_state("paused")
    time.sleep(2.0)
    return _audit(read_log(store), acknowledged, announced, beliefs[-1])


def _audit(log, acknowledged, announced, belief):
    stored = {p.id: p.rating.value for p in log.performances if p.rating}
    rated = [rating for rating in acknowledged if rating.rated]
    completed = [p for p in log.performances if p.outcome == "completed"]
    places = Counter((p.telling, p.passage) for p in completed)
    viewings = sum(len(p.pairs) for p in (*completed, *log.run_offs))
    run_offs = {each.id for each in announced}
    return {
        "acknowledged": len(rated),
        "run-offs": len(run_offs),
        "interrupted": len(log.performances) - len(completed),
        "lost": sum(stored.get(rating.performance_id) != rating.value for rating in rated)
        + len(run_offs - {each.id for each in log.run_offs}),
        "doubled": len(rated)
        - len({r.performance_id for r in rated})
        + len(completed)
        - len(places)
        + len(announced)
        - len(run_offs),
        "rated though interrupted": len(stored.keys() - {p.id for p in completed}),
        "viewings miscounted by the learner": abs(sum(p.viewings for p in belief.pairs) - viewings),
    }
