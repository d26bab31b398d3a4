"""The doctor's forecast for the shipped story: its cost, and how near it comes to a long run."""

import time
from statistics import fmean, stdev

from pref_learning.audience.simulated.exhibition import Exhibition, simulate
from pref_learning.doctor.forecast import split
from pref_learning.doctor.learning import look_ahead
from pref_learning.history.decisions import Decisions
from pref_learning.labels.source import read_script
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings
from pref_learning.show.repertoire import Repertoire, slot

PLANS = [(36, 1, "perform"), (3, 5, "perform"), (12, 5, "perform"), (12, 5, "rehearse")]
PLANS += [(36, 5, "perform")]
TRIALS = 40


def main():
    library = load_library([])
    script = read_script(Settings(), library, live=True)
    repertoire = Repertoire(library, script, Decisions())
    cues = [cue for passage in script.passages for cue in passage.cues if cue.learned]
    slots = [slot(cue.label, repertoire.motions_for(cue)) for cue in cues]
    features = {pair.motion: repertoire.features(pair.motion) for pair in repertoire.pairs}
    print(f"| Shows | Marks | Goal | Forecast, % | {TRIALS} other seeds, % | CPU with advice, s |")
    print("|---|---|---|---|---|---|")
    for shows, marks, goal in PLANS:
        start = time.process_time()
        found = look_ahead(Settings(goal=goal), script, repertoire, shows, marks).planned
        seconds = time.process_time() - start
        exhibition = Exhibition(split(slots, marks), shows, "mak-plus", goal, features)
        shares = [100 * simulate(exhibition, 1000 + trial) for trial in range(TRIALS)]
        print(
            f"| {shows} | {marks} | {goal} | {100 * found.share:.0f} ± {100 * found.error:.0f} "
            f"| {fmean(shares):.0f} (deviation {stdev(shares):.0f}) | {seconds:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
