"""The studio in a thread of the test, and its page worked with a mouse or a finger."""

from contextlib import contextmanager

from playwright.sync_api import expect
from support.browser import LAPTOP, PATIENCE
from support.web import in_thread

from pref_learning.settings import parse_settings
from pref_learning.web.address import listen
from pref_learning.web.studio.server import Studio, studio_server

TABLET = {"width": 820, "height": 1180}


@contextmanager
def running_studio(**settings):
    listener, address = listen("127.0.0.1", 0, "host")
    server = studio_server(Studio(parse_settings(settings)), address)
    with in_thread(server, listener):
        yield address


class StudioPage:
    """With `touch`, every tap and drag is a finger's. `errors` collects what the page throws."""

    def __init__(self, browser, url, viewport=LAPTOP, touch=False):
        self.page = page = browser.new_page(viewport=viewport, has_touch=touch)
        self.errors = []
        self._screen = page.context.new_cdp_session(page) if touch else None
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("dialog", lambda dialog: dialog.accept())  # Leaving with unsaved work asks first.
        page.goto(url)
        self.expect("#humanoid").to_have_class("drawn")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            (self.button(name).tap if self._screen else self.button(name).click)()
            self.settle()

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def expect(self, selector):
        return expect(self.page.locator(selector))

    def settle(self):
        """Wait until the server has answered, and the robot has been drawn."""
        self.page.wait_for_timeout(150)
        self.expect("#findings").to_have_attribute("aria-busy", "false")
        while self.page.evaluate("document.querySelector('#humanoid').robotView.isDue"):
            if self.button("Stop").is_visible():
                break
            self.page.wait_for_timeout(20)

    def centre(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, name, right, down):
        """Drag a button by so many pixels, and return where the pointer ended."""
        self.button(name).scroll_into_view_if_needed()
        x, y = self.centre(name)
        path = [{"x": x + right * step / 4, "y": y + down * step / 4} for step in range(5)]
        if self._screen:
            moves = [("touchMove", [point]) for point in path[1:]]
            for kind, points in [("touchStart", path[:1]), *moves, ("touchEnd", [])]:
                self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(**path[-1], steps=4)
            self.page.mouse.up()
        self.settle()
        return x + right, y + down
