import base64
import json
import re
import shutil
from dataclasses import replace
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.figure import Figure
from support.browser import chromium
from support.logs import (
    LABELS,
    STYLES,
    audience,
    event,
    exhibition,
    gestures,
    performance,
    run_off,
    write,
)

from pref_learning.cli.main import main
from pref_learning.common.rating import Rating
from pref_learning.history.favourites import chance_text, favourites
from pref_learning.history.log import Log
from pref_learning.history.records import PlayedPair
from pref_learning.history.report.charts import draw_study, paper_charts
from pref_learning.history.report.findings import (
    Familiarity,
    RatingFormat,
    analyse_log,
    familiarity_bands,
)
from pref_learning.history.tags import TagFilter
from pref_learning.learning import Observation, Pair
from pref_learning.version import VERSION


@pytest.fixture
def report(tmp_path):
    def run(log, *arguments):
        store, page = write(tmp_path / "show.db", log), tmp_path / "page.html"
        words = ["report", "--store", store, "--output", page, *arguments]
        assert main(list(map(str, words))) == 0
        return page.read_text(encoding="utf-8")

    return run


def words(page, section=""):
    part = re.search(
        rf'<section id="{section}">.*?</section>' if section else "<body>.*", page, re.S
    )
    return " ".join(unescape(re.sub("<[^>]*>", " ", part[0])).split())


def drawn_words(svg):
    return "|".join(ElementTree.fromstring(svg).itertext())


def embedded(page):
    return [base64.b64decode(data) for data in re.findall(r'base64,([^"]+)', page)]


@pytest.mark.slow
def test_a_study_is_reported_whole_on_a_self_contained_page(report, tmp_path):
    log = exhibition(seed=5)
    spoiled = (
        performance("cough", 912.0, audience="crowd 11", text="The crow sang."),
        performance("cut", None, audience="crowd 11", outcome="stopped"),
        performance("deaf", Rating(None, reason="no microphone"), audience="crowd 11"),
    )
    events = (
        event("discard", "cough"),
        event("ban", "run_small"),
        event("coached", "bow", aspect="tempo", level=0.8, confidence=0.93),
    )
    log = replace(log, performances=log.performances + spoiled, events=events)
    page = report(log, "--figures", tmp_path / "figures")

    assert all(
        link.startswith(("#", "data:")) for link in re.findall(r'(?:src|srcset|href)="(.*)', page)
    )
    assert not re.search(r"<script|<link|url\(|@import", page)
    assert "Simulated data" in words(page)
    assert "Performances 123 Ratings counted 120 Left out 3" in words(page)
    (effect,) = analyse_log(log).effects
    low, high = effect.interval
    assert "Crowds rated “learned” higher than “control”" in words(page, "study")
    assert f"(95% interval {low:+.1f} to {high:+.1f}), from 6 and 6 crowds" in words(page, "study")
    assert len(re.findall(r"wave (?:not yet )?clear wave_grand \+", words(page, "favourites"))) == 2
    folds = re.findall(r"<details( open)? style.*?</i>(\w+)", page, re.S)
    assert folds == [(" open", "learned"), ("", "control")]
    assert "The show assumed no boredom." in words(page, "boredom")
    assert "Check the tags" not in page
    for reason in (
        "The crow sang. wave_left Audience 12",
        "912.0",
        "Cut short: stopped 1",
        "no microphone 1",
    ):
        assert reason in words(page, "discarded")
    assert "80% of its original speed Typically played at 100% since 93% banned" in words(
        page, "coaching"
    )
    assert "run_small (banned)" in words(page, "favourites")
    assert "Yes: some gestures were liked more" in words(page, "influence")
    for fact in ("seed is 5", VERSION, "goal perform", "ignore_tags rehearsal", "tellings not set"):
        assert fact in words(page, "settings")

    for name in ("ratings", "study", "boredom", "favourites-learned", "favourites-control"):
        assert (tmp_path / "figures" / f"{name}.pdf").read_bytes().startswith(b"%PDF")
        assert "Simulated" in drawn_words((tmp_path / "figures" / f"{name}.svg").read_bytes())


def test_favourites_are_the_audiences_own_with_intervals_around_the_truth():
    (taste,) = analyse_log(exhibition(20, 12, study=False)).tastes
    leaders = [ranking.contenders[0] for ranking in taste.rankings]
    assert {leader.pair.motion for leader in leaders} == {f"{label}_grand" for label in LABELS}
    assert sum(leader.low < 24 - 32 / 3 < leader.high for leader in leaders) >= 4


