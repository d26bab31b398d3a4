// The console. It polls the server's view of the show, and writes that into the page in place.
// It never reloads or rebuilds itself, so what was typed, and the keyboard's focus, stay.
import { CaptionLine } from "/shared/caption.js";
import { find, follow, keepAsking, randomId, repeat, write } from "/shared/page.js";
import { RobotView } from "/shared/robot.js";
import { showLearning } from "./learning.js";
import { Requests } from "./requests.js";

const STATE_PAUSE_MS = 100;
const POSE_PAUSE_MS = 30;
const LOST_AFTER_MS = 3000;
const CONFIRM_MS = 5000;
const LONG_SENTENCE = 150; // Letters.
const UNSENT = "Stop has not reached the robot yet. Still trying: use the emergency stop if it cannot wait.";
const LOST = "This page has lost the show. To stop the robot, press Ctrl-C in its terminal or use the emergency stop.";

const pageId = randomId();
const requests = new Requests(render);
const caption = new CaptionLine(find(".sentence"));
const robot = new RobotView(find(".robot canvas"), { turnable: true, floor: true });
const fetched = { figure: "", learning: "" }; // The versions that the page has asked for.
let view = null;
let heardAt = performance.now();

const enable = (selector, isEnabled) => find(selector).setAttribute("aria-disabled", !isEnabled);
const light = (button, isOn) => button.setAttribute("aria-pressed", isOn);

follow({
  path: () => `/state?page=${pageId}`,
  pauseMs: STATE_PAUSE_MS,
  timeoutMs: LOST_AFTER_MS,
  told(next) {
    [view, heardAt] = [next, performance.now()];
    requests.follow(view);
    caption.show(view.stage.words, view.stage.age);
    refetch("figure", view.robot_version, showFigure);
    refetch("learning", view.learning_version, showLearning);
    render();
  },
  lost() {
    requests.isLost = performance.now() - heardAt >= LOST_AFTER_MS;
    render();
  },
});

let lastPose = "";
follow({
  path: () => "/pose",
  pauseMs: POSE_PAUSE_MS,
  timeoutMs: LOST_AFTER_MS,
  told(positions) {
    const pose = JSON.stringify(positions);
    if (pose !== "{}" && (pose !== lastPose || !robot.frames)) robot.setPose(positions);
    lastPose = pose;
  },
});

async function refetch(part, version, show) {
  if (!version || version === fetched[part]) return;
  fetched[part] = version;
  const content = await keepAsking(`/${part}`, () => fetched[part] === version);
  if (content) show(content);
}

function showFigure(figure) {
  robot.setFigure(figure.solids ? figure : null);
  write(find(".robot-problem"), figure.problem);
}

function render() {
  renderBanner();
  if (!view) return;
  document.body.dataset.kind = view.is_lesson ? "lesson" : "show";
  for (const element of document.querySelectorAll("[data-text]")) {
    write(element, element.dataset.text.split(".").reduce((part, key) => part[key], view));
  }
  renderTop(view.top);
  find(".robot").classList.toggle("stale", view.stage.is_stale);
  caption.line.classList.toggle("long", caption.line.textContent.length > LONG_SENTENCE);
  renderApplause(view.applause);
  renderScore(view.subjects.enter_score);
  renderRunOff(view.run_off);
  renderSwitches();
  renderLesson(view.lesson);
}

function renderBanner() {
  let [tone, text] = [view?.top.tone ?? "", view?.top.banner ?? ""];
  if (requests.isLost && !view?.is_over) [tone, text] = ["lost", LOST];
  if (requests.stopIsLate) [tone, text] = ["unsent", UNSENT];
  write(find(".banner"), text);
  find(".banner").dataset.tone = tone;
  document.body.classList.toggle("is-lost", requests.isLost);
}

function renderTop({ state, start_is_due, is_pausing }) {
  write(find(".state"), state.charAt(0).toUpperCase() + state.slice(1));
  find(".state").dataset.state = state;
  find(".start").classList.toggle("due", start_is_due);
  find(".pause").classList.toggle("due", is_pausing);
}

function fillGauge(gauge, share) {
  const percent = Math.round(100 * Math.min(share, 1));
  gauge.style.setProperty("--share", `${percent}%`);
  gauge.setAttribute("aria-valuenow", percent);
}

// The bar is full when a countdown begins.
function countDown(gauge, secondsLeft) {
  gauge.fullSeconds = secondsLeft ? Math.max(gauge.fullSeconds ?? 0, secondsLeft) : 0;
  fillGauge(gauge, secondsLeft ? secondsLeft / gauge.fullSeconds : 0);
}

