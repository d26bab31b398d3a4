"""The web server of the screen and the vote page.

Pages follow the show by long polling: the server holds each request until the page's scene
changes, or a heartbeat is due. A vote is a request of its own, which is answered at once.
"""

import asyncio
import json
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from multiprocessing.connection import Connection
from pathlib import Path

import segno
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from pref_learning.common.language import Language
from pref_learning.errors import InputError, UserError
from pref_learning.motion.motion import Motion
from pref_learning.narration.narration import Caption
from pref_learning.robot.profile import load_profile
from pref_learning.robot.robot import Robot, build_robot
from pref_learning.show.run_offs.round import RoundResult, Votes
from pref_learning.web.audience.ballot import MOST_VOTERS, SIDES, Ballot, PhoneVote
from pref_learning.web.audience.scenes import (
    AudienceSetup,
    Json,
    LibraryMotions,
    featured_favourites,
    phone_scene,
    result_scene,
    screen_scene,
)
from pref_learning.web.drawing import COARSE, figure_of, motion_clip
from pref_learning.web.server import create_server, page_route, read_json
from pref_learning.web.server_process import Dated, NodeLink
from pref_learning.web.snapshot import RobotDescription, ShowSnapshot, version_of

_FILES = Path(__file__).with_name("static")
_HEARTBEAT = 1.5
"""Seconds that a request is held at most. A page that hears nothing for longer asks afresh."""
_PRESENT_FOR = 4.0
"""Seconds after its last request for which a phone counts as having the page open."""
_REPORT_INTERVAL = 0.2
"""Seconds between counts, so that no number of votes can keep the show busy."""
_ANNOUNCED_FOR = 12.0
"""Seconds for which a new or corrected result stays on the pages, whatever the show goes on to."""
_LONGEST_VOTE = 256
"""Bytes."""
_LONGEST_VOTER_ID = 64
_NICENESS = 5


def main(parent: Connection, setup: AudienceSetup) -> None:
    os.nice(_NICENESS)  # In a flood, the show comes first.
    logging.disable()  # Or strangers could fill the disk with the log.
    asyncio.run(AudienceServer(NodeLink(parent), setup).run())


class SceneFeed:
    """The scene of one kind of page, for whose next change requests can wait."""

    def __init__(self) -> None:
        self.scene: Json = {}
        self._changed = asyncio.Event()

    def publish(self, scene: Json) -> None:
        version = version_of(scene)
        if version != self.scene.get("version"):
            self.scene = scene | {"version": version}
            self._changed.set()
            self._changed = asyncio.Event()

    async def next_scene(self, request: Request) -> Json:
        """The scene, once it differs from the version that the page has, or at the heartbeat."""
        if request.query_params.get("since") == self.scene["version"]:
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _HEARTBEAT)
        return self.scene


