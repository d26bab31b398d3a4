import os
import signal
import subprocess
import sys
from contextlib import closing

import psutil
from support.web import eventually, request

from pref_learning.web.address import listen
from pref_learning.web.console.forms import OperatorAnswer
from pref_learning.web.server_process import MOST_QUEUED, Outbox, ServerProcess
from pref_learning.web.snapshot import RobotDescription, SoundMeter


def console_server(module="pref_learning.web.console.server"):
    listener, address = listen("127.0.0.1", 0, "console_host")
    return ServerProcess(module, listener, address), address


def test_a_server_ends_with_its_node_and_leaves_no_trace(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    server, address = console_server()
    with closing(server):
        assert request(address).status == 200
        family = psutil.Process(server.child.pid).children(recursive=True)
    assert server.child.status is not None
    assert not psutil.wait_procs(family, timeout=60)[1]
    assert (list(tmp_path.iterdir()), capfd.readouterr()) == ([], ("", ""))


def test_a_frozen_server_holds_up_neither_the_node_nor_the_end():
    server, _ = console_server()
    with closing(server):
        os.kill(eventually(lambda: server.child).pid, signal.SIGSTOP)
        for _ in range(20_000):
            server.outbox.put(RobotDescription("x" * 100_000))
    assert server.child.status == -signal.SIGKILL


def test_a_server_that_keeps_dying_is_given_up_with_the_cause():
    server, _ = console_server("no_such_server")
    with closing(server):
        problem = eventually(lambda: server.problem)
    assert "No module named 'no_such_server'); the show goes on" in problem


def test_a_console_on_every_interface_asks_even_loopback_for_its_token():
    """In a network namespace, so that nothing is really opened."""
    code = """
import subprocess
from support.pages import StandInConsoleNode
from support.web import request
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
with StandInConsoleNode("0.0.0.0") as node:
    for path in ("/", "/?token=" + node.address.token):
        print(request(node.address, path).status)
"""
    command = ["unshare", "--map-root-user", "--net", sys.executable, "-c", code]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output(command, env=environment).split() == [b"403", b"303"]


def test_the_outbox_keeps_the_latest_of_each_kind_and_a_bounded_run_of_answers():
    outbox = Outbox()
    answers = [OperatorAnswer(str(number), True, "") for number in range(MOST_QUEUED + 5)]
    for number, answer in enumerate(answers):
        outbox.put(answer, replaces=False)
        outbox.put(SoundMeter(-number, 0.0))
    latest = SoundMeter(1 - len(answers), 0.0)
    assert [record for record, _ in outbox.take(0)] == [latest, *answers[5:]]
    assert outbox.take(0) == []
    outbox.repeat()
    assert [record for record, _ in outbox.take(0)] == [latest]