function renderApplause(applause) {
  find(".applause").classList.toggle("manual", applause.is_manual);
  find(".applause").classList.toggle("listening", applause.is_listening);
  find(".gauges .note").dataset.tone = applause.tone;
  countDown(find(".score-time"), applause.seconds_left);
  fillGauge(find(".applause-level"), applause.applause);
  fillGauge(find(".sound-level"), applause.level);
}

// A score belongs to the passage that was due when it was typed, and is never given to another
// unasked. It stays in its field, selected, so that typing the next score replaces it.
const score = { field: find("[name=score]"), button: find(".enter-score"), due: "" };
score.field.addEventListener("input", () => {
  if (score.due || !score.field.value) score.button.dataset.subject = score.due;
});
score.field.addEventListener("focus", () => score.field.select());
score.button.addEventListener("answered", ({ detail }) => {
  if (!detail?.success) selectScore();
});

function selectScore() {
  if (document.activeElement === score.field) score.field.select();
}

function renderScore(due) {
  const typedFor = score.field.value ? score.button.dataset.subject : "";
  if (!typedFor) score.button.dataset.subject = score.field.value ? due : "";
  const isStale = Boolean(typedFor) && typedFor !== due;
  if (isStale && due && due !== score.due) selectScore();
  score.due = due;
  write(find(".score-hint"), isStale ? "This score was typed for an earlier passage." : view.applause.scale);
  find(".score-hint").dataset.tone = isStale ? "refused" : "";
}

// Hands go to the round that the show suggests, until the operator picks a round or starts to type.
// From then on they stay with that round, whatever the show goes on to.
const hands = { menu: find("[name=round]"), fields: [find("[name=first]"), find("[name=second]")], picked: "" };
const handsAreTyped = () => hands.fields.some((field) => field.value);
hands.menu.addEventListener("change", () => {
  hands.picked = hands.menu.value;
  render();
});
for (const button of [find(".enter-hands"), find(".discard-result")]) {
  button.addEventListener("answered", ({ detail }) => {
    if (detail?.success) hands.picked = "";
  });
}

function renderRunOff({ rounds, hands_for }) {
  const byId = (id) => rounds.find((round) => round.id === id);
  const latest = rounds[rounds.length - 1];
  const picked = byId(hands.picked);
  const target = picked ?? (handsAreTyped() ? hands.target : null) ?? byId(hands_for) ?? latest;
  hands.target = target;

  // Hands that were typed for an earlier game keep their round in the menu.
  const options = target && !byId(target.id) ? [target, ...rounds] : rounds;
  repeat(hands.menu, find("#option"), options.length ? options : [{ id: "", text: "No results yet" }], (option, round) => {
    if (option.getAttribute("value") !== round.id) option.value = round.id;
    write(option, round.text);
  });
  if (hands.menu.value !== (target?.id ?? "")) hands.menu.value = target?.id ?? "";
  find(".enter-hands").dataset.form = JSON.stringify({ round: target?.id ?? "" });
  enable(".enter-hands", target);

  const finished = picked?.is_finished ? picked : rounds.filter((round) => round.is_finished).pop();
  find(".discard-result").dataset.form = JSON.stringify({ round: finished?.id ?? "", discard: "true" });
  write(find(".discard-result"), finished ? `Discard result ${finished.number}` : "Discard result");
  enable(".discard-result", finished);
  enable(".skip", view.subjects.skip_round);
  enable(".end-game", view.subjects.skip_round);

  document.querySelectorAll(".rival").forEach((box, index) => {
    const rival = (picked ?? latest)?.rivals[index];
    write(box.firstElementChild, rival?.motion ?? "");
    write(box.lastElementChild, rival?.figures ?? "");
    box.classList.toggle("lit", Boolean(rival?.is_lit));
  });
}

// A switch shows what the show reports, never merely what was pressed.
function renderSwitches() {
  for (const button of document.querySelectorAll(".choice button")) light(button, button.value === view.goal);
  light(find(".only-favourites"), view.favourites_only);
  find(".only-favourites").dataset.form = JSON.stringify({ only: String(!view.favourites_only) });
}

// Ending a telling takes a second button. A dialog would stand between the operator and Stop.
let confirmTimer = 0;
find(".end-telling").addEventListener("click", () => {
  enable(".confirm-end", true);
  clearTimeout(confirmTimer);
  confirmTimer = setTimeout(() => enable(".confirm-end", false), CONFIRM_MS);
});
find(".confirm-end").addEventListener("answered", () => enable(".confirm-end", false));

function renderLesson(lesson) {
  countDown(find(".answer-time"), lesson.seconds_left);
  enable(".good", lesson.can_judge);
  enable(".bad", lesson.can_judge);
  enable(".move-on", lesson.can_move_on);
}
