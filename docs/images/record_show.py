"""Makes show.gif: a real show in Gazebo, through the stage's camera, with captions and ratings.

Run it as `python docs/images/record_show.py`. It needs Gazebo, and Mesa's EGL or a graphics card.
"""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from matplotlib.font_manager import findfont
from PIL import Image, ImageDraw, ImageFont

from pref_learning import msg
from pref_learning.cli.ros import ros
from pref_learning.history.records import Performance
from pref_learning.settings import Settings
from pref_learning.show.bringup import show_nodes
from pref_learning.show.status import View

STORY = """\
Hello there, and meet our elephant, who is enormous.
He blew on a balloon until it went boom!
"""
SETTINGS = {"driver": "gazebo", "tellings": 1, "seed": 3, "voice": "none", "console": False}
FRAME = 0.06
"""Seconds between the pictures of the camera in config/gazebo/stage.sdf."""
LEAD_IN, APPLAUSE, LINGER = 14, 40, 4
"""Frames before the first word, and those before and after a rating in which it is shown."""
BAND, INK, TEXT, ACCENT = 52, (18, 23, 38), (240, 240, 236), (255, 170, 60)
FONT = ImageFont.truetype(findfont("DejaVu Sans"), 20)


@dataclass(frozen=True)
class Caption:
    """What is written from a frame onwards. `cues` are the characters that get a gesture."""

    frame: int
    text: str = ""
    cues: tuple[range, ...] = ()
    rating: float | None = None


class Captions(View):
    def __init__(self, folder: Path) -> None:
        self.all: list[Caption] = []
        self._folder = folder

    @property
    def frame(self) -> int:
        return len(list(self._folder.glob("*.png")))

    def hear(self, speech: msg.Speech) -> None:
        if speech.text:
            cues = tuple(range(cue.offset, cue.offset + cue.length) for cue in speech.cues)
            self.all.append(Caption(self.frame, speech.text, cues))

    def concluded(self, performance: Performance) -> None:
        if performance.rating and performance.rating.value is not None:
            self.all.append(Caption(self.frame, rating=performance.rating.value))

    def notice(self, text: str) -> None:
        print(text)


def perform(folder: Path) -> list[Caption]:
    (folder / "story.txt").write_text(STORY)
    settings = Settings(story=str(folder / "story.txt"), patience=600.0, **SETTINGS)
    captions = Captions(folder)
    with ros(settings, None) as process:
        from pref_learning.nodes.director import DirectorNode
        from pref_learning.nodes.gazebo_driver import GazeboDriverNode

        director = process.add(DirectorNode(settings, [captions]))
        director.create_subscription(msg.Speech, "speech", captions.hear, 10)
        process.add(GazeboDriverNode(settings, frames=folder))
        others = [
            name for name in show_nodes(settings) if name not in ("director", "gazebo_driver")
        ]
        process.add_named(others, settings)
        process.spin()
    if process.signal:
        raise SystemExit("Interrupted.")
    return captions.all


def draw(picture: Path, sentence: Caption, rating: float | None) -> Image.Image:
    with Image.open(picture) as scene:
        frame = Image.new("RGB", (scene.width, scene.height + BAND), INK)
        frame.paste(scene)
    pen, middle = ImageDraw.Draw(frame), frame.height - BAND // 2
    left = (frame.width - FONT.getlength(sentence.text)) / 2
    for place, letter in enumerate(sentence.text):
        colour = ACCENT if any(place in cue for cue in sentence.cues) else TEXT
        x = left + FONT.getlength(sentence.text[: place + 1]) - FONT.getlength(letter)
        pen.text((x, middle), letter, colour, FONT, anchor="lm")
    if rating is not None:
        top = frame.height - BAND - 62
        pen.rounded_rectangle((14, top, 226, top + 48), 8, INK)
        small = FONT.font_variant(size=15)
        pen.text((26, top + 8), f"Simulated applause: {rating:.0f}", TEXT, small)
        pen.rectangle((26, top + 32, 214, top + 38), (60, 68, 90))
        pen.rectangle((26, top + 32, 26 + 1.88 * min(rating, 100), top + 38), ACCENT)
    return frame


def animate(folder: Path, captions: list[Caption], output: Path) -> None:
    pictures = sorted(folder.glob("*.png"), key=lambda path: int(path.stem.rpartition("_")[2]))
    sentences = [each for each in captions if each.text]
    ratings = [each for each in captions if each.rating is not None]
    frames = []
    for number in range(max(sentences[0].frame - LEAD_IN, 0), ratings[-1].frame + LINGER):
        sentence = [sentences[0], *(each for each in sentences if each.frame <= number)][-1]
        recent = (each.rating for each in ratings if -APPLAUSE <= number - each.frame < LINGER)
        # The last picture may have been cut short by the server's end.
        frames.append(draw(pictures[min(number, len(pictures) - 2)], sentence, next(recent, None)))
    # With one palette and no dithering, a frame stores only the pixels that have moved.
    sample = Image.new("RGB", (frames[0].width, 3 * frames[0].height))
    for row, frame in enumerate((frames[0], frames[len(frames) // 3], frames[-1])):
        sample.paste(frame, (0, row * frame.height))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=20)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(output, save_all=True, append_images=rest, duration=round(FRAME * 1000), loop=0)
    print(f"{output}: {len(frames)} frames, {output.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        animate(Path(scratch), perform(Path(scratch)), Path(__file__).with_name("show.gif"))
