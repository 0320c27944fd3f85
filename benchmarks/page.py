"""How long the calculator takes to open at 150 ms and 1.6 Mbit/s, against that of 1.1.0."""

import shutil
from collections.abc import Iterator
from statistics import median_low
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from tools.processes import gunicorn

from . import releases
from .slow_network import Relay, slow_network
from .timing import report

_ROUNDS = 3
_GOALS = {"first": 0.45, "later": 0.2}
# From the start of the visit until a tile can be tapped, by the page's own clock.
_NOTE_WHEN_READY = """
window.ready = new Promise((resolve) => {
  const look = () => document.querySelector(".keypad button") && resolve(performance.now());
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
});
"""


class _Visit(NamedTuple):
    seconds: float
    requests: int
    size: int

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.requests} requests, {self.size / 1000:.0f} KB"


def _visit(page: Page, relay: Relay) -> _Visit:
    relay.requests = relay.bytes = 0
    page.goto(relay.url, wait_until="commit")
    page.wait_for_selector(".keypad button")
    visit = _Visit(page.evaluate("ready") / 1000, relay.requests, relay.bytes)
    page.wait_for_timeout(1500)  # whatever still loads must not slow the next visit
    page.close()
    return visit


def _visits(browser: Browser, relay: Relay) -> dict[str, _Visit]:
    """Each is in a new tab, and the first in a browser that has nothing kept."""
    with browser.new_context(locale="zh-CN", viewport={"width": 360, "height": 740}) as context:
        context.add_init_script(_NOTE_WHEN_READY)
        return {kind: _visit(context.new_page(), relay) for kind in _GOALS}


def measure() -> Iterator[bool]:
    if not (chromium := shutil.which("chromium")):
        print("skipped: chromium is not installed")
        return
    with (
        gunicorn() as ours,
        gunicorn(folder=releases.checkout("1.1.0")) as released,
        slow_network(ours.port) as to_ours,
        slow_network(released.port) as to_released,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        rounds = [[_visits(browser, r) for r in (to_ours, to_released)] for _ in range(_ROUNDS)]
    for kind, goal in _GOALS.items():
        now, before = (median_low(each[kind] for each in own) for own in zip(*rounds, strict=True))
        measured = f"a {kind} visit to the page against 1.1.0"
        yield report(measured, now.seconds / before.seconds, goal, "×", f"{now}; {before}")
