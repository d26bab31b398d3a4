import pytest
from support.ros import run_command
from support.taught import taught_store


@pytest.mark.slow
def test_a_label_plays_one_conditions_favourite(tmp_path):
    store = ("--store", taught_store(tmp_path / "store"), "--condition", "adults")
    done = run_command("motions", "play", "wave", "--fast", "--speed", 1, *store)
    assert done.returncode == 0, done.stderr
    assert "Playing wave_both" in done.stdout
