// The sentence that is being spoken. Its words light up by the clock, and it scrolls with them.
//
// A word's span gets the classes "said", "now" (the last one said), "cue" (it has a gesture) and
// "acted" (the last cue said).
const LEAD = 0.08; // Seconds by which a word lights up early, to make up for the way here.
const TICK_MS = 40;
const SAME_START_MS = 500;

export class CaptionLine {
  // `line` holds the words, and its parent scrolls.
  constructor(line) {
    Object.assign(this, { line, key: "[]", start: 0, words: [] });
    setInterval(() => this.tick(), TICK_MS);
  }

  // `words` are [text, seconds, label], and `age` is how many seconds ago the sentence began.
  show(words, age) {
    const key = JSON.stringify(words);
    const start = performance.now() - 1000 * age;
    // An account can only be late, so of two accounts of one sentence the earlier start is truer.
    const isSame = key === this.key && Math.abs(start - this.start) < SAME_START_MS;
    this.start = isSame ? Math.min(start, this.start) : start;
    if (key === this.key) return;
    this.key = key;
    this.line.replaceChildren();
    this.words = words.map(([text, time, label]) => {
      const span = Object.assign(document.createElement("span"), { textContent: text.trimEnd() });
      span.classList.toggle("cue", Boolean(label));
      span.dataset.label = label;
      this.line.append(span, text.slice(span.textContent.length));
      return { span, time, label };
    });
    this.line.parentElement.scrollTo({ top: 0, behavior: "instant" });
    this.tick();
  }

  tick() {
    const age = (performance.now() - this.start) / 1000 + LEAD;
    const said = this.words.filter(({ time }) => time <= age);
    const now = said[said.length - 1]?.span;
    if (!now || now.classList.contains("now")) return;
    const acted = said.filter(({ label }) => label).pop()?.span;
    for (const { span } of this.words) {
      span.classList.toggle("said", said.some((word) => word.span === span));
      span.classList.toggle("now", span === now);
      span.classList.toggle("acted", span === acted);
    }
    const frame = this.line.parentElement;
    frame.scrollTo({ top: now.offsetTop - (frame.clientHeight - now.offsetHeight) / 2 });
  }
}
