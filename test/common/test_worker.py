import threading
import time

import pytest

from pref_learning.common.worker import PolledJob


def answer(polled, request, job):
    while (result := polled.poll(request, job)) is None:
        time.sleep(0.001)
    return result


def test_a_long_job_is_started_once_and_holds_nobody_up():
    polled, may_end, starts = PolledJob(inline=False), threading.Event(), []

    def job():
        starts.append(1)
        return may_end.wait(60) and "planned"

    assert [polled.poll("book", job) for _ in range(3)] == [None] * 3
    may_end.set()
    assert (answer(polled, "book", job), len(starts)) == ("planned", 1)


def test_another_request_never_gets_the_answer_to_an_earlier_one():
    polled, may_end = PolledJob(inline=False), threading.Event()
    assert polled.poll("book", lambda: may_end.wait(60) and "old") is None
    may_end.set()
    assert answer(polled, "sentence", lambda: "new") == "new"


def test_an_error_is_not_kept():
    polled = PolledJob(inline=True)
    with pytest.raises(ZeroDivisionError):
        polled.poll("same", lambda: 1 / 0)
    assert polled.poll("same", lambda: 2) == 2
