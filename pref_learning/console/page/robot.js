// The robot's solids in three.js. It draws only when the pose or the view has changed.
import { OrbitControls, THREE } from "nicegui-scene";

const FRAME_MS = 33;
const ASK_AGAIN_MS = 1000;
const REST = 2;
const LONGEST_REST_MS = 500;
const FIELD_OF_VIEW = 26;

const GEOMETRIES = {
  box: (x, y, z) => new THREE.BoxGeometry(x, y, z),
  sphere: (radius) => new THREE.SphereGeometry(radius, 24, 16),
  // A URDF's cylinder lies along z, and that of three.js along y.
  cylinder: (radius, length) =>
    new THREE.CylinderGeometry(radius, radius, length, 24).rotateX(Math.PI / 2),
  mesh: (vertices, faces) =>
    new THREE.BufferGeometry()
      .setAttribute("position", new THREE.BufferAttribute(new Float32Array(bytes(vertices)), 3))
      .setIndex(new THREE.BufferAttribute(new Uint32Array(bytes(faces)), 1)),
};

const bytes = (base64) => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)).buffer;

function solidMesh({ shape, size, colour: [red, green, blue, opacity], matrix }) {
  const color = new THREE.Color().setRGB(red, green, blue, THREE.SRGBColorSpace);
  const material = new THREE.MeshPhongMaterial({ color, opacity, transparent: opacity < 1 });
  const geometry = GEOMETRIES[shape](...size);
  if (matrix) geometry.applyMatrix4(new THREE.Matrix4().fromArray(matrix));
  // Simplified meshes have no normals, and some of their faces may be turned inside out.
  if (shape === "mesh") Object.assign(material, { flatShading: true, side: THREE.DoubleSide });
  return new THREE.Mesh(geometry, material);
}

function lights() {
  const sky = new THREE.HemisphereLight(0xffffff, 0x44506a, 1.5);
  const key = new THREE.DirectionalLight(0xfff3e0, 1.7);
  const rim = new THREE.DirectionalLight(0x8fc7ff, 1.2);
  sky.position.set(0, 0, 1);
  key.position.set(3, -2, 3);
  rim.position.set(-2, 3, 1);
  return [sky, key, rim];
}

function floorDisc() {
  const material = new THREE.MeshBasicMaterial({ color: 0x9fc4ff, opacity: 0.1, transparent: true });
  return new THREE.Mesh(new THREE.CircleGeometry(1, 64), material);
}

export default {
  props: { figure: String, problem: String, stale: Boolean },
  emits: ["ready"],
  data: () => ({ failure: "" }),
  template: `
    <div class="robot" :class="{ stale }">
      <canvas ref="canvas" role="img" aria-label="The robot, from its joint states"></canvas>
      <div class="aside" :class="{ footnote: figure && !failure }" v-if="failure || problem">{{ failure || problem }}</div>
    </div>`,
  watch: {
    figure() {
      if (this.renderer) this.build();
    },
  },
  mounted() {
    const canvas = this.$refs.canvas;
    try {
      this.renderer = new THREE.WebGLRenderer({ canvas, alpha: true, antialias: true });
    } catch {
      this.failure = "This browser has no WebGL, so the robot is not drawn.";
      return;
    }
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.body = new THREE.Group();
    this.floor = floorDisc();
    this.scene = new THREE.Scene().add(this.body, this.floor, ...lights());
    this.camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW);
    this.camera.up.set(0, 0, 1);
    this.orbit = new OrbitControls(this.camera, canvas);
    // The wheel and an upright swipe are left to scroll the page.
    this.orbit.enableZoom = this.orbit.enablePan = false;
    canvas.style.touchAction = "pan-y";
    this.orbit.addEventListener("change", () => (this.isDirty = true));
    this.resizer = new ResizeObserver(() => this.resize());
    this.resizer.observe(this.$el);
    this.askAt = 0;
    this.scene.visible = false;
    this.build();
    this.renderer.setAnimationLoop(() => this.tick());
  },
  unmounted() {
    this.resizer?.disconnect();
    this.renderer?.dispose();
  },
  methods: {
    async build() {
      const figure = this.figure;
      const links = await (await fetch("/figure", { cache: "no-store" })).json();
      if (figure !== this.figure) return;
      this.body.traverse((part) => (part.geometry?.dispose(), part.material?.dispose()));
      this.body.clear();
      for (const solids of links) {
        const link = new THREE.Group().add(...solids.map(solidMesh));
        link.matrixAutoUpdate = false;
        this.body.add(link);
      }
      this.scene.visible = false; // Until there is a measured pose.
      this.isDirty = true;
    },
    pose(frames) {
      this.askAt = this.askedAt + FRAME_MS;
      if (!frames?.length || frames.length !== this.body.children.length) return;
      this.body.children.forEach((link, index) => link.matrix.fromArray(frames[index]));
      this.body.updateMatrixWorld(true);
      if (!this.scene.visible) this.aim();
      this.scene.visible = this.isDirty = true;
    },
    aim() {
      const bounds = new THREE.Box3().setFromObject(this.body);
      const centre = bounds.getCenter(new THREE.Vector3());
      const size = Math.max(...bounds.getSize(new THREE.Vector3()));
      this.floor.position.set(centre.x, centre.y, bounds.min.z);
      this.floor.scale.setScalar(0.3 * size);
      // There is room above the head for raised arms.
      this.orbit.target.copy(centre).setZ(centre.z + 0.03 * size);
      const distance = (0.64 * size) / Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2));
      this.camera.position.set(1, -0.25, 0.14).setLength(distance).add(this.orbit.target);
      Object.assign(this.camera, { near: distance / 10, far: distance * 10 });
      this.orbit.update();
      this.resize();
    },
    resize() {
      const { clientWidth: width, clientHeight: height } = this.$el;
      this.renderer.setSize(width, height, false);
      this.camera.aspect = width / height;
      this.camera.zoom = Math.min(this.camera.aspect, 1);
      this.camera.updateProjectionMatrix();
      this.isDirty = true;
    },
    tick() {
      const now = performance.now();
      // Without a graphics card, drawing could take the processor from the show itself.
      // So a frame that took long is followed by a rest.
      const overrun = this.drawnAt && now - this.drawnAt - FRAME_MS;
      if (overrun > 0) this.restUntil = now + Math.min(REST * overrun, LONGEST_REST_MS);
      this.drawnAt = 0;
      if (now < this.restUntil) return;
      if (this.isDirty) {
        this.renderer.render(this.scene, this.camera);
        [this.isDirty, this.drawnAt] = [false, now];
      }
      if (now >= this.askAt && window.socket?.connected) {
        [this.askedAt, this.askAt] = [now, now + ASK_AGAIN_MS];
        this.$emit("ready", !this.scene.visible);
      }
    },
  },
};
