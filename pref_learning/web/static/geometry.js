// Matrices, forward kinematics and the triangles of a URDF's shapes, for robot.js.
// A matrix is 16 numbers in column order, as WebGL takes it. Lengths are in metres.

export const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const SEGMENTS = 24; // Round a sphere or a cylinder.

export const add = (a, b, times = 1) => a.map((value, axis) => value + times * b[axis]);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function multiply(a, b) {
  const product = new Array(16).fill(0);
  for (let column = 0; column < 16; column += 4) {
    for (let row = 0; row < 4; row++) {
      for (let k = 0; k < 4; k++) product[column + row] += a[4 * k + row] * b[column + k];
    }
  }
  return product;
}

export const transformPoint = (m, [x, y, z]) =>
  [0, 1, 2].map((row) => m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row]);

// A slide along the joint's axis, or a turn about it (Rodrigues' formula).
function displacement({ kind, axis }, position) {
  const [x, y, z] = axis.map((value) => value / (Math.hypot(...axis) || 1));
  if (kind === "prismatic") return [...IDENTITY.slice(0, 12), x * position, y * position, z * position, 1];
  const [sin, cos] = [Math.sin(position), Math.cos(position)];
  const t = 1 - cos;
  return [
    t * x * x + cos, t * x * y + sin * z, t * x * z - sin * y, 0,
    t * x * y - sin * z, t * y * y + cos, t * y * z + sin * x, 0,
    t * x * z + sin * y, t * y * z - sin * x, t * z * z + cos, 0,
    0, 0, 0, 1,
  ];
}

// A Map from each link's name to its matrix. Joints that `positions` does not name stand at 0.
export function linkFrames(figure, positions) {
  const frames = new Map([[figure.root, figure.facing]]);
  for (const joint of figure.joints) {
    let frame = multiply(frames.get(joint.parent), joint.origin);
    if (joint.kind !== "fixed") {
      const position = (positions[joint.follows] ?? 0) * joint.multiplier + joint.offset;
      frame = multiply(frame, displacement(joint, position));
    }
    frames.set(joint.child, frame);
  }
  return frames;
}

// The lowest and the highest corner of the box round some points.
export function bounds(points) {
  const [low, high] = [[Infinity, Infinity, Infinity], [-Infinity, -Infinity, -Infinity]];
  for (const point of points) {
    for (const axis of [0, 1, 2]) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  return [low, high];
}

export const corners = ([low, high]) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? high : low)[axis]));

// A surface of revolution about z. Each ring is [radius, height, outward normal, upward normal].
function lathe(rings) {
  const shape = { points: [], normals: [], faces: [] };
  rings.forEach(([radius, height, outward, upward], ring) => {
    for (let step = 0; step < SEGMENTS; step++) {
      const angle = (2 * Math.PI * step) / SEGMENTS;
      shape.points.push([radius * Math.cos(angle), radius * Math.sin(angle), height]);
      shape.normals.push([outward * Math.cos(angle), outward * Math.sin(angle), upward]);
      if (!ring) continue;
      const [here, next] = [step, (step + 1) % SEGMENTS].map((each) => ring * SEGMENTS + each);
      shape.faces.push(here - SEGMENTS, next - SEGMENTS, here, next - SEGMENTS, next, here);
    }
  });
  return shape;
}

export const bytes = (base64) => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)).buffer;

// Shapes without normals are shaded flat.
const SHAPES = {
  sphere({ size: [radius] }) {
    const rings = SEGMENTS / 2;
    const latitudes = Array.from({ length: rings + 1 }, (_, ring) => Math.PI * (ring / rings - 0.5));
    return lathe(latitudes.map((at) => [radius * Math.cos(at), radius * Math.sin(at), Math.cos(at), Math.sin(at)]));
  },
  cylinder({ size: [radius, length] }) {
    const end = length / 2;
    return lathe([
      [0, -end, 0, -1], [radius, -end, 0, -1],
      [radius, -end, 1, 0], [radius, end, 1, 0],
      [radius, end, 0, 1], [0, end, 0, 1],
    ]);
  },
  disc: () => lathe([[0, 0, 0, 1], [1, 0, 0, 1]]),
  box({ size }) {
    const sides = [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]];
    return {
      points: corners([size.map((edge) => -edge / 2), size.map((edge) => edge / 2)]),
      faces: sides.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]),
    };
  },
  mesh({ vertices, faces, step }) {
    const steps = new Int16Array(bytes(vertices));
    const point = (_, index) => [0, 1, 2].map((axis) => step * steps[3 * index + axis]);
    return { points: Array.from({ length: steps.length / 3 }, point), faces: new Uint32Array(bytes(faces)) };
  },
};

// A solid's { points, normals, faces } in its own frame.
export const triangles = (solid) => SHAPES[solid.shape](solid);
