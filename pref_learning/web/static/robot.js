// Draws the robot on a <canvas>: in a given pose, or playing a clip. See web/drawing.py for both.
//
// All views share one WebGL context and copy their picture from it, because a browser allows only
// a few contexts. Without WebGL, raster.js draws instead. The world's x is the robot's forward,
// y its left and z up, in metres.
import {
  IDENTITY, add, bounds, corners, dot, linkFrames, multiply, transformPoint, triangles,
} from "./geometry.js";
import { rasterise } from "./raster.js";

const FOCAL_LENGTH = 4.3; // In half picture heights, which gives a field of view of 26 degrees.
const UPPER_BODY = 0.72; // The share of the robot's height that a clip shows.
const RADIANS_PER_PIXEL = 0.01; // When the view is dragged.
const FRAME_MS = 30;
const LONGEST_REST_MS = 500;
const MOST_PIXELS = 1000; // Along a picture's longer side. More would only cost time.
const FLOOR = { shape: "disc", colour: [0.62, 0.77, 1, 0.14] };

const VERTEX_SHADER = `#version 300 es
  uniform mat4 projection, placement;
  layout(location = 0) in vec3 point;
  layout(location = 1) in vec3 normal;
  out vec3 seenPoint, seenNormal;
  void main() {
    seenPoint = (placement * vec4(point, 1)).xyz;
    seenNormal = mat3(placement) * normal;
    gl_Position = projection * vec4(seenPoint, 1);
  }`;

// Blinn-Phong shading, with light from the sky, a warm key light and a cool rim light.
const FRAGMENT_SHADER = `#version 300 es
  precision highp float;
  uniform vec4 colour;
  in vec3 seenPoint, seenNormal;
  out vec4 pixel;
  const vec3 KEY = normalize(vec3(-0.4, 0.6, 0.7)), RIM = normalize(vec3(0.8, 0.3, -0.5));
  void main() {
    vec3 faceNormal = cross(dFdx(seenPoint), dFdy(seenPoint));
    vec3 n = normalize(dot(seenNormal, seenNormal) > 0.0 ? seenNormal : faceNormal);
    vec3 light = mix(vec3(0.06, 0.08, 0.13), vec3(0.5), 0.5 + 0.5 * n.y)
      + vec3(0.62, 0.58, 0.52) * max(dot(n, KEY), 0.0)
      + vec3(0.15, 0.28, 0.45) * max(dot(n, RIM), 0.0);
    float gloss = 0.1 * pow(max(dot(n, normalize(KEY + vec3(0, 0, 1))), 0.0), 40.0);
    vec3 paint = 0.01 + colour.rgb * colour.rgb;  // Roughly linear, and black is lifted to be seen.
    pixel = vec4(sqrt(paint * light + gloss), 1) * colour.a;
  }`;

let isSmoothnessFirst = false;

// For a page on which movement is judged, and which shares no processor with a show. It takes no
// rests, and prefers raster.js to WebGL without a graphics card, which is finer but far slower.
export function putSmoothnessFirst() {
  isSmoothnessFirst = true;
}

function isEmulated(gl) {
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /swiftshader|llvmpipe|basic render/i.test(gl.getParameter(name));
}

class Painter {
  constructor() {
    this.canvas = document.createElement("canvas");
    const gl = this.canvas.getContext("webgl2");
    if (!gl || (isSmoothnessFirst && isEmulated(gl))) return;
    this.gl = gl;
    const program = gl.createProgram();
    for (const [kind, source] of [[gl.VERTEX_SHADER, VERTEX_SHADER], [gl.FRAGMENT_SHADER, FRAGMENT_SHADER]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    const names = ["projection", "placement", "colour"];
    this.uniforms = Object.fromEntries(names.map((name) => [name, gl.getUniformLocation(program, name)]));
    this.uploaded = new WeakMap();
  }

  // `parts` are { solid, placement, colour }, placed in the camera's frame.
  paint(target, projection, parts) {
    const { gl, canvas, uniforms } = this;
    if (!gl) return rasterise(target, projection, parts);
    const { width, height } = target;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniformMatrix4fv(uniforms.projection, false, projection);
    for (const { solid, placement, colour } of parts) {
      if (!this.uploaded.has(solid)) this.uploaded.set(solid, this.upload(solid));
      const { vertexArray, count } = this.uploaded.get(solid);
      gl.bindVertexArray(vertexArray);
      gl.uniformMatrix4fv(uniforms.placement, false, placement);
      gl.uniform4fv(uniforms.colour, colour);
      gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, 0);
    }
    const picture = target.getContext("2d");
    picture.clearRect(0, 0, width, height);
    picture.drawImage(canvas, 0, 0);
  }

  upload(solid) {
    const { gl } = this;
    const { points, normals, faces } = triangles(solid);
    const vertexArray = gl.createVertexArray();
    gl.bindVertexArray(vertexArray);
    (normals ? [points, normals] : [points]).forEach((vectors, location) => {
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(vectors.flat()), gl.STATIC_DRAW);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 3, gl.FLOAT, false, 0, 0);
    });
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(faces), gl.STATIC_DRAW);
    return { vertexArray, count: faces.length };
  }
}

