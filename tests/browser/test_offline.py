"""Once visited, the page opens with no service, and it never outlives its service's edition."""

import shutil
import threading
import time
from contextlib import contextmanager

import pytest
from flask import Flask, abort
from playwright.sync_api import expect
from werkzeug.serving import make_server

from app import blueprint
from app.api.edition import CALCULATOR
from tools.processes import LOOPBACK, ROOT

from .calculator import Calculator, scoring
from .evening import LI, MEI, WANG, Evening, sheet, won

OUTAGE = ["ERR_CONNECTION", "ERR_FAILED", 502]
KEPT = "navigator.serviceWorker.ready.then(() => caches.keys())"


class Host:
    """A Flask app that mounts the page, and that can be stopped or made to fail."""

    def __init__(self, prefix):
        self.app = Flask("host")
        self.app.register_blueprint(blueprint, url_prefix=prefix)
        self.app.add_url_rule("/own", "own", lambda: "the host's own")
        self.app.add_url_rule("/favicon.ico", "icon", lambda: "")
        self.app.add_url_rule(
            "/own.js", "worker", lambda: ("", {"Content-Type": "text/javascript"})
        )
        self.app.before_request(lambda: self.before())
        self.before = lambda: None
        self.prefix, self.port = prefix, 0

    @contextmanager
    def up(self):
        server = make_server(LOOPBACK, self.port, self.app, threaded=True)
        self.port = server.server_port
        self.origin = f"http://{LOOPBACK}:{self.port}/"
        self.url = f"{self.origin[:-1]}{self.prefix}/"
        thread = threading.Thread(target=server.serve_forever)
        thread.start()
        try:
            yield
        finally:
            server.shutdown()
            thread.join()


def first_visit(new_page, host, failures=OUTAGE):
    page = new_page(host.origin, failures=failures)
    page.goto(host.url + scoring())
    Calculator(page).expect_totals(9, -3, -3, -3)
    page.evaluate(KEPT)
    return page


@pytest.mark.parametrize("prefix", [pytest.param("", marks=pytest.mark.slow), "/games/mj"])
def test_with_no_service_an_evening_is_read_and_a_deal_recorded(new_page, prefix):
    host = Host(prefix)
    with host.up():
        first = first_visit(new_page, host)
        evening = Evening(Calculator(first)).resume(sheet("quanzhou", won(LI, 1)))
        evening.expect_totals(-1, 3, -1, -1)
    first.context.new_cdp_session(first).send("Network.clearBrowserCache")

    page = first.context.new_page()
    first.close()
    page.goto(host.url)
    evening = Evening(Calculator(page))
    evening.open()
    evening.expect_totals(-1, 3, -1, -1)
    evening.count(MEI, 4, WANG)
    evening.record()
    with host.up():
        page.evaluate("dispatchEvent(new Event('online'))")
        evening.expect_totals(-5, 3, 3, -1)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [lambda: abort(502), lambda: time.sleep(20)], ids=["502", "hang"])
def test_the_page_opens_from_behind_a_proxy_that_fails_or_hangs(new_page, fault):
    host = Host("/mj")
    with host.up():
        page = first_visit(new_page, host)
        host.before = fault
        page.goto(f"{host.url}?from=chat#/evening", wait_until="commit")
        expect(page.locator(".masthead")).to_be_visible(timeout=10_000)


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """Makes the service serve a page that marks itself."""
    folder = shutil.copytree(ROOT / "app/assets/calculator", tmp_path / "page")
    with (folder / "main.js").open("a") as main:
        main.write("document.body.dataset.upgraded = true;\n")
    yield lambda: [monkeypatch.setattr(CALCULATOR, "_folder", folder), CALCULATOR.current()]
    monkeypatch.undo()
    CALCULATOR.current()


@pytest.mark.slow
def test_an_open_page_reloads_after_an_upgrade_and_keeps_its_deal(new_page, upgrade):
    host = Host("/mj")
    with host.up():
        page = first_visit(new_page, host, [*OUTAGE, 409])
        page.reload()
        Calculator(page).expect_totals(9, -3, -3, -3)
        upgrade()
        page.evaluate("link => location.hash = link", scoring(base=10))
        expect(page.locator("body[data-upgraded]")).to_be_attached(timeout=15_000)
        Calculator(page).expect_totals(90, -30, -30, -30)
        deadline = time.monotonic() + 15
        while page.evaluate(KEPT) != [f"suanfan {host.url} {CALCULATOR.current().id}"]:
            assert time.monotonic() < deadline
            page.wait_for_timeout(100)
    page.reload()
    expect(page.locator("body[data-upgraded]")).to_be_attached()


@pytest.mark.slow
def test_a_hosts_pages_and_its_own_worker_are_left_alone(new_page):
    host = Host("")
    with host.up():
        page = first_visit(new_page, host)
        assert not page.goto(f"{host.origin}own").from_service_worker

        page = new_page(host.origin)
        page.goto(f"{host.origin}own")
        page.evaluate("navigator.serviceWorker.register('own.js').then(() => null)")
        page.goto(host.url + scoring())
        Calculator(page).expect_totals(9, -3, -3, -3)
        script = "navigator.serviceWorker.ready.then((r) => (r.installing ?? r.active).scriptURL)"
        assert page.evaluate(script) == f"{host.origin}own.js"


@pytest.mark.slow
def test_it_can_be_added_to_the_home_screen(new_page):
    host = Host("/mj")
    with host.up():
        page = first_visit(new_page, host)
        tools = page.context.new_cdp_session(page)
        found = tools.send("Page.getAppManifest")
        assert (found["errors"], found["manifest"]["startUrl"]) == ([], host.url)
        assert found["manifest"]["scope"] == host.url
        for icon in found["manifest"]["icons"]:
            assert page.request.get(icon["url"]).headers["content-type"] == "image/png"
