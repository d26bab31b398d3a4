"""What only the screen's node and its server say to each other."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from pref_learning.console.address import Address
from pref_learning.motion.motion import Motion
from pref_learning.show.run_offs.round import Votes

_MOST = 2**31


@dataclass(frozen=True)
class Setup:
    """`vote_url` is what phones are told. `robot` names the profile that pictures are drawn by."""

    address: Address
    vote_url: str
    language: str = "en"
    robot: str = "humanoid"
    votes_per_address: int = 2
    has_meter: bool = True


@dataclass(frozen=True)
class Motions:
    """The library's motions, by name."""

    by_name: Mapping[str, Motion]


@dataclass(frozen=True)
class Count:
    """`turned_away` browsers had no vote in the round, because of their address."""

    votes: Votes
    turned_away: int = 0


def encode_count(count: Count) -> bytes:
    return json.dumps(asdict(count)).encode()


def decode_count(data: bytes) -> Count:
    """Raises ValueError. It is JSON, and checked, as a pickle from that process could run code."""
    match json.loads(data):
        case {
            "votes": {
                "round_id": str(round_id),
                "first": int(first),
                "second": int(second),
                "phones": int(phones),
                "final": bool(final),
            },
            "turned_away": int(turned_away),
        } if round_id.isprintable() and all(0 <= n < _MOST for n in (first, second, phones)):
            return Count(Votes(round_id, int(first), int(second), int(phones), final), turned_away)
    raise ValueError("not a count of votes")
