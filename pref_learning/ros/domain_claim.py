"""Refuses a second show in a ROS domain, before any of its nodes exists.

Two shows would answer each other's requests. On one machine a lock decides, at once and every
time. Nodes on another machine, or started with `ros2 run`, are found by discovery.
"""

import os
import socket
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager

import rclpy

from pref_learning.common.waiting import Deadline
from pref_learning.errors import InputError
from pref_learning.ros.network import use_dds_profile
from pref_learning.show.bringup import NAMESPACE

ANOTHER_SHOW = "another show is running here; end it, or set another ROS_DOMAIN_ID"

_DISCOVERY = 1.0
"""Seconds for the nodes that are already running to answer a newcomer."""


@contextmanager
def claim_domain(nodes: Iterable[str], *, look: bool = True) -> Iterator[None]:
    """Reserve these nodes' places in the domain of ROS_DOMAIN_ID, or raise `InputError`.

    Whoever starts the nodes holds the claim for the whole show, so one that is restarted is not
    refused. `look=False` skips discovery, for a domain that is known to be private.
    """
    roles = _roles(nodes)
    domain = os.environ.get("ROS_DOMAIN_ID", "").strip().lstrip("0") or "0"
    with ExitStack() as locks:
        for role in sorted(roles):
            # An abstract socket leaves no file, dies with its process, and like loopback belongs
            # to one network namespace.
            lock = locks.enter_context(socket.socket(socket.AF_UNIX))
            try:
                lock.bind(f"\0pref_learning_{role}_{domain}")
            except OSError:
                raise InputError(ANOTHER_SHOW) from None
        if look and _is_any_running(roles):
            raise InputError(ANOTHER_SHOW)
        yield


def _roles(nodes: Iterable[str]) -> set[str]:
    """The places that these nodes take, of which a domain has one each.

    A coach or a presenter takes the director's place. A show may have many consoles.
    """
    return {"director" if name in ("coach", "presenter") else name for name in nodes} - {"console"}


def _is_any_running(roles: set[str]) -> bool:
    """Join the domain for a moment, and look for nodes in these places."""
    use_dds_profile()
    with ExitStack() as resources:
        context = rclpy.Context()
        context.init(args=[], initialize_logging=False)
        resources.callback(context.shutdown)
        node = rclpy.create_node(
            "_pref_learning_newcomer",
            context=context,
            enable_rosout=False,
            start_parameter_services=False,
        )
        resources.callback(node.destroy_node)
        deadline = Deadline(_DISCOVERY)
        while not deadline.passed():
            time.sleep(0.02)
            found = node.get_node_names_and_namespaces()
            if roles & _roles(name for name, namespace in found if namespace == NAMESPACE):
                return True
    return False
