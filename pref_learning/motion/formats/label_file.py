"""The sections of our YAML that give labels and their words. A label file has only these."""

import re
from typing import Any

from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import as_mapping, names, number, shown
from pref_learning.motion.formats.contents import Attachment, Contents

MAX_LABELS = 100
"""On one motion."""

_FIELDS = ("labels", "stroke", "description")
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:[-_]\w+)*")


def read_labelling(document: dict[str, Any], contents: Contents) -> None:
    if language := document.get("language"):
        if not (code := _LANGUAGE.fullmatch(str(language).strip().lower())):
            raise InputError(f"language must be a code such as de, not {shown(language)}")
        contents.language = code[1]
    if listed := document.get("pantomime"):
        contents.pantomime += [label.lower() for label in _listed(listed, "pantomime")]
    for label, words in as_mapping(document.get("labels") or {}, "labels").items():
        with contents.skipping("label", label):
            found = () if words is None else _listed(words, "its words")
            label = label.strip().lower()
            contents.words[label] = contents.words.get(label, ()) + found
    for name, entry in as_mapping(document.get("attach") or {}, "attach").items():
        with contents.skipping("the attachment to", name):
            fields = entry if isinstance(entry, dict) else {"labels": entry}
            annotation = read_annotation(as_mapping(fields, "it", _FIELDS))
            contents.attachments.append(Attachment(name, *annotation))


def read_annotation(
    entry: dict[str, Any],
) -> tuple[tuple[str, ...] | None, float | None, str | None]:
    """An entry's labels, stroke and description, each None where it is not given."""
    labels, stroke, description = (entry.get(field) for field in _FIELDS)
    return (
        None if labels is None else read_labels(labels),
        None if stroke is None else number(stroke, "stroke"),
        names([description], "description")[0] if description else None,
    )


def read_labels(value: Any) -> tuple[str, ...]:
    labels = tuple(dict.fromkeys(label.lower() for label in _listed(value, "labels")))
    if len(labels) > MAX_LABELS:
        raise InputError(f"it has more than {MAX_LABELS} labels")
    return labels


def _listed(value: Any, what: str) -> tuple[str, ...]:
    # Without brackets, YAML reads `wave, greet` as one piece of text.
    return names(value.split(",") if isinstance(value, str) else value, what)
