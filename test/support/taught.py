"""A store whose audiences have taught it about the shipped waves."""

from support.logs import audience, performance, write
from support.telling import shipped_library

from pref_learning.history.log import Log
from pref_learning.history.records import PlayedPair

LIKED = {"adults": "wave_both", "children": "wave_high"}
"""By study condition. There are more children, so theirs is the favourite of all."""


def taught_store(path, *events):
    waves, performances = shipped_library().motions_for("wave"), []
    for crowd, rounds in (("adults", 3), ("children", 9)):
        for motion in list(waves) * rounds:
            rating = {LIKED["adults"]: 40.0, LIKED[crowd]: 80.0}.get(motion.name, 20.0)
            pairs = (PlayedPair("wave", motion.name, motion.content_hash),)
            key = str(len(performances))
            performances.append(performance(key, rating, audience=crowd, pairs=pairs))
    crowds = tuple(audience(name, condition=name) for name in LIKED)
    return write(path, Log(crowds, tuple(performances), events, True, 0))
