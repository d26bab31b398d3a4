"""Every link in the manual leads somewhere."""

import re
from pathlib import Path

import numpy as np
import pytest

from pref_learning.learning import Pair, create_learner

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^) ]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert not broken


def test_the_readme_leads_to_every_page():
    readme = prose(ROOT / "README.md")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []


def test_the_worked_example_is_what_mak_computes():
    page = (ROOT / "docs" / "how-it-learns.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)`, `(\w+)` \| (\d+) \|(.*)", page, re.MULTILINE)
    waves = [Pair("wave", "wave_left"), Pair("wave", "wave_both")]
    birds = [Pair("bird", "flap_slow"), Pair("bird", "flap_fast")]
    learner = create_learner("mak", waves + birds)

    assert len(rows) == 3
    for wave, bird, rating, estimates in rows:
        learner.observe([Pair("wave", wave), Pair("bird", bird)], float(rating))
        variances = learner.covariances(np.arange(4)[None])[0].diagonal()
        computed = np.column_stack([learner.values(), np.sqrt(variances)]).round()
        assert computed.ravel().tolist() == [int(each) for each in re.findall(r"\d+", estimates)]
