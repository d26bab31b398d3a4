// What the screen and the vote page share: their words, their clips, and following the show.
import { follow, keepAsking, write } from "/shared/page.js";
import { RobotView } from "/shared/robot.js";

export const SIDES = ["first", "second"];
const SILENCE_MS = 4000; // The server answers within 1.5 s, so after this the link is down.
const LAST_SECONDS = 5;
const VERDICTS = { first: "first_wins", second: "second_wins", draw: "draw", no_votes: "no_votes" };

// The words, the address and the QR code. They change when another show takes over the address.
export let setup = { words: {} };
let setupVersion = "";
let robotVersion = "";
let figure = null;
let closesAt = 0;

export const word = (key, fields = {}) =>
  (setup.words[key] ?? "").replace(/{(\w+)}/g, (_, name) => fields[name]);

export const verdict = (result) => word(VERDICTS[result.verdict] ?? "not_counted");

// A line about a recent result, unless the page is showing that round anyway.
export function announcement({ announced, round }) {
  if (!announced || announced.id === round?.id) return "";
  if (announced.is_study) return verdict(announced);
  return `${word(announced.corrected ? "corrected" : "result", announced)} ${verdict(announced)}`;
}

// The call to vote, with the seconds that are left once the show has set a deadline.
export function callToVote() {
  const left = Math.ceil((closesAt - performance.now()) / 1000);
  if (left <= 0) return word("open");
  return `${word(left > LAST_SECONDS ? "open" : "closing")} · ${left}`;
}

const clipViews = [];

// Plays a motion on a canvas, and fetches it when it changes. A study's round names no motion.
export function showClip(canvas, motion) {
  if (!canvas.robotView) {
    clipViews.push(new RobotView(canvas));
    canvas.robotView.setFigure(figure);
  }
  const key = `${robotVersion} ${motion}`;
  if (canvas.dataset.clip === key) return;
  canvas.dataset.clip = key;
  canvas.robotView.play(null);
  if (!robotVersion || !motion) return;
  keepAsking(`/clip?motion=${encodeURIComponent(motion)}`, () => canvas.dataset.clip === key).then((clip) => {
    if (clip?.frames) canvas.robotView.play(clip);
  });
}

async function loadFigure(version) {
  robotVersion = version;
  const loaded = await keepAsking("/figure", () => robotVersion === version);
  if (!loaded?.solids) return;
  figure = loaded;
  for (const view of clipViews) view.setFigure(figure);
}

async function loadSetup(version, render) {
  setupVersion = version;
  const loaded = await keepAsking("/setup", () => setupVersion === version);
  if (!loaded) return;
  setup = loaded;
  document.documentElement.lang = setup.language;
  for (const element of document.querySelectorAll("[data-word]")) write(element, word(element.dataset.word));
  render();
}

// Follows the show for as long as the page is open. `render` is called after `told` and `lost`.
export function followShow({ path, pauseMs, told, lost, render }) {
  let version = "";
  follow({
    path: () => `${path()}since=${version}`,
    pauseMs,
    timeoutMs: SILENCE_MS,
    told(scene) {
      version = scene.version;
      closesAt = performance.now() + 1000 * scene.closes_in;
      if (scene.setup !== setupVersion) loadSetup(scene.setup, render);
      if (scene.robot && scene.robot !== robotVersion) loadFigure(scene.robot);
      told(scene);
      render();
    },
    lost() {
      version = ""; // So that the next request is answered at once.
      lost();
      render();
    },
  });
}
