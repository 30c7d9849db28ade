"""A real browser for the web pages: Chromium, with nowhere to go but files."""

import json
import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver

PHONE = (390, 844)
LAPTOP = (1366, 768)
# The browser's own toolbar, and what it keeps ready for the next page: a quarter of its processor time.
_COSTLY = (
    "InitialWebUI", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup",
    "RenderDocument", "BackForwardCache", "SpareRendererForSitePerProcess",
)  # fmt: skip


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, size=PHONE, theme="light"):
        assert path.is_file(), path  # the browser's own page about it would have no faults
        self.become(size, theme)
        self.driver.get(path.as_uri())

    def become(self, size, theme):
        """Changes the screen under the open page, which is quicker than opening it again."""
        width, height = size
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": size == PHONE}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        features = [{"name": "prefers-color-scheme", "value": theme}]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        self.width = width

    def faults(self):
        """Returns the script errors, missing files and outside requests since the last call, and sideways scroll."""
        found = [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]
        for entry in self.driver.get_log("performance"):
            event = json.loads(entry["message"])["message"]
            if event["method"] == "Network.requestWillBeSent":
                address = event["params"]["request"]["url"]
                if not address.startswith(("file:", "data:")):
                    found.append(f"a request for {address}")
        page_width = self.driver.execute_script("return document.documentElement.scrollWidth")
        if page_width > self.width:
            found.append(f"a page {page_width} wide on a screen {self.width} wide")
        return found


@contextmanager
def chromium():
    program = shutil.which("chromium")
    driver_program = shutil.which("chromedriver")
    if not (program and driver_program):
        give_up = pytest.fail if os.environ.get("SIDELINE_NEEDS_BROWSER") else pytest.skip
        give_up("The web pages' tests need chromium and chromedriver.")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    options.add_argument("--headless=new")
    options.add_argument("--disable-gpu")
    options.add_argument("--disable-dev-shm-usage")
    options.add_argument("--disable-background-networking")
    options.add_argument("--disable-component-update")
    options.add_argument(f"--disable-features={','.join(_COSTLY)}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND")
    if os.name == "posix" and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium will not start as root without it
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver_program)) as driver:
        driver.get("about:blank")
        driver.get_log("performance")  # its own first page's requests
        yield Browser(driver)
