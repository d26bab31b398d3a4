"""One round's votes: one for each browser, which it may change until the round closes."""

from collections import Counter
from typing import Literal

from pref_learning.screen.network import is_this_machine

SIDES = ("first", "second")
MOST_VOTERS = 10_000

Outcome = Literal["counted", "late", "crowded"]


class Ballot:
    """At most `per_address` browsers vote from one network address, this machine's excepted."""

    def __init__(self, round_id: str, per_address: int) -> None:
        self.round_id = round_id
        self.is_open = bool(round_id)
        self.turned_away = 0
        self._per_address = per_address
        self._choices: dict[str, str] = {}
        self._voters_at: Counter[str] = Counter()

    def cast(self, round_id: str, voter: str, address: str, side: str) -> Outcome:
        if not self.is_open or round_id != self.round_id:
            return "late"
        if voter not in self._choices:
            is_crowded = self._voters_at[address] >= self._per_address
            if (is_crowded and not is_this_machine(address)) or len(self._choices) >= MOST_VOTERS:
                self.turned_away += 1
                return "crowded"
            self._voters_at[address] += 1
        self._choices[voter] = side
        return "counted"

    def choice_of(self, voter: str) -> str:
        """A side, or empty."""
        return self._choices.get(voter, "")

    @property
    def counts(self) -> tuple[int, int]:
        sides = Counter(self._choices.values())
        return sides["first"], sides["second"]
