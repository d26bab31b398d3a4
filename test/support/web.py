"""Plain HTTP requests, and a page's server in a thread of the test."""

import gzip
import http.client
import json
import re
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import replace

from pref_learning.web.address import listen
from pref_learning.web.server import create_server

PATIENCE = 90.0


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def printed(theatre, name):
    """The address that a command has printed for one of its pages."""
    return eventually(lambda: re.search(rf"{name}: (http\S+)", theatre.log()))[1]


def request(address, path="/", body=None, source="127.0.0.1", **headers):
    """The response, with its bytes in `body`. Headers are named with underscores.

    With a `body` it is a POST from our own page. A header that is None is left out.
    """
    if body is not None:
        headers = {"origin": f"http://127.0.0.1:{address.port}"} | headers
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
    named = {name.replace("_", "-"): value for name, value in headers.items() if value is not None}
    link = http.client.HTTPConnection("127.0.0.1", address.port, PATIENCE, (source, 0))
    with closing(link):
        link.request("GET" if body is None else "POST", path, body, named)
        response = link.getresponse()
        response.body = response.read()
        return response


async def exchange(link, path, body=None):
    """One request on a connection that is kept open, and the JSON that answers it."""
    reader, writer = link
    content = json.dumps(body) if body else ""
    writer.write(
        f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Origin: http://127.0.0.1\r\nAccept-Encoding: gzip\r\n"
        f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
    )
    head = await reader.readuntil(b"\r\n\r\n")
    answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
    return json.loads(gzip.decompress(answer) if b"gzip" in head else answer)


@contextmanager
def serving(routes, files, token="", largest_body=100, public_url="", **options):
    """Gives the address. A token makes it as on a network, although it listens on loopback."""
    listener, address = listen("127.0.0.1", 0, "host")
    address = replace(address, token=token)
    if public_url:
        address = address.behind_proxy(public_url, "public_url")
    server = create_server(routes, files, address, largest_body=largest_body, **options)
    with in_thread(server, listener):
        yield address


@contextmanager
def in_thread(server, listener):
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()
