"""Chromium, for looking at pages as readers do."""

import shutil
from contextlib import contextmanager

import pytest

PHONE, DESK = 375, 1280


@contextmanager
def browser_page(width):
    """A page, with the list of all that it requests. Nothing but local files is ever fetched."""
    from playwright.sync_api import sync_playwright

    if not (program := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=program).new_page(
            viewport={"width": width, "height": 800}
        )
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.route("http*://**", lambda route: route.abort())
        yield page, requests
