"""Hosts for a test: namespaces that share a switch, and neither memory nor the real network."""

import subprocess
from contextlib import ExitStack

HOTSPOT = "198.51.100.1"

# Fast DDS would otherwise find its peer in /dev/shm, and pass round a cut cable.
_OWN_MEMORY = "mount -t tmpfs tmpfs /dev/shm && echo ready && exec cat"


class Host:
    """`prefix` runs a command on it. It lasts until its standard input closes."""

    def __init__(self, resources, within, *namespaces):
        command = [*within, "unshare", *namespaces, "--net", "--mount", "--ipc", "sh", "-c"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        holder = resources.enter_context(subprocess.Popen([*command, _OWN_MEMORY], **pipes))
        assert holder.stdout.readline() == b"ready\n", "this test needs user namespaces"
        self.pid = holder.pid
        self.prefix = ["nsenter", f"--target={self.pid}", "--preserve-credentials", "--wd"]
        self.prefix += ["--user", "--net", "--mount", "--ipc"]

    def ip(self, *lines):
        batch = "\n".join(lines).encode()
        subprocess.run([*self.prefix, "ip", "-batch", "-"], input=batch, check=True)


class Network(ExitStack):
    def __enter__(self):
        self._switch = Host(self, [], "--user", "--map-root-user")
        self._switch.ip("link add name switch type bridge mcast_snooping 0", "link set switch up")
        self._ports = {}
        return self

    def host(self):
        host, number = Host(self, self._switch.prefix), len(self._ports) + 1
        port = self._ports[host] = f"port{number}"
        self._switch.ip(
            f"link add name {port} type veth peer name lan netns {host.pid}",
            f"link set {port} master switch up",
        )
        host.ip(
            "link set lo up",
            f"address add 192.0.2.{number}/24 dev lan",
            "link set lan up",
            "route add 224.0.0.0/4 dev lan",
        )
        return host

    def phone(self, host):
        """A host on a second network of `host`, its interface `wifi`, with `host` as gateway."""
        phone = Host(self, self._switch.prefix)
        host.ip(
            f"link add name wifi type veth peer name wifi netns {phone.pid}",
            f"address add {HOTSPOT}/24 dev wifi",
            "link set wifi up",
        )
        phone.ip(
            "link set lo up",
            "address add 198.51.100.2/24 dev wifi",
            "link set wifi up",
            f"route add default via {HOTSPOT}",
        )
        return phone

    def cut(self, host):
        """Its packets vanish, and neither end is told."""
        self._switch.ip(f"link set {self._ports[host]} nomaster")

    def restore(self, host):
        self._switch.ip(f"link set {self._ports[host]} master switch")