let painter = null;
const views = new Set();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// A phone takes the context away while it sleeps, so a lost one is replaced.
function currentPainter() {
  if (!painter || painter.gl?.isContextLost()) painter = new Painter();
  return painter;
}

// Without a graphics card, drawing could take the processor from the show itself.
// So frames that ran late are followed by a rest of twice the overrun.
let drawnAt = 0;
let restUntil = 0;
function animate() {
  requestAnimationFrame(animate);
  const now = performance.now();
  if (drawnAt) {
    const overrun = isSmoothnessFirst ? 0 : Math.max(now - drawnAt - FRAME_MS, 0);
    restUntil = overrun ? now + Math.min(2 * overrun, LONGEST_REST_MS) : drawnAt + FRAME_MS;
    drawnAt = 0;
  }
  if (now < restUntil) return;
  for (const view of views) if (view.drawIfDue(now)) drawnAt = now;
}
requestAnimationFrame(animate);

// The corners of the box round a solid, in its link's frame.
const boxes = new WeakMap();
function boxOf(solid) {
  if (!boxes.has(solid)) {
    const box = corners(bounds(triangles(solid).points));
    boxes.set(solid, box.map((point) => transformPoint(solid.origin ?? IDENTITY, point)));
  }
  return boxes.get(solid);
}

const named = (joints, values) => Object.fromEntries(joints.map((joint, index) => [joint, values[index]]));

// The pose at some time into a clip's loop, interpolated between two frames.
export function poseAt({ joints, frames, rate }, seconds) {
  const index = Math.floor(seconds * rate);
  const share = seconds * rate - index;
  const [before, after] = [frames[index % frames.length], frames[(index + 1) % frames.length]];
  return named(joints, before.map((value, joint) => value + share * (after[joint] - value)));
}

// One picture of the robot. The canvas takes its size from the page's style, and gets the class
// "drawn" once the robot is on it.
//   turnable: dragging turns the view, unless a pointerdown handler has called preventDefault()
//   floor:    a disc is drawn under the robot
export class RobotView {
  constructor(canvas, { turnable = false, floor = false } = {}) {
    Object.assign(this, { canvas, hasFloor: floor, yaw: -0.25, pitch: 0.12 });
    this.tints = new Map(); // From a link's name to [red, green, blue, opacity], to mark it.
    this.onDraw = () => {};
    this.setFigure(null);
    new ResizeObserver(() => this.redraw()).observe(canvas);
    if (turnable) this.turnByDragging();
    canvas.robotView = this;
    views.add(this);
  }

  setFigure(figure) {
    Object.assign(this, { figure, frames: null, focus: null });
    this.canvas.classList.remove("drawn");
    if (this.clip) this.play(this.clip);
  }

  // Shows joint positions, given by name. The first pose also aims the camera at the whole robot.
  setPose(positions) {
    this.clip = null;
    if (!this.figure) return;
    this.frames = linkFrames(this.figure, positions);
    if (!this.focus) this.aimAtWholeBody();
    this.redraw();
  }

  // Plays a clip in a loop from its start, or shows nothing if it is null.
  play(clip) {
    Object.assign(this, { clip, clock: null, startedAt: performance.now(), frames: null });
    this.canvas.classList.remove("drawn");
    if (!clip || !this.figure) return;
    this.frames = linkFrames(this.figure, named(clip.joints, clip.still));
    this.aimAtUpperBody(clip);
    this.redraw();
  }

  // Plays a clip at the time that `clock()` gives, in seconds. The camera takes in `rivals` too, so
  // that clips to be compared are seen alike. It moves even for a visitor who has asked for reduced
  // motion, as the movement is what they came to judge.
  playAmong(clip, rivals, clock) {
    this.play(clip);
    this.clock = clock;
    this.aimAtUpperBody({ joints: clip.joints, frames: rivals.flatMap((each) => each.frames) });
  }

  redraw() {
    this.isDue = true;
  }

  // Where a point of a link is in the world.
  pointOf(link, point = [0, 0, 0]) {
    return transformPoint(this.frames.get(link), point);
  }

  // Where a world point is on the canvas, in CSS pixels, and how many metres before the camera.
  project(point) {
    const { right, up, back, eye, scale } = this.camera();
    const offset = add(point, eye, -1);
    const depth = -dot(offset, back);
    const x = this.canvas.clientWidth / 2 + (scale * dot(offset, right)) / depth;
    const y = this.canvas.clientHeight / 2 - (scale * dot(offset, up)) / depth;
    return { x, y, depth };
  }

  // The reverse of `project`. To drag a point, keep its depth and give the pointer's x and y.
  unproject({ x, y, depth }) {
    const { right, up, back, eye, scale } = this.camera();
    const across = ((x - this.canvas.clientWidth / 2) * depth) / scale;
    const above = ((this.canvas.clientHeight / 2 - y) * depth) / scale;
    return add(add(add(eye, back, -depth), right, across), up, above);
  }

