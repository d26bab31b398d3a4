import pytest
from support.ros import open_theatre


@pytest.fixture
def theatre(tmp_path):
    with open_theatre(tmp_path) as opened:
        yield opened
    for log in sorted(tmp_path.glob("*.log")):
        print(f"--- {log.name}\n{log.read_text()[-3000:]}")


@pytest.fixture
def short_story(tmp_path):
    path = tmp_path / "story.txt"
    path.write_text("John waved at the bird. The bird flew.\n")
    return path
