"""Learners from other packages: the example, and some that are broken."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.ros import run_command, run_json

from pref_learning.errors import InputError, UserError
from pref_learning.history.store import read_log
from pref_learning.learning import (
    Observation,
    Pair,
    RunOffObservation,
    check_learner,
    create_learner,
    learner_names,
)
from pref_learning.learning.requests import LearnerSetup, RunOffRequest, SelectionRequest
from pref_learning.learning.server import LearnerServer

ROOT = Path(__file__).parents[2]
WAVES = (Pair("wave", "left"), Pair("wave", "right"))
BIRD = Pair("bird", "flap")
ODD_LEARNERS = """
from pref_learning.learning import Learner, Pair

def nothing(pairs, **options): pass
def leaving(pairs, **options): raise SystemExit(3)

class Plain(Learner):
    def learn(self, rated): pass
    def values(self): return [0.0] * len(self.pairs)

class Unfinished(Learner):
    def learn(self, rated): pass

class Tuned(Plain):
    def __init__(self, pairs, depth=1, **options):
        super().__init__(pairs, **options)
        self.depth = depth

class NotFinite(Plain):
    def values(self): return [float("nan")] * len(self.pairs)

class Short(Plain):
    def values(self): return [1.0]

class Astray(Plain):
    def explore(self, slots, varied): return [2]

class Inventive(Plain):
    def select(self, slots, varied=False): return [Pair("wave", "somersault") for _ in slots]

class Silent(Plain):
    def select(self, slots, varied=False): return None

class Raising(Plain):
    def learn(self, rated): raise RuntimeError("two\\nlines")

class Unfair(Plain):
    def learn_run_off(self, run_off): pass
    def rivals(self, groups): return 0, 2

class Lonely(Plain):
    def select_run_off(self, slots): return slots[0][0], slots[0][0]

class Vague(Plain):
    def preferences(self): return []
"""
ODD_NAMES = "nothing leaving Plain Unfinished Tuned NotFinite Short Astray Inventive Silent"
ODD_NAMES += " Raising Unfair Lonely Vague Absent"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the example's metadata as setuptools builds it, and a package of odd ones."""
    folder = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "examples" / "outside_learner", folder, dirs_exist_ok=True)
    build = [sys.executable, "-c", "import setuptools; setuptools.setup()", "egg_info"]
    subprocess.run(build, cwd=folder, check=True, capture_output=True)
    (folder / "odd_learners.py").write_text(ODD_LEARNERS)
    points = [f"{name} = odd_learners:{name}" for name in ODD_NAMES.split()]
    points += ["unimportable = no_such_module:make", "mak = odd_learners:nothing"]
    for package, lines in (("odd", [*points, "twice = a:b"]), ("other", ["twice = c:d"])):
        metadata = folder / f"{package}-1.dist-info"
        metadata.mkdir()
        (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
        (metadata / "entry_points.txt").write_text("\n".join(["[pref_learning.learners]", *lines]))
    return folder


@pytest.fixture(autouse=True)
def installed(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)


@pytest.mark.slow
def test_the_example_runs_in_a_show_with_run_offs(short_story, tmp_path):
    store = tmp_path / "show.sqlite"
    words = ("--learner", "running-mean", "--tellings", 1, "--run-offs", 2, "--store", store)
    result = run_json("show", short_story, "--fast", *words)
    assert (result["ratings"], result["run_offs"]) == (2, 2)
    assert {each.learner for each in read_log(store).performances} == {"running-mean"}


@pytest.mark.slow
def test_the_example_runs_in_a_study(short_story, tmp_path):
    store = tmp_path / "show.sqlite"
    study = ("--exhibition", "--conditions", "mine=running-mean,mak", "--store", store)
    run_json("show", short_story, "--fast", "--tellings", 2, *study)
    assert {each.learner for each in read_log(store).performances} == {"running-mean", "mak"}


@pytest.mark.slow
def test_the_example_learns_in_the_benchmarks_tasks():
    words = "-m benchmarks.learning --learners running-mean --tasks museum --instances 4 --jobs 1"
    done = subprocess.run(
        [sys.executable, *words.split()], cwd=ROOT, capture_output=True, text=True, check=True
    )
    row = next(line for line in done.stdout.splitlines() if "% of gap" in line)
    assert float(row.split("|")[3].split("±")[0]) > 10


def test_a_show_refuses_at_its_start_a_learner_without_run_offs(short_story):
    done = run_command("show", short_story, "--fast", "--learner", "Plain", "--run-offs", 1)
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    assert "'Plain' cannot use run-offs" in done.stderr


@pytest.mark.slow
def test_a_learners_nonsense_ends_the_show_in_one_line(short_story):
    done = run_command("show", short_story, "--fast", "--learner", "Inventive")
    assert done.returncode == 1
    assert "learner 'Inventive' failed" in done.stderr
    assert "Traceback" not in done.stderr


def test_broken_learners_are_listed_and_harm_no_other():
    assert learner_names()[:4] == ("mak-plus", "mak", "least-squares", "random")
    assert {"running-mean", "unimportable"} < set(learner_names())
    assert type(create_learner("mak", WAVES)).__name__ == "Mak"


def test_the_factory_gets_the_options_and_may_add_its_own():
    learner = create_learner("Tuned", iter(WAVES), depth=3, goal="perform")
    assert (learner.pairs, learner.depth, learner.goal) == (WAVES, 3, "perform")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("unimportable", "no_such_module:make.*No module named"),
        ("Absent", "has no attribute 'Absent'"),
        ("nothing", "gave a NoneType, not a Learner"),
        ("leaving", "SystemExit: 3"),
        ("Unfinished", "abstract.*values"),
        ("twice", "both a:b and c:d"),
        ("unheard-of", "use one of mak-plus, .*running-mean"),
    ],
)
def test_a_broken_entry_point_is_named(name, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        check_learner(name)


def test_a_learner_without_run_offs_says_so_and_still_opens_a_log_that_has_them():
    learner = create_learner("Plain", WAVES)
    assert not learner.accepts_run_offs
    assert learner.select_run_off([WAVES]) is None
    with pytest.raises(InputError, match="cannot learn from run-offs"):
        learner.observe_run_off(*WAVES, votes=(1, 2))
    learner.replay([RunOffObservation(*WAVES, votes=(1, 2))])
    assert [each.viewings for each in learner.preferences()] == [1, 1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("NotFinite", "one finite number for each of the 3 pairs"),
        ("Short", "one finite number for each of the 3 pairs"),
        ("Astray", "one pair from each slot"),
        ("Inventive", "does not offer"),
        ("Silent", "TypeError"),
        ("Raising", "RuntimeError: two lines"),
        ("Unfair", "not two rivals"),
        ("Lonely", "not two motions of one label"),
        ("Vague", "preferences"),
    ],
)
def test_nonsense_is_named_and_the_server_carries_on(name, cause):
    server = LearnerServer()

    def serve(learner):
        server.restore("a", LearnerSetup(learner, 1.0, 0, (*WAVES, BIRD), {}, ()))
        server.choose("a", SelectionRequest((WAVES,), "x", None, "perform", False, False))
        server.choose_run_off("a", RunOffRequest((WAVES,), "x", None))
        server.observe("a", "b", Observation(WAVES[:1], 5.0, audience="x"))
        return server.summarise("b", [WAVES])

    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        serve(name)
    assert len(serve("running-mean").preferences) == 3
