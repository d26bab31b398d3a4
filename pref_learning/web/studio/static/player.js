// Plays the gesture as a show would, with its stroke and those of its rivals on a spoken word.
import { ask, find, write } from "/shared/page.js";
import { heldPoseAt, lengthOf } from "./stage.js";

const WORD_SECONDS = 0.6; // For which the word is lit.

export class Player {
  constructor(stage, timeline, { onEnd, onProblem }) {
    Object.assign(this, { stage, timeline, onEnd, onProblem, run: null, audio: null, speech: null });
  }

  // `checked` is a promise of the server's check of the draft, or of null if it has no motion.
  async play(checked, stroke, word) {
    const run = (this.run = { sound: null });
    this.audio ??= new AudioContext(); // A browser allows sound only if it begins with a tap.
    write(find("#play"), "Stop");
    const [review, speech] = await Promise.all([checked, this.spoken(word)]);
    if (run !== this.run) return;
    if (!review) return this.stop();

    const { ours, robot } = review;
    const clips = [ours, robot, ...this.stage.rivals.map((rival) => rival.clip)];
    const before = Math.max(speech?.onset ?? 0, ...clips.map((clip) => clip.stroke));
    const after = Math.max(WORD_SECONDS, ...clips.map((clip) => lengthOf(clip) - clip.stroke));
    if (speech) run.sound = this.sound(speech, before - speech.onset);
    const strokeAt = performance.now() + 1000 * before;
    write(find("#word"), word);
    find("#word").hidden = !word;
    document.body.classList.add("playing");
    this.stage.markColliding([]);

    const frame = () => {
      if (run !== this.run) return;
      const seconds = (performance.now() - strokeAt) / 1000;
      if (seconds > after) return this.stop();
      this.stage.view.setPose(heldPoseAt(ours, ours.stroke + seconds));
      this.stage.showOwnRobot(robot, seconds);
      this.stage.showRivals(seconds);
      this.timeline.showPlayhead(stroke + seconds * robot.pace);
      find("#word").classList.toggle("spoken", seconds >= 0 && seconds < WORD_SECONDS);
      requestAnimationFrame(frame);
    };
    frame();
  }

  stop() {
    if (!this.run) return;
    this.run.sound?.stop();
    this.run = null;
    write(find("#play"), "Play");
    find("#word").hidden = true;
    document.body.classList.remove("playing");
    this.stage.showRivals(0);
    this.onEnd();
  }

  // The sound of a word, or null if there is none.
  async spoken(word) {
    if (!word) return null;
    if (this.speech?.word !== word) this.speech = { word, ...(await ask("/say", { body: { word } })) };
    if (this.speech.problem) this.onProblem(this.speech);
    return this.speech.samples?.length ? this.speech : null;
  }

  sound({ samples, rate }, delaySeconds) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.copyToChannel(Float32Array.from(samples), 0);
    const source = new AudioBufferSourceNode(this.audio, { buffer });
    source.connect(this.audio.destination);
    source.start(this.audio.currentTime + delaySeconds);
    return source;
  }
}
