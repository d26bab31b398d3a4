import pytest

from pref_learning.errors import InputError
from pref_learning.labels.music.label_track import Region, read_label_track, write_label_track

LABELS = ["calm", "joyful", "très doux"]
CLEAN = "0.000000\t12.500000\tcalm\n12.500000\t70.250000\ttrès doux\n"
EXPECTED = [(0, 12.5, "calm"), (12.5, 70.25, "très doux")]


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "moods.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [(each.start, each.end, each.label) for each in read_label_track(path, LABELS)]

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(".", ","),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\\\t110.000000\t-1.000000\n"),
        CLEAN.replace("\n", "\t\t\n\n"),
        CLEAN.replace("\t", "   "),
        CLEAN.replace("\t", ","),
        CLEAN.replace("\t", ", "),
        CLEAN.replace(".", ",").replace("\t", ";"),
        CLEAN.upper(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        "Start\tEnd\tLabel\n" + CLEAN,
        "Begin,End,Mood\n" + CLEAN.replace("\t", ","),
        "sep=;\nDébut;Fin;Column3\n" + CLEAN.replace(".", ",").replace("\t", ";"),
        '"0,000000","12,500000","calm"\n"12,500000","70,250000","très doux"',
        '0,"12,5",calm\n"12,5","1:10,25",très doux',
        '12.5\t70.25\t"très doux"\n# a remark\n0\t12.5\tcalm',
        "0:00 0:12.5 calm\n0:12.5 1:10.25 très doux",
    ],
)
def test_a_track_reads_the_same_however_it_was_saved(read, content):
    assert read(content) == EXPECTED


def test_a_first_line_without_its_times_is_not_taken_for_a_heading(read):
    with pytest.raises(InputError, match="line 1"):
        read("#VALUE!;#VALUE!;calm\n" + CLEAN)


def test_a_point_label_has_the_same_time_twice(read):
    assert read("1,5\t1,5\tcalm\n7 7 joyful") == [(1.5, 1.5, "calm"), (7, 7, "joyful")]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("5\t9\tjoyfull", "line 2: there is no dance move for 'joyfull'; use calm, joyful"),
        ("5\t9\t", "line 2: the label has no text"),
        ("5\t4\tcalm", "line 2: the label ends at 4 s, before its start at 5 s"),
        ("calm\t5\t9", "line 2: .* is not a start, an end and a mood"),
        ("\t9\tcalm", "line 2: .* is not a start, an end and a mood"),
        ("#VALUE!\t9\tcalm", "line 2: .* is not a start, an end and a mood"),
        ("nan\tinf\tcalm", "line 2: .* is not a start, an end and a mood"),
    ],
)
def test_a_bad_line_is_named(read, line, message):
    with pytest.raises(InputError, match=rf"moods\.txt, {message}"):
        read(f"0\t5\tcalm\n{line}\n")


@pytest.mark.parametrize("content", ["", "# nothing\n", b"\x00\x01\x02\xff" * 99])
def test_a_file_without_labels_is_refused(read, content):
    with pytest.raises(InputError, match=r"moods\.txt"):
        read(content)


def test_a_track_is_written_as_audacity_does_and_never_over_a_file(tmp_path):
    path = tmp_path / "moods.txt"
    write_label_track(path, [Region(*row) for row in EXPECTED])
    with pytest.raises(InputError, match="already exists"):
        write_label_track(path, [Region(0, 1, "joyful")])
    assert path.read_text(encoding="utf-8") == CLEAN
    with pytest.raises(InputError, match="cannot be written"):
        write_label_track(tmp_path / "missing" / "moods.txt", [])


def test_a_terminals_colours_are_ignored(tmp_path):
    (tmp_path / "moods.txt").write_text("0\t6.5\t\x1b[32mcalm\x1b[0m\n", "utf-8-sig")
    (region,) = read_label_track(tmp_path / "moods.txt", ["calm"])
    assert (region.end, region.label) == (6.5, "calm")
