import pytest

from pref_learning.common import yaml_file
from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_yaml(path, **options)

    return read


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[(word, word) for word in ("yes", "No", "on", "off", "1:30", "2020-01-01", ".nan")],
        ("1e-05", 1e-5),
        ("-.5", -0.5),
        ("+3.", 3.0),
        ("010", 10),
        ("true", True),
        ("~", None),
        ("'12'", "12"),
        ("!!str 12", "12"),
        ("!!float '1.5'", 1.5),
        ("!degrees 90", "!degrees 90"),
        ("!!python/object/apply:os.getcwd []", []),
    ],
)
def test_scalars(read, text, value):
    found = read(f"key: {text}")["key"]
    assert (found, type(found)) == (value, type(value))


def test_keys_are_text(read):
    assert list(read("{no: 0, 1: 0, true: 0, null: 0}")) == ["no", "1", "true", "null"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_however_it_was_saved(read, encoding, newline):
    text = "---\nword: café\nlist:\n  - 1\n---\n".replace("\n", newline)
    assert read(text.encode(encoding)) == {"word": "café", "list": [1]}


def test_an_empty_file_is_none(read):
    assert read("# nothing\n") is None


def test_aliases_and_merges(read):
    document = read("a: &a {x: 1, y: 2}\nb: &b {x: 5, z: 6}\nc: {<<: [*a, *b], y: 3}\nd: *a")
    assert document["c"] == {"x": 1, "y": 3, "z": 6}
    assert document["d"] == {"x": 1, "y": 2}


def test_an_anchor_may_be_given_again_or_on_a_key(read):
    assert read("[&a 1, *a, &a 2, *a, {&k x: 0}, *k]") == [1, 1, 2, 2, {"x": 0}, "x"]


def test_a_duplicate_can_be_handled(read):
    seen = []
    document = read("a:\n  b: 1\n  b: 2\n", on_duplicate=lambda *where: seen.append(where))
    assert (document, seen) == ({"a": {"b": 2}}, [(("a", "b"), 3)])


WIDE_ALIASES = "a0: &a0 [x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)
DEEP_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a: 1\na: 2", "line 2: 'a' is given twice"),
        ("a:\n\tb: 1", "line 2: a tab"),
        ("a:\xa01\nb: 2", "no-break spaces"),
        ("a: [1, 2\nb: 3", "from line 1"),
        ("a: 1\n---\nb: 2", "second document"),
        ("a: &a [*a]", "nested more than"),
        ("[1]: 2", "a key must be a name"),
        ("<<: 3", "expected a mapping"),
        ("a: café".encode("cp1252") + b"\n\n", "not text in UTF-8"),
        (b"\x89PNG\0\0", "not text"),
        pytest.param("[" * 100_000, "nest", id="brackets"),
        pytest.param("[" * 41 + "]" * 41, "nested more than 40", id="one too deep"),
        pytest.param(f"[&a {'x' * 100_000}{', *a' * 1000}]", "aliases repeat", id="long text"),
        pytest.param(WIDE_ALIASES, "aliases repeat more than", id="wide aliases"),
        pytest.param(DEEP_ALIASES, "nested more than", id="deep aliases"),
    ],
)
def test_refusals_name_the_file_and_cause_in_one_line(read, content, cause):
    with pytest.raises(InputError, match=rf"^\S*file\.yaml: .*{cause}.*$"):
        read(content)


def test_size_limit(read):
    with pytest.raises(InputError, match="larger than the limit of 16 MB"):
        read(b" " * (yaml_file.MAX_BYTES + 1))


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"absent\.yaml: No such file"):
        read_yaml(tmp_path / "absent.yaml")
