"""`pref-learning export`: a store's whole log, as CSV or JSON."""

import argparse
import json
import os
import sys
from pathlib import Path

from pref_learning.cli.options import add_json, add_store_to_read, settings_from
from pref_learning.cli.output import print_json, warn
from pref_learning.errors import InputError

TABLES = (
    *("performances", "gestures", "audiences", "events", "run_offs", "favourites", "study"),
    *("raters", "choices", "paired_answers", "groups"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_store_to_read(parser)
    parser.add_argument(
        "--format",
        type=str.lower,
        choices=("csv", "json"),
        help="Default: csv, or json if the output's name ends in .json.",
    )
    parser.add_argument(
        "--table",
        choices=TABLES,
        help="The one CSV table to write. Default: all of them to files, or else performances.",
    )
    parser.add_argument(
        "--output",
        type=Path,
        metavar="PATH",
        help="The file to write, with any other tables beside it, or a folder. "
        "Default: standard output.",
    )
    parser.add_argument("--force", action="store_true", help="Replace files that exist.")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.history.export import csv_text, export_document, export_tables
    from pref_learning.history.saving import save_files
    from pref_learning.history.store import read_log
    from pref_learning.history.tags import TagFilter, names_tags

    file_format = _file_format(arguments)
    log = read_log(arguments.store)
    settings = settings_from(arguments)
    tags = TagFilter.for_reading(log, settings) if names_tags(settings) else None
    if file_format == "json":
        document = export_document(log, arguments.condition, tags)
        texts = {"log": json.dumps(document, allow_nan=False) + "\n"}
    else:
        tables = export_tables(log, arguments.condition, tags)
        texts = {name: csv_text(tables[name]) for name in _table_names(arguments)}
    if arguments.output is None:
        sys.stdout.buffer.write("".join(texts.values()).encode())
        if file_format == "csv" and not arguments.table:
            warn("That is the performances table. --output or --json gives the whole log.")
        return 0
    # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
    encoding = "utf-8-sig" if file_format == "csv" else "utf-8"
    paths = _paths(arguments.output, list(texts), file_format)
    files = {paths[name]: text.encode(encoding) for name, text in texts.items()}
    save_files(files, replace=arguments.force)
    if arguments.json:
        print_json({"files": list(map(str, files))})
    else:
        warn("Wrote " + ", ".join(map(str, files)))
    return 0


def _file_format(arguments: argparse.Namespace) -> str:
    """csv or json. `--json` alone prints the log; with `--output` it also lists the files."""
    named_json = arguments.output is not None and arguments.output.suffix.lower() == ".json"
    chosen: str = arguments.format or ("json" if arguments.json or named_json else "csv")
    if arguments.json and arguments.output is None:
        chosen = "json"
    if chosen == "json" and arguments.table:
        raise InputError("--table chooses a CSV table; JSON always holds the whole log")
    return chosen


def _table_names(arguments: argparse.Namespace) -> tuple[str, ...]:
    if arguments.table:
        return (arguments.table,)
    return TABLES if arguments.output else TABLES[:1]


def _paths(output: Path, names: list[str], file_format: str) -> dict[str, Path]:
    """Where each table goes. Several need a folder, or a file's name to be named after."""
    is_folder = os.path.isdir(output)  # noqa: PTH112 (Path.is_dir raises where access is denied)
    if is_folder or (len(names) > 1 and not output.suffix):
        return {name: output / f"{name}.{file_format}" for name in names}
    beside = {name: output.with_stem(f"{output.stem}-{name}") for name in names[1:]}
    return {names[0]: output, **beside}
