import ifaddr
import pytest

from twenty_one.net.addresses import outward_address

WI_FI = "10.0.0.7"
MACHINES = {
    "windows": {
        "Software Loopback Interface 1": "127.0.0.1",
        "TAP-Windows Adapter V9": "10.8.0.6",
        "Hyper-V Virtual Ethernet Adapter": "172.22.16.1",
        "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1",
        "Cisco AnyConnect Secure Mobility Client": "10.20.1.9",
        "Some Unheard-of Miniport": "192.168.56.1",
        "Intel(R) Wi-Fi 6 AX201 160MHz": WI_FI,
    },
    "macos": {
        "lo0": "127.0.0.1",
        "utun3": "100.101.2.3",
        "bridge100": "192.168.64.1",
        "en0": WI_FI,
    },
    "linux": {"lo": "127.0.0.1", "nordlynx": "10.5.0.2", "docker0": "172.17.0.1", "wlp2s0": WI_FI},
    "wired": {"WireGuard Tunnel": "10.2.0.2", "Radmin": "26.1.2.3", "Realtek PCIe GbE": WI_FI},
}


@pytest.mark.parametrize("machine", MACHINES)
def test_friends_are_given_the_address_of_the_real_network(machine, monkeypatch):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in MACHINES[machine].items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert outward_address() == WI_FI
