"""The other tests here pass when the browser finds no fault, so it must be able to find each kind."""

import re
from dataclasses import asdict

from sideline_resources import resource
from sideline_ui import theme

HEAD = '<!doctype html><meta name="viewport" content="width=device-width">'


def faults_of(browser, tmp_path, body):
    page = tmp_path / "page.html"
    page.write_text(HEAD + body)
    browser.open(page)
    return browser.faults()


def test_the_browser_finds_each_kind_of_fault(browser, tmp_path):
    assert faults_of(browser, tmp_path, "<p>Fine") == []
    assert "nothing is not defined" in faults_of(browser, tmp_path, "<script>nothing()</script>")[0]
    assert "gone.png" in faults_of(browser, tmp_path, '<img src="gone.png">')[0]
    assert "wide" in faults_of(browser, tmp_path, '<p style="width: 900px">Wide')[0]


def test_the_pages_have_the_windows_colours():
    light, dark = resource("web", "theme.css").read_text().split("@media")
    for css, colours in ((light, theme.LIGHT), (dark, theme.DARK)):
        found = {name.replace("-", "_"): value for name, value in re.findall(r"--([\w-]+): (#\w+);", css)}
        assert found
        assert found.items() <= asdict(colours).items()
