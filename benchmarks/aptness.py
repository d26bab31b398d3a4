"""Blind tests of the library: whether its gestures suit real texts, and can be recognised.

python benchmarks/aptness.py draw FOLDER      then have the files below written, and
python benchmarks/aptness.py score FOLDER
python benchmarks/aptness.py quiz FOLDER      then have answers.txt written, and
python benchmarks/aptness.py mark FOLDER

FOLDER/texts holds texts with one sentence or paragraph on each line, named by their kind and a
number, such as book1.txt. `draw` plans them, and writes what two viewers need, neither of whom may
see anything else of the project:

    marker/texts.txt    the numbered lines. The marker writes marker/marks.txt, with one line for
                        each moment that a storyteller would act: "book1.txt:3 | its words | how".
    judge/*.png         the frames of each played gesture, and judge/sentences.txt its sentence.
                        The judge writes judge/verdicts*.txt, with lines "12 apt" or "13 inapt why".

`quiz` draws random motions, each with five labels. The viewer writes quiz/answers.txt: "7 wave".
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from pref_learning import api
from pref_learning.pictures.rendering import Renderer

MOMENTS_AIM, INAPT_AIM, RECOGNISED_AIM = 0.75, 0.08, 0.9
FRAMES, ROWS = 6, 6
WIDTH, HEIGHT, CAPTION = 210, 190, 14
"""Pixels."""
VIEW = 12
"""Degrees to one side, so that a reach towards the audience can be seen."""
QUIZ_LENGTH, QUIZ_CHOICES = 100, 5

LIBRARY, ROBOT = api.load_library(), api.load_robot("humanoid")


def poses(motion, times):
    full = np.tile(ROBOT.rest, (len(times), 1))
    full[:, [ROBOT.joints.index(joint) for joint in motion.joints]] = motion.sample(times)
    return full


def telling_times(motion):
    """The start, the stroke, and the moments that differ most from those already chosen."""
    times = np.append(np.linspace(motion.start, motion.end, 41), motion.stroke)
    features = np.column_stack([poses(motion, times), 2.5 * times / motion.duration])
    chosen = [0, len(times) - 1]
    while len(chosen) < FRAMES:
        distances = np.linalg.norm(features[:, None] - features[chosen], axis=2).min(axis=1)
        chosen.append(int(distances.argmax()))
    return np.sort(times[chosen])


def draw_sheets(rows, folder):
    """Write numbered pictures, with a strip of frames for each caption and motion."""
    folder.mkdir(parents=True, exist_ok=True)
    reaches = np.tile(ROBOT.rest, (3, 1))
    for side, sign in (("L", 1), ("R", -1)):
        reaches[1, ROBOT.joints.index(f"{side}ShoulderPitch")] = -1.5
        reaches[2, ROBOT.joints.index(f"{side}ShoulderRoll")] = 1.1 * sign
    strips = {}
    with Renderer.of(ROBOT, HEIGHT + 50, VIEW, width=WIDTH) as renderer:
        renderer.aim(reaches, whole=False)
        for motion in {motion.name: motion for _, motion in rows}.values():
            frames = [renderer.draw(pose) for pose in poses(motion, telling_times(motion))]
            strips[motion.name] = Image.fromarray(np.hstack(frames)[12 : 12 + HEIGHT])
    for first in range(0, len(rows), ROWS):
        sheet = Image.new("RGB", (FRAMES * WIDTH, ROWS * (HEIGHT + CAPTION)), "white")
        for row, (caption, motion) in enumerate(rows[first : first + ROWS]):
            top = row * (HEIGHT + CAPTION)
            ImageDraw.Draw(sheet).text((2, top + 1), caption, fill="black")
            sheet.paste(strips[motion.name], (0, top + CAPTION))
        sheet.save(folder / f"{first // ROWS + 1:03}.png")


def letters(text):
    return re.sub(r"\W", "", text).lower()


def played_gestures(path, seed):
    """Each gesture that is played in this text, with its word and the line that it is on."""
    lines = path.read_text().splitlines()
    whole = letters("".join(lines))
    line_at = [number for number, line in enumerate(lines, start=1) for _ in letters(line)]
    script, start = api.find_cues("\n\n".join(lines), LIBRARY), 0
    plans = api.compose(script, LIBRARY, ROBOT, seed=seed)
    for passage, plan in zip(script.passages, plans, strict=True):
        start = max(whole.find(letters(passage.text), start), start)
        waits = np.cumsum([0, *(pause.duration for pause in plan.pauses)])
        for cue in passage.cues:
            time = cue.time - passage.start
            time += waits[sum(pause.at <= time + 1e-6 for pause in plan.pauses)]
            for stroke in plan.strokes:
                if stroke.label == cue.label and abs(stroke.cue_time - time) < 0.05:
                    yield {
                        "text": path.name,
                        "line": line_at[start + len(letters(passage.text[: cue.offset]))],
                        "sentence": passage.text,
                        "word": cue.word,
                        "motion": stroke.motion,
                    }


def draw(folder, seed):
    texts = sorted((folder / "texts").glob("*.txt"))
    numbered = [
        f"{path.name}:{number} | {line}\n"
        for path in texts
        for number, line in enumerate(path.read_text().splitlines(), start=1)
    ]
    (folder / "marker").mkdir(exist_ok=True)
    (folder / "marker" / "texts.txt").write_text("".join(numbered))
    played = [gesture for path in texts for gesture in played_gestures(path, seed)]
    (folder / "played.json").write_text(json.dumps(played))
    captions = [f'{number}: on "{each["word"]}"' for number, each in enumerate(played, start=1)]
    motions = [LIBRARY.motions[each["motion"]] for each in played]
    draw_sheets(list(zip(captions, motions, strict=True)), folder / "judge")
    sentences = (f"{c} | {each['sentence']}\n" for c, each in zip(captions, played, strict=True))
    (folder / "judge" / "sentences.txt").write_text("".join(sentences))
    print(f"{len(played)} gestures were played")


def numbered_answers(paths):
    rows = (line.split() for path in paths for line in path.read_text().splitlines())
    return {int(row[0].rstrip(":")): row[1].strip(":,") for row in rows if row}


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def score(folder, _seed):
    """A moment counts if an apt gesture fell on one of its words. No gesture counts twice."""
    played = dict(enumerate(json.loads((folder / "played.json").read_text()), start=1))
    verdicts = numbered_answers(sorted((folder / "judge").glob("verdicts*.txt")))
    counts, used = defaultdict(Counter), set()
    for number, gesture in played.items():
        kind = gesture["text"].rstrip(".tx0123456789")
        counts[kind].update(played=1, inapt=verdicts[number] != "apt")
    for mark in (folder / "marker" / "marks.txt").read_text().splitlines():
        place, phrase, _ = (part.strip() for part in mark.split("|"))
        on_it = [
            number
            for number, each in played.items()
            if f"{each['text']}:{each['line']}" == place
            and words(each["word"]) & words(phrase)
            and number not in used
        ]
        apt = [number for number in on_it if verdicts[number] == "apt"]
        used.update(apt[:1])
        kind = place.split(".")[0].rstrip("0123456789")
        counts[kind].update(moments=1, acted=bool(on_it), apt=bool(apt))
    counts["all"] = sum(counts.values(), Counter())
    print("| Texts | Moments | With any gesture | With an apt gesture | Gestures played | Inapt |")
    for kind, count in counts.items():
        acted, apt = (count[key] / count["moments"] for key in ("acted", "apt"))
        played_count, inapt = count["played"], count["inapt"] / count["played"]
        print(
            f"| {kind} | {count['moments']} | {acted:.1%} | {apt:.1%} | {played_count} "
            f"| {inapt:.1%} |"
        )
    print(f"The aims are {MOMENTS_AIM:.0%} with an apt gesture, and {INAPT_AIM:.0%} inapt.")


def quiz_questions(seed):
    """Random motions, each with one of its labels, and that label among four that it lacks."""
    random = Random(seed)
    motions = [LIBRARY.motions[name] for name in sorted(LIBRARY.motions)]
    gestures = [motion for motion in motions if not motion.beats]
    labels = sorted({label for motion in gestures for label in motion.labels})
    for motion in random.sample(gestures, QUIZ_LENGTH):
        right = random.choice(motion.labels)
        wrong = [label for label in labels if label not in motion.labels]
        yield motion, right, sorted([right, *random.sample(wrong, QUIZ_CHOICES - 1)])


def quiz(folder, seed):
    questions = enumerate(quiz_questions(seed), start=1)
    rows = [(f"{n}: {' / '.join(choices)}", motion) for n, (motion, _, choices) in questions]
    draw_sheets(rows, folder / "quiz")
    (folder / "quiz" / "choices.txt").write_text("".join(f"{caption}\n" for caption, _ in rows))


def mark(folder, seed):
    answers = numbered_answers([folder / "quiz" / "answers.txt"])
    questions = enumerate(quiz_questions(seed), start=1)
    missed = [
        f"{motion.name} as {answers[n]}"
        for n, (motion, right, _) in questions
        if answers[n] != right
    ]
    share = 1 - len(missed) / QUIZ_LENGTH
    print(f"{share:.0%} recognised (the aim is {RECOGNISED_AIM:.0%}). Missed: {', '.join(missed)}")


def main():
    steps = {step.__name__: step for step in (draw, score, quiz, mark)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("step", choices=steps)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    steps[arguments.step](arguments.folder, arguments.seed)


if __name__ == "__main__":
    main()