@pytest.mark.parametrize("degradation", [0.9, 1.0])
def test_boredom_is_estimated_even_if_the_show_assumed_none(degradation):
    (taste,) = analyse_log(exhibition(5, 48, degradation=degradation, study=False)).tastes
    assert taste.assumed_degradation == 1
    assert taste.fitted_degradation == pytest.approx(degradation, abs=0.02)


def test_familiarity_counts_unrated_viewings_and_starts_afresh_with_each_audience():
    wave = (Pair("wave", "wave_left"),)
    seen = [("a", 10), ("a", None), ("a", 6), ("a", 4), ("b", 20)]
    bands = familiarity_bands(Observation(wave, rating, audience=key) for key, rating in seen)
    assert bands == (Familiarity(0, 0, 2, 15), Familiarity(2, 3, 2, 5))


def test_an_edited_motion_is_named_apart_and_is_never_the_favourite(report):
    played = [("old", 90.0)] * 9 + [("new", 10.0)] * 9
    performances = tuple(
        performance(str(n), rating, pairs=(PlayedPair("wave", "a@b", version),))
        for n, (version, rating) in enumerate(played)
    )
    said = words(report(Log((audience(),), performances)), "favourites")
    assert "wave (a@b; not a@b (since edited or removed))" in said
    assert "does not record which motions were on offer" in said


def test_an_unplayed_rival_is_listed_and_the_chances_are_those_of_the_terminal(report):
    log = exhibition(20, 12, study=False)
    offered = gestures(*(f"wave_{style}" for style in (*STYLES, "new")), "sing_low", "sing_high")
    log = replace(log, audiences=tuple(replace(a, repertoire=offered) for a in log.audiences))
    said = words(report(log), "favourites")
    assert "wave not yet clear wave_grand" in said
    assert "wave_new never played" in said
    assert "bow clear bow_grand" in said
    assert "Nothing has been rated for sing." in said
    for favourite in favourites(log).values():
        chance = re.search(rf"{favourite.motion} .*? plays (\S+)", said)[1]
        assert chance == chance_text(favourite.best_probability)


def test_run_offs_are_listed_and_are_enough_for_favourites(report):
    rounds = (
        run_off("a", votes=(1, 6)),
        run_off("b", None),
        run_off("c"),
        run_off("d", None, outcome="skipped"),
    )
    events = (event("hands", "b", first=2, second=9), event("discard", "c"))
    page = report(Log((audience(),), (), events, run_offs=rounds))
    listed = words(page, "run-offs")
    for fact in ("wave_left applause 40.0 1 vote ", "wave_right 9 hands", "discarded", "skipped"):
        assert fact in listed
    assert "Run-offs counted 2" in words(page)
    assert re.search(r"and 2 run-offs wave .*?clear wave_right", words(page, "favourites"))
    assert "No clear sign yet" in words(page, "influence")


def test_gestures_that_make_no_difference_are_not_said_to_matter(report):
    log = exhibition(20, 12, study=False)
    noise = np.random.default_rng(0).normal(60, 8, len(log.performances))
    rated = zip(log.performances, noise.tolist(), strict=True)
    log = replace(log, performances=tuple(replace(p, rating=Rating(value)) for p, value in rated))
    page = report(log)
    assert "may be luck" in words(page, "influence")
    assert "0 of 6 labels clear" in words(page, "favourites")


def test_one_condition_is_reported_alone(report):
    page = report(exhibition(4, 6), "--condition", "control")
    assert "Only the audiences of the condition “control”" in words(page)
    assert "Audiences 2 Performances 12" in words(page)
    assert 'id="study"' not in page


def test_a_lesson_alone_gives_its_levels_and_no_empty_section(report):
    page = report(Log(events=(event("coached", "bow", aspect="size", level=0.6, confidence=0.9),)))
    assert re.findall(r'<section id="(\w+)"', page) == ["coaching", "settings"]
    assert "bow 60% of its original size 90%" in words(page)


