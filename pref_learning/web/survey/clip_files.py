"""Writes the survey's clips as films, with a balanced list of pairs, for other survey tools.

The list is a complete paired-comparison design: every pair of a label's motions comes once in each
order. It is dealt into lists of one person's length, which each cover the labels evenly. With its
last two columns filled in, it is a file for `pref-learning import`.
"""

import hashlib
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

from pref_learning.history.export import ExportTable, csv_text
from pref_learning.history.records import PlayedPair
from pref_learning.history.saving import check_outputs, save_files
from pref_learning.pictures.frames import FrameLayout, FramePainter, choose_font
from pref_learning.pictures.movie import open_movie
from pref_learning.pictures.rendering import Renderer
from pref_learning.robot.robot import Robot
from pref_learning.web.survey.phrases import Contest

PAIRS_FILE = "pairs.csv"

_COLUMNS = (
    *("list", "number", "question", "first_clip", "second_clip"),
    *("label", "first", "second", "rater", "winner"),
)
_HEIGHT = 360
"""Pixels. Two such films fit side by side on a laptop, and load quickly on a phone."""
_NAME_DIGITS = 12

Pairing = tuple[PlayedPair, PlayedPair]


def clip_name(rival: PlayedPair) -> str:
    """A film's file name. It is the same in every run, and says nothing about its motion."""
    content = ascii((rival.label, rival.motion, rival.content_hash)).encode()
    return f"clip-{hashlib.sha256(content).hexdigest()[:_NAME_DIGITS]}.mp4"


def balanced_lists(
    rivals: Sequence[Sequence[PlayedPair]], longest: int, random: Random
) -> list[list[Pairing]]:
    """Lists of at most `longest` pairs, given each label's rivals. No list has a pair twice.

    Each list is followed by its mirror image, in another order. So any even number of people who
    take the lists in turn see each motion as often first as second.
    """
    pairs: list[Pairing] = []
    for motions in rivals:
        own = [(a, b) if random.getrandbits(1) else (b, a) for a, b in combinations(motions, 2)]
        pairs += random.sample(own, len(own))
    hands = math.ceil(len(pairs) / longest)
    lists = []
    for hand in range(hands):
        dealt = pairs[hand::hands]
        mirrored = [(second, first) for first, second in dealt]
        lists += [random.sample(each, len(each)) for each in (dealt, mirrored)]
    return lists


def write_clip_files(
    contests: Sequence[Contest],
    lists: Sequence[Sequence[Pairing]],
    robot: Robot,
    view: float,
    folder: Path,
) -> Iterator[Path]:
    """Write each film and then the list, and yield their paths. No file is ever replaced.

    `view` is the camera's angle from the robot's front, in degrees.
    """
    films = {rival: folder / clip_name(rival) for contest in contests for rival in contest.rivals}
    check_outputs([folder / PAIRS_FILE, *films.values()], replace=False)
    layout = FrameLayout(_HEIGHT, panels=1)
    font, _ = choose_font("".join(contest.scene.passage.text for contest in contests))
    with Renderer.of(robot, layout.panel_height, view, width=layout.panel_width) as renderer:
        painter = FramePainter(renderer, robot, layout, [""], font)
        for contest in contests:
            # The camera is aimed at all rivals together, so that they are seen alike.
            (scene,) = painter.framed([contest.scene])
            for rival, part in zip(contest.rivals, scene.parts, strict=True):
                with open_movie(films[rival], layout.width, layout.height) as movie:
                    for _ in movie.add(painter.frames(replace(scene, parts=(part,))), scene.sound):
                        pass
                yield films[rival]
    # The byte order mark lets Excel read the questions' accents and quotation marks.
    table = csv_text(_pairs_table(contests, lists)).encode("utf-8-sig")
    save_files({folder / PAIRS_FILE: table}, replace=False)
    yield folder / PAIRS_FILE


def _pairs_table(contests: Sequence[Contest], lists: Sequence[Sequence[Pairing]]) -> ExportTable:
    questions = {contest.rivals[0].label: contest.question for contest in contests}
    cells = (
        (
            *(list_number, number, questions[first.label], clip_name(first), clip_name(second)),
            *(first.label, first.motion, second.motion, "", ""),
        )
        for list_number, pairs in enumerate(lists, start=1)
        for number, (first, second) in enumerate(pairs, start=1)
    )
    return ExportTable(_COLUMNS, (dict(zip(_COLUMNS, row, strict=True)) for row in cells))