class AudienceServer:
    def __init__(self, node: NodeLink, setup: AudienceSetup) -> None:
        self._node, self._setup = node, setup
        self._show = ShowSnapshot()
        self._page_setup = _page_setup(setup)
        self._setup_version = version_of(self._page_setup)
        self._screens, self._phones = SceneFeed(), SceneFeed()
        self._ballot = Ballot("", setup.votes_per_address)
        self._last_seen: dict[str, float] = {}
        self._reported: Votes | None = None
        self._known_results: tuple[RoundResult, ...] | None = None
        self._announced: RoundResult | None = None
        self._announced_until = 0.0
        self._drawer = ThreadPoolExecutor(max_workers=1)
        self._robot_version = ""

    async def run(self) -> None:
        routes = [
            page_route("/", _FILES / "vote.html"),
            page_route("/screen", _FILES / "screen.html"),
            Route("/vote", _go_to_vote_page, methods=["GET"]),
            Route("/vote", self._vote, methods=["POST"]),
            Route("/setup", self._describe_setup),
            Route("/scene/phone", self._phone_scene),
            Route("/scene/screen", self._screen_scene),
            Route("/figure", self._figure),
            Route("/clip", self._clip),
        ]
        server = create_server(
            routes,
            _FILES,
            self._setup.address,
            largest_body=_LONGEST_VOTE,
            # One more, for a browser that will be refused: it must get far enough to be told so.
            browsers_per_address=self._setup.votes_per_address + 1,
        )
        reporter = asyncio.create_task(self._keep_reporting())
        await self._node.run_server(server, self._take)
        reporter.cancel()

    def _take(self, batch: list[Dated]) -> None:
        for record, heard in batch:
            self._show.take(record, heard)
        self._follow_round()
        self._follow_results()
        self._follow_robot()
        self._publish_scenes()

    def _follow_round(self) -> None:
        playing = self._show.round
        if playing.id != self._ballot.round_id:
            # A server that starts after a round has closed must not report that nobody voted.
            round_id = playing.id if playing.is_open else ""
            self._ballot = Ballot(round_id, self._setup.votes_per_address)
        self._ballot.is_open = playing.is_open
        if playing.phase == "counting":
            self._report()

    def _follow_results(self) -> None:
        """Announce a result that is new, or that the operator has corrected or discarded."""
        results = self._show.operator.results
        for result in results:
            if self._known_results is not None and result not in self._known_results:
                self._announced = result
                self._announced_until = time.monotonic() + _ANNOUNCED_FOR
        self._known_results = results

    def _follow_robot(self) -> None:
        """Read the robot's meshes before a round needs them."""
        description = self._show.latest(RobotDescription)
        version = self._show.version(RobotDescription)
        if description and self._show.latest(LibraryMotions) and version != self._robot_version:
            self._robot_version = version
            self._drawer.submit(_figure_json, self._setup.robot, description)

    def _publish_scenes(self) -> None:
        show, announced = self._show, self._announced
        if time.monotonic() > self._announced_until:
            announced = None
        common = {
            "setup": self._setup_version,
            "robot": self._robot_version,
            "over": self._node.has_ended or show.status.state == "finished",
            "announced": result_scene(announced) if announced else None,
        }
        self._phones.publish(common | phone_scene(show))
        self._screens.publish(common | screen_scene(show))

    async def _keep_reporting(self) -> None:
        while True:
            await asyncio.sleep(_REPORT_INTERVAL)
            cutoff = time.monotonic() - _PRESENT_FOR
            self._last_seen = {voter: at for voter, at in self._last_seen.items() if at > cutoff}
            self._report()
            self._publish_scenes()  # Time alone changes them too, as when the show falls silent.

    def _report(self) -> None:
        votes = self._ballot.count(phones=len(self._last_seen))
        if votes != self._reported:
            self._reported = votes
            self._node.send(**asdict(votes))

    async def _describe_setup(self, _request: Request) -> Response:
        return JSONResponse(self._page_setup)

    async def _screen_scene(self, request: Request) -> Response:
        scene = await self._screens.next_scene(request)
        caption_age = self._show.age(Caption) if scene["words"] else 0.0
        return JSONResponse(scene | {"caption_age": caption_age, "closes_in": self._closes_in()})

    async def _phone_scene(self, request: Request) -> Response:
        voter = _checked_voter(request.query_params.get("voter"))
        if voter in self._last_seen or len(self._last_seen) < MOST_VOTERS:
            self._last_seen[voter] = time.monotonic()
        scene = await self._phones.next_scene(request)
        mine = self._ballot.vote_of(voter)
        return JSONResponse(scene | {"mine": mine and vars(mine), "closes_in": self._closes_in()})

    def _closes_in(self) -> float:
        return self._show.seconds_until(self._show.round.closes_at)

    async def _vote(self, request: Request) -> Response:
        match await read_json(request):
            case {"voter": voter, "round": str(round_id), "side": side, "number": int(number)} if (
                side in SIDES
            ):
                ip = request.client.host if request.client else ""
                vote = PhoneVote(side, number)
                outcome = self._ballot.cast(round_id, _checked_voter(voter), ip, vote)
                return JSONResponse({"outcome": outcome})
        raise InputError("that is not a vote")

    async def _figure(self, _request: Request) -> Response:
        return await self._drawn(_figure_json)

    async def _clip(self, request: Request) -> Response:
        """Only of a motion that is on show, so that nobody can keep the server busy."""
        name, show = request.query_params.get("motion", ""), self._show
        on_show = [show.round.first, show.round.second]
        on_show += [each["motion"] for each in featured_favourites(show)]
        library = show.latest(LibraryMotions)
        if not (library and name in on_show and name in library.by_name):
            raise InputError("that motion is not on show")
        return await self._drawn(_clip_json, library.by_name[name])

    async def _drawn(self, draw: Callable[..., bytes], *arguments: object) -> Response:
        """Run `draw` beside the loop, one at a time, so that all phones share the first's work."""
        description = self._show.latest(RobotDescription)
        if description is None:
            raise InputError("the robot is not known yet")
        job = self._drawer.submit(draw, self._setup.robot, description, *arguments)
        return Response(await asyncio.wrap_future(job), media_type="application/json")


async def _go_to_vote_page(_request: Request) -> Response:
    return RedirectResponse("/")


def _checked_voter(voter: object) -> str:
    if not (isinstance(voter, str) and 0 < len(voter) <= _LONGEST_VOTER_ID):
        raise InputError("the voter's id is missing or too long")
    return voter


def _page_setup(setup: AudienceSetup) -> Json:
    """The pages' words, and how to join."""
    language, url = Language.parse(setup.language), setup.address.phone_url
    code = segno.make(url, error="m", micro=False)
    return {
        "language": language.code if language.has("pages.yaml") else "en",
        "words": language.texts("pages.yaml"),
        "network": setup.network,
        "address": url.removeprefix("http://").rstrip("/"),
        "qr_code": code.svg_data_uri(omitsize=True, border=3, light="#fff"),
    }


@lru_cache(maxsize=1)
def _robot(profile: str, description: RobotDescription) -> Robot | None:
    """None if it cannot be drawn. The executor says why, and strangers need not read that."""
    try:
        return build_robot(load_profile(profile), description.urdf, source=description.source)
    except UserError:
        return None


@lru_cache(maxsize=1)
def _figure_json(profile: str, description: RobotDescription) -> bytes:
    robot = _robot(profile, description)
    figure = figure_of(robot.model, robot.frame, COARSE) if robot else {}
    figure.pop("problem", None)  # It names files on this machine.
    return json.dumps(figure).encode()


@lru_cache(maxsize=32)
def _clip_json(profile: str, description: RobotDescription, motion: Motion) -> bytes:
    robot = _robot(profile, description)
    return json.dumps(motion_clip(motion, robot) if robot else {}).encode()
