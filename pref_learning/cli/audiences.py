"""`pref-learning audiences`: list, leave out or tag a store's audiences, or erase a rater."""

import argparse
import re
from collections import Counter
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from rich.table import Table
from rich.text import Text

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, terminal, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError
from pref_learning.history.amending import Selection, leave_out, put_back, retag, select
from pref_learning.history.ballot_box import BallotBox
from pref_learning.history.decisions import Decisions
from pref_learning.history.log import Log
from pref_learning.history.records import Event
from pref_learning.history.store import Store, read_log
from pref_learning.history.tags import EVERY_TAG, TagFilter, names_tags, plain_tag

_NUMBER_OR_RANGE = re.compile(r"(\d{1,9})(?:[-\N{EN DASH}](\d{1,9}))?")
_COLUMNS = {
    "number": "Audience",
    "started": "Start (UTC)",
    "tag": "Tag",
    "condition": "Condition",
    "results": "Results",
    "left_out": "Left out",
}
_RATER_COLUMNS = {"raters": "Raters", "tag": "Tag", "choices": "Choices"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "numbers",
        nargs="*",
        metavar="N",
        help="Audiences by their numbers in this list and in the report, such as 3 or 5-9.",
    )
    parser.add_argument("--store", type=Path, required=True, metavar="PATH", help="The store.")
    parser.add_argument(
        "--from",
        dest="start",
        metavar="TIME",
        help="Only from this day or time on, such as 2026-05-01 or '2026-05-01 14:30'. "
        "It is UTC, as in the report, unless it ends in an offset such as +02:00.",
    )
    parser.add_argument(
        "--to", dest="end", metavar="TIME", help="Only up to this time, or to the end of this day."
    )
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "--leave-out", action="store_true", help="Stop counting these results. None is erased."
    )
    action.add_argument("--put-back", action="store_true", help="Undo --leave-out.")
    action.add_argument("--tag", metavar="TEXT", help="Give these audiences this tag instead.")
    action.add_argument(
        "--withdraw",
        metavar="ID",
        help="Erase all of one rater's answers for good. Give the participant's id, their "
        "completion code, or their id in the export.",
    )
    add_settings(parser, "only_tags", "ignore_tags")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    log = read_log(arguments.store, envelopes=False)
    numbers = _numbers(arguments.numbers, len(log.audiences))
    start, end = _moment(arguments.start, is_end=False), _moment(arguments.end, is_end=True)
    settings = settings_from(arguments)
    tags = TagFilter.for_reading(log, settings) if names_tags(settings) else EVERY_TAG
    has_chosen = bool(numbers or start or end or names_tags(settings))
    if arguments.withdraw is not None:
        if has_chosen:
            raise InputError("--withdraw erases one rater, so give no numbers, times or tags")
        return _withdraw(arguments, log)
    selection, events = select(log, numbers, start, end, tags), []
    if arguments.leave_out or arguments.put_back or arguments.tag is not None:
        if not has_chosen:
            raise InputError("say which audiences to change, by their numbers, times or tags")
        if not selection.audiences:
            raise InputError("no audience is within that choice; its times are UTC")
        events = _changes(arguments, log, selection)
        with Store.open(arguments.store, simulated=log.simulated) as store:
            store.add_event(*events)
            log = store.read()
        selection = select(log, selection.audiences, start, end)
        warn(_summary(arguments, len(events)))
    rows = _rows(log, selection)
    raters = [] if numbers or start or end else _rater_rows(tags.part_of(log))
    if arguments.json:
        print_json({"audiences": rows, "raters": raters, "changes": len(events)})
        return 0
    if rows or not raters:
        _print_table(_COLUMNS, [row | {"started": _minute(row["started"])} for row in rows])
    if raters:
        _print_table(_RATER_COLUMNS, raters)
    return 0


