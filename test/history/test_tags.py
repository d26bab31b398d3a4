import json

import pytest
from support.logs import audience, run_off, write
from support.telling import shipped_library

from pref_learning.cli.main import main
from pref_learning.history.log import Log
from pref_learning.history.records import PlayedPair, RunOff
from pref_learning.history.tags import TagFilter
from pref_learning.settings import parse_settings

TAGS = ("", "Children ", "rehearsal", "staff")


@pytest.mark.parametrize(
    ("given", "in_a_show", "when_read"),
    [
        ({}, ["", "Children ", "staff"], ["", "Children ", "rehearsal"]),
        ({"ignore_tags": ""}, TAGS, TAGS),
        ({"ignore_tags": "rehearsal"}, ["", "Children ", "staff"], ["", "Children ", "staff"]),
        ({"only_tags": "children"}, ["Children "], ["Children "]),
        ({"only_tags": "staff,rehearsal"}, TAGS[2:], TAGS[2:]),
        ({"only_tags": "staff,children", "ignore_tags": "staff"}, ["Children "], ["Children "]),
    ],
)
def test_which_audiences_count(given, in_a_show, when_read):
    log = Log(tuple(audience(tag, tag=tag, settings={"ignore_tags": ["staff"]}) for tag in TAGS))
    settings = parse_settings(given)
    for tags, counted in (
        (TagFilter.for_show(settings), in_a_show),
        (TagFilter.for_reading(log, settings), when_read),
    ):
        assert [tag for tag in TAGS if not tags.excludes(tag)] == list(counted)


@pytest.mark.parametrize(
    ("flags", "liked"),
    [
        (("--only-tags", "children"), "wave_high"),
        (("--ignore-tags", "adults"), "wave_high"),
        (("--only-tags", "adults"), "wave_right"),
    ],
)
def test_each_command_can_use_one_group_alone(flags, liked, tmp_path, capsys):
    motions = shipped_library().motions
    left, right = (
        PlayedPair("wave", n, motions[n].content_hash) for n in ("wave_high", "wave_right")
    )
    rounds = tuple(
        RunOff(
            **vars(run_off(f"{tag}{n}", None, audience=tag, votes=votes))
            | {"first": left, "second": right}
        )
        for tag, votes in (("children", (19, 1)), ("adults", (1, 19)))
        for n in range(5)
    )
    crowds = (audience("children", tag="children"), audience("adults", tag="adults"))
    store = ("--store", str(write(tmp_path / "store", Log(crowds, run_offs=rounds))))
    story, page = tmp_path / "story.txt", tmp_path / "page.html"
    story.write_text("At long last the old man waved at all of them.")

    assert main(["export", *store, *flags, "--json"]) == 0
    document = json.loads(capsys.readouterr().out)
    assert [each["motion"] for each in document["favourites"]] == [liked]
    assert len(document["run_offs"]) == 5
    assert main(["plan", str(story), *store, *flags, "--json"]) == 0
    planned = capsys.readouterr().out
    assert [name for name in ("wave_high", "wave_right") if name in planned] == [liked]
    assert main(["report", *store, *flags, "--output", str(page)]) == 0
    assert liked in page.read_text().partition('class="motion first"')[2][:100]

    assert main(["plan", str(story), *store, "--only-tags", "child"]) == 2
    assert "the store's tags: adults, children" in capsys.readouterr().err
