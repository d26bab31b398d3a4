// Draws the robot on a plain 2D canvas, for a browser without WebGL 2.
//
// Each solid becomes the convex hull of its projected points, and nearer solids are painted over
// farther ones (the painter's algorithm). The outline of a ball, a box or a cylinder is exact, and
// a mesh loses its hollows.
import { dot, transformPoint, triangles } from "./geometry.js";

const DIRECTIONS = 160; // A solid keeps its outermost point in each of so many directions.
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const LIT = 1, SHADED = 0.55, EDGE = 0.3; // Factors on a solid's colour.
const DARKEST = 0.15; // Black is lifted to this, to be seen.

// Spread evenly over the sphere, as a Fibonacci lattice.
const directions = Array.from({ length: DIRECTIONS }, (_, index) => {
  const z = 1 - (2 * index + 1) / DIRECTIONS;
  const [radius, angle] = [Math.sqrt(1 - z * z), index * GOLDEN_ANGLE];
  return [radius * Math.cos(angle), radius * Math.sin(angle), z];
});

const outermost = new WeakMap();
function outermostPoints(solid) {
  if (!outermost.has(solid)) {
    const { points } = triangles(solid);
    const farthest = (direction) => points.reduce((a, b) => (dot(b, direction) > dot(a, direction) ? b : a));
    outermost.set(solid, points.length ? [...new Set(directions.map(farthest))] : []);
  }
  return outermost.get(solid);
}

// Andrew's monotone chain.
function convexHull(points) {
  const turnsLeft = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
  const chain = (sorted) => {
    const kept = [];
    for (const point of sorted) {
      while (kept.length > 1 && !turnsLeft(kept[kept.length - 2], kept[kept.length - 1], point)) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  const sorted = [...points].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...chain(sorted), ...chain(sorted.reverse())];
}

function shade([red, green, blue, opacity], factor) {
  const channels = [red, green, blue].map((value) => 255 * factor * Math.max(value, DARKEST));
  return `rgba(${channels.map(Math.round)},${opacity})`;
}

// The arguments are those of Painter.paint in robot.js.
export function paintOutlines(canvas, projection, parts) {
  const { width, height } = canvas;
  const toPixel = ([x, y, z]) => [
    (width / 2) * (1 - (projection[0] * x) / z),
    (height / 2) * (1 + (projection[5] * y) / z),
  ];
  const shapes = parts.flatMap(({ solid, placement, colour }) => {
    const points = outermostPoints(solid).map((point) => transformPoint(placement, point));
    const depth = -points.reduce((sum, point) => sum + point[2], 0) / points.length;
    return points.length > 2 ? [{ colour, depth, hull: convexHull(points.map(toPixel)) }] : [];
  });
  const picture = canvas.getContext("2d");
  picture.clearRect(0, 0, width, height);
  for (const { colour, hull } of shapes.sort((a, b) => b.depth - a.depth)) {
    const [xs, ys] = [0, 1].map((axis) => hull.map((point) => point[axis]));
    const light = picture.createLinearGradient(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
    light.addColorStop(0, shade(colour, LIT));
    light.addColorStop(1, shade(colour, SHADED));
    Object.assign(picture, { fillStyle: light, strokeStyle: shade(colour, EDGE) });
    picture.beginPath();
    for (const [x, y] of hull) picture.lineTo(x, y);
    picture.closePath();
    picture.fill();
    picture.stroke();
  }
}
