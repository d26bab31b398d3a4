"""How much a cue matters, which decides the one that is acted where several crowd together.

A storyteller acts the telling word: in "she said, in tears", the tears and not the saying. The
ranks belong to labels, so they hold in every language.
"""

_PLAIN, _COMMON, _TELLING, _STRIKING = 0.35, 0.55, 0.7, 0.85
"""The ranks. They are all below 1, which is the importance of an author's mark. The lower ones
are still high enough to be worth the short wait that a gesture on a sentence's first word needs."""

_LABELS_BY_RANK = {
    # Words that only move a text along.
    _PLAIN: "speak me you now",
    # Words that come often, and are seldom the point of their sentence.
    _COMMON: """look come go take give put think walk small child house tree water good many all
        more less question inside out back here near around across through between again past
        future start finish together same different sit hold old meet help long all_of_you""",
    # Feelings, and what happens with a bang.
    _STRIKING: """happy sad cry laugh angry afraid surprised excited worried disgust hurt hug kiss
        win explode crash splash sneeze trip jump dance wave hush stop""",
}
_RANKS = {label: rank for rank, labels in _LABELS_BY_RANK.items() for label in labels.split()}


def importance_of(label: str) -> float:
    """From 0 to 1. Most labels, and all of a user's own, are telling."""
    return _RANKS.get(label, _TELLING)
