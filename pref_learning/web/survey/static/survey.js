// The survey's page: consent, then one question after another, then the completion code.
//
// The server knows where each person is. The page moves on only once an answer has been stored, and
// sends it again for as long as no reply comes.
import { find, keepAsking, randomId, repeat, write } from "../shared/page.js";
import { Player } from "./player.js";

const SECOND_TAP_MS = 600; // So soon after a new question, a tap was meant for the last one.
const SLOW_MS = 1500; // After this long without a reply, the page says so.
const KEYS = { 1: "first", ArrowLeft: "first", 2: "second", ArrowRight: "second", 0: "tie" };
const STORAGE_KEY = "pref_learning_survey";

const rivals = [...document.querySelectorAll(".rival")];
const answers = [...rivals, find(".tie")];
const player = new Player(rivals, find(".phrase p"));
const visitor = { link: `${location.search.slice(1)}&${location.hash.slice(1)}`, browser: browserId() };
let setup = { words: { offline: "…" } };
let ticket = "";
let isOpen = false;

const word = (key, fields = {}) => (setup.words[key] ?? "").replace(/{(\w+)}/g, (_, name) => fields[name]);

// Stands for a person whose link has no id. Where storage is blocked, it still survives a reload.
function browserId() {
  let id = history.state?.id ?? randomId();
  try {
    id = localStorage.getItem(STORAGE_KEY) ?? id;
    localStorage.setItem(STORAGE_KEY, id);
  } catch {
    history.replaceState({ id }, "");
  }
  return id;
}

// The address is relative to this script, which keeps it under a proxy's path.
async function request(path, body) {
  const timer = setTimeout(() => write(find(".message"), word("offline")), SLOW_MS);
  const reply = await keepAsking(new URL(`../${path}`, import.meta.url), undefined, body);
  clearTimeout(timer);
  write(find(".message"), "");
  return reply;
}

const send = (path, fields = {}) => request(path, { ...visitor, ...fields });

function show(step) {
  find(".unloaded").hidden = true;
  if (!step.stage) return write(find(".message"), word(step.problem) || word("problem"));
  const section = find(`main > .${step.stage}`);
  const isNew = section.hidden;
  for (const each of document.querySelectorAll("main > :not(.message)")) each.hidden = each !== section;
  if (step.stage === "question") showQuestion(step);
  if (step.stage === "done") showEnd(step);
  if (isNew) {
    scrollTo(0, 0);
    section.querySelector("h1").focus();
  }
}

function showConsent() {
  const { consent, group_question: question, groups, task } = setup;
  write(find(".task"), task);
  write(find(".terms"), consent);
  write(find("legend"), question);
  find("fieldset").hidden = !groups.length;
  repeat(find(".groups"), find("template.group"), groups.length ? [...groups, ""] : [], (label, group) => {
    label.querySelector("input").value = group;
    write(label.querySelector("span"), group || word("no_group"));
  });
}

function showQuestion(step) {
  const { number, total, question } = step;
  const isPassage = question.turns.length > 1;
  ticket = step.ticket;
  Object.assign(find("progress"), { max: total, value: number - 1 });
  write(find(".progress span"), word("progress", step));
  write(find(".question h1"), question.heading);
  write(find(".watch"), word("watch"));
  find(".watch").hidden = !isPassage;
  find(".question").classList.toggle("unwatched", isPassage);
  for (const button of answers) button.classList.remove("chosen");
  setOpen(false);
  player.load(question);
  if (isPassage) return;
  player.loop();
  setTimeout(() => setOpen(true), SECOND_TAP_MS);
}

function showEnd({ code, reference, return_url: url }) {
  player.stop();
  write(find(".code"), code);
  write(find(".reference"), word("reference", { reference }));
  if (url) Object.assign(find(".done a"), { href: url, hidden: false });
}

// Not `disabled`, which would take the keyboard's focus away after each answer.
function setOpen(mayAnswer) {
  isOpen = mayAnswer;
  for (const button of answers) button.setAttribute("aria-disabled", String(!mayAnswer));
}

async function answer(button) {
  player.allowSound();
  if (find(".unwatched") && !player.turn) return watch(); // A tap on a clip that stands still starts it.
  if (!isOpen) return;
  setOpen(false);
  button.classList.add("chosen");
  show(await send("answer", { ticket, answer: button.value }));
}

// A passage must be seen to its end in both ways before it is judged.
async function watch() {
  player.allowSound();
  if (!(await player.play()) || !find(".unwatched")) return;
  find(".question").classList.remove("unwatched");
  write(find(".watch"), word("watch_again"));
  write(find(".question h1"), word("now_choose"));
  setOpen(true);
}

async function agree(event) {
  event.preventDefault();
  const button = find(".consent button");
  button.disabled = true;
  const step = await send("agree", { group: new FormData(event.target).get("group") ?? "" });
  button.disabled = false;
  show(step);
  player.allowSound();
}

for (const button of answers) button.addEventListener("click", () => answer(button));
find(".watch").addEventListener("click", watch);
find(".consent").addEventListener("submit", agree);
addEventListener("keydown", (event) => {
  if (find(".question").hidden || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.repeat && event.key !== "Tab") event.preventDefault(); // A key that is held down answers once.
  else if (KEYS[event.key]) answer(find(`button[value="${KEYS[event.key]}"]`));
});

const figure = request("figure");
setup = await request("setup");
document.documentElement.lang = setup.language;
for (const element of document.querySelectorAll("[data-word]")) write(element, word(element.dataset.word));
showConsent();
player.setFigure(await figure);
show(await send("resume"));
