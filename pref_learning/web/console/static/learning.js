// The learning curve, and each label's motions with their preference, to pin or to ban.
import { find, repeat, write } from "/shared/page.js";

const MARGIN = { left: 34, right: 10, top: 8, bottom: 22 }; // Pixels round a plot, for its figures.
const TICKS = 5; // About the most steps that an axis has.
let learning = null;

new ResizeObserver(() => learning && drawPlots()).observe(find(".plots"));

export function showLearning(next) {
  learning = next;
  write(find(".ratings .note"), learning.ratings_note);
  write(find(".scores .note"), learning.scores_note);
  find(".scores").hidden = !learning.scores.length;
  drawPlots();
  write(find(".outlook"), learning.outlook);
  repeat(find(".labels"), find("#label"), learning.labels, (section, { label, motions }) => {
    write(section.firstElementChild, label);
    section.classList.toggle("all-banned", motions.every((row) => row.is_banned));
    repeat(section.lastElementChild, find("#motion"), motions, (element, row) => showMotion(element, label, row));
  });
}

function showMotion(element, label, row) {
  const part = (selector) => element.querySelector(selector);
  element.classList.toggle("favourite", row.is_favourite);
  element.classList.toggle("banned", row.is_banned);
  write(part(".motion-name"), row.motion);
  write(part(".seen"), `${row.viewings}×`);
  write(part(".chance"), row.chance);
  part(".about").title = row.figures;
  part(".scale").setAttribute("aria-label", row.figures);
  Object.assign(part(".interval").style, { left: `${row.start}%`, right: `${100 - row.end}%` });
  part(".mean").style.left = `${row.at}%`;
  showSwitch(part(".pin"), `Pin ${row.motion}`, row.is_pinned, { label, motion: row.is_pinned ? "" : row.motion });
  showSwitch(part(".ban"), `Ban ${row.motion}`, row.is_banned, { motion: row.motion, banned: String(!row.is_banned) });
}

function showSwitch(button, name, isOn, form) {
  button.setAttribute("aria-label", name);
  button.setAttribute("aria-pressed", isOn);
  button.dataset.form = JSON.stringify(form);
}

function drawPlots() {
  drawPlot(find(".ratings svg"), learning.ratings, learning.trend, []);
  drawPlot(find(".scores svg"), learning.scores, learning.scores, [0, 1]);
}

// Round values that cover a range, in steps of 1, 2 or 5 times a power of ten.
function ticks(low, high, smallestStep = 0) {
  const rough = Math.max((high - low || Math.abs(high) || 1) / TICKS, smallestStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => power * factor >= rough);
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

// `dots` and `line` are lists of [count, value]. The vertical axis also covers `alsoShown`.
function drawPlot(svg, dots, line, alsoShown) {
  svg.replaceChildren();
  if (!dots.length) return;
  function draw(tag, attributes, text = "") {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
  }
  const values = [...dots.map(([, value]) => value), ...alsoShown];
  const levels = ticks(Math.min(...values), Math.max(...values));
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const [first, last] = [dots[0][0], dots[dots.length - 1][0]];
  const [right, bottom] = [svg.clientWidth - MARGIN.right, svg.clientHeight - MARGIN.bottom];
  const x = (count) => MARGIN.left + ((right - MARGIN.left) * (count - first)) / (last - first || 1);
  const y = (value) => bottom - ((bottom - MARGIN.top) * (value - low)) / (high - low);

  for (const level of levels) {
    draw("line", { x1: MARGIN.left, x2: right, y1: y(level), y2: y(level) });
    draw("text", { x: MARGIN.left - 7, y: y(level) + 4, "text-anchor": "end" }, level);
  }
  for (const count of ticks(first, last, 1).filter((each) => first <= each && each <= last)) {
    draw("text", { x: x(count), y: bottom + 16, "text-anchor": "middle" }, count);
  }
  for (const [count, value] of dots) draw("circle", { cx: x(count), cy: y(value), r: 3 });
  draw("polyline", { points: line.map(([count, value]) => `${x(count)},${y(value)}`).join(" ") });
}
