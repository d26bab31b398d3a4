// The stage: the humanoid with the handles that pose it, the user's own robot, and the rivals.
import { add } from "/shared/geometry.js";
import { find, repeat, write } from "/shared/page.js";
import { RobotView, poseAt } from "/shared/robot.js";
import { clamp } from "./draft.js";

// Metres: the humanoid from its knees to its raised hands.
const FOCUS = { centre: [0, 0, 0.66], halfWidth: 0.56, halfHeight: 0.5 };
const COLLIDING = [1, 0.2, 0.2, 1];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ARROW_PIXELS = 12;
const SMALLEST_DRAG = 4; // Pixels. A finger that moves less has only tapped.

export const inWords = (name) => name.replaceAll("_", " ");
export const lengthOf = (clip) => (clip.frames.length - 1) / clip.rate;
export const heldPoseAt = (clip, seconds) => poseAt(clip, clamp(seconds, 0, lengthOf(clip)));

// Follows the pointer that has just gone down on `element`. `moved` gets how far it has gone, in pixels.
export function followDrag(element, down, moved, ended = () => {}) {
  const drag = new AbortController();
  let hasMoved = false;
  const onMove = (event) => {
    if (event.pointerId !== down.pointerId) return;
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    hasMoved ||= Math.hypot(dx, dy) >= SMALLEST_DRAG;
    if (hasMoved) moved(dx, dy);
  };
  const onEnd = () => {
    drag.abort();
    ended();
  };
  element.setPointerCapture(down.pointerId);
  element.addEventListener("pointermove", onMove, { signal: drag.signal });
  // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { signal: drag.signal });
  element.addEventListener("lostpointercapture", onEnd, { signal: drag.signal });
}

// `onChoose(handle)` is called when a handle is touched. `onDrag(handle, sight, step)` is called as
// it moves, with the pointer's line of sight, and a `step` that is the same throughout one drag.
export class Stage {
  constructor(setup, { onChoose, onDrag }) {
    Object.assign(this, { setup, onChoose, onDrag, rivals: [] });
    this.view = this.robotView = new RobotView(find("#humanoid"), { turnable: true });
    this.view.setFigure(setup.figure);
    Object.assign(this.view, { focus: FOCUS, yaw: 0, pitch: 0.08, onDraw: () => this.drawn() });
    if (setup.robot_figure) {
      find("#own-robot").hidden = false;
      write(find("#own-robot figcaption"), setup.robot);
      this.robotView = new RobotView(find("#own-robot canvas"), { floor: true });
      this.robotView.setFigure(setup.robot_figure);
      this.robotView.setPose(setup.robot_rest);
    }
    repeat(find("#handles"), find("#a-button"), Object.keys(setup.handles), (button, handle) => {
      button.dataset.handle = handle;
      button.title = button.ariaLabel = inWords(handle);
      button.onfocus = () => onChoose(handle);
      button.onpointerdown = (event) => {
        onChoose(handle);
        followDrag(button, event, this.mover(handle));
      };
      button.onkeydown = (event) => {
        if (!ARROWS[event.key]) return;
        event.preventDefault();
        this.mover(handle)(...ARROWS[event.key].map((sign) => sign * ARROW_PIXELS));
      };
    });
    for (const button of find(".views").children) {
      button.onclick = () => {
        const side = find('.chosen[data-handle="left_hand"]') ? -1 : 1; // So that the chosen hand is in front.
        Object.assign(this.view, { yaw: side * Number(button.dataset.yaw), pitch: Number(button.dataset.pitch) });
        this.view.redraw();
      };
    }
  }

  placeOf(handle) {
    return this.view.project(this.view.pointOf(...this.setup.handles[handle]));
  }

  // A function that drags a handle by so many pixels from where it is now.
  mover(handle) {
    const { x, y, depth } = this.placeOf(handle);
    const step = Symbol("drag");
    return (dx, dy) => {
      const point = this.view.unproject({ x: x + dx, y: y + dy, depth });
      const toEye = add(this.view.camera().eye, point, -1);
      const towards = toEye.map((value) => value / Math.hypot(...toEye));
      this.onDrag(handle, { point, towards }, step);
    };
  }

  drawn() {
    for (const button of find("#handles").children) {
      const { x, y, depth } = this.placeOf(button.dataset.handle);
      // Where handles overlap, the nearest is on top.
      Object.assign(button.style, { left: `${x}px`, top: `${y}px`, zIndex: Math.round(1000 - 100 * depth) });
    }
    if (this.robotView === this.view) return;
    Object.assign(this.robotView, { yaw: this.view.yaw, pitch: this.view.pitch });
    this.robotView.redraw();
  }

  markChosen(handles) {
    for (const button of find("#handles").children) {
      button.classList.toggle("chosen", handles.includes(button.dataset.handle));
    }
  }

  markColliding(links) {
    this.robotView.tints = new Map(links.map((link) => [link, COLLIDING]));
    this.robotView.redraw();
  }

  setRivals(clips) {
    this.rivals = [];
    find("#rivals").hidden = !clips.length;
    repeat(find("#rivals"), find("#a-rival"), clips, (figure, clip) => {
      const canvas = figure.querySelector("canvas");
      const view = canvas.robotView ?? new RobotView(canvas);
      view.setFigure(this.robotView.figure);
      view.play(clip); // This aims the camera.
      write(figure.querySelector("figcaption"), clip.name);
      this.rivals.push({ view, clip });
    });
    this.showRivals(0);
  }

  // The next two take the seconds since the stroke, so that all strokes come together.
  showRivals(seconds) {
    for (const { view, clip } of this.rivals) view.setPose(heldPoseAt(clip, clip.stroke + seconds));
  }

  showOwnRobot(clip, seconds) {
    if (this.robotView === this.view) return;
    this.robotView.setPose(clip ? heldPoseAt(clip, clip.stroke + seconds) : this.setup.robot_rest);
  }
}
