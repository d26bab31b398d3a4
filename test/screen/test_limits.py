from pref_learning.screen.limits import CONNECTIONS_PER_BROWSER, REQUESTS_PER_BROWSER, Admission


def test_an_address_that_holds_its_share_keeps_nobody_else_out():
    admission = Admission(1, most=CONNECTIONS_PER_BROWSER + 1, clock=lambda: 0.0)
    assert sum(admission.enter("10.0.0.5") for _ in range(500)) == CONNECTIONS_PER_BROWSER
    assert admission.enter("10.0.0.6")
    assert not admission.enter("10.0.0.7")
    admission.leave("10.0.0.5")
    assert admission.enter("10.0.0.7")


def test_requests_are_limited_by_rate_and_forgiven_in_time():
    now, (burst, rate) = 0.0, REQUESTS_PER_BROWSER
    admission = Admission(1, most=100, clock=lambda: now)

    def served():
        return sum(
            admission.enter("10.0.0.5") and not admission.leave("10.0.0.5") for _ in range(500)
        )

    assert served() == burst
    now += 2
    admission.forget_idle()
    assert served() == 2 * rate
