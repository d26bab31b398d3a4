// The gesture that is being made, and its undo history. web/studio/draft.py describes its fields.

export const TIME_STEP = 0.05; // Seconds. Keys snap to it, and are never dragged closer together.
const KEY_GAP = 0.5; // Seconds from a key to the one that is added after it.
const STORAGE = "studio-draft";

const tidy = (time) => Number(time.toFixed(6));
export const snapped = (time) => tidy(Math.round(time / TIME_STEP) * TIME_STEP);
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Editor {
  constructor(rest, onChange) {
    Object.assign(this, { rest, onChange, past: [], future: [], step: null });
    // A reload keeps the draft.
    this.draft = JSON.parse(sessionStorage.getItem(STORAGE)) ?? this.blank();
    this.time = this.draft.keys[0].time; // Of the playhead.
  }

  blank() {
    const texts = { original: "", name: "", labels: "", words: "", description: "" };
    return { ...texts, stroke: 0, beats: 0, keys: [{ time: 0, pose: { ...this.rest } }] };
  }

  get keys() {
    return this.draft.keys;
  }

  // The index of the key under the playhead, or -1.
  get index() {
    return this.keys.findIndex((key) => key.time === this.time);
  }

  // A dance move loops, so its first and last keys share a pose and stay at their times.
  isLoopEnd(index) {
    return this.draft.beats > 0 && (index === 0 || index === this.keys.length - 1);
  }

  // Makes a change that can be undone. Changes in a row with the same `step`, as in one drag, are
  // undone together.
  change(edit, step = null) {
    const before = structuredClone({ draft: this.draft, time: this.time });
    edit();
    const [start, end] = [this.keys[0].time, this.keys.at(-1).time];
    this.draft.stroke = clamp(this.draft.stroke, start, end);
    if (JSON.stringify(before.draft) !== JSON.stringify(this.draft)) {
      if (!step || step !== this.step) this.past.push(before);
      Object.assign(this, { step, future: [] });
    }
    this.changed();
  }

  undo() {
    this.restore(this.past, this.future);
  }

  redo() {
    this.restore(this.future, this.past);
  }

  restore(from, to) {
    if (!from.length) return;
    to.push({ draft: this.draft, time: this.time });
    Object.assign(this, from.pop(), { step: null });
    this.changed();
  }

  changed() {
    this.onChange();
    sessionStorage.setItem(STORAGE, JSON.stringify(this.draft));
  }

  open(draft) {
    this.change(() => {
      this.draft = draft;
      this.time = this.nearestKey(draft.stroke).time;
    });
  }

  nearestKey(time) {
    return this.keys.reduce((a, b) => (Math.abs(b.time - time) < Math.abs(a.time - time) ? b : a));
  }

  // Gives the key at `time` this pose. If there is no key there, one is added.
  setPose(time, pose, step) {
    this.change(() => {
      this.time = time;
      if (this.index < 0) this.insert(time, pose);
      const changing = this.isLoopEnd(this.index) ? [0, this.keys.length - 1] : [this.index];
      for (const index of changing) this.keys[index].pose = { ...pose };
    }, step);
  }

  // Adds a key at the playhead or, if there is one already, after it.
  addKey(pose) {
    this.change(() => {
      if (this.index < 0) return this.insert(this.time, pose);
      if (this.draft.beats) {
        const next = Math.min(this.index + 1, this.keys.length - 1);
        return this.insert(tidy((this.keys[next - 1].time + this.keys[next].time) / 2), pose);
      }
      this.retime((time) => (time > this.time ? time + KEY_GAP : time));
      this.insert(tidy(this.time + KEY_GAP), pose);
    });
  }

  repeatLastTwo() {
    const [first, second] = this.keys.slice(-2);
    const gap = second.time - first.time;
    this.change(() => {
      this.insert(tidy(second.time + gap), first.pose);
      this.insert(tidy(second.time + 2 * gap), second.pose);
    });
  }

  deleteKey() {
    this.change(() => {
      this.keys.splice(this.index, 1);
      this.time = this.nearestKey(this.time).time;
    });
  }

  // Moves a key between its neighbours. A stroke that is on the key goes with it.
  moveKey(index, time, step) {
    const earliest = index > 0 ? this.keys[index - 1].time + TIME_STEP : 0;
    const latest = (this.keys[index + 1]?.time ?? Infinity) - TIME_STEP;
    if (this.isLoopEnd(index) || earliest > latest) return;
    const from = (this.time = this.keys[index].time);
    this.change(() => this.retime((each) => (each === from ? clamp(time, earliest, latest) : each)), step);
  }

  // Makes the time from `start` to `end` longer by `factor`. What follows moves along.
  stretch(factor, start = 0, end = Infinity) {
    this.change(() => this.retime((time) => time + (factor - 1) * (clamp(time, start, end) - start)));
  }

  setField(name, value, step) {
    this.change(() => (this.draft[name] = value), step);
  }

  insert(time, pose) {
    this.keys.push({ time, pose: { ...pose } });
    this.keys.sort((a, b) => a.time - b.time);
    this.time = time;
  }

  retime(newTime) {
    const moved = (time) => (newTime(time) === time ? time : tidy(newTime(time)));
    const stroke = moved(this.draft.stroke);
    this.time = moved(this.time);
    for (const key of this.keys) key.time = moved(key.time);
    this.draft.stroke = stroke;
  }
}
