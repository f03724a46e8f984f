import gzip
import socket
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tessel.cli import main, show_phone_addresses
from tessel.site.lan import ranked
from tests.servers import running


def test_serve_answers_with_the_site_and_nothing_else(built_site):
    wasm = next(built_site.glob("runtime-*/*.wasm"))
    with running([sys.executable, "-m", "tessel", "serve", "--port", "0"]) as url:
        connection = HTTPConnection(urlsplit(url).netloc)

        def get(path, **headers):
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response, response.read()

        response, body = get(f"/{wasm.parent.name}/{wasm.name}", **{"Accept-Encoding": "gzip"})
        assert gzip.decompress(body) == wasm.read_bytes()
        assert response.headers["Content-Type"] == "application/wasm"
        assert "immutable" in response.headers["Cache-Control"]

        page, body = get("/?from=phone")
        assert body == (built_site / "index.html").read_bytes()
        assert page.headers["Cache-Control"] == "no-cache"
        assert get("/", **{"If-None-Match": page.headers["ETag"]})[0].status == 304

        for path in ("/pyproject.toml", "/../index.html", "/.tessel-site", f"/{wasm.parent.name}/"):
            assert get(path)[0].status == 404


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


def test_the_phones_address_is_printed_with_a_qr_code(capsys):
    show_phone_addresses(["http://192.168.1.20:8015/"])
    address, *code = capsys.readouterr().out.splitlines()
    assert address.endswith("open http://192.168.1.20:8015/")
    assert len(code) >= 13
    assert set("".join(code)) == set(" ▀▄█")
