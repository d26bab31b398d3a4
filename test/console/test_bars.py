from pref_learning.console.bars import label_bars
from pref_learning.console.messages import Liking, Likings


def rows(*pairs):
    return {row["motion"]: row for each in label_bars(Likings(pairs)) for row in each["motions"]}


def test_all_labels_share_one_scale():
    drawn = rows(Liking("bow", "deep", 10, 0, 20), Liking("wave", "left", -4, -10, 2))
    assert [drawn["deep"][key] for key in ("start", "at", "end")] == [50, 75, 100]
    assert [drawn["left"][key] for key in ("start", "at", "end")] == [25, 40, 55]


def test_a_favourite_is_the_likeliest_best_that_is_allowed_once_it_has_been_played():
    drawn = rows(
        Liking("bow", "deep", 9, best_probability=0.5, viewings=2, banned=True, pinned=True),
        Liking("bow", "nod", 1, best_probability=0.3, viewings=1),
        Liking("bow", "stiff", 2, best_probability=0.2, viewings=1),
        Liking("wave", "left", 3, best_probability=0.6),
        Liking("wave", "right", -3, best_probability=0.4, viewings=1),
    )
    assert [motion for motion, row in drawn.items() if row["favourite"]] == ["nod"]
    assert not drawn["deep"]["pinned"]
