"""The console's real web server, with a test in the place of its node."""

import http.client
import queue
import re
import threading
import time

from pref_learning.console.address import listen
from pref_learning.console.messages import Answer, Pose, ShowClock
from pref_learning.console.server_process import ServerProcess

PATIENCE = 90.0


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def printed(theatre, name):
    """The address that a show has printed for its console, screen or vote page."""
    return eventually(lambda: re.search(rf"{name}: (http\S+)", theatre.log()))[1]


def get(address, path="/", method="GET", **headers):
    """The response, with its body read. Headers are named with underscores."""
    connection = http.client.HTTPConnection(address.ip, address.port, timeout=PATIENCE)
    try:
        named = {name.replace("_", "-").title(): value for name, value in headers.items()}
        connection.request(method, path, headers=named)
        response = connection.getresponse()
        if response.status != 101:
            response.read()
        return response
    finally:
        connection.close()


def console_server(host="127.0.0.1"):
    """The server's process, and its address."""
    listener, address = listen(host, 0)
    return ServerProcess("pref_learning.console.server", listener, address), address


class Backstage:
    """Repeats the news in `steady`, and gives `reply` to each request, which it queues."""

    def __init__(self, host="127.0.0.1"):
        server, self.address = console_server(host)
        self._begin(server)

    def _begin(self, server):
        self.link = server
        self.reset()
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._run)

    def reset(self):
        self.steady = [ShowClock(1000.0), Pose({})]
        self.reply = (True, "as you wish")
        self.requests = queue.SimpleQueue()

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join()
        self.link.close()

    def send(self, *news):
        for each in news:
            self.link.send(each)

    def next_request(self):
        request = self.requests.get(timeout=PATIENCE)
        return request.service, request.fields

    def _run(self):
        while not self._done.wait(0.03):
            self.send(*self.steady)
            for message in self.link.receive():
                self._take(message)

    def _take(self, request):
        self.send(Answer(request.id, *self.reply))
        self.requests.put(request)
