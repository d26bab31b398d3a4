"""The web server's process. It ends when the pipe from its node closes, however that comes."""

import select
import socket
import sys
from multiprocessing.connection import Connection

from pref_learning.console.messages import Visited
from pref_learning.console.remote import Remote


def main() -> None:
    pipe, listener = Connection(int(sys.argv[1])), socket.socket(fileno=int(sys.argv[2]))
    try:
        address = pipe.recv()
        remote = Remote(pipe)
        # Loading the web server takes a core for seconds, so it waits for the first visitor.
        while listener not in select.select([pipe, listener], [], [])[0]:
            if not remote.take_news():
                return
        pipe.send(Visited())
    except (EOFError, OSError):
        return
    from pref_learning.console.server import serve

    serve(listener, address, remote)
