// What both pages share: their words, pictures, and a link to the server that mends itself.
"use strict";
const WORDS = JSON.parse(document.body.dataset.words);
const SIDES = ["first", "second"];
const SILENCE_MS = 4000;
const find = (selector) => document.querySelector(selector);

// Only a change is written, or a screen reader would say it all again at each heartbeat.
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const roundTitle = (round) => WORDS.round.replace(/{(\w+)}/g, (_, name) => round[name]);
const verdict = ({ winner }) => (winner ? WORDS[`${winner}_wins`] : WORDS.draw);

// A picture that fails, as when the link is down, is asked for again with the next news.
function showPicture(image, motion) {
  if (image.dataset.motion === motion) return;
  const kind = matchMedia("(prefers-reduced-motion: reduce)").matches ? "still" : "picture";
  image.dataset.motion = motion;
  image.classList.remove("loaded");
  image.onload = () => image.classList.add("loaded");
  image.onerror = () => delete image.dataset.motion;
  image.src = `/${kind}/${encodeURIComponent(motion)}`;
}

// A socket can look open long after a phone has slept or left the network. So it is judged by the
// server's heartbeat, on the wall clock, which goes on while timers do not.
class Link {
  constructor(path, { opened = () => {}, told, lost }) {
    Object.assign(this, { path, opened, told, lost });
    this.connect();
    setInterval(() => this.check(), 250);
    document.addEventListener("visibilitychange", () => this.check());
  }

  check() {
    if (Date.now() < this.retryAt) return;
    this.lost();
    this.connect();
  }

  connect() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.retryAt = Date.now() + SILENCE_MS;
    this.socket = new WebSocket(`ws://${location.host}${this.path}`);
    this.socket.onopen = this.opened;
    this.socket.onmessage = ({ data }) => {
      this.retryAt = Date.now() + SILENCE_MS;
      this.told(JSON.parse(data));
    };
    // At different moments, so that a hall of phones does not return all at once.
    this.socket.onclose = () => (this.retryAt = Date.now() + 200 + 600 * Math.random());
  }

  send(text) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(text);
  }
}
