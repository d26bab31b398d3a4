"""Flags made from the declared settings."""

import argparse

from pref_learning.settings import DECLARATIONS, Declaration, Settings, parse_settings


def add_settings(parser: argparse.ArgumentParser, *names: str) -> None:
    """Give a command the flags for these settings."""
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
