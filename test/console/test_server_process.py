import signal
import socket
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
from support.console import console_server, eventually, get

from pref_learning.console.messages import Answer, Meter, Rated, RobotDescription
from pref_learning.console.outbox import MOST_ANSWERS, Outbox
from pref_learning.console.server_process import require
from pref_learning.errors import MissingDependencyError


def visit(address):
    return socket.create_connection((address.ip, address.port))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_without_nicegui_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "nicegui", None)
    with pytest.raises(MissingDependencyError, match="pip install nicegui"):
        require("nicegui")


def test_the_first_visit_starts_it_and_leaves_no_trace(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "nicegui.py").write_text("raise SystemExit('the working directory was imported')")
    link, address = console_server()
    with closing(link):
        assert link.server is None
        assert get(address).status == 200
        family = psutil.Process(link.server.pid).children(recursive=True)
    assert link.server.poll() is not None
    eventually(lambda: all(map(has_ended, family)))
    assert [path.name for path in tmp_path.iterdir()] == ["nicegui.py"]
    assert capfd.readouterr() == ("", "")


def test_a_frozen_server_holds_up_neither_news_nor_the_end():
    link, address = console_server()
    with closing(link), visit(address):
        eventually(lambda: link.server).send_signal(signal.SIGSTOP)
        for number in range(20_000):
            link.send(Rated(str(number), 1.0))
            link.send(RobotDescription("x" * 100_000))
    assert link.server.returncode == -signal.SIGKILL


def test_a_server_that_keeps_dying_is_given_up():
    def kill_until_given_up():
        if link.server:
            link.server.kill()
        return link.problem

    link, address = console_server()
    with closing(link), visit(address):
        assert "the show goes on" in eventually(kill_until_given_up)
        link.send(Rated("still harmless", 1.0))


def test_the_server_ends_when_its_parent_is_killed():
    code = """
import time, urllib.request
from pref_learning.console.address import listen
from pref_learning.console.server_process import ServerProcess
listener, address = listen("127.0.0.1", 0)
link = ServerProcess("pref_learning.console.server", listener, address)
urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address.url).read()
print(link.server.pid, flush=True)
time.sleep(300)
"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as parent:
        try:
            server = psutil.Process(int(parent.stdout.readline()))
        finally:
            parent.kill()
    eventually(lambda: has_ended(server))


def test_the_outbox_keeps_the_latest_snapshot_and_a_bounded_run_of_answers():
    outbox = Outbox()
    answers = [Answer(str(number), True, "") for number in range(MOST_ANSWERS + 5)]
    for number, answer in enumerate(answers):
        outbox.put(answer)
        outbox.put(Meter(-number, 0.0))
    latest = Meter(1 - len(answers), 0.0)
    assert [news for news, _ in outbox.take(0)] == [latest, *answers[5:]]
    assert outbox.take(0) == []
    outbox.repeat()
    assert [news for news, _ in outbox.take(0)] == [latest]
