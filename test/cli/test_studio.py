"""`pref-learning studio`, as a process."""

import re
import signal
import subprocess
import urllib.request

import pytest
from support.ros import COMMAND

from pref_learning.cli.main import main


@pytest.mark.slow
def test_it_prints_its_address_and_writes_nothing_until_asked(tmp_path):
    command = [COMMAND, "studio", "--library", "new.yaml"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as studio:
        try:
            url = re.fullmatch(r"Studio: (http://127\.0\.0\.1:\d+/)\n", studio.stdout.readline())[1]
            with urllib.request.urlopen(url) as page:
                assert b"Gesture studio" in page.read()
        finally:
            studio.send_signal(signal.SIGINT)
        assert studio.wait() == 0
    assert not list(tmp_path.iterdir())


def test_a_file_that_could_not_be_saved_is_refused_at_the_start(tmp_path, capsys):
    assert main(["studio", "--library", str(tmp_path / "absent" / "mine.yaml")]) == 2
    assert "there is no folder" in capsys.readouterr().err
