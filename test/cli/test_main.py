"""How a command ends when it is interrupted, or loses its output."""

import os
import signal
import subprocess
import sys

import pytest
from support.ros import COMMAND, wait_for

from pref_learning.cli.main import COMMANDS, main
from pref_learning.history.store import read_log

INTERRUPT_AN_IMPORT = """
import os, signal, sys

class Interrupter:
    def find_spec(self, name, *_):
        if name == sys.argv[1]:
            try:
                os.kill(os.getpid(), signal.SIGINT)
            except KeyboardInterrupt:
                if name == "numpy":  # As its C code does.
                    raise ImportError("could not import module datetime") from None
                raise

from pref_learning.cli.main import main
sys.meta_path.insert(0, Interrupter())
sys.exit(main(["show", "--fast", "--tellings", "1"]))
"""


@pytest.mark.parametrize(
    "module", ["pref_learning.cli.output", "pref_learning.cli.show", "numpy", "rclpy"]
)
def test_ctrl_c_during_start_up_prints_nothing(module):
    words = ["env", "--default-signal=INT", sys.executable, "-c", INTERRUPT_AN_IMPORT, module]
    done = subprocess.run(words, capture_output=True, text=True, timeout=60)

    assert (done.returncode, done.stderr) == (130, "")


@pytest.mark.slow
def test_a_show_outlasts_its_output_and_a_hang_up_ends_it(tmp_path):
    story, store, errors = tmp_path / "story.txt", tmp_path / "show.sqlite", tmp_path / "errors"
    story.write_text("John waved.")
    reader, writer = os.pipe()
    os.close(reader)
    words = [COMMAND, "show", story, "--store", store, "--no-console", "--voice", "none"]
    with errors.open("w") as log:
        show = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=writer, stderr=log)
    os.close(writer)
    try:
        wait_for(lambda: "the show goes on" in errors.read_text() or show.poll() is not None)
        wait_for(lambda: show.poll() is not None or read_log(store).performances)
    finally:
        show.send_signal(signal.SIGHUP)

    assert show.wait(30) == 129
    assert errors.read_text().count("no more output") == 1
    assert "Traceback" not in errors.read_text()


def test_a_command_needs_no_standard_output():
    done = subprocess.run(["sh", "-c", '"$0" motions list >&-', COMMAND], capture_output=True)

    assert (done.returncode, done.stderr) == (0, b"")


def test_a_long_help_is_grouped_with_the_everyday_settings_first(capsys):
    with pytest.raises(SystemExit):
        main(["show", "--help"])

    text = capsys.readouterr().out
    assert text.splitlines()[0] == "usage: pref-learning show [options] [FILE]"
    order = ["Everyday:", "--audience", "--robot ", "The voice:", "--speaker-latency"]
    assert sorted(order, key=text.index) == order


def test_every_command_with_a_store_can_use_one_group(capsys):
    helps = {}
    for command in COMMANDS:
        with pytest.raises(SystemExit):
            main([command, "--help"])
        helps[command] = capsys.readouterr().out
    with_store = {name: text for name, text in helps.items() if "  --store " in text}
    assert {"show", "serve", "plan", "film", "coach", "export", "report"} < set(with_store)
    for name, text in with_store.items():
        assert "  --only-tags " in text and "  --ignore-tags " in text, name
