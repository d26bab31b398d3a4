"""The tutorial's commands, run as a reader would type them."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from support.ros import COMMAND

from pref_learning import api
from pref_learning.cli.main import main

DOCS = Path(__file__).parents[1] / "docs"


def test_the_elephant_in_the_guide_plays_as_written(tmp_path, capsys):
    guide = (DOCS / "gestures.md").read_text(encoding="utf-8")
    file = tmp_path / "mine.yaml"
    file.write_text(re.search(r"```yaml\n(.*?)```", guide, re.DOTALL)[1])
    assert main(["motions", "check", "--library", str(file), "--strict"]) == 0
    assert "1 of 1 motions, 1 as written" in capsys.readouterr().out


@pytest.mark.slow
def test_the_tutorial_works_from_start_to_end(tmp_path, theatre):
    page = (DOCS / "tutorial.md").read_text(encoding="utf-8")
    path = {"PATH": f"{Path(COMMAND).parent}:{os.environ['PATH']}"}
    for block in re.findall(r"```sh\n(.*?)```", page, re.DOTALL):
        done = subprocess.run(
            ["sh", "-ec", block],
            input="80\n60\n",
            cwd=tmp_path,
            env=os.environ | theatre.environment | path,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, block + done.stderr

    results = json.loads((tmp_path / "results.json").read_text())
    assert len(results["run_offs"]) == 9
    assert "wave_wings" in (tmp_path / "report.html").read_text()
    assert len(list(tmp_path.glob("pictures/*.png"))) == 2
    mine = api.read_store(tmp_path / "me.sqlite").performances
    assert [each.rating.value for each in mine] == [80, 60]
