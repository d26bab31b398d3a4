// The studio's page. It joins the draft to the stage, the timeline, the controls and the server.
import { ask, find, repeat, sleep, write } from "/shared/page.js";
import { Editor } from "./draft.js";
import { Player } from "./player.js";
import { Stage, heldPoseAt, inWords } from "./stage.js";
import { Timeline } from "./timeline.js";

const TEXT_FIELDS = ["labels", "name", "words", "description"];
const TEMPO_STEP = 1.2; // The factor of "Slower" and "Faster".
const NEAR_TROUBLE = 0.25; // Seconds from a collision within which its links are red.
const PATIENCE_MS = 120000; // A robot's meshes can take long to read.
const CHECK_AFTER_MS = 150; // Without a change. Checking during a drag would slow it.
const DEGREE = Math.PI / 180;
const NO_ANSWER = { problem: "the studio does not answer; start it again, and your gesture will still be here" };

const post = async (path, body) => (await ask(path, { body, timeoutMs: PATIENCE_MS })) ?? NO_ANSWER;
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
const firstOf = (list) => list.split(",")[0].trim();

// Runs `task` for one call at a time. Of the calls that come meanwhile, only the last is run.
// Every call gives a promise that is kept once none is left.
function latestOnly(task) {
  let [waiting, running] = [null, null];
  async function work() {
    while (waiting) {
      const inputs = waiting;
      waiting = null;
      await task(...inputs);
    }
    running = null;
  }
  return (...inputs) => {
    waiting = inputs;
    return (running ??= work());
  };
}

const setup = await post("/setup", {});
if (setup.problem) throw new Error(setup.problem);
let side = "right"; // Of the hand that the sliders and places act on.
let written = null; // The draft as a clip, which gives its poses between keys.
let review = null; // The server's check of the draft.
let asked = {}; // What the server was last asked about.
let saved = null; // The draft when it was last opened or saved, as JSON.
let checking = Promise.resolve();
let posing = Promise.resolve();

const editor = new Editor(setup.rest, changed);
const stage = new Stage(setup, { onChoose: choose, onDrag: move });
const timeline = new Timeline(editor, seek);
const player = new Player(stage, timeline, { onEnd: draw, onProblem: report });

// Posing

function currentPose() {
  if (editor.index >= 0) return editor.keys[editor.index].pose;
  const between = written && heldPoseAt(written, editor.time - written.start);
  return { ...editor.nearestKey(editor.time).pose, ...between };
}

const sides = () => (find("#both-arms").checked ? ["left", "right"] : [side]);

const solve = latestOnly(async (time, request, step) => {
  const answer = await post("/pose", request);
  if (answer.problem) return report(answer);
  const playhead = editor.time; // The user may have gone on to another key.
  const pose = editor.keys.find((key) => key.time === time)?.pose ?? request.pose;
  editor.setPose(time, { ...pose, ...answer.joints }, step);
  seek(playhead);
});

// `target` is a line of sight, or a named place.
function move(handle, target, step) {
  posing = solve(editor.time, { handle, ...target, pose: currentPose(), both_arms: sides().length > 1 }, step);
}

function choose(handle) {
  if (/^(left|right)_/.test(handle)) side = handle.split("_")[0];
  draw();
}

// `valueFor` takes 1 for the left hand and -1 for the right, whose wrist turns the other way.
function connectSlider(slider, joint, valueFor) {
  let step = Symbol("slide");
  slider.onchange = () => (step = Symbol("slide"));
  slider.oninput = () => {
    const joints = sides().map((each) => [each[0].toUpperCase() + joint, valueFor(each === "left" ? 1 : -1)]);
    editor.setPose(editor.time, { ...currentPose(), ...Object.fromEntries(joints) }, step);
  };
}

function seek(time) {
  editor.time = time;
  player.stop();
  draw();
}

// Asking the server

const sample = latestOnly(async () => {
  const answer = await post("/sample", editor.draft);
  written = answer.problem ? null : answer;
  draw();
});

const check = latestOnly(async () => {
  const movement = asked.movement;
  await sleep(CHECK_AFTER_MS);
  if (movement !== asked.movement) return; // A newer call is waiting.
  const answer = await post("/check", editor.draft);
  review = answer.problem ? { findings: [{ level: "note", text: sentence(answer.problem) }] } : answer;
  if (answer === NO_ANSWER) asked = {}; // So that the next change asks again.
  find("#findings").ariaBusy = String(answer !== NO_ANSWER && movement !== asked.movement);
  draw();
});

const findRivals = latestOnly(async () => {
  const { labels, name } = editor.draft;
  stage.setRivals((await post("/rivals", { labels, name })).rivals ?? []);
});

function changed() {
  const { keys, stroke, labels, name } = editor.draft;
  const before = asked;
  asked = { movement: JSON.stringify([keys, stroke]), rivals: JSON.stringify([labels, name]) };
  if (asked.movement !== before.movement) {
    find("#findings").ariaBusy = "true";
    player.stop();
    sample();
    checking = check();
  }
  if (asked.rivals !== before.rivals) findRivals();
  write(find("#message"), "");
  draw();
}

function play() {
  if (player.run) return player.stop();
  const { stroke, words, labels } = editor.draft;
  const checked = checking.then(() => (review?.robot ? review : null));
  player.play(checked, stroke, firstOf(words) || inWords(firstOf(labels)));
}

async function open() {
  const answer = await post("/open", { name: find("#start-from").value });
  if (answer.problem) return report(answer);
  find("#start-from").value = "";
  editor.open(answer);
  saved = JSON.stringify(editor.draft);
}

