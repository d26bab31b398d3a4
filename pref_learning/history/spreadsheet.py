"""CSV in which text stays text."""

import csv
import io
import json
import re
from typing import Any

from pref_learning.common.printable import printable
from pref_learning.history.export import Table

# Where the list separator is a semicolon, a spreadsheet ignores our quotes, and starts a new cell
# after each semicolon, tab or line break. Some take the full-width signs for formulas too.
_FORMULA_START = re.compile(r'(?:^|(?<=[;\t\n]))(?=[^\S\t\n]*"?[=+\-@\uff1d\uff0b\uff0d\uff20])')


def csv_text(table: Table) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(table.columns)
    writer.writerows([_cell(row[column]) for column in table.columns] for row in table.rows)
    return text.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        if '"' not in value:  # Numbers only, as in a long envelope.
            return value
    if isinstance(value, str):
        return _FORMULA_START.sub("'", printable(value))
    return value
