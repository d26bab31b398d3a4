"""Checking a score that a person or another sensor gives."""

LARGEST_SCORE = 1e9


def score_problem(value: float, variance: float = 0.0) -> str:
    """Why the score cannot be used, or nothing."""
    if not abs(value) <= LARGEST_SCORE:
        return f"the score is {value}; use a number within {LARGEST_SCORE:g} of zero"
    if not 0 <= variance <= LARGEST_SCORE**2:
        return f"the score's variance is {variance}; use 0 or a positive number"
    return ""
