from support.telling import shipped_library

from pref_learning.history.decisions import Decisions
from pref_learning.labels.script import Cue, Passage, Script
from pref_learning.show.repertoire import Repertoire


def test_what_the_robot_cannot_play_is_no_rival_for_the_learner():
    cues = (Cue("no", "", 0.0), Cue("yes", "", 1.0))
    script = Script("", (Passage("", "", 0.0, 2.0, cues),))
    repertoire = Repertoire(shipped_library(), script, Decisions())
    noes, yeses = repertoire.slots
    repertoire.unplayable = {noes[0], *yeses}
    assert list(repertoire.slots) == [noes[1:]]
    assert [pair.motion for pair in repertoire.offered] == [pair.motion for pair in noes[1:]]
