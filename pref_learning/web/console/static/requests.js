// Sends what the operator presses, and shows the answer.
//
// A button names its service in `data-ask`, its fixed fields in `data-form`, and the inputs that it
// reads in `data-reads`. Enter in an input presses the button that `data-enters` selects.
//
// Each request has an id, so it can be repeated until it is answered; the time of the press, so it
// expires; and the id of what it answers. Only a stop never expires: it even outlasts a reload.
import { ask, find, randomId, write } from "/shared/page.js";

const REPEAT_MS = 500;
const ATTEMPT_MS = 1900; // Four attempts at once, and two polls, are a browser's six connections.
const DOUBLE_TAP_MS = 800;
const LATE_STOP_MS = 300;
const SHOWN_MS = 8000;
const UNSENT_STOP = "unsent stop";
const NO_ANSWER = "No answer from the show. Unless it was done already, it has expired and will not be done.";

const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const inputsOf = (button) => (button.dataset.reads?.split(" ") ?? []).map((name) => find(`[name=${name}]`));

// The show's answer, or null once `giveUp` says so.
function deliver(request, giveUp) {
  return new Promise((resolve) => {
    const timer = setInterval(attempt, REPEAT_MS);
    function finish(answer) {
      clearInterval(timer);
      resolve(answer);
    }
    async function attempt() {
      if (giveUp()) return finish(null);
      const answer = await ask("/ask", { body: request, timeoutMs: ATTEMPT_MS });
      if (answer?.problem) finish({ success: false, message: answer.problem });
      else if (typeof answer?.success === "boolean") finish(answer);
    }
    attempt();
  });
}

// Remembers a stop for a reload. Storage may be switched off, and that must not hinder the stop.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export class Requests {
  // `onChange` is called when a stop becomes late or arrives, and after each answer.
  constructor(onChange) {
    Object.assign(this, { onChange, view: null, isLost: false, isStopping: false, stopIsLate: false });
    this.ignoredUntil = new Map(); // By button, so that a switch is not turned on and off again.
    document.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-ask]");
      if (!button || button.getAttribute("aria-disabled") === "true") return;
      if (button.dataset.ask === "stop") this.stop(randomId());
      else this.press(button);
    });
    document.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      if (event.repeat) event.preventDefault(); // A key that is held down is one press.
      else if (event.target.dataset.enters) find(event.target.dataset.enters).click();
    });
    const unsent = withStorage((storage) => storage[UNSENT_STOP]);
    if (unsent) this.stop(unsent);
  }

  follow(view) {
    const before = this.view?.subjects ?? {};
    Object.assign(this, { view, heardAt: performance.now(), isLost: false });
    if (view.subjects.start && view.subjects.start !== before.start) this.ignoredUntil.clear();
    if (view.subjects.good && view.subjects.good !== before.good) this.say(""); // It was about the last try.
  }

  // It runs behind the show's clock and never ahead, so a request can only seem older than it is.
  showTime() {
    return this.view.time + (performance.now() - this.heardAt) / 1000;
  }

  async stop(id) {
    if (this.isStopping) return;
    const request = { id, service: "stop", form: {}, stamp: 0, subject: "" };
    const delivery = deliver(request, () => this.isLost && this.view?.is_over);
    this.isStopping = true;
    this.ignoredUntil.clear();
    withStorage((storage) => storage.setItem(UNSENT_STOP, id));
    this.say("Stopping…", "asking");
    const late = setTimeout(() => {
      this.stopIsLate = true;
      this.onChange();
    }, LATE_STOP_MS);
    const answer = await delivery;
    clearTimeout(late);
    withStorage((storage) => storage.removeItem(UNSENT_STOP));
    this.isStopping = this.stopIsLate = false;
    this.report(answer ?? { success: false, message: "the show has ended" });
    this.onChange();
  }

  async press(button) {
    const pressedAt = performance.now();
    if (pressedAt < this.ignoredUntil.get(button)) return;
    // Nobody should start a robot from a page that is out of date.
    if (this.isLost || !this.view) return this.say("Not done: this page has lost the show", "refused");
    if (this.isStopping) return this.say("Not done: a stop is still on its way", "refused");
    this.ignoredUntil.set(button, Infinity);
    const { ask: service, form = "{}", subject } = button.dataset;
    const typed = Object.fromEntries(inputsOf(button).map((input) => [input.name, input.value]));
    const request = {
      id: randomId(),
      service,
      form: { ...JSON.parse(form), ...typed },
      stamp: this.showTime(),
      subject: subject || this.view.subjects[service] || "",
    };
    this.say("Asking…", "asking");
    const expiresAt = pressedAt + 1000 * this.view.lifetime + REPEAT_MS;
    const answer = await deliver(request, () => performance.now() > expiresAt);
    if (this.ignoredUntil.has(button)) this.ignoredUntil.set(button, pressedAt + DOUBLE_TAP_MS);
    // What was typed stays until the show has taken it.
    for (const input of inputsOf(button)) {
      if (answer?.success && input.value === typed[input.name]) input.value = "";
    }
    button.dispatchEvent(new CustomEvent("answered", { detail: answer }));
    if (!this.isStopping) this.report(answer);
    this.onChange();
  }

  report(answer) {
    if (!answer) this.say(NO_ANSWER, "refused");
    else if (answer.success) this.say(sentence(answer.message), "done");
    else this.say(`Not done: ${answer.message}`, "refused");
  }

  say(text, tone = "") {
    write(find(".answer"), text);
    find(".answer").dataset.tone = tone;
    clearTimeout(this.fading);
    if (text) this.fading = setTimeout(() => this.say(""), SHOWN_MS);
  }
}
