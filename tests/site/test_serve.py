import socket
import sys
import threading
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tessel.cli.commands import main, show_phone_addresses
from tessel.site.lan import ranked
from tessel.site.runtime import packages
from tessel.site.serve import SiteHandler, SiteServer
from tests.servers import running


@pytest.fixture
def connect(tmp_path, monkeypatch):
    """Opens a connection to a server that has little patience."""
    monkeypatch.setattr(SiteHandler, "timeout", 1)
    with SiteServer(tmp_path, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield lambda: socket.create_connection(server.server_address, timeout=20)
        server.shutdown()


def test_an_idle_connection_is_closed(connect):
    with connect() as idle:
        assert idle.recv(1) == b""


def test_an_address_that_cannot_be_read_is_not_found(connect):
    with connect() as client:
        client.sendall(b"GET http://[ HTTP/1.1\r\n\r\n")
        assert client.recv(100).startswith(b"HTTP/1.1 404 ")


def test_serve_answers_with_the_site_and_nothing_else(built_site):
    script, packed = next(built_site.glob("*/core.js")), next(built_site.glob("*/*.wasm.xz"))
    runtime = script.parent.name
    with running([sys.executable, "-m", "tessel", "serve", "--port", "0"]) as url:
        connection = HTTPConnection(urlsplit(url).netloc)

        def get(path, **headers):
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response, response.read()

        response, body = get(f"/{runtime}/{packed.name}", **{"Accept-Encoding": "gzip"})
        assert (body, response.headers["Content-Encoding"]) == (packed.read_bytes(), None)

        response, body = get(f"/{runtime}/{script.name}", **{"Accept-Encoding": "gzip"})
        assert body == script.read_bytes()
        assert response.headers["Content-Type"].startswith("text/javascript")
        assert "immutable" in response.headers["Cache-Control"]

        page, body = get("/?from=phone")
        assert body == (built_site / "index.html").read_bytes()
        assert page.headers["Cache-Control"] == "no-cache"
        assert get("/", **{"If-Modified-Since": page.headers["Last-Modified"]})[0].status == 304

        beside_the_site = f"/../{packages().parent.name}/package.json"
        for path in ("/pyproject.toml", beside_the_site, f"/{runtime}/", f"/{runtime}/missing.js"):
            response, _ = get(path)
            assert (response.status, response.headers["Cache-Control"]) == (404, "no-cache")


def test_a_port_in_use_gets_one_clear_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    assert (
        capsys.readouterr().err == f"tessel: Port {port} is in use. Choose another with --port.\n"
    )


def test_an_impossible_port_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--port", "70000"])
    assert "up to 65535" in capsys.readouterr().err


def test_the_wifi_address_comes_before_a_containers():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("en3", "169.254.3.4"),
        ("wlan0", "192.168.1.20"),
    ]
    assert ranked(interfaces) == ["192.168.1.20", "172.17.0.1"]


@pytest.mark.parametrize(
    "virtual",
    [
        "Hyper-V Virtual Ethernet Adapter #2",
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "TAP-Windows Adapter V9",
    ],
)
def test_on_windows_the_wifi_address_comes_before_a_virtual_adapters(virtual):
    interfaces = [(virtual, "192.168.56.1"), ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7")]
    assert ranked(interfaces) == ["10.0.0.7", "192.168.56.1"]


def test_the_phones_address_is_printed_with_a_qr_code(capsys):
    show_phone_addresses(["http://192.168.1.20:8015/"])
    address, *code = capsys.readouterr().out.splitlines()
    assert address.endswith("open http://192.168.1.20:8015/")
    assert len(code) >= 13
    assert set("".join(code)) == set(" ▀▄█")
