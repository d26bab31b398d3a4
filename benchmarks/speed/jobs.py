"""What is timed. A {name} is an input from inputs.py, and SCALE is 1 or 10.

`install-gazebo` and `motions record` are left out, since one waits for a download and the other
for a person.
"""

from typing import NamedTuple


class Job(NamedTuple):
    name: str
    command: str = ""
    """The words after `pref-learning`."""
    until: str = ""
    """For a command that runs on, the output with which its start is over."""
    call: str = ""
    """In place of a command, a statement that uses the API, after `setup`."""
    setup: str = ""
    grows: bool = True
    is_first_start: bool = False
    """Whether it runs with an empty cache folder."""


SHOW = "show --voice none --seed 0 --no-console"
FAST = f"{SHOW} --fast"
FIRST_WORDS = "Wave, everyone"
SERVE = "serve --voice none --no-console"
G1 = "--robot g1 --urdf {g1}"
FILM = "film --voice none --seed 0 -o film.mp4"
LIBRARY = "library = load_library()"

STORIES_AND_MUSIC = [
    Job("labels: the shipped story", "labels", grows=False),
    Job("labels: story", "labels {story}"),
    Job("labels: story in one line", "labels {one_line}"),
    Job("labels: story, German", "labels {story} --language de"),
    Job("labels: subtitles", "labels {subtitles}"),
    Job("labels: recording and transcript", "labels {narration} --subtitles {story}"),
    Job("labels: song", "labels {song}"),
    Job("plan: the shipped story", "plan --seed 0", grows=False),
    Job("plan: story", "plan {story} --seed 0"),
    Job("plan: story as one passage", "plan {story} --seed 0 --rate-every story"),
    Job("plan: story, JSON", "plan {story} --seed 0 --json"),
    Job("plan: subtitles", "plan {subtitles} --seed 0"),
    Job("plan: song", "plan {song} --seed 0"),
    Job("plan: G1", f"plan --seed 0 {G1}", grows=False),
    Job("plan: G1, first start", f"plan --seed 0 {G1}", grows=False, is_first_start=True),
    Job("film: sentences, 240 pixels", f"{FILM} {{sentences}} --height 240"),
    Job("film: side by side", f"{FILM} {{sentences}} --store {{store}} --compare", grows=False),
    Job("film: G1", f"{FILM} {{sentences}} {G1}", grows=False),
    Job("doctor: story", "doctor {story} --voice none --no-console"),
    Job("motions export: story", "motions export --story {story} --format rosbag -o bag"),
    Job("motions export: story, play_motion2", "motions export --story {sentences} -o a.yaml"),
    Job("motions preview: story", "motions preview --story {story} --seconds 2 -o pictures"),
]
SHOWS = [
    Job("show --fast: tellings", f"{FAST} --tellings SCALE"),
    Job("show --fast: song", f"{FAST} --tellings 1 {{song}}"),
    Job("show starts: empty store", SHOW, FIRST_WORDS, grows=False),
    Job("show starts: empty store, --fast", FAST, FIRST_WORDS, grows=False),
    Job("show starts: store", f"{SHOW} --store {{store}}", FIRST_WORDS),
    Job("show starts: store, --fast", f"{FAST} --store {{store}}", FIRST_WORDS),
    Job("show starts: G1", f"{SHOW} {G1}", FIRST_WORDS, grows=False),
    Job("show starts: G1, first", f"{SHOW} {G1}", FIRST_WORDS, grows=False, is_first_start=True),
    Job("serve starts: library", f"{SERVE} --library {{library}}", "eady for text"),
    Job("serve starts: G1, first", f"{SERVE} {G1}", "eady for", grows=False, is_first_start=True),
    Job("coach --fast: story", "coach {sentences} --fast --coach simulated --seed 0"),
    Job("motions play --fast", "motions play wave_right --fast", grows=False),
]
LIBRARIES_AND_ROBOTS = [
    Job("motions list: library", "motions list --library {library}"),
    Job("motions list: play_motion2", "motions list --library {play_motion2}"),
    Job("motions list: .qianim", "motions list --library {qianim}"),
    Job("motions list: .xar", "motions list --library {xar}"),
    Job("motions list: Choregraphe", "motions list --library {choregraphe}"),
    Job("motions sample: library", "motions sample motion_0 --library {library}"),
    Job("motions check: library", "motions check --library {library}"),
    Job("motions import: .qianim", "motions import {qianim} -o all.yaml"),
    Job("motions rivals: library", "motions rivals motion_0 --library {library} -o rivals.yaml"),
    Job("prompt: library", "prompt --library {library}"),
    Job("studio starts: library", "studio --voice none --library {library}", "Studio:"),
    Job("profile: G1", "profile {g1} -o g1.yaml", grows=False, is_first_start=True),
]
SOUNDS_AND_STORES = [
    Job("rate: applause", "rate {applause}"),
    Job("calibrate: applause", "calibrate --quiet {quiet} --polite {polite} --big {applause}"),
    Job("survey starts: story", "survey {story} --store new.sqlite --voice none", "Survey:"),
    Job("import: choices", "import {choices} --store new.sqlite"),
    Job("audiences: store", "audiences --store {store}"),
    Job("export: store", "export --store {store} --output data"),
    Job("report: store", "report --store {store} --output report.html"),
    Job("plan: store", "plan --store {store}"),
    Job("doctor: store", "doctor --store {store} --voice none --no-console"),
    Job("reproduce mak: trials", "reproduce mak --trials SCALE"),
    Job("reproduce abluf: trials", "reproduce abluf --trials SCALE"),
]
CALLS = [
    Job("api.load_library: library", call="load_library('{library}')"),
    Job("api.load_robot: G1", call="load_robot('g1', '{g1}')", grows=False),
    Job("api.find_cues: story", call="find_cues(open('{story}').read(), library)", setup=LIBRARY),
    Job("api.read_script: story", call="read_script('{story}', library)", setup=LIBRARY),
    Job(
        "api.compose: story",
        call="for _ in compose(script, library, robot, seed=0): pass",
        setup=f"{LIBRARY}; robot = load_robot(); script = read_script('{{story}}', library)",
    ),
    Job("api.rate_recording: applause", call="rate_recording('{applause}')"),
    Job("api.read_store: store", call="read_store('{store}')"),
    Job("api.favourites: store", call="favourites(log)", setup="log = read_store('{store}')"),
]
JOBS = [*STORIES_AND_MUSIC, *SHOWS, *LIBRARIES_AND_ROBOTS, *SOUNDS_AND_STORES, *CALLS]
