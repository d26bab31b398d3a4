"""Converts the learner's requests and answers, where fields do not simply match by name."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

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


def observations_message(
    observations: Sequence[Observation | RunOffObservation], numbers: Mapping[Pair, int]
) -> msg.Observations:
    """The observations, with each pair as its number, which keeps a long history small."""
    message = msg.Observations(
        run_offs=[isinstance(seen, RunOffObservation) for seen in observations],
        audiences=[seen.audience for seen in observations],
        headcounts=[seen.headcount or 0 for seen in observations],
    )
    for seen in observations:
        pairs: Sequence[Pair]
        values: Sequence[float | None]
        if isinstance(seen, RunOffObservation):
            pairs, values = (seen.first, seen.second), seen.applause or (None, None)
            passage, votes = "", seen.votes
        else:
            pairs, values = seen.sequence, (seen.rating, seen.variance)
            passage, votes = str(seen.passage), None
        message.pairs.extend([numbers[pair] for pair in pairs])
        message.lengths.append(len(pairs))
        message.passages.append(passage)
        message.values.extend([math.nan if each is None else each for each in values])
        message.votes.extend(votes or (0, 0))
    return message


def observations_from(
    message: msg.Observations, pairs: Sequence[Pair]
) -> Iterator[Observation | RunOffObservation]:
    if max(message.pairs, default=-1) >= len(pairs):
        raise InputError(f"an observation names pair {max(message.pairs)} of {len(pairs)}")
    played = (pairs[number] for number in message.pairs)
    values = [None if math.isnan(each) else each for each in message.values]
    for length, is_run_off, passage, audience, headcount, one, other, *votes in zip(
        message.lengths,
        message.run_offs,
        message.passages,
        message.audiences,
        message.headcounts,
        values[::2],
        values[1::2],
        message.votes[::2],
        message.votes[1::2],
        strict=True,
    ):
        sequence = tuple(islice(played, length))
        if not is_run_off:
            yield Observation(sequence, one, other, passage, audience, headcount or None)
        elif len(sequence) == 2:
            applause = None if one is None or other is None else (one, other)
            counted = tuple(votes) if any(votes) else None
            yield RunOffObservation(*sequence, applause, counted, audience, headcount or None)
        else:
            raise InputError(f"a run-off has {len(sequence)} pairs; it needs two")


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
