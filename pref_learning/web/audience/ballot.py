"""One round's votes, and the count of them that the show is told."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from pref_learning.show.run_offs.round import Votes
from pref_learning.web.address import is_this_machine

SIDES = ("first", "second")
MOST_VOTERS = 10_000
"""In one round, counted and refused each. It bounds the memory that strangers can take."""

Outcome = Literal["counted", "late", "refused"]


@dataclass(frozen=True)
class PhoneVote:
    """`number` grows with each tap, so that a vote which was delayed cannot undo a later one."""

    side: str
    number: int


class Ballot:
    """Each browser has one vote, which it may change until the round closes.

    At most `per_address` browsers vote from one network address, except from this machine's.
    """

    def __init__(self, round_id: str, per_address: int) -> None:
        self.round_id = round_id
        self.is_open = bool(round_id)
        self._per_address = per_address
        self._votes: dict[str, PhoneVote] = {}
        self._voters_at: Counter[str] = Counter()
        self._refused: set[str] = set()

    def cast(self, round_id: str, voter: str, ip: str, vote: PhoneVote) -> Outcome:
        if round_id == self.round_id and self._votes.get(voter) == vote:
            return "counted"  # The phone missed the answer, and the round may have closed since.
        if not self.is_open or round_id != self.round_id:
            return "late"
        if voter not in self._votes:
            is_taken = self._voters_at[ip] >= self._per_address and not is_this_machine(ip)
            if is_taken or len(self._votes) >= MOST_VOTERS:
                if len(self._refused) < MOST_VOTERS:
                    self._refused.add(voter)
                return "refused"
            self._voters_at[ip] += 1
            self._refused.discard(voter)
        if vote.number >= self._votes.get(voter, vote).number:
            self._votes[voter] = vote
        return "counted"

    def vote_of(self, voter: str) -> PhoneVote | None:
        return self._votes.get(voter)

    def count(self, phones: int) -> Votes:
        """`phones` is how many have the vote page open."""
        sides = Counter(vote.side for vote in self._votes.values())
        return Votes(
            round_id=self.round_id,
            first=sides["first"],
            second=sides["second"],
            phones=phones,
            refused=len(self._refused),
            final=bool(self.round_id) and not self.is_open,
        )


def checked_votes(message: object) -> Votes | None:
    """The count in a message from the server, or None if it is anything else.

    That process faces strangers, so the show trusts nothing from it. ROS aborts on a bad value.
    """
    match message:
        case {
            "round_id": str(round_id),
            "first": int(first),
            "second": int(second),
            "phones": int(phones),
            "refused": int(refused),
            "final": bool(final),
        }:
            counts = (first, second, phones, refused)
            if round_id.isprintable() and all(0 <= count <= MOST_VOTERS for count in counts):
                return Votes(
                    round_id=round_id,
                    first=first,
                    second=second,
                    phones=phones,
                    refused=refused,
                    final=final,
                )
    return None
