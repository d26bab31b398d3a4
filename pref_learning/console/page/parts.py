"""The few building blocks of the page."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from nicegui import ui

Value = TypeVar("Value")


class OnChange(Generic[Value]):
    """Redraws only when its value differs from the last, so that a quiet show sends nothing."""

    def __init__(self, draw: Callable[[Value], object]) -> None:
        self._draw = draw
        self._drawn: tuple[Value, ...] = ()

    def __call__(self, value: Value) -> None:
        if (value,) != self._drawn:
            self._drawn = (value,)
            self._draw(value)


def mark(element: ui.element, name: str, value: object) -> None:
    """Set an attribute. NiceGUI would send the element again even if nothing had changed."""
    if element.props.get(name) != value:
        element.props[name] = value


def box(classes: str, tag: str = "div") -> ui.element:
    return ui.element(tag).classes(classes)


def text(classes: str, content: str = "") -> ui.label:
    """Always text, never markup."""
    return ui.label(content).classes(classes)


@contextmanager
def card(title: str, classes: str) -> Iterator[ui.element]:
    with box(f"card {classes}", "section") as section:
        text("heading", title).props("role=heading aria-level=2")
        yield section


def button(
    label: str, icon: str | None, service: str, classes: str = "", reads: str = ""
) -> ui.button:
    """It asks the service, with what is typed in the fields that `reads` names."""
    element = ui.button(label, icon=icon, color=None).classes(classes)
    element.props.update({"data-ask": service, "data-reads": reads})
    return element.props("unelevated no-caps no-wrap")


def set_form(element: ui.button, **form: str) -> None:
    """The fields that a button sends besides."""
    mark(element, "data-form", json.dumps(form))


def light(switch: ui.button, is_on: bool) -> None:
    mark(switch, "aria-pressed", "true" if is_on else "false")


def field(label: str, name: str, keyboard: str = "text", enters: str = "") -> None:
    """Its text stays in the browser until a button sends it. Enter asks the service `enters`."""
    box("field", "input").props.update(
        {"aria-label": label, "data-enters": enters},
        placeholder=label,
        name=name,
        inputmode=keyboard,
        autocomplete="off",
    )


class Gauge:
    """A bar from 0 to 1."""

    def __init__(self, name: str, classes: str = "") -> None:
        self._track = box(f"gauge {classes}").props(f'role=meter aria-label="{name}"')
        self._show = OnChange(self._draw)

    def show(self, share: float) -> None:
        self._show(round(100 * min(share, 1)) if share > 0 else 0)

    def _draw(self, percent: int) -> None:
        self._track.style(f"--share: {percent}%").props(f"aria-valuenow={percent}")
