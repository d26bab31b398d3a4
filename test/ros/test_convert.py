"""Records go through real serialisation, and come back whole."""

import typing

import numpy as np
import pytest
from rclpy.serialization import deserialize_message, serialize_message

from pref_learning import msg
from pref_learning.errors import InputError
from pref_learning.labels.script import Cue, Passage, Rest, Sentence
from pref_learning.learning import Observation, Pair, RunOffObservation
from pref_learning.motion.library import load_library
from pref_learning.narration.narration import Caption
from pref_learning.planning.requests import Candidates, Clause, PlayedGesture, Timing
from pref_learning.ros.convert.learning import observations_from, observations_message
from pref_learning.ros.convert.library import library_from, library_message
from pref_learning.ros.convert.records import from_message, to_message
from pref_learning.show.run_offs.round import Round, RoundResult, Votes
from pref_learning.show.status import Favourites, OperatorState, ShownFavourite, Status, Tally

RECORDS = (Cue, Passage, Rest, Sentence, Caption, Candidates, Clause, PlayedGesture, Timing)
SHOWN = (Favourites, RoundResult, Round, Votes, OperatorState, Status, Tally)


def sent_and_received(record):
    kind = getattr(msg, type(record).__name__)
    wire = serialize_message(to_message(kind, record))
    return from_message(type(record), deserialize_message(wire, kind))


@pytest.mark.parametrize("kind", [*RECORDS, *SHOWN])
def test_no_field_of_a_record_is_left_behind(kind):
    carried = getattr(msg, kind.__name__).get_fields_and_field_types()
    assert set(typing.get_type_hints(kind)) <= set(carried)


def test_nested_records_and_numpy_numbers_come_back():
    cue = Cue("wave", "winkte", np.float32(0.5), np.int64(3), beats=(1, np.float64(2.5)))
    passage = Passage("k", "Er winkte.", 0, 2, (cue,), (Sentence(0, 10, 0, 2),), (Rest(3, 1),))
    assert sent_and_received(passage) == passage


def test_optional_records_come_back():
    result = RoundResult("r", "a", "wave", "one", "two", (1.0, 2.0), (3, 4), "two", "second")
    favourites = Favourites((ShownFavourite("wave", "winkte", "two", 0.5, 1, featured=True),))
    for record in (Round(), Round(result=result), OperatorState(results=(result,)), favourites):
        assert sent_and_received(record) == record


def test_only_a_users_own_motions_travel_with_their_curves(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "attach: {wave_high: [salute]}\nmotions: {mine: {variant_of: wave_right, tempo: 0.5}}"
    )
    library = load_library(["builtin", str(tmp_path)])
    message = deserialize_message(serialize_message(library_message(library)), msg.Library)
    assert [motion.name for motion in message.motions if motion.curves] == ["mine"]
    received = library_from(message)
    for name in ("mine", "wave_high", "rain_patter"):
        assert received.motions[name] == library.motions[name]
        assert received.motions[name].content_hash == library.motions[name].content_hash
    message.motions[0].content_hash = "of another version"
    with pytest.raises(InputError, match="one version"):
        library_from(message)


def test_observations_come_back_from_their_columns():
    pairs = [Pair("wave", name) for name in "abc"]
    a, b, c = pairs
    observations = [
        Observation((a, c, a), 0.0, 2.5, "first", "morning", 12),
        RunOffObservation(b, a, (0.0, 7.5), None, "morning", 12),
        Observation((b,), None, None, "second", "noon"),
        RunOffObservation(c, b, None, (0, 3), "noon"),
        RunOffObservation(a, b),
    ]
    for sent in (observations, []):
        message = observations_message(sent, {pair: pairs.index(pair) for pair in pairs})
        received = deserialize_message(serialize_message(message), msg.Observations)
        assert list(observations_from(received, pairs)) == sent
    with pytest.raises(InputError, match="names pair 2 of 2"):
        list(observations_from(observations_message(observations, {a: 0, b: 1, c: 2}), [a, b]))
