"""Decides from its tag whether a crowd or a rater counts, for `--only-tags` and `--ignore-tags`."""

import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache

from pref_learning.errors import InputError
from pref_learning.history.log import Log
from pref_learning.settings import Settings

REHEARSAL = "rehearsal"


@lru_cache  # A long log asks about the same few tags for each of its records.
def plain_tag(tag: str) -> str:
    """Tags are typed in a hurry, so capitals and surrounding spaces make no difference."""
    return unicodedata.normalize("NFC", tag.strip().casefold())


def has_tag(tag: str, tags: Iterable[str]) -> bool:
    return plain_tag(tag) in map(plain_tag, tags)


def names_tags(settings: Settings) -> bool:
    """Whether the user has said which tags count, and not left that to the default."""
    return bool(settings.only_tags) or settings.ignore_tags != Settings.ignore_tags


@dataclass(frozen=True)
class TagFilter:
    """The tags to leave out, and the only ones to count if there are any such."""

    ignored: tuple[str, ...] = ()
    only: tuple[str, ...] = ()

    @classmethod
    def for_show(cls, settings: Settings) -> "TagFilter":
        """What a show learns from. Unless other tags are named, it leaves out rehearsals."""
        return cls._from_settings(settings, usually_ignored=(REHEARSAL,))

    @classmethod
    def for_reading(cls, log: Log, settings: Settings | None = None) -> "TagFilter":
        """What a reader counts. Unless other tags are named, it leaves out what the last show did.

        Raises:
            InputError: Nobody has one of `only_tags`, which is most likely mistyped.
        """
        ignored = (REHEARSAL,) if log.raters and not log.audiences else log.ignore_tags
        tags = cls._from_settings(settings or Settings(), usually_ignored=ignored)
        if complaint := tags.complaint(each.tag for each in log.viewers()):
            raise InputError(complaint)
        return tags

    @classmethod
    def for_file(cls, settings: Settings, held: Iterable[str]) -> "TagFilter":
        """What is imported from a file that holds these tags. By default that is everything."""
        tags = cls._from_settings(settings, usually_ignored=())
        if complaint := tags.complaint(held, "file"):
            raise InputError(complaint)
        return tags

    @classmethod
    def _from_settings(cls, settings: Settings, usually_ignored: Collection[str]) -> "TagFilter":
        if settings.ignore_tags != Settings.ignore_tags:
            return cls(settings.ignore_tags, settings.only_tags)
        ignored = (tag for tag in usually_ignored if not has_tag(tag, settings.only_tags))
        return cls(tuple(ignored), settings.only_tags)

    def complaint(self, tags: Iterable[str], holder: str = "store") -> str:
        """Names one of the `only` tags that is not among these, and so is most likely mistyped."""
        held = {tag.strip() for tag in tags} - {""}
        for tag in self.only:
            if not has_tag(tag, held):
                listed = ", ".join(sorted(held)) or "none"
                return (
                    f"no audience has the tag {tag!r}, nor any rater; the {holder}'s tags: {listed}"
                )
        return ""

    def excludes(self, tag: str) -> bool:
        """Whether an audience or a rater with this tag is left out."""
        return has_tag(tag, self.ignored) or (bool(self.only) and not has_tag(tag, self.only))

    def part_of(self, log: Log) -> Log:
        """The log without the audiences and the raters who are left out."""
        kept = {each.id for each in log.viewers() if not self.excludes(each.tag)}
        return log.of_audiences(kept).of_raters(kept)


def show_complaint(settings: Settings, log: Log) -> str:
    """A warning about a show's `only_tags`. It is no error, as a crowd may yet come with one."""
    held = [settings.tag, *(each.tag for each in log.viewers())]
    return TagFilter.for_show(settings).complaint(held)


EVERY_TAG = TagFilter()
"""Leaves nobody out."""