  boundsIn(poses) {
    const cornersIn = (frames) =>
      this.figure.solids.flatMap((solid) => boxOf(solid).map((at) => transformPoint(frames.get(solid.link), at)));
    return bounds(poses.flatMap(cornersIn));
  }

  // The focus is a centre, and the half width and half height that must be in view round it.
  aimAtWholeBody() {
    const [low, high] = this.boundsIn([this.frames]);
    const size = Math.max(...add(high, low, -1));
    const [x, y, z] = add(low, high).map((sum) => sum / 2);
    // There is room above the head for raised arms.
    this.focus = { centre: [x, y, z + 0.03 * size], halfWidth: 0.5 * size, halfHeight: 0.62 * size };
    const radius = 0.3 * size;
    this.floorPlacement = [radius, 0, 0, 0, 0, radius, 0, 0, 0, 0, radius, 0, x, y, low[2], 1];
  }

  aimAtUpperBody({ joints, frames }) {
    const sampled = frames.filter((_, index) => index % 4 === 0);
    const [low, high] = this.boundsIn(sampled.map((row) => linkFrames(this.figure, named(joints, row))));
    const [x, y] = add(low, high).map((sum) => sum / 2);
    const halfHeight = (UPPER_BODY * (high[2] - low[2])) / 2;
    const centre = [x, y, high[2] - 0.92 * halfHeight];
    this.focus = { centre, halfWidth: 0.58 * (high[1] - low[1]), halfHeight };
  }

  // The camera's axes and place. `scale` is its focal length in CSS pixels.
  camera() {
    const { yaw, pitch, focus } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const right = [-Math.sin(yaw), Math.cos(yaw), 0];
    const up = [-Math.sin(pitch) * Math.cos(yaw), -Math.sin(pitch) * Math.sin(yaw), Math.cos(pitch)];
    const back = [Math.cos(pitch) * Math.cos(yaw), Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch)];
    const distance = FOCAL_LENGTH * Math.max(focus.halfHeight, (focus.halfWidth * height) / width);
    return { right, up, back, distance, eye: add(focus.centre, back, distance), scale: (FOCAL_LENGTH * height) / 2 };
  }

  drawIfDue(now) {
    const { canvas, clip } = this;
    if (!canvas.isConnected) views.delete(this);
    const isPlaying = clip && (this.clock || !reducedMotion.matches);
    if (!this.frames || !(this.isDue || isPlaying) || !canvas.clientWidth) return false;
    if (isPlaying) {
      const seconds = this.clock ? this.clock() : Math.max(now - this.startedAt, 0) / 1000;
      this.frames = linkFrames(this.figure, poseAt(clip, seconds));
    }
    this.draw();
    this.isDue = false;
    canvas.classList.add("drawn");
    this.onDraw();
    return true;
  }

  draw() {
    const { canvas, figure, frames } = this;
    const density = Math.min(devicePixelRatio, MOST_PIXELS / Math.max(canvas.clientWidth, canvas.clientHeight));
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.ceil(side * density) || 1);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const { right, up, back, eye, distance } = this.camera();
    const axes = [right, up, back];
    const view = [0, 1, 2].flatMap((column) => [...axes.map((axis) => axis[column]), 0]);
    view.push(...axes.map((axis) => -dot(axis, eye)), 1);
    const [near, far] = [distance / 4, distance * 4];
    const projection = [
      (FOCAL_LENGTH * height) / width, 0, 0, 0,
      0, FOCAL_LENGTH, 0, 0,
      0, 0, (far + near) / (near - far), -1,
      0, 0, (2 * far * near) / (near - far), 0,
    ];
    const parts = figure.solids.map((solid) => ({
      solid,
      placement: multiply(view, multiply(frames.get(solid.link), solid.origin ?? IDENTITY)),
      colour: this.tints.get(solid.link) ?? solid.colour,
    }));
    if (this.hasFloor && this.floorPlacement) {
      parts.push({ solid: FLOOR, placement: multiply(view, this.floorPlacement), colour: FLOOR.colour });
    }
    parts.sort((a, b) => b.colour[3] - a.colour[3]); // What can be seen through is drawn last.
    currentPainter().paint(canvas, projection, parts);
  }

  turnByDragging() {
    let last = null;
    this.canvas.addEventListener("pointerdown", (event) => {
      last = event;
      this.canvas.setPointerCapture(event.pointerId);
    });
    this.canvas.addEventListener("lostpointercapture", () => (last = null));
    this.canvas.addEventListener("pointermove", (event) => {
      if (!last || last.defaultPrevented) return;
      this.yaw -= RADIANS_PER_PIXEL * (event.clientX - last.clientX);
      const pitch = this.pitch + RADIANS_PER_PIXEL * (event.clientY - last.clientY);
      this.pitch = Math.min(Math.max(pitch, -0.3), Math.PI / 2);
      last = event;
      this.redraw();
    });
  }
}
