"""One visitor's page: its panels, kept up with the show."""

from pathlib import Path

from nicegui import ui

from pref_learning.console.page.applause import Applause
from pref_learning.console.page.charts import Charts
from pref_learning.console.page.controls import AudienceControls
from pref_learning.console.page.lesson import LessonCard
from pref_learning.console.page.parts import box, mark
from pref_learning.console.page.preferences import Preferences
from pref_learning.console.page.refresh import Refresh
from pref_learning.console.page.run_off import RunOffCard
from pref_learning.console.page.stage import Stage
from pref_learning.console.page.top import Top
from pref_learning.console.remote import Remote


def build_page(remote: Remote) -> None:
    state = remote.state
    ui.add_css(Path(__file__).with_name("page.css"))
    ui.colors(primary="#0072b2")
    with box("console") as page:
        top = Top()
        with box("panels", "main"):
            stage = Stage(remote)
            with box("side"):
                side = (LessonCard(), Applause(), RunOffCard(), AudienceControls(), Charts())
            panels = (top, stage, *side, Preferences())

    def refresh() -> None:
        mark(page, "data-kind", "lesson" if state.is_lesson else "show")
        mark(page, "data-over", "yes" if state.is_over else "no")
        for panel in panels:
            panel.refresh(state)

    refresh()
    Refresh(refresh, state)
