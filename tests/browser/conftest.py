"""Real Chromium against real servers on loopback."""

import shutil
import threading

import pytest
from flask import Flask
from werkzeug.serving import WSGIRequestHandler, make_server

from app import blueprint
from tests.prerequisites import need
from tools.processes import LOOPBACK, gunicorn

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
NO_CALLS_HOME = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
PHONE = {"width": 360, "height": 740}
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`));
"""

pytest.register_assert_rewrite("tests.browser.calculator")


@pytest.fixture
def curl():
    need(shutil.which("curl"), "curl")


# Not for the whole session: Playwright keeps an event loop running in this thread until it stops.
@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    need(program, f"a browser ({', '.join(BROWSERS)})")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=NO_CALLS_HOME)


@pytest.fixture(scope="package")
def root_url(browser):
    with gunicorn() as server:
        yield f"{server.url}/"


@pytest.fixture(scope="package")
def mounted_url(browser):
    class Quiet(WSGIRequestHandler):
        def log_request(self, *_):
            pass

    host = Flask("host")
    host.register_blueprint(blueprint, url_prefix="/mj")
    server = make_server(LOOPBACK, 0, host, threaded=True, request_handler=Quiet)
    thread = threading.Thread(target=server.serve_forever)
    thread.start()
    yield f"http://{LOOPBACK}:{server.server_port}/mj/"
    server.shutdown()
    thread.join()


@pytest.fixture
def new_page(browser):
    """Opens pages, and fails the test on a script error, a CSP violation or a stray request.

    `failures` are the loads that the test means to fail, by what Chromium logs for each.
    """
    contexts, faults = [], []

    def open_page(base_url, locale="zh-CN", viewport=PHONE, failures=()):
        def check_message(message):
            meant = message.text.startswith("Failed to load resource") and any(
                str(failure) in message.text for failure in failures
            )
            if message.type == "error" and not meant:
                faults.append(f"{message.text} at {message.location['url']}")

        def check_request(request):
            if not request.url.startswith((base_url, "data:", "blob:")):
                faults.append(f"a request to {request.url}")

        context = browser.new_context(locale=locale, viewport=viewport)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", check_message)
        context.on("weberror", lambda event: faults.append(str(event.error)))
        context.on("request", check_request)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def visit(new_page, root_url):
    """Opens the calculator, on a phone and in Chinese unless told otherwise."""
    from .calculator import Calculator

    def open_calculator(region=None, fragment="", url=root_url, **options):
        calculator = Calculator(new_page(url, **options))
        calculator.page.goto(url + fragment)
        if region:
            calculator.choose_region(region)
        return calculator

    return open_calculator
