"""Converts the learner's requests and answers, where fields do not simply match by name."""

import math
from collections.abc import Iterable, Mapping, Sequence

from pref_learning import msg
from pref_learning.errors import InputError
from pref_learning.learning.records import Observation, Pair, Preference, RunOffObservation
from pref_learning.learning.requests import Slot, Summary
from pref_learning.ros.convert.records import from_message, from_messages, to_message, to_messages

_MOST_RATINGS_NEEDED = 10**9
"""A larger forecast would not fit the message's 32 bits."""


def slots_message(slots: Iterable[Slot]) -> list[msg.Slot]:
    return [msg.Slot(pairs=to_messages(msg.Pair, slot)) for slot in slots]


def slots_from(messages: Iterable[msg.Slot]) -> tuple[Slot, ...]:
    return tuple(from_messages(Pair, message.pairs) for message in messages)


def observation_message(
    seen: Observation | RunOffObservation, numbers: Mapping[Pair, int]
) -> msg.Observation:
    """An observation, with each pair as its number, which keeps a long history small."""
    if isinstance(seen, RunOffObservation):
        return msg.Observation(
            pairs=[numbers[seen.first], numbers[seen.second]],
            audience=seen.audience,
            headcount=seen.headcount or 0,
            run_off=True,
            applause=[float(each) for each in seen.applause or ()],
            votes=[int(each) for each in seen.votes or ()],
        )
    return msg.Observation(
        pairs=[numbers[pair] for pair in seen.sequence],
        rating=math.nan if seen.rating is None else float(seen.rating),
        variance=math.nan if seen.variance is None else float(seen.variance),
        passage=str(seen.passage),
        audience=seen.audience,
        headcount=seen.headcount or 0,
    )


def observation_from(
    message: msg.Observation, pairs: Sequence[Pair]
) -> Observation | RunOffObservation:
    if any(number >= len(pairs) for number in message.pairs):
        raise InputError(f"an observation names pair {max(message.pairs)} of {len(pairs)}")
    played = tuple(pairs[number] for number in message.pairs)
    if message.run_off:
        if len(played) != 2:
            raise InputError(f"a run-off has {len(played)} pairs; it needs two")
        return RunOffObservation(
            played[0],
            played[1],
            tuple(message.applause) or None,
            tuple(message.votes) or None,
            audience=message.audience,
            headcount=message.headcount or None,
        )
    return Observation(
        played,
        None if math.isnan(message.rating) else message.rating,
        variance=None if math.isnan(message.variance) else message.variance,
        passage=message.passage,
        audience=message.audience,
        headcount=message.headcount or None,
    )


def summary_message(summary: Summary) -> msg.Preferences:
    return msg.Preferences(
        pairs=[
            to_message(msg.Preference, each, label=each.pair.label, motion=each.pair.motion)
            for each in summary.preferences
        ],
        converged=summary.converged,
        ratings_needed=-1
        if summary.ratings_needed is None
        else min(summary.ratings_needed, _MOST_RATINGS_NEEDED),
    )


def summary_from(message: msg.Preferences) -> Summary:
    preferences = tuple(
        from_message(Preference, each, pair=from_message(Pair, each)) for each in message.pairs
    )
    needed = None if message.ratings_needed < 0 else message.ratings_needed
    return Summary(preferences, message.converged, needed)