def _withdraw(arguments: argparse.Namespace, log: Log) -> int:
    if not log.raters:
        raise InputError(f"{arguments.store} holds no rater's answers")
    with BallotBox(arguments.store, simulated=log.simulated) as box:
        raters = box.find(arguments.withdraw)
        if not (raters or box.has_withdrawn(arguments.withdraw)):
            raise InputError(
                f"no rater in {arguments.store} has the id or the code {arguments.withdraw!r}"
            )
        for rater in raters:
            box.erase(rater)
    own = box.log.of_raters(raters)
    answers = len(own.choices) + sum(each.rater is not None for each in own.paired_answers)
    done = f"Answers erased: {answers}." if raters else "That rater has withdrawn already."
    warn(f"{done} Do the same in any joined store, and delete earlier copies, exports and reports.")
    if arguments.json:
        print_json({"erased": answers})
    return 0


def _changes(arguments: argparse.Namespace, log: Log, selection: Selection) -> list[Event]:
    if arguments.leave_out:
        return leave_out(log, selection)
    if arguments.put_back:
        return put_back(log, selection)
    return retag(selection, arguments.tag.strip())


def _summary(arguments: argparse.Namespace, changes: int) -> str:
    if arguments.leave_out:
        return f"Results newly left out: {changes}. Nothing is erased, and --put-back undoes this."
    if arguments.put_back:
        return f"Results put back: {changes}."
    return f"Audiences newly tagged: {changes}."


def _numbers(words: list[str], count: int) -> set[int]:
    """The numbers in words such as `3`, `5-9` or `3,4`, for a store of `count` audiences."""
    numbers: set[int] = set()
    for word in ",".join(words).split(","):
        if not word.strip():
            continue
        match = _NUMBER_OR_RANGE.fullmatch(word.strip())
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= first <= last <= count:
            raise InputError(
                f"there is no audience {word!r}; the store has {count}, numbered from 1, "
                "and a range is written as 5-9"
            )
        numbers.update(range(first, last + 1))
    return numbers


def _moment(text: str | None, *, is_end: bool) -> datetime | None:
    """A typed day or time. As an end, it takes in all of the day or the minute that it names."""
    if text is None:
        return None
    typed = text.strip().removesuffix("UTC").strip().replace("Z", "+00:00")
    try:
        moment = datetime.fromisoformat(typed)
        if is_end:
            is_day = len(typed) <= len(date.min.isoformat())
            moment += timedelta(days=1) if is_day else timedelta(seconds=1 if moment.second else 60)
    except (ValueError, OverflowError):
        raise InputError(
            f"{text!r} is not a time; write it as 2026-05-01 or '2026-05-01 14:30'"
        ) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=timezone.utc)


def _rows(log: Log, selection: Selection) -> list[dict[str, Any]]:
    """For each chosen audience, how many results it has in all, and how many are left out."""
    discarded = Decisions.from_events(log.events).discarded
    results = Counter(record.audience for record in log.in_order())
    left_out = Counter(record.audience for record in log.in_order() if record.id in discarded)
    return [
        {
            "number": number,
            "id": audience.id,
            "started": audience.started,
            "tag": audience.tag,
            "condition": audience.condition,
            "results": results[audience.id],
            "left_out": left_out[audience.id],
        }
        for number, audience in selection.audiences.items()
    ]


def _rater_rows(log: Log) -> list[dict[str, Any]]:
    """For each tag, how many raters have it, and how many choices they made."""
    tags = {rater.id: plain_tag(rater.tag) for rater in log.raters}
    choices = Counter(tags[choice.rater] for choice in log.choices)
    return [
        {"tag": tag, "raters": raters, "choices": choices[tag]}
        for tag, raters in sorted(Counter(tags.values()).items())
    ]


def _minute(time: str) -> str:
    return f"{datetime.fromisoformat(time):%Y-%m-%d %H:%M}"


def _print_table(columns: dict[str, str], rows: list[dict[str, Any]]) -> None:
    table = Table(*columns.values(), box=None)
    for row in rows:
        table.add_row(*(Text(printable(str(row[column]))) for column in columns))
    terminal().print(table)
