"""Headless Chromium, and the console's page in it."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

LAPTOP = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 640}
NARROW = {"width": 320, "height": 568}
SIDEWAYS = {"width": 844, "height": 360}
PROJECTOR = {"width": 1920, "height": 1080}
PATIENCE = 90.0

_FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "these tests need chromium on the PATH"
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class ConsolePage:
    """`errors` and `requests` collect what the page has thrown and asked for."""

    def __init__(self, browser, url, viewport=LAPTOP):
        self.page = page = browser.new_page(viewport=viewport)
        self.errors, self.requests = [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(url)
        self.expect(".state").not_to_be_empty()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def expect(self, selector):
        return expect(self.page.locator(selector))

    def drawn_frames(self):
        """The matrix of each link, or nothing while the robot is not drawn."""
        return self.page.evaluate(
            """() => Object.fromEntries(
                document.querySelector(".robot canvas.drawn")?.robotView.frames ?? []
            )"""
        )
