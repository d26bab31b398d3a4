"""Adds a file's choices to a store, so that each counts once however often it is imported.

Rows have no identity but their content. So a row is new if the file holds more copies of it than
the store does: a later, longer export adds only its new rows, and a person's repeats all count.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from pref_learning.errors import InputError
from pref_learning.history.ballot_box import BallotBox
from pref_learning.history.records import Choice, PlayedPair, Rater, utc_now
from pref_learning.history.tags import TagFilter, has_tag
from pref_learning.history.vote_file import VoteFile, VoteRow, rows_error


@dataclass(frozen=True)
class ImportCounts:
    """What became of a file's rows."""

    added: int
    already_there: int
    withdrawn: int
    """Rows of people whose answers were erased, and so are not taken again."""
    other_tags: int
    raters: int
    """How many people the added rows are from."""


def import_votes(
    box: BallotBox, file: VoteFile, repertoire: tuple[PlayedPair, ...], robot: str, tags: TagFilter
) -> ImportCounts:
    """Commit the file's new rows, all together.

    Args:
        box: The store.
        file: The rows.
        repertoire: Every gesture of the file's labels, whether or not it names them.
        robot: The name of the robot in the clips, or empty.
        tags: Whose rows to take.
    """
    now = utc_now()
    raters = _raters(box, file, Rater("", now, robot=robot, repertoire=repertoire))
    present = {name: each for name, each in raters.items() if not box.has_withdrawn(name)}
    taken = {name: each for name, each in present.items() if not tags.excludes(each.tag)}
    gestures = {(each.label, each.motion): each for each in repertoire}
    held = Counter(
        (each.rater, each.label, each.first.motion, each.second.motion, each.answer)
        for each in box.log.choices
    )
    copies: Counter[tuple[str, ...]] = Counter()
    choices = []
    rows = [row for row in file.rows if row.participant in taken]
    for row in rows:
        rater = taken[row.participant].id
        content = (rater, row.label, row.first, row.second, row.answer)
        copies[content] += 1
        if copies[content] > held[content]:
            # The key lets even two imports at the same moment count the row once.
            key = box.keyed_hash("row", ascii((*content, copies[content])))
            pairs = gestures[row.label, row.first], gestures[row.label, row.second]
            choices.append(Choice(rater, key, now, *pairs, row.answer, "import"))
    were_new = box.add_all([*taken.values(), *choices], amend=True)[len(taken) :]
    added = [choice for choice, is_new in zip(choices, were_new, strict=True) if is_new]
    withdrawn = sum(row.participant not in present for row in file.rows)
    return ImportCounts(
        added=len(added),
        already_there=len(rows) - len(added),
        withdrawn=withdrawn,
        other_tags=len(file.rows) - len(rows) - withdrawn,
        raters=len({choice.rater for choice in added}),
    )


def join_store(box: BallotBox, other: BallotBox, tags: TagFilter) -> ImportCounts:
    """Commit another store's raters and choices as they are, so that their codes still work."""
    stored = {each.id for each in box.log.raters}
    if any(box.rater_id(each.id) in stored for each in other.log.raters):
        raise InputError(
            f"{box.path} has an export of {other.path} already, so its people would count twice; "
            "join the stores in a new one"
        )
    present = [each for each in other.log.raters if not box.has_withdrawn(each.id)]
    taken = [each for each in present if not tags.excludes(each.tag)]
    offered = other.log.of_raters({each.id for each in present}).choices
    choices = other.log.of_raters({each.id for each in taken}).choices
    box.adopt_secrets(other)
    were_new = box.add_all([*taken, *choices])[len(taken) :]
    added = [choice for choice, is_new in zip(choices, were_new, strict=True) if is_new]
    return ImportCounts(
        added=len(added),
        already_there=len(choices) - len(added),
        withdrawn=len(other.log.choices) - len(offered),
        other_tags=len(offered) - len(choices),
        raters=len({choice.rater for choice in added}),
    )


def _raters(box: BallotBox, file: VoteFile, newcomer: Rater) -> Mapping[str, Rater]:
    """The record that each participant is to have. `newcomer` lacks only an id and a tag."""
    stored = {each.id: each for each in box.log.raters}
    labels = {each.label for each in newcomer.repertoire}
    first_rows: dict[str, VoteRow] = {}
    for row in file.rows:
        first_rows.setdefault(row.participant, row)
    raters, problems = {}, {}
    for participant, row in first_rows.items():
        # This store's own export gives ids that have been hashed already.
        hashed = participant if participant in stored else box.rater_id(participant)
        rater, tag = stored.get(hashed, newcomer), file.tags.get(participant, "")
        if tag and rater.tag and not has_tag(tag, [rater.tag]):
            problems[row.number] = (
                f"the rater {participant!r} has the tag {tag!r} here, and {rater.tag!r} in the "
                "store; give each person an id of their own"
            )
        repertoire = newcomer.repertoire
        if rater is not newcomer:
            repertoire += tuple(each for each in rater.repertoire if each.label not in labels)
        raters[participant] = replace(rater, id=hashed, tag=rater.tag or tag, repertoire=repertoire)
    if problems:
        raise rows_error(file.path, problems)
    return raters
