import re
import runpy
from pathlib import Path

import yaml

from pref_learning.version import VERSION

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")


def test_the_page_is_up_to_date():
    script = runpy.run_path(str(ROOT / "docs" / "make_reference.py"))
    assert script["render"]() == PAGE, "run python docs/make_reference.py"


def test_a_public_type_holds_no_internal_one():
    public = set(re.findall(r"^### (\w+)$", PAGE, re.MULTILINE))
    nested = set(
        re.findall(r"^([A-Z]\w+)(?:\[\])? \w", PAGE.partition("## Types")[2], re.MULTILINE)
    )
    ours = {path.stem for path in (ROOT / "msg").glob("*.msg")}
    assert {"Preference"} <= nested & ours <= public


def test_the_citation_names_this_version():
    citation = yaml.safe_load((ROOT / "CITATION.cff").read_text(encoding="utf-8"))
    assert citation["version"] == VERSION