@pytest.mark.slow
def test_users_text_stays_text_and_a_close_study_is_no_evidence(report, tmp_path):
    odd = "<b>$\\oops{$ 鳥\x07&"
    conditions = [f"_{odd}", "../x"] * 2
    audiences = tuple(
        audience(str(n), tag=odd, condition=name, settings={odd: odd, "liveliness": n // 3})
        for n, name in enumerate(conditions)
    )
    performances = tuple(
        performance(
            f"{odd}{n}",
            [10.0, 12.0, 30.0, 29.0][n % 4] + n,
            motions=[f"{odd}_{n // 4}"],
            **dict.fromkeys(("story", "robot", "learner", "text"), odd),
            audience=str(n % 4),
        )
        for n in range(12)
    )
    events = (event("discard", f"{odd}11"), event("pin", odd, motion=odd), event("ban", odd))
    page = report(Log(audiences, performances, events), "--figures", tmp_path / "figures")
    shown = odd.replace("\x07", "\ufffd")
    assert "<b>" not in page
    assert shown in words(page, "favourites")
    assert all(f"_{shown}" in drawn_words(svg) for svg in embedded(page))
    assert all(file.is_file() for file in (tmp_path / "figures").iterdir())
    assert shown in drawn_words((tmp_path / "figures/favourites-x.svg").read_bytes())
    assert "No evidence of a difference" in words(page, "study")
    assert "liveliness 0 audience 1\N{EN DASH}3 1 audience 4" in words(page, "settings")
    assert "imulated" not in words(page)


@pytest.mark.parametrize(
    "log",
    [
        Log(),
        Log((audience(condition="A"),)),
        Log((audience(condition="A"), audience("b", condition="B")), (performance("a", None),)),
        Log((audience(),), (performance("a"),), (event("discard", "a"),)),
    ],
)
def test_a_store_without_ratings_says_so(report, tmp_path, log):
    page = report(log, "--figures", tmp_path / "figures")
    assert "no ratings yet" in words(page, "ratings")
    assert "no favourites" in words(page, "favourites")
    assert not embedded(page)


def test_a_single_rating_claims_nothing(report):
    page = report(Log((audience(),), (performance("a", 0.0),)))
    assert "nothing to compare, for wave (wave_left)" in words(page, "favourites")
    assert "Too few gestures were repeated" in words(page, "boredom")


def test_the_latest_shows_tags_are_ignored_unless_others_are_named(report):
    crowd = audience(tag="rehearsal", settings={"ignore_tags": ["rehearsal"]})
    log = Log((crowd,), (performance("a"),))
    assert "Audience tagged rehearsal 1" in words(report(log), "discarded")
    assert "Ratings counted 1" in words(report(log, "--ignore-tags", ""))


def test_a_large_library_is_split_over_figures_that_fit_a_page():
    motions = [f"label{label}_{style}" for label in range(45) for style in "abc"]
    log = Log((audience(),), (performance("a", motions=motions),))
    sheets = [
        chart for name, chart in paper_charts(analyse_log(log)).items() if "favourites" in name
    ]
    assert len(sheets) == 2
    assert all(chart.height < 10 for chart in sheets)
    columns = [column for chart in sheets for column in chart.draw.keywords["columns"]]
    assert sum(map(len, columns)) == 45


def test_only_a_page_is_replaced(tmp_path, capsys):
    fixture = Path(__file__).parents[1] / "history/stores/format-1.db"
    store = Path(shutil.copyfile(fixture, tmp_path / "store.html"))
    story, page = tmp_path / "story.txt", tmp_path / "page.html"
    story.write_text("Once")
    page.write_text("Yesterday's")
    for output, status in ((store, 2), (story, 2), (tmp_path, 2), (page, 0)):
        assert main(["report", "--store", str(store), "--output", str(output)]) == status
        assert str(output) in capsys.readouterr().err
    assert (store.read_bytes(), story.read_text()) == (fixture.read_bytes(), "Once")
    assert "The Crow, Le Corbeau" in words(page.read_text(encoding="utf-8"))


def test_the_study_figure_draws_each_effect_with_its_interval():
    findings = analyse_log(exhibition())
    (effect,), figure = findings.effects, Figure()
    draw_study(figure, findings)
    drawn = [tuple(line.get_xdata()) for line in figure.axes[1].lines]
    assert drawn == [effect.interval, (effect.difference,), (0, 0)]

    figure = Figure()
    draw_study(figure, analyse_log(exhibition(2)))
    assert "no interval yet" in figure.axes[1].texts[0].get_text()


def test_a_tag_that_only_an_earlier_show_ignored_is_not_counted_silently(report, tmp_path, capsys):
    crowds = (
        audience(tag="Rehearsal ", settings={"ignore_tags": ["rehearsal"]}),
        audience("later", tag="school", settings={"ignore_tags": ["staff"]}),
    )
    log = Log(crowds, (performance("a"), performance("b", audience="later")))
    for said in (unescape(report(log).partition("</header>")[0]), capsys.readouterr().err):
        assert "1 tagged “rehearsal”." in said
        assert "--ignore-tags staff,rehearsal" in said
    assert not analyse_log(log, TagFilter(("staff", "rehearsal"))).tag_warning


@pytest.mark.parametrize(
    ("rating", "estimate", "written"),
    [
        (50.0, (2.5, -0.053, 5.1), "+2.5 (-0.1 to +5.1)"),
        (50.0, (2.5, -0.004, 5.0), "+2.5 (0.0 to +5.0)"),
        (0.5, (0.025, -0.0012, 0.05), "+0.025 (-0.001 to +0.050)"),
    ],
)
def test_points_have_one_precision_that_suits_the_ratings(rating, estimate, written):
    points = RatingFormat.suiting(analyse_log(Log((audience(),), (performance("a", rating),))))
    assert points.estimate(*estimate) == written.replace("-", "\N{MINUS SIGN}")


def test_switches_during_a_study_are_listed_and_flagged(report):
    log = exhibition(2, 2)
    events = (
        replace(event("goal", "run", goal="rehearse"), time="2026-05-01T09:00:00.000+00:00"),
        replace(event("favourites", "run", only=True), time="2026-05-01T10:41:00.000+00:00"),
    )
    page = report(replace(log, events=events))
    second = log.audiences[1].condition
    assert "09:00 none yet Goal set to rehearse" in words(page, "switches")
    assert f"10:41 2 {second} Only favourites turned on" in words(page, "switches")
    assert "switched after the study began" in words(page, "study")


@pytest.mark.parametrize(
    ("applause", "votes", "bold"),
    [
        ((50.0, 51.0), None, []),
        ((50.0, 51.0), (4, 4), []),
        ((40.0, 60.0), (4, 4), ["wave_right"]),
        ((40.0, 60.0), (5, 4), ["wave_left"]),
    ],
)
def test_only_a_run_offs_winner_is_bold(report, applause, votes, bold):
    page = report(Log((audience(),), run_offs=(run_off("a", applause, votes=votes),)))
    section = re.search(r'<section id="run-offs">.*?</section>', page, re.S)[0]
    assert re.findall("<strong>(.*?)</strong>", section) == bold
    assert ("wave draw" in words(page, "run-offs")) == (not bold)


def test_a_coached_level_is_set_beside_what_was_really_played(report):
    hurried = (PlayedPair("bow", "bow_low", "hash", tempo=0.98),)
    performances = (
        performance("before", motions=("bow_low",), time="2026-04-01T10:00:00.000+00:00"),
        performance("after", pairs=hurried, time="2026-06-01T10:00:00.000+00:00"),
    )
    coached = event("coached", "bow", aspect="tempo", level=0.7, confidence=0.898)
    said = words(report(Log((audience(),), performances, (coached,))), "coaching")
    assert "70% of its original speed Typically played at 98% since 89%" in said


@pytest.mark.parametrize(
    ("details", "said"),
    [
        ({"coach": "person"}, "Coached by a person"),
        ({}, "Coach not recorded"),
        ({"coach": "simulated"}, "Simulated coach"),
    ],
)
def test_only_a_simulated_coach_is_called_simulated(report, details, said):
    coached = event("coached", "bow", aspect="size", level=0.7, **details)
    page = words(report(Log(events=(coached,), simulated=True)))
    assert said in page
    for claim in ("not from people", "What the simulated coach"):
        assert (claim in page) == (said == "Simulated coach")


def test_reports_and_exports_name_files_without_their_folders(report, tmp_path, capsys):
    home = "/home/ada l"
    settings = {"story": f"{home}/fox.md", "library": ["builtin", f"{home}/moves/"], "tag": "a/b"}
    fault = event("position", "fox", paused=f"{home}/fox.md: cannot be read; 1/2 done")
    page = report(Log((audience(settings=settings),), (performance("a"),), (fault,)))
    assert "library builtin, moves" in words(page, "settings")
    store = str(tmp_path / "show.db")
    assert main(["export", "--store", store, "--output", str(tmp_path / "csv")]) == 0
    assert main(["export", "--store", store, "--json"]) == 0
    document = json.loads(capsys.readouterr().out)
    assert document["audiences"][0]["settings"] == {
        "story": "fox.md",
        "library": ["builtin", "moves"],
        "tag": "a/b",
    }
    assert document["events"][0]["details"]["paused"] == "fox.md: cannot be read; 1/2 done"
    for text in (page, *(file.read_text() for file in (tmp_path / "csv").iterdir())):
        assert home not in text


@pytest.mark.slow
def test_a_study_with_long_names_fits_a_small_phone(report):
    log = exhibition(4, 6)
    crowds = tuple(
        replace(each, condition=f"gestures_with_a_very_long_name_{each.condition}", tag="x" * 60)
        for each in log.audiences
    )
    log = replace(log, audiences=crowds, run_offs=(run_off("a", audience="crowd 0"),))
    figure = Figure(figsize=(3.7, 4), layout="constrained")
    draw_study(figure, analyse_log(log))
    figure.draw_without_rendering()
    assert min(axes.get_position().width for axes in figure.axes) > 0.8
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 640})
        page.set_content(report(log))
        assert not page.evaluate(
            "[...document.querySelectorAll('html, .scrolls')]"
            ".filter(each => each.scrollWidth > each.clientWidth).length"
        )
