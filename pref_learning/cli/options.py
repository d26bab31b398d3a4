"""Flags made from the declared settings."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from pref_learning.settings import DECLARATIONS, Declaration, Settings, parse_settings

_EVERYDAY = (
    *("audience", "store", "tellings", "run_offs", "votes", "exhibition", "fast"),
    *("language", "voice", "library", "robot", "driver", "speed"),
)
"""The settings that most shows need. `--help` lists them first."""
_LONGEST_PLAIN_LIST = 12
"""A command with more flags than this has them grouped by topic, and left out of its usage line."""


class HelpFormatter(argparse.HelpFormatter):
    """Shortens a usage line that would otherwise fill the screen with flags."""

    def add_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: Any,
        prefix: str | None = None,
    ) -> None:
        actions = list(actions)
        if len(actions) > _LONGEST_PLAIN_LIST:
            actions = [each for each in actions if each.required or not each.option_strings]
            groups = []
            actions.insert(0, argparse.Action(["options"], dest="", nargs=0))
        super().add_usage(usage, actions, groups, prefix)


def add_settings(parser: argparse.ArgumentParser, *names: str) -> None:
    """Give a command the flags for these settings. Many are grouped, the everyday ones first."""
    if len(names) <= _LONGEST_PLAIN_LIST:
        _add_flags(parser, names)
        return
    _add_flags(parser.add_argument_group("Everyday"), [name for name in _EVERYDAY if name in names])
    topics: dict[str, list[str]] = {}
    for name, declaration in DECLARATIONS.items():
        if name in names and name not in _EVERYDAY:
            topics.setdefault(declaration.topic, []).append(name)
    for topic, members in topics.items():
        _add_flags(parser.add_argument_group(topic), members)


def _add_flags(parser: "argparse._ActionsContainer", names: Sequence[str]) -> None:
    for name in names:
        declaration = DECLARATIONS[name]
        flag = "--" + name.replace("_", "-")
        text = _help(declaration)
        if isinstance(declaration.default, bool):
            parser.add_argument(flag, action=argparse.BooleanOptionalAction, help=text)
        elif isinstance(declaration.default, tuple):
            # A path may hold a comma, so only names are split on it.
            split = (lambda text: [text]) if declaration.is_path else (lambda text: text.split(","))
            parser.add_argument(
                flag, action="extend", type=split, metavar=_metavar(declaration), help=text
            )
        else:
            parser.add_argument(flag, metavar=_metavar(declaration), help=text)


def add_story(
    parser: argparse.ArgumentParser, text: str = "A story, subtitles, a narration or music."
) -> None:
    parser.add_argument("story", nargs="?", metavar="FILE", help=f"{text} Default: our story.")


def add_store_to_read(parser: argparse.ArgumentParser) -> None:
    """Add the flags that name a store, and choose which of its audiences count."""
    parser.add_argument(
        "--store", type=Path, required=True, metavar="PATH", help="The store. It is only read."
    )
    parser.add_argument(
        "--condition", metavar="NAME", help="Only this study condition's audiences. Default: all."
    )
    add_settings(parser, "only_tags", "ignore_tags")


def add_numbers(parser: argparse.ArgumentParser, options: Iterable[Declaration]) -> None:
    """Add numeric flags that belong to one command, and are not settings of a show."""
    for option in options:
        parser.add_argument(f"--{option.name}", metavar="N", help=_help(option))


def numbers_from(arguments: argparse.Namespace, options: Iterable[Declaration]) -> list[Any]:
    """The checked value, or else the default, of each flag that `add_numbers` added."""
    given = vars(arguments)
    return [
        each.default if given[each.name] is None else each.convert(given[each.name])
        for each in options
    ]


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="Print one JSON document.")


def settings_from(arguments: argparse.Namespace) -> Settings:
    """The settings that the parsed arguments name, with defaults for the rest."""
    given = vars(arguments)
    return parse_settings(
        {name: given[name] for name in DECLARATIONS if given.get(name) is not None}
    )


def _metavar(declaration: Declaration) -> str:
    if declaration.choices:
        return "|".join(declaration.choices)
    if declaration.bounds:
        return "N"
    return "PATH" if declaration.is_path else "TEXT"


def _help(declaration: Declaration) -> str:
    text = declaration.description.replace("%", "%%")
    if isinstance(declaration.default, tuple):
        default = f" Default: {','.join(declaration.default)}." if declaration.default else ""
        return f"{text} Repeatable.{default}"
    if isinstance(declaration.default, bool) or not declaration.has_plain_default:
        return text
    return f"{text} Default: {declaration.default} {declaration.unit}".strip() + "."
