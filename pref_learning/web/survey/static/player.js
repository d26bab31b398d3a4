// Plays a question's two clips, with their words and any sound. See web/survey/questions.py.
//
// A question has turns. Two gestures share one turn, which repeats. The two ways of telling a
// passage have a turn each, and are played once.
import { CaptionLine } from "../shared/caption.js";
import { bytes } from "../shared/geometry.js";
import { sleep } from "../shared/page.js";
import { RobotView, putSmoothnessFirst } from "../shared/robot.js";

const GAP_MS = 400; // Between turns.

export class Player {
  // `rivals` are the two elements that hold a canvas, and `line` is the one for the words.
  constructor(rivals, line) {
    Object.assign(this, { rivals, caption: new CaptionLine(line), turn: null, startedAt: 0, run: 0 });
    putSmoothnessFirst();
    this.views = rivals.map((rival) => new RobotView(rival.querySelector("canvas")));
  }

  setFigure(figure) {
    for (const view of this.views) view.setFigure(figure);
  }

  // Shows the robots before their first move.
  load({ clips, turns }) {
    this.stop();
    this.turns = turns;
    this.views.forEach((view, side) => view.playAmong(clips[side], clips, () => this.timeOf(side, clips[side])));
    this.caption.show(turns[0].words, -Infinity);
    this.sounds = turns.map(({ sound }) => sound && this.decode(sound));
  }

  stop() {
    this.run += 1;
    this.turn = null;
    this.source?.stop();
    for (const rival of this.rivals) rival.classList.remove("waits");
  }

  // A browser allows sound only from within a tap or a key press.
  allowSound() {
    if (!this.audio) return;
    if (navigator.audioSession) navigator.audioSession.type = "playback"; // Or an iPhone's switch mutes it.
    this.audio.resume();
  }

  // Plays each turn once. Resolves to false if it was stopped or begun afresh meanwhile.
  async play() {
    this.stop();
    const { run, turns, sounds } = this;
    for (const [index, turn] of turns.entries()) {
      const sound = await sounds[index];
      if (run !== this.run) return false;
      this.begin(turn, sound);
      await sleep(1000 * turn.seconds + GAP_MS);
      if (run !== this.run) return false;
    }
    this.stop();
    return true;
  }

  async loop() {
    while (await this.play());
  }

  begin(turn, sound) {
    Object.assign(this, { turn, startedAt: performance.now() });
    this.rivals.forEach((rival, side) => rival.classList.toggle("waits", !turn.sides.includes(side)));
    this.caption.show([], 0);
    this.caption.show(turn.words, 0);
    if (!sound || this.audio.state !== "running") return;
    this.source = new AudioBufferSourceNode(this.audio, { buffer: sound });
    this.source.connect(this.audio.destination);
    this.source.start();
  }

  // Seconds into a side's clip, which stands still outside its turn.
  timeOf(side, { frames, rate }) {
    if (!this.turn?.sides.includes(side)) return 0;
    return Math.min((performance.now() - this.startedAt) / 1000, (frames.length - 1) / rate);
  }

  // The sound of an MP3 file in base64, or null in a browser that cannot play it.
  async decode(text) {
    try {
      this.audio ??= new AudioContext();
      return await this.audio.decodeAudioData(bytes(text));
    } catch {
      return null;
    }
  }
}
