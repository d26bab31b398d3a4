import json
import re

import pytest

from pref_learning.cli.main import main
from pref_learning.labels.script import MOOD_PACES
from pref_learning.labels.text.marks import DIRECTION_RANGES, MarkKind, take_marks
from pref_learning.labels.text.story import UtteranceReader, motion_names
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings

OWN_LIBRARY = """format: 1
unit: degrees
motions:
  peek:
    labels: [peekaboo, wait]
    keys: [{time: 0, HeadYaw: 0}, {time: 1, HeadYaw: 30}]
"""


@pytest.mark.parametrize(
    ("task", "unused"), [("script", set()), ("reply", {MarkKind.WAIT, MarkKind.APPLAUSE})]
)
def test_every_example_and_label_is_accepted(task, unused, capsys):
    assert main(["prompt", task]) == 0
    text, library = capsys.readouterr().out, load_library()
    reader, motions = UtteranceReader(library, Settings()), motion_names(library)
    examples = re.findall(r"Example: (.*)", text)
    for example in examples:
        script, skipped = reader.read_reply(example)
        assert not skipped
        assert "{" not in " ".join(passage.text for passage in script.passages)
    _, marks = take_marks(text, motions)
    assert len(marks) == text.count("{")
    assert {mark.kind for mark in marks} == set(MarkKind) - unused
    playable = {label for label, names in motions.items() if names}
    assert {mark.label for mark in marks if mark.label} == playable - {"applause", "wait"}
    assert all(f" {name}=" in " ".join(examples) for name in DIRECTION_RANGES)
    assert all(mood in text.partition("The moods are")[2].splitlines()[0] for mood in MOOD_PACES)


def test_the_labels_are_those_of_the_users_library(tmp_path, capsys):
    (tmp_path / "own.yaml").write_text(OWN_LIBRARY)
    assert main(["prompt", "--library", str(tmp_path / "own.yaml"), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["labels"] == ["peekaboo"]
    assert "{peekaboo} Hello" in result["prompt"]
    assert "wave" not in result["prompt"]
