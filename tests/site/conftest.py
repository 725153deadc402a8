"""A browser for the site's tests: the Chromium that is installed. None is ever downloaded."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

PHONE = {"width": 360, "height": 740}
NAMED_BY = "FORTUNEBOOK_CHROMIUM"  # with this set, a browser that is missing is a failure


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get(NAMED_BY) or shutil.which("chromium")
    if not path:
        pytest.skip(f"the site's pages need a browser: install chromium, or set {NAMED_BY}")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_browser(browser):
    """Gives a page on a phone, with these options of a context.

    The test fails on any error in a page, and on a request for anything that is not on this disk.
    """
    contexts, faults = [], []

    def watch(request):
        if not request.url.startswith(("file:", "data:")):
            faults.append(request.url)

    def new_page(**options):
        usual = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce", "offline": True}
        contexts.append(browser.new_context(**usual | options))
        page = contexts[-1].new_page()
        page.on("request", watch)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def browser_page(open_browser):
    return open_browser()
