"""Participants' ids, in links as the recruiting sites' own manuals show them."""

import pytest

from pref_learning.web.survey.links import participant_in


@pytest.mark.parametrize(
    ("query", "participant"),
    [
        ("PROLIFIC_PID=5f1a&STUDY_ID=60c2&SESSION_ID=0x9k", "5f1a"),
        ("hitId=12R&assignmentId=45X&turkSubmitTo=https://www.mturk.com/&workerId=AZ34", "AZ34"),
        ("participantId=9C1F&assignmentId=7B&projectId=3D", "9C1F"),
        ("id=30039", "30039"),
        ("lang=en?participant_id=%20child+7%20", "child 7"),
        ("id=spring&prolific_pid=5f1a", "5f1a"),
        ("PROLIFIC_PID={{%PROLIFIC_PID%}}", ""),
        ("PROLIFIC_PID=%7B%7B%25PROLIFIC_PID%25%7D%7D&id=7", "7"),
        ("id=%SURVEY_CODE%", ""),
        ("workerId=${workerId}&id=", ""),
        ("hitId=12R&assignmentId=ASSIGNMENT_ID_NOT_AVAILABLE&fbclid=abc", ""),
    ],
)
def test_the_id_is_found_and_a_placeholder_is_none(query, participant):
    assert participant_in(query) == participant


def test_a_named_parameter_is_the_only_one_that_counts():
    assert participant_in("PROLIFIC_PID=5f1a&c=123", "c") == "123"
    assert participant_in("PROLIFIC_PID=5f1a", "c") == ""
