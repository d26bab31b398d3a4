// The timeline: the keys, the stroke and the playhead, each of which can be dragged.
import { find, repeat, write } from "/shared/page.js";
import { TIME_STEP, clamp, snapped } from "./draft.js";
import { followDrag } from "./stage.js";

const SHORTEST_SPAN = 2; // Seconds.
const PIXELS_PER_KEY = 40; // A timeline with less room scrolls.
const SNAP_PIXELS = 14; // A playhead this near to a key is on it.

// `onSeek(time)` is called to move the playhead.
export class Timeline {
  constructor(editor, onSeek) {
    Object.assign(this, { editor, onSeek, track: find("#track"), span: SHORTEST_SPAN, isDragging: false });
    this.track.onpointerdown = (event) => {
      const { left } = this.track.getBoundingClientRect();
      const time = (event.clientX - left) * this.secondsPerPixel;
      const isStroke = event.target === find("#stroke");
      const index = [...find("#keys").children].indexOf(event.target);
      const step = Symbol("drag");
      if (isStroke) {
        this.drag(event, editor.draft.stroke, (to) => editor.setField("stroke", this.near(to), step));
      } else if (index >= 0) {
        onSeek(editor.keys[index].time);
        this.drag(event, editor.time, (to) => editor.moveKey(index, snapped(to), step));
      } else {
        onSeek(this.near(time));
        this.drag(event, time, (to) => onSeek(this.near(to)));
      }
    };
  }

  get secondsPerPixel() {
    return this.span / this.track.clientWidth;
  }

  // The time of a key that is near, or else the nearest step of time.
  near(time) {
    const key = this.editor.nearestKey(time);
    if (Math.abs(key.time - time) < SNAP_PIXELS * this.secondsPerPixel) return key.time;
    return clamp(snapped(time), 0, this.editor.draft.beats || this.span);
  }

  // The scale is kept during a drag, or what is dragged would run from under the pointer.
  drag(event, from, moveTo) {
    this.isDragging = true;
    const moved = (dx) => moveTo(clamp(from + dx * this.secondsPerPixel, 0, this.span));
    followDrag(this.track, event, moved, () => {
      this.isDragging = false;
      this.draw(this.findings);
    });
  }

  share(time) {
    return `${(100 * time) / this.span}%`;
  }

  showPlayhead(time) {
    find("#playhead").style.left = this.share(clamp(time, 0, this.span));
  }

  draw(findings) {
    const { editor } = this;
    const { keys, beats, stroke } = editor.draft;
    this.findings = findings;
    if (!this.isDragging) this.span = beats || Math.max(SHORTEST_SPAN, Math.ceil(keys.at(-1).time + 0.5));
    this.track.style.minWidth = `${keys.length * PIXELS_PER_KEY}px`;

    const interval = this.span <= 4 ? 0.5 : Math.ceil(this.span / 10);
    const ticks = Array.from({ length: Math.floor(this.span / interval) + 1 }, (_, count) => count * interval);
    repeat(find("#ticks"), find("#a-mark"), ticks, (mark, time) => {
      write(mark, beats ? `beat ${time}` : `${time} s`);
      mark.style.left = this.share(time);
    });
    repeat(find("#keys"), find("#a-button"), keys, (button, key, index) => {
      write(button, String(index + 1));
      button.ariaLabel = `Key ${index + 1}`;
      button.ariaPressed = String(index === editor.index);
      button.style.left = this.share(key.time);
      button.onfocus = () => this.onSeek(key.time);
      button.onkeydown = (event) => {
        const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (direction) editor.moveKey(index, key.time + direction * TIME_STEP);
      };
    });
    const placed = findings.filter((finding) => finding.during);
    repeat(find("#trouble"), find("#a-mark"), placed, (mark, { level, during: [start, end] }) => {
      mark.className = level;
      Object.assign(mark.style, { left: this.share((start + end) / 2), width: this.share(end - start) });
    });
    find("#stroke").style.left = this.share(stroke);
    this.showPlayhead(editor.time);
  }
}
