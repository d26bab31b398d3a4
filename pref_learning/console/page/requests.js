// Sends what is pressed, and shows the answer. A button names its service in `data-ask`, its
// fixed fields in `data-form`, and the inputs that it reads in `data-reads`.
//
// Each request has an id, so it can be repeated until it is answered; the time of the press, so it
// expires; and the id of what it answers. Only a stop never expires: it even outlasts a reload.
const REPEAT_MS = 500;
const ATTEMPT_MS = 2400; // Five at once stay within a browser's six connections.
const DOUBLE_CLICK_MS = 800;
const SHOWN_MS = 8000;
const UNSENT_STOP = "unsent stop";
const NO_ANSWER =
  "No answer from the show. Unless it was done already, it has expired and will not be done.";

const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const inputs = (names = "") =>
  [...document.querySelectorAll("input[name]")].filter((i) => names.split(" ").includes(i.name));
const readBy = (service) => inputs(document.querySelector(`[data-ask=${service}]`)?.dataset.reads);

// The show's answer, or null once `giveUp` says so.
function deliver(request, giveUp) {
  return new Promise((resolve) => {
    const finish = (answer) => (clearInterval(timer), resolve(answer));
    const attempt = async () => {
      if (giveUp()) return finish(null);
      try {
        const response = await fetch("/ask", {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify(request),
          signal: AbortSignal.timeout(ATTEMPT_MS),
        });
        const answer = await response.json();
        if (typeof answer.success === "boolean") finish(answer);
      } catch {} // The next attempt is on its way.
    };
    const timer = setInterval(attempt, REPEAT_MS);
    attempt();
  });
}

export default {
  props: { subjects: Object, lifetime: Number, over: Boolean },
  data: () => ({ text: "", tone: "", stopIsLate: false }),
  template: `
    <div>
      <div class="notice unsent" role="alert" v-if="stopIsLate">
        Stop has not reached the robot yet. Still trying: use the emergency stop if it cannot wait.
      </div>
      <div class="answers"><div class="notice answer" role="status" :data-tone="tone" v-text="text"></div></div>
    </div>`,
  watch: {
    // What was typed for one passage or round must not be entered for the next.
    subjects(now, before) {
      for (const service of ["enter_score", "enter_votes"]) {
        if (now[service] !== before[service]) readBy(service).forEach((i) => (i.value = ""));
      }
      if (now.start && now.start !== before.start) this.last = null;
      if (now.good && now.good !== before.good) this.text = ""; // It was about the last try.
    },
  },
  mounted() {
    document.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-ask]");
      if (button) button.dataset.ask === "stop" ? this.stop(newId()) : this.press(button.dataset);
    });
    document.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target.dataset.enters) {
        document.querySelector(`[data-ask=${target.dataset.enters}]`).click();
      }
    });
    if (sessionStorage[UNSENT_STOP]) this.stop(sessionStorage[UNSENT_STOP]);
  },
  methods: {
    async stop(id) {
      if (this.isStopping) return;
      const delivery = deliver({ id, service: "stop" }, () => this.over); // Before all that may fail.
      [this.isStopping, this.last, sessionStorage[UNSENT_STOP]] = [true, null, id];
      this.say("Stopping…", "asking");
      const late = setTimeout(() => (this.stopIsLate = true), 300);
      const answer = await delivery;
      clearTimeout(late);
      sessionStorage.removeItem(UNSENT_STOP);
      this.isStopping = this.stopIsLate = false;
      this.report(answer ?? { success: false, message: "the show has ended" });
    },
    async press({ ask: service, form = "{}", reads }) {
      const [key, pressed] = [service + form, performance.now()];
      if (this.isStopping) return this.say("Not done: a stop is still on its way", "refused");
      if (this.last?.key === key && pressed < this.last.until) return;
      const mine = (this.last = { key, until: Infinity });
      const typed = inputs(reads).map((input) => [input, input.value]);
      const request = {
        id: newId(),
        service,
        form: { ...JSON.parse(form), ...Object.fromEntries(typed.map(([i, text]) => [i.name, text])) },
        stamp: window.showTime?.() ?? 0,
        subject: this.subjects[service] ?? "",
      };
      this.say("Asking…", "asking");
      const isExpired = () => performance.now() > pressed + 1000 * (this.lifetime + 0.5);
      const answer = await deliver(request, isExpired);
      mine.until = answer?.success ? pressed + DOUBLE_CLICK_MS : 0;
      // A crowd that was refused may be wanted still. A score that was refused is too late.
      if (answer?.success || (service === "enter_score" && !answer?.is_mistyped)) {
        for (const [input, text] of typed) if (input.value === text) input.value = "";
      }
      if (!this.isStopping) this.report(answer);
    },
    report(answer) {
      if (!answer) this.say(NO_ANSWER, "refused");
      else if (answer.success) this.say(sentence(answer.message), "done");
      else this.say(`Not done: ${answer.message}`, "refused");
    },
    say(text, tone) {
      [this.text, this.tone] = [text, tone];
      clearTimeout(this.fading);
      this.fading = setTimeout(() => (this.text = ""), SHOWN_MS);
    },
  },
};
