import uuid
from dataclasses import replace

import pytest
from support.stand_in_show import Show, TurnClock

from pref_learning.common import waiting
from pref_learning.settings import Settings


@pytest.fixture
def open_show(tmp_path, monkeypatch):
    """Opens an exhibition of two passages, with manual scores. Each show ends the one before."""
    monkeypatch.setattr(waiting, "time", TurnClock())
    story, shows = tmp_path / "tale.txt", []
    story.write_text("The bird waved. The fox laughed.\n")
    usual = Settings(
        story=str(story),
        store=str(tmp_path / "museum.db"),
        audience="manual",
        rate_every="sentence",
        exhibition=True,
        liveliness=0.0,
        run_offs=0,
        console=False,
        seed=0,
    )

    def open_show(**changes):
        if shows:
            shows[-1].close()
        shows.append(Show(replace(usual, run=uuid.uuid4().hex, **changes)))
        return shows[-1]

    yield open_show
    if shows:
        shows[-1].close()
