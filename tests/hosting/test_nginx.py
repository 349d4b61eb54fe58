"""The configuration that the hosting page gives, run by a real nginx."""

import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, predict
from tests.browsers import HOST
from tests.hosting.services import free_port, running
from tests.servers import Server

pytestmark = pytest.mark.system

SITE = Path(__file__).parents[2] / "docs" / "nginx.conf"


@pytest.fixture
def public_url(shared, tmp_path):
    port = free_port()
    url = f"https://{HOST}:{port}/chipgame"
    certify = (
        f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -keyout key.pem -out certificate.pem"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    flags = (*shared, "--public-url", url, "--proxies", "1")
    with Server(tmp_path, *flags) as first, Server(tmp_path, *flags) as second:
        site = SITE.read_text().replace(":8001", f":{first.port}").replace(":8002", f":{second.port}")
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(
            "/etc/ssl/chipgame", str(tmp_path)
        )
        scratch = "".join(
            f"{use}_temp_path {tmp_path};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        config = tmp_path / "nginx.conf"
        config.write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{ access_log off; {scratch} {site} }}"
        )
        with running([shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c", config], port):
            yield url


@pytest.mark.parametrize("websockets", [True, False])
def test_a_game_and_a_room_work_through_tls_under_a_sub_path(public_url, visit, websockets):
    wall, phone = (visit(f"{public_url}/healthz", ignore_https_errors=True) for _ in range(2))
    failed, sockets = [], []
    wall.on("response", lambda response: response.status >= 400 and failed.append(response.url))
    wall.on("websocket", lambda socket: sockets.append(socket.url))
    if not websockets:
        # As on a network that blocks them: the connection fails, and long-polling takes over.
        wall.add_init_script(
            "WebSocket = class extends WebSocket { constructor(url) { super(url.replace('socket.io', 'blocked')) } }"
        )
    wall.goto(f"{public_url}/")
    wall.get_by_role("link", name="Be the predictor").click()
    predict(wall, [1, 2])
    expect(wall.get_by_test_id("par")).to_have_text("7")
    assert (
        wall.url.startswith(f"{public_url}/game/")
        and any("socket.io" in url for url in sockets) == websockets
    )
    assert [(cookie["secure"], cookie["path"]) for cookie in wall.context.cookies()] == [(True, "/chipgame")]
    wall.get_by_role("link", name="Class").click()
    button(wall, "Open a room").click()
    phone.goto(
        f"https://{wall.get_by_test_id('join-address').inner_text()}/{wall.get_by_test_id('room-code').inner_text()}"
    )
    phone.get_by_label("Nickname").fill("Ada")
    button(phone, "Join").click()
    expect(wall.get_by_test_id("head-count")).to_have_text("1")
    assert not [url for url in failed if "socket.io" not in url]
