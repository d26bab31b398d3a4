// Draws the robot without WebGL, for a browser that lacks it: a z-buffer rasteriser in plain loops.
//
// Each triangle gets one shade, by its angle to the light, and the picture is kept small. It is
// coarser than the one from WebGL, but shows the same shapes.
import { triangles } from "./geometry.js";

const MOST_PIXELS = 480; // Along the picture's longer side. It is then stretched over the canvas.
const LIGHT = [-0.4, 0.6, 0.7]; // In the camera's frame, as the key light in robot.js.
const AMBIENT = 0.3, DIRECT = 0.7; // Shares of the light.
const BLACK = 0.01; // Black is lifted to this, to be seen.

const scratch = document.createElement("canvas");
let image = null;
let nearness = null; // For each pixel, 1 over the depth of what was drawn there.
const shapes = new WeakMap();

// A solid's triangles, with room for its points in the camera's frame and in the picture.
function shapeOf(solid) {
  if (!shapes.has(solid)) {
    const { points, faces } = triangles(solid);
    const room = () => new Float32Array(3 * points.length);
    shapes.set(solid, { points: new Float32Array(points.flat()), faces, seen: room(), flat: room() });
  }
  return shapes.get(solid);
}

// The arguments are those of Painter.paint in robot.js.
export function rasterise(canvas, projection, parts) {
  const scale = Math.min(MOST_PIXELS / Math.max(canvas.width, canvas.height), 1);
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.ceil(side * scale));
  if (image?.width !== width || image.height !== height) {
    Object.assign(scratch, { width, height });
    [image, nearness] = [new ImageData(width, height), new Float32Array(width * height)];
  }
  image.data.fill(0);
  nearness.fill(0);
  for (const { solid, placement, colour } of parts) {
    const shape = shapeOf(solid);
    project(shape, placement, projection);
    const { faces } = shape;
    for (let at = 0; at < faces.length; at += 3) fill(shape, 3 * faces[at], 3 * faces[at + 1], 3 * faces[at + 2], colour);
  }
  scratch.getContext("2d").putImageData(image, 0, 0);
  const picture = canvas.getContext("2d");
  picture.clearRect(0, 0, canvas.width, canvas.height);
  picture.drawImage(scratch, 0, 0, canvas.width, canvas.height);
}

// Fills in `seen`, and `flat` with each point's column, row and nearness.
function project({ points, seen, flat }, m, projection) {
  const [halfWidth, halfHeight] = [image.width / 2, image.height / 2];
  for (let at = 0; at < points.length; at += 3) {
    for (let row = 0; row < 3; row++) {
      seen[at + row] = m[row] * points[at] + m[4 + row] * points[at + 1] + m[8 + row] * points[at + 2] + m[12 + row];
    }
    const near = (flat[at + 2] = -1 / seen[at + 2]);
    flat[at] = halfWidth * (1 + projection[0] * seen[at] * near);
    flat[at + 1] = halfHeight * (1 - projection[5] * seen[at + 1] * near);
  }
}

// Colours each pixel that lies in a triangle, by its barycentric coordinates, unless something
// nearer is there already. `a`, `b` and `c` are where the corners' numbers start.
function fill({ seen, flat }, a, b, c, colour) {
  const { width, height, data } = image;
  const ax = flat[a], ay = flat[a + 1], bx = flat[b], by = flat[b + 1], cx = flat[c], cy = flat[c + 1];
  const left = Math.max(Math.ceil(Math.min(ax, bx, cx)), 0), right = Math.min(Math.max(ax, bx, cx), width - 1);
  const top = Math.max(Math.ceil(Math.min(ay, by, cy)), 0), bottom = Math.min(Math.max(ay, by, cy), height - 1);
  const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  let light = 0;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const ofA = ((bx - x) * (cy - y) - (by - y) * (cx - x)) / area;
      const ofB = ((cx - x) * (ay - y) - (cy - y) * (ax - x)) / area;
      const ofC = 1 - ofA - ofB;
      const near = ofA * flat[a + 2] + ofB * flat[b + 2] + ofC * flat[c + 2];
      const pixel = y * width + x;
      if (!(ofA >= 0 && ofB >= 0 && ofC >= 0 && near > nearness[pixel])) continue;
      nearness[pixel] = near;
      light ||= lightOn(seen, a, b, c, area);
      for (let channel = 0; channel < 3; channel++) {
        data[4 * pixel + channel] = 255 * Math.sqrt((BLACK + colour[channel] * colour[channel]) * light);
      }
      data[4 * pixel + 3] = 255 * colour[3];
    }
  }
}

// Lambert's law, for the side of the triangle that faces the camera. The sign of `area` says which.
function lightOn(seen, a, b, c, area) {
  const ux = seen[b] - seen[a], uy = seen[b + 1] - seen[a + 1], uz = seen[b + 2] - seen[a + 2];
  const vx = seen[c] - seen[a], vy = seen[c + 1] - seen[a + 1], vz = seen[c + 2] - seen[a + 2];
  const x = uy * vz - uz * vy, y = uz * vx - ux * vz, z = ux * vy - uy * vx;
  const cosine = (x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2]) / Math.sqrt(x * x + y * y + z * z);
  return AMBIENT + DIRECT * Math.max(-Math.sign(area) * cosine, 0);
}
