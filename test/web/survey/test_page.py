"""The survey's page in Chromium, at a phone's size."""

import pytest
from support.browser import NARROW, chromium
from support.survey import SurveyPage, store_with_favourites, survey_in_thread
from support.telling import shipped_library

from pref_learning.history.store import read_log
from pref_learning.settings import Settings
from pref_learning.web.survey import questions
from pref_learning.web.survey.server import SurveyTerms

pytestmark = pytest.mark.slow

NO_WEBGL_OR_STORAGE = """
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === "2d" ? getContext.call(this, kind) : null;
    };
    Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
"""
PICTURES = "[...document.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL())"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    pages = []

    def open_page(url, **options):
        pages.append(SurveyPage(browser, url, **options))
        return pages[-1]

    yield open_page
    for each in pages:
        each.page.close()
        assert not each.errors


def test_a_phone_goes_from_consent_to_its_code_through_a_restart(visit, tmp_path):
    store = tmp_path / "s.sqlite"
    terms = SurveyTerms("<b>May we?</b>", "Age?", ("child", "adult"), return_url="https://x.test/")
    with survey_in_thread(store, terms=terms) as address:
        phone = visit(f"{address.url}?PROLIFIC_PID=5f1a77", has_touch=True)
        phone.expect(".terms").to_have_text("<b>May we?</b>")
        phone.page.get_by_label("child").tap()
        phone.button("I agree").tap()
        phone.wait_for_question(1)
        phone.button("Second").tap()
        phone.wait_for_question(2)
        seen = phone.page.content()
    phone.button("First").tap()
    phone.expect(".message").to_have_text("Connecting…")
    phone.expect(".progress").to_have_text("2 of 3")
    with survey_in_thread(store, terms=terms, port=address.port):
        phone.wait_for_question(3)
        phone.button("No difference").tap()
        phone.expect(".done a").to_have_attribute("href", "https://x.test/")
        phone.expect(".code").not_to_be_empty()
    log = read_log(store)
    assert [each.answer for each in log.choices] == ["second", "first", "tie"]
    assert log.raters[0].tag == "child"
    assert not [name for name in shipped_library().motions if "_" in name and name in seen]
    later = [(each.url, each.headers.get("referer")) for each in phone.requests[1:]]
    assert "5f1a77" not in repr(later)


def test_a_plain_browser_works_by_keyboard_in_the_storys_language(visit, tmp_path):
    store = tmp_path / "s.sqlite"
    with survey_in_thread(store, settings=Settings(language="de")) as address:
        old = visit(
            address.url, viewport=NARROW, before=NO_WEBGL_OR_STORAGE, reduced_motion="reduce"
        )
        page = old.page
        old.expect(".consent h1").to_be_focused()
        page.keyboard.press("Tab"), page.keyboard.press("Enter")
        old.wait_for_question(1)
        assert page.evaluate("document.documentElement.scrollHeight") == NARROW["height"]
        page.evaluate(f"window.earlier = {PICTURES}")
        page.wait_for_function(f"() => {PICTURES}.every((now, side) => now !== earlier[side])")
        page.keyboard.press("Tab"), page.keyboard.press("Enter")
        old.wait_for_question(2)
        old.expect(".rival.first").to_be_focused()
        page.reload()
        old.wait_for_question(2)
        old.expect(".tie").to_have_text("Kein Unterschied")
        # The second press of a double tap comes just after the next question has appeared.
        page.evaluate(
            """new MutationObserver(() => document.querySelector(".tie").click())
                .observe(document.querySelector(".progress span"), { childList: true })"""
        )
        page.keyboard.press("2")
        old.wait_for_question(3)
    assert [each.answer for each in read_log(store).choices] == ["first", "second"]


def test_a_passage_is_judged_only_after_it_was_played_in_both_ways(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(questions, "_TRIALS_AHEAD", 0)
    store = store_with_favourites(tmp_path / "s.sqlite")
    note_sounds = """
        window.sounds = [];
        AudioBufferSourceNode.prototype.start = function () { sounds.push(this.buffer.duration); };
        AudioBufferSourceNode.prototype.stop = () => {};
        const later = setTimeout;
        window.setTimeout = (action, ms) => later(action, ms < 15000 ? ms / 4 : ms);
    """
    with survey_in_thread(store, settings=Settings(study="random")) as address:
        phone = visit(address.url, before=note_sounds)
        phone.button("I agree").click()
        phone.expect(".rival.first").to_be_disabled()
        phone.button("Play both").click()
        phone.button("Second").click()
        phone.expect(".code").not_to_be_empty()
    assert [seconds > 2 for seconds in phone.page.evaluate("sounds")] == [True, True]
    assert [each.votes for each in read_log(store).paired_answers] == [(0, 1)]
