"""The replay and the report, in headless Chromium."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path

import pytest
from common import EXAMPLE_BFS
from support import ROOT, external, mazemill, rows, wait_until

HAS_BROWSER = shutil.which("chromedriver") and importlib.util.find_spec("selenium")
pytestmark = pytest.mark.skipif(not HAS_BROWSER and not os.environ.get("MAZEMILL_REQUIRE_BROWSER"),
                                reason="Chromium's driver or Selenium is absent")
DESK, PHONE, PAPER = (1280, 720), (360, 740), (700, 1000)
SHADED_CELLS = """return [...document.querySelectorAll('.shades')].map((canvas) => {
    const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    return [...new Uint32Array(pixels.buffer)].flatMap((pixel, cell) => pixel ? [cell] : []);
})"""


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, size=DESK):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": size == PHONE})
        self.driver.get(Path(path).resolve().as_uri())
        assert self.driver.execute_script("return document.documentElement.scrollWidth") <= size[0]
        assert self.driver.execute_script("return performance.getEntriesByType('resource').length") == 0

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def one(self, selector):
        return self.all(selector)[0]

    def texts(self, selector):
        return [element.text for element in self.all(selector)]

    def step(self):
        return int(self.one("#slider").get_property("value"))


@pytest.fixture(scope="module")
def driver():
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    for argument in ("--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--disable-background-networking"):
        options.add_argument(argument)
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    with webdriver.Chrome(service=service, options=options) as chromium:
        yield chromium


@pytest.fixture
def page(driver):
    yield Page(driver)
    assert [entry for entry in driver.get_log("browser") if entry["level"] == "SEVERE"] == []


def test_a_replay_steps_through_the_cells_as_they_were_expanded(page):
    from selenium.webdriver import Keys

    Path("m.txt").write_text("..S.E\n.####\n.....\n")
    mazemill("show m.txt --solver bfs,dfs --out r.html")
    page.open("r.html")
    assert page.driver.execute_script(SHADED_CELLS) == [[], []]
    for _ in range(4):
        page.one("#forward").click()
    assert page.driver.execute_script(SHADED_CELLS) == [[0, 1, 2, 3], [0, 1, 2, 5]]
    page.one("body").send_keys(Keys.RIGHT, Keys.RIGHT)
    assert page.texts(".counter") == ["expanded 5 (45%)", "expanded 6 (55%)"]
    assert page.texts(".outcome") == ["path length 2", "searching"]
    assert [line.value_of_css_property("visibility") for line in page.all(".path")] == ["visible", "hidden"]
    assert page.one(".path").get_attribute("points") == "2.5,0.5 4.5,0.5"
    page.one("#back").click()
    page.one("#slider").send_keys(Keys.LEFT, Keys.LEFT)
    assert page.step() == 3 and page.driver.execute_script(SHADED_CELLS) == [[1, 2, 3], [0, 1, 2]]
    page.one("body").send_keys(Keys.END)
    assert page.one("#position").text == "step 11 of 11"
    page.one("body").send_keys(Keys.HOME)
    assert page.driver.execute_script(SHADED_CELLS) == [[], []]


@pytest.mark.parametrize("size", [DESK, PHONE])
def test_a_replay_plays_pauses_and_ends_at_the_runs_own_counts(page, size):
    recipe = "--generator kruskal:braid=0.5 --size 256 --solver bfs,dfs"
    mazemill(f"show {recipe} --out r.html")
    page.open("r.html", size)
    left, right = (maze.rect for maze in page.all(".maze"))
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"] and left["y"] + left["height"] < size[1]
    page.one("#speed").send_keys("---", " ")
    wait_until(lambda: page.step() > 1)
    assert page.one("#play").text == "Pause"
    page.one("#play").click()
    paused_at = page.step()
    page.driver.execute_async_script("setTimeout(arguments[0], 200)")
    assert page.step() == paused_at == len(page.driver.execute_script(SHADED_CELLS)[0])
    page.one("#slider").click()
    assert 0.4 < page.step() / 65536 < 0.6
    page.one("#slider").send_keys("+++++", " ")
    wait_until(lambda: page.one("#play").text == "Play")
    results = rows(f"run {recipe} --count 1 --out -")
    assert [text.split()[1] for text in page.texts(".counter")] == [f"{int(row['expanded']):,}" for row in results]
    assert page.texts(".outcome") == [f"path length {int(row['path_length']):,}" for row in results]


def test_a_replays_controls_keep_their_keys_and_agree_with_it_after_back(page):
    from selenium.webdriver import Keys

    mazemill("show --size 12 --solver bfs,dfs,astar --out r.html")
    Path("other.html").write_text("<!DOCTYPE html><title>other</title>")
    page.open("r.html")
    page.one("#speed").send_keys(Keys.DOWN)
    speed = page.one("#speed").get_property("value")
    page.one("#speed").send_keys(Keys.RIGHT, Keys.RIGHT)
    assert (page.step(), page.one("#speed").get_property("value")) == (2, speed)
    page.one("#forward").send_keys(" ")
    assert (page.step(), page.one("#play").text) == (3, "Play")
    page.one("#slider").click()
    page.driver.execute_script("addEventListener('unload', () => {})")  # so that it is loaded anew
    page.open("other.html")
    page.driver.back()
    assert page.one("#position").text.startswith(f"step {page.step()} of")


@pytest.mark.parametrize("size", ["20", "40x25", "60x10", "10x30"])
def test_three_replays_fit_a_phone_together(page, size):
    mazemill(f"show --size {size} --solver bfs,dfs,astar --out r.html")
    page.open("r.html", PHONE)
    assert all(maze.rect["y"] + maze.rect["height"] <= PHONE[1] for maze in page.all(".maze"))


def test_a_replay_keeps_a_name_as_text_and_shows_a_programs_path(page):
    name = "</script><script>alert(1)</script><!--{{searches}}"
    Path("path_alone.py").write_text(Path(EXAMPLE_BFS).read_text().replace("optimal visited", "optimal"))
    mazemill(f"show --size 5 --out r.html {external(name, sys.executable, 'path_alone.py')}")
    page.open("r.html", PHONE)
    assert page.texts("h2") == ["bfs", name]
    assert page.all(".path")[1].value_of_css_property("visibility") == "visible"


def test_a_large_replay_says_so(page):
    mazemill("show --generator obstacles:density=0 --size 600x500 --solver greedy --out r.html")
    page.open("r.html")
    assert "512x512" in page.one("#doubt").text


@pytest.mark.parametrize("size", [DESK, PHONE])
def test_the_report_opens_with_its_table_and_prints_whole(page, size):
    mazemill(f"run --config {ROOT}/data/first-run.conf --size 16,32 --count 20 --out r")
    mazemill("plot r")
    page.open("r/report/report.html", size)
    table = page.one("#opening table").rect
    assert table["y"] + table["height"] < size[1] and table["x"] + table["width"] <= size[0]
    assert {"time", "work", "memory", "path cost"} <= set(page.texts("#opening td"))
    assert 1 <= len(page.all("#opening li")) <= 5
    assert page.driver.execute_script("return [...document.images].every((image) => image.naturalWidth > 0)")
    assert len(page.all(".searches img")) == 9

    page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    page.open("r/report/report.html", PAPER)
    is_whole = "return [...document.querySelectorAll('table')].every((one) => one.checkVisibility())"
    assert page.driver.execute_script(is_whole)
    page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