async function save(replace) {
  find("#confirm").close();
  const answer = await post("/save", { draft: editor.draft, file: find("#file").value, replace });
  if (answer.problem) return report(answer);
  if (answer.question) {
    write(find("#question"), answer.question);
    return find("#confirm").showModal();
  }
  offer(answer);
  editor.setField("name", answer.name);
  saved = JSON.stringify(editor.draft);
  tell(`Saved ${answer.name} in ${answer.path}.`);
}

// Drawing

function tell(text, isProblem = false) {
  write(find("#message"), text);
  find("#message").classList.toggle("problem", isProblem);
  find("#message").scrollIntoView({ block: "nearest" });
}

function report({ problem }) {
  tell(sentence(problem), true);
}

function offer({ motions, labels }) {
  find("#motions").replaceChildren(...Object.entries(motions).map(([name, text]) => new Option(text, name)));
  find("#known-labels").replaceChildren(...labels.map((label) => new Option(label)));
}

function hint() {
  if (!written) return "Drag a ring to move a hand, an elbow, the head or the chest.";
  if (editor.keys.length < 2) return "Now press Add key, and make the next pose.";
  if (editor.index < 0) return "Drag a ring to add a key at this moment.";
  if (!editor.draft.labels) return "Press Play to watch it. Then give it a label, and save it.";
  return "The stroke lands on the word. Drag it, or drag a key, to change the timing.";
}

function drawFindings(findings) {
  const allClear = { level: "good", text: "It plays as you made it: not too fast, and with no collision." };
  repeat(find("#findings"), find("#a-finding"), findings.length ? findings : [allClear], (item, finding) => {
    const [text, button] = item.children;
    item.className = finding.level;
    write(text, finding.text);
    write(button, finding.stretch ? "Give it time" : "Show me");
    button.hidden = !finding.during;
    button.onclick = () => {
      if (finding.stretch) editor.stretch(finding.stretch, ...finding.during);
      else seek(timeline.near(finding.during[0]));
    };
  });
}

function draw() {
  const { draft, keys, index, time } = editor;
  const [pose, findings] = [currentPose(), review?.findings ?? []];
  for (const field of TEXT_FIELDS) {
    if (find(`#${field}`).value !== draft[field]) find(`#${field}`).value = draft[field];
  }
  write(find("#hint"), hint());
  write(find("#hand-name"), sides().length > 1 ? "Both hands" : `Its ${side} hand`);
  find("#fingers").value = side === "left" ? pose.LHand : pose.RHand;
  find("#wrist").value = (side === "left" ? pose.LWristYaw : -pose.RWristYaw) / DEGREE;
  find("#undo").disabled = !editor.past.length;
  find("#redo").disabled = !editor.future.length;
  find("#delete-key").disabled = index < 0 || keys.length < 2 || editor.isLoopEnd(index);
  for (const id of ["#repeat", "#slower", "#faster"]) find(id).disabled = keys.length < 2 || draft.beats > 0;
  if (review) drawFindings(findings);
  timeline.draw(findings);
  if (document.body.classList.contains("playing")) return;

  stage.view.setPose(pose);
  stage.showOwnRobot(review?.robot, (time - draft.stroke) / review?.robot?.pace);
  stage.markChosen(sides().map((each) => `${each}_hand`));
  const near = findings.filter(({ links, during }) => links && Math.abs(during[0] - time) <= NEAR_TROUBLE);
  stage.markColliding(near.flatMap((finding) => finding.links));
}

// Controls

const ACTIONS = {
  new: () => editor.open(editor.blank()),
  undo: () => editor.undo(),
  redo: () => editor.redo(),
  play,
  "add-key": () => editor.addKey(currentPose()),
  repeat: () => editor.repeatLastTwo(),
  "delete-key": () => editor.deleteKey(),
  "mark-stroke": () => editor.setField("stroke", editor.time),
  slower: () => editor.stretch(TEMPO_STEP),
  faster: () => editor.stretch(1 / TEMPO_STEP),
  save: () => save(false),
  replace: () => save(true),
  keep: () => find("#confirm").close(),
};
for (const [id, action] of Object.entries(ACTIONS)) {
  // The end of a drag may still be on its way from the server.
  find(`#${id}`).onclick = () => posing.then(action);
}
for (const field of TEXT_FIELDS) {
  find(`#${field}`).oninput = (event) => editor.setField(field, event.target.value, field);
}
repeat(find("#places"), find("#a-button"), setup.places, (button, place) => {
  write(button, inWords(place));
  button.ariaLabel = `Hand to ${inWords(place)}`;
  button.onclick = () => move(`${side}_hand`, { place });
});
connectSlider(find("#fingers"), "Hand", () => find("#fingers").valueAsNumber);
connectSlider(find("#wrist"), "WristYaw", (sign) => sign * find("#wrist").valueAsNumber * DEGREE);
find("#both-arms").onchange = draw;
find("#start-from").onchange = (event) => event.target.value && open();
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  if (event.target.matches("#file, #start-from")) return;
  event.preventDefault();
  find(event.shiftKey ? "#redo" : "#undo").click();
});
addEventListener("beforeunload", (event) => {
  if (written && saved !== JSON.stringify(editor.draft)) event.preventDefault();
});

find("#file").value = setup.file;
write(find("#check-name"), `Check on ${setup.robot}`);
offer(setup);
changed();
if (setup.robot_figure?.problem) tell(setup.robot_figure.problem, true);
