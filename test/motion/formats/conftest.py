import pytest

from pref_learning.motion.formats.reading import read_motion_file


@pytest.fixture
def read(tmp_path):
    """Saves text or bytes under a file name, and gives what the readers make of it."""

    def read(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_motion_file(path)

    return read
