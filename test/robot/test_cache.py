import numpy as np

from pref_learning.robot import cache


def test_a_cache_file_with_any_byte_damaged_is_computed_again(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path)
    computed = []

    def fetch():
        found = cache.cached("key", lambda: computed.append(1) or {"a": np.arange(3.0)})
        return {name: array.tolist() for name, array in found.items()}

    assert fetch() == fetch() == {"a": [0, 1, 2]}
    (file,) = tmp_path.rglob("key.*")
    size = file.stat().st_size
    for at in range(size):
        damaged = bytearray(file.read_bytes())
        damaged[at] ^= 1 << at % 8
        file.write_bytes(damaged)
        assert fetch() == {"a": [0, 1, 2]}
    assert len(computed) == 1 + size
