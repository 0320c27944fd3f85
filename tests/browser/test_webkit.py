"""The main jobs in WebKit, the engine of every browser on an iPhone."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.prerequisites import need
from tools.processes import gunicorn

from .calculator import codes, scoring, shown
from .evening import LI, sheet, version_1, won
from .test_stored import STORED_VERSION_1

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def display():
    need(shutil.which("Xvfb"), "Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture(scope="module")
def webkit(display):
    program = shutil.which("WebKitWebDriver")
    need(program, "WebKitWebDriver")
    service = Service(program, env={**os.environ, "DISPLAY": display})
    with gunicorn() as server, webdriver.WebKitGTK(service=service) as driver:
        driver.set_window_size(480, 960)
        driver.implicitly_wait(15)
        yield Page(driver, f"{server.url}/")


class Page:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, fragment=""):
        """As a new visitor who reads Chinese."""
        self.driver.get(f"{self.url}healthz")
        self.driver.execute_script("localStorage.clear(); localStorage['suanfan.language'] = 'zh'")
        self.driver.get(self.url + fragment)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def in_view(self, element):
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element

    def click(self, element):
        self.in_view(element).click()

    def tap(self, tiles, within=".keypad"):
        for code in codes(tiles):
            self.click(self.find(f"{within} [data-tile='{code}']"))

    def press(self, name):
        path = f"//button[normalize-space() = '{name}' or @aria-label = '{name}']"
        self.click(self.driver.find_element(By.XPATH, path))

    def expect(self, selector, *texts):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"

        def found(driver):
            return tuple(driver.execute_script(script, selector))

        waiting = WebDriverWait(self.driver, 15, 0.1)
        try:
            waiting.until(lambda driver: found(driver) == texts)
        except TimeoutException:
            assert found(self.driver) == texts

    def expect_totals(self, *amounts):
        self.expect("[data-total]", *map(shown, amounts))


def test_a_hand_is_tapped_in_moved_undone_and_survives_a_reload(webkit):
    webkit.open()
    webkit.click(webkit.find("[data-chosen]"))
    webkit.click(webkit.find("[data-region=quanzhou]"))
    webkit.expect("[data-chosen]", "泉州")
    webkit.tap("123m456p234789s55z")
    webkit.expect_totals(9, -3, -3, -3)
    Select(webkit.in_view(webkit.find(".seat select"))).select_by_value("south")
    webkit.expect_totals(-3, 9, -3, -3)
    webkit.press("撤销")
    webkit.in_view(webkit.find("[aria-label=底分]")).send_keys("2.5")
    webkit.expect_totals(22.5, -7.5, -7.5, -7.5)
    webkit.driver.refresh()
    webkit.expect_totals(22.5, -7.5, -7.5, -7.5)
    assert webkit.driver.execute_script("return document.body.scrollWidth <= innerWidth")
    face = webkit.find(".keypad use")
    assert webkit.driver.execute_script("return arguments[0].getBBox().width", face) > 10


def test_a_pasted_hand_waits_and_a_wild_tile_is_picked(webkit):
    webkit.open(scoring())
    webkit.in_view(webkit.find(".paste input")).send_keys("123m 46p 234789s 55z")
    webkit.press("填入")
    webkit.expect("[data-wait] b", "3 番", "2 番")
    webkit.press("金：无")
    webkit.tap("9m", within="dialog")
    webkit.press("胡九万")
    webkit.expect_totals(9, -3, -3, -3)


def test_links_open_go_back_and_are_copied(webkit):
    webkit.open(STORED_VERSION_1)
    webkit.expect_totals(-90, 20, -20, 90)
    webkit.driver.execute_script("location.hash = arguments[0]", scoring())
    webkit.expect_totals(9, -3, -3, -3)
    webkit.driver.execute_script("history.back()")
    webkit.expect_totals(-90, 20, -20, 90)
    webkit.press("复制分享链接")
    webkit.expect(".copy .hint", "已复制。")
    webkit.press("English")
    webkit.expect("#result h2", "Result")


def test_the_address_catches_up_after_more_changes_than_webkit_takes(webkit):
    webkit.open(scoring())
    webkit.driver.execute_script(
        """for (let base = 1; base <= 120; base++) {
            arguments[0].value = base;
            arguments[0].dispatchEvent(new Event("input"));
        }""",
        webkit.find("[aria-label=底分]"),
    )
    webkit.expect_totals(1080, -360, -360, -360)
    webkit.press("复制分享链接")
    link = webkit.find("#copied").get_property("value")
    WebDriverWait(webkit.driver, 40).until(lambda driver: driver.current_url == link)


def test_an_evening_is_kept_changes_seats_and_is_shared_compressed(webkit):
    webkit.open()
    kept = version_1(sheet("quanzhou", *[won(LI, 1)] * 40))
    webkit.driver.execute_script("localStorage['suanfan.evening'] = arguments[0]", kept)
    webkit.driver.refresh()
    webkit.expect(".evening-banner p", "第 41 局 · 小李坐庄")
    webkit.press("记分")
    webkit.press("换人、换位")
    webkit.click(webkit.find("[data-chair='0']"))
    webkit.find(".evening-sitters input").send_keys("Chen\n")
    webkit.press("保存修改")
    webkit.expect("[data-person]", "−40", "+120", "−40", "−40", "0")
    webkit.click(webkit.find(".notice .close"))
    webkit.press("报番记一局")
    for button in ("Chen", "自摸", "2"):
        webkit.press(button)
    webkit.expect("[data-person]", "−2", "−2", "−2", "+6")
    webkit.press("记下")
    totals = "−40", "+118", "−42", "−42", "+6"
    webkit.expect("[data-person]", *totals)
    assert webkit.driver.execute_script("return document.body.scrollWidth <= innerWidth")

    webkit.click(webkit.find(".copy button:enabled:first-child"))
    fragment = "#" + webkit.find("#copied").get_property("value").partition("#")[2]
    assert fragment.startswith("#v2.")
    webkit.open(fragment)
    webkit.expect("[data-person]", *totals)
