"""One visitor's page: its panels, kept up with the show."""

from pathlib import Path

from nicegui import ui

from pref_learning.console.page.applause import Applause
from pref_learning.console.page.charts import Charts
from pref_learning.console.page.controls import AudienceControls, LessonControls
from pref_learning.console.page.desk import Desk
from pref_learning.console.page.parts import box
from pref_learning.console.page.preferences import Preferences
from pref_learning.console.page.stage import Stage
from pref_learning.console.page.top import Top
from pref_learning.console.remote import Remote

REFRESH = 0.1
"""Seconds between looks at the show's state. The robot has a quicker way of its own."""


def build_page(remote: Remote) -> None:
    state, here = remote.state, Path(__file__).parent
    ui.add_css(here / "page.css")
    ui.add_body_html(f"<script>{(here / 'connection.js').read_text('utf-8')}</script>")
    ui.colors(primary="#0072b2")
    with box("console") as page:
        desk = Desk(remote)
        top = Top(desk)
        with box("panels", "main"):
            stage = Stage(state)
            with box("side"):
                side = (LessonControls(desk), Applause(desk), AudienceControls(desk), Charts())
            panels = (top, stage, *side, Preferences(desk))

    def refresh() -> None:
        kind = "lesson" if state.is_lesson else "show"
        page.props(f"data-kind={kind} data-over={'yes' if state.is_over else 'no'}")
        for panel in panels:
            panel.refresh(state)

    refresh()
    ui.timer(REFRESH, refresh)
