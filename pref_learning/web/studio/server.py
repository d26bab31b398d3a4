"""The studio's routes. It has no link to ROS or to a driver, so it cannot move a real robot."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import uvicorn
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError, UserError
from pref_learning.labels.script import Passage, Sentence
from pref_learning.motion.formats.adding import add_motion, names_in
from pref_learning.motion.formats.checks import as_list, numbers
from pref_learning.motion.formats.placements import PLACES
from pref_learning.motion.formats.reading import read_motion_file
from pref_learning.motion.formats.writing import check_new_file
from pref_learning.motion.library import BUILTIN, load_library
from pref_learning.narration.voices import Voice, open_speech
from pref_learning.planning.composer import Composer
from pref_learning.robot.layout import REST
from pref_learning.robot.robot import load_robot
from pref_learning.settings import Settings
from pref_learning.web.address import PageAddress
from pref_learning.web.drawing import Json, figure_of
from pref_learning.web.server import create_server, page_route, read_json
from pref_learning.web.studio.draft import draft_of, listed, motion_of, read_pose, text_of
from pref_learning.web.studio.posing import HANDLES, Sight, dragged, placed
from pref_learning.web.studio.review import findings, performance, written_clip

DEFAULT_FILE = "my_motions.yaml"

_FILES = Path(__file__).with_name("static")
_LARGEST_BODY = 4_000_000
"""Bytes, which is enough for a draft with the most keys."""
_MOST_RIVALS = 6
_LONGEST_PHRASE = 80
"""Characters that are spoken with a gesture."""
_YAML = (".yaml", ".yml")


class Studio:
    """Answers the page's requests. Each public method takes a request's JSON and gives the answer.

    The shipped motions are always loaded, as starting points and as rivals. Saving goes to the
    last library that is a folder or a YAML file, which need not exist yet.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._paths = [Path(path).expanduser() for path in settings.library if path != BUILTIN]
        self.file = _destination(self._paths)
        if not self.file.exists():
            check_new_file(self.file)
            self._paths = [path for path in self._paths if path != self.file]
        self._load_with(self.file)
        self.robot = load_robot(settings.robot, settings.urdf, settings.speed)
        self._composer = self._humanoid = Composer(self.robot)
        if settings.robot != "humanoid" or settings.urdf:
            self._humanoid = Composer(load_robot("humanoid"))

    def setup(self, _request: Any) -> Json:
        """All that the page needs at its start. `robot_figure` is null for our own humanoid."""
        ours, robot = self._humanoid.robot, self.robot
        return {
            "figure": figure_of(ours.model, ours.frame),
            "robot": robot.name,
            "robot_figure": None if robot is ours else figure_of(robot.model, robot.frame),
            "robot_rest": dict(zip(robot.joints, robot.rest.tolist(), strict=True)),
            "rest": REST,
            "handles": HANDLES,
            "places": list(PLACES),
            "file": self.file.name,
            **self._catalogue(),
        }

    def open(self, request: Any) -> Json:
        """The draft of a motion, or of a label's first. One from another file gets a new name."""
        wanted = text_of(request, "name")
        if wanted not in self.library.motions and (labelled := self.library.motions_for(wanted)):
            wanted = labelled[0].name
        motion = self.library.motion_named(wanted)
        name = motion.name
        if name not in names_in(read_motion_file(self.file)):
            name = self._free_name(name)
        return draft_of(motion) | {"name": name}

    def pose(self, request: Any) -> Json:
        """The joints that change for a drag, or for a hand that is sent to a named place."""
        handle, place = text_of(request, "handle"), text_of(request, "place")
        if handle not in HANDLES or (place and not handle.endswith("_hand")):
            raise InputError("that part cannot be moved so")
        pose = {joint: at for joint, at in read_pose(request.get("pose")).items() if joint in REST}
        both_arms = bool(request.get("both_arms"))
        if place:
            return {"joints": placed(pose, "both_hands" if both_arms else handle, place)}
        sight = Sight(_vector(request, "point"), _vector(request, "towards"))
        model = self._humanoid.robot.model
        return {"joints": dragged(model, pose, handle, sight, both_arms=both_arms)}

    def sample(self, draft: Any) -> Json:
        return written_clip(motion_of(draft, self.library))

    def check(self, draft: Any) -> Json:
        """The findings, the robot's performance, and our humanoid's at the same tempo."""
        motion = motion_of(draft, self.library)
        on_robot = ours = performance(motion, self._composer)
        if self._humanoid is not self._composer:
            ours = performance(motion, self._humanoid, on_robot["tempo"])
        return {"findings": findings(motion, self._composer), "robot": on_robot, "ours": ours}

    def rivals(self, request: Any) -> Json:
        """The performances of the other motions that have the draft's first label."""
        label = next(iter(listed(request, "labels")), "").lower()
        name = text_of(request, "name")
        others = [each for each in self.library.motions_for(label) if each.name != name]
        playable = [each for each in others if self._composer.can_play(each)][:_MOST_RIVALS]
        clips = [performance(each, self._composer) | {"name": each.name} for each in playable]
        return {"rivals": clips}

    def say(self, request: Any) -> Json:
        """The sound of a word, and the second in it at which the word starts."""
        text = text_of(request, "word")[:_LONGEST_PHRASE]
        passage = Passage("", text, 0.0, 0.0, sentences=(Sentence(0, len(text), 0.0, 0.0),))
        try:
            spoken = self._voice.narrate(passage)
        except UserError as error:
            raise InputError(f"the word is shown but not spoken: {error}") from None
        samples = [] if spoken.samples is None else spoken.samples.astype(float).round(3).tolist()
        onset = spoken.words[0].start if spoken.words else 0.0
        return {"samples": samples, "rate": spoken.rate, "onset": onset}

    def save(self, request: Any) -> Json:
        """Save a draft. If that would replace a motion, ask first, with a `question`."""
        file_name = text_of(request, "file")
        path = self.file.parent / file_name
        if path.name != file_name or file_name.startswith(".") or path.suffix.lower() not in _YAML:
            raise InputError(f"the file needs a plain name that ends in .yaml, like {DEFAULT_FILE}")
        draft = request.get("draft")
        if not (labels := listed(draft, "labels")):
            raise InputError("give the gesture a label, or no show will play it")
        name = text_of(draft, "name") or self._free_name(
            f"my_{labels[0].lower().replace(' ', '_')}"
        )
        motion = motion_of(draft | {"name": name}, self.library)
        self._load_with(self.file)  # The files may have been edited by hand meanwhile.
        if name in names_in(read_motion_file(path)):
            if request.get("replace") is not True:
                return {"question": f"{path.name} already has a motion called {name}."}
        elif name in self.library.motions:
            raise InputError(f"the name {name} is taken; {self._free_name(name)} is free")
        add_motion(path, motion, listed(draft, "words"))
        self.file = path
        self._load_with(path)
        return {"name": name, "path": str(path), **self._catalogue()}

    @cached_property
    def _voice(self) -> Voice:
        return open_speech(self._settings)

    def _load_with(self, file: Path) -> None:
        if file.exists() and file not in self._paths:
            self._paths.append(file)
        self.library = load_library([BUILTIN, *map(str, self._paths)])

    def _catalogue(self) -> Json:
        motions = self.library.motions.values()
        return {
            "motions": {motion.name: ", ".join(motion.labels) for motion in motions},
            "labels": sorted(self.library.words),
        }

    def _free_name(self, stem: str) -> str:
        name, number = stem, 1
        while name in self.library.motions:
            number += 1
            name = f"{stem}_{number}"
        return name


