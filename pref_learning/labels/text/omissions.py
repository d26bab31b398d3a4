"""What a reader guesses is not to be told, and the user's say in it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from pref_learning.labels.script import Omission


@dataclass
class Omissions:
    """Every guess passes through here, so that each can be listed and overruled."""

    keep: Collection[str] = ()
    """The values of the `keep` setting."""
    found: list[Omission] = field(default_factory=list)

    def keeps(self, kind: str) -> bool:
        return kind in self.keep or "all" in self.keep

    def leaves_out(self, kind: str, text: str) -> bool:
        """Whether to leave the text out, in which case it is listed."""
        if not self.keeps(kind) and text.strip():
            self.found.append(Omission(kind, " ".join(text.split())))
        return not self.keeps(kind)
