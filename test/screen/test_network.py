import ifaddr

from pref_learning.console.address import Address
from pref_learning.screen.network import vote_url


def test_phones_are_given_the_number_on_the_wireless_network(monkeypatch):
    numbers = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.1.1.2", "wlan0": "10.2.2.3"}
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in numbers.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    everywhere = Address("0.0.0.0", "0.0.0.0", 8422)
    assert vote_url(everywhere) == "http://10.2.2.3:8422/"
    adapters.pop()
    assert vote_url(everywhere) == "http://10.1.1.2:8422/"
    assert vote_url(Address("localhost", "127.0.0.1", 8422)) == "http://localhost:8422/"