def studio_server(studio: Studio, address: PageAddress) -> uvicorn.Server:
    # A check can take seconds on a robot with meshes, and a drag must not wait for it.
    quick, slow = threading.Lock(), threading.Lock()
    routes = [
        page_route("/", _FILES / "studio.html"),
        *(_route(each, quick) for each in (studio.setup, studio.open, studio.pose, studio.sample)),
        *(_route(each, slow) for each in (studio.check, studio.rivals, studio.say, studio.save)),
    ]
    return create_server(routes, _FILES, address, largest_body=_LARGEST_BODY)


def _route(method: Callable[[Any], Json], lock: "threading.Lock") -> Route:
    """A POST route with the method's name. It runs in a thread, while it holds the lock."""

    def answer(body: Any) -> Json:
        with lock:
            return method(body)

    async def endpoint(request: Request) -> Response:
        return JSONResponse(await run_in_threadpool(answer, await read_json(request)))

    return Route(f"/{method.__name__}", endpoint, methods=["POST"])


def _destination(paths: Sequence[Path]) -> Path:
    for path in reversed(paths):
        if path.is_dir():
            return path / DEFAULT_FILE
        if path.suffix.lower() in _YAML:
            return path
    return Path(DEFAULT_FILE)


def _vector(request: Json, name: str) -> Floats:
    values = numbers(as_list(request.get(name), name), name)
    if len(values) != 3:
        raise InputError(f"{name} must be three numbers")
    return np.array(values, float)
