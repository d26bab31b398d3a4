// The projector's screen. The server names the scene, and this page lays it out.
import { CaptionLine } from "/shared/caption.js";
import { find, repeat, write } from "/shared/page.js";
import { SIDES, announcement, callToVote, followShow, setup, showClip, verdict, word } from "./audience.js";

const LOST_AFTER_MS = 5000;
const LONG_CAPTION = 90; // Letters.
const SHORT_CAPTION = 20;
const LONGEST_WORD = 24; // Longer ones are broken, and do not shrink the type any further.
const caption = new CaptionLine(find(".caption"));
let scene = { scene: "welcome", title: "", favourites: [] };
let heardAt = performance.now();

followShow({
  path: () => "/scene/screen?",
  pauseMs: 120, // Within what one address may ask, if the projector has a computer of its own.
  told(next) {
    heardAt = performance.now();
    scene = next.over ? still(next, "thanks") : next;
    caption.show(scene.words ?? [], next.caption_age);
  },
  // A frozen "Clap now!" would mislead. After the end there is nothing more to hear.
  lost() {
    if (performance.now() < heardAt + LOST_AFTER_MS || scene.scene === "thanks") return;
    scene = still(scene, "interval");
    caption.show([], 0);
  },
  render,
});
setInterval(renderCall, 100);

const still = ({ title, favourites }, name) => ({ scene: name, title, favourites });

// The style shrinks its type by these, so that no language's long words are broken.
function measure(element) {
  const text = element.textContent;
  const longest = Math.max(1, ...text.split(" ").map((each) => each.length));
  element.style.setProperty("--letters", text.length || 1);
  element.style.setProperty("--longest", Math.min(longest, LONGEST_WORD));
}

function heading({ round, scene: name }) {
  if (round) return round.result ? verdict(round.result) : round.question;
  return ["welcome", "interval", "thanks"].includes(name) ? word(name) : "";
}

function render() {
  const { round, meter, favourites } = scene;
  document.body.dataset.scene = scene.scene;
  document.body.classList.toggle("study", Boolean(round?.is_study));
  const roundTitle = round && !round.is_study && word(round.result?.corrected ? "corrected" : "round", { ...round.result, ...round });
  write(find(".kicker"), roundTitle || scene.title);
  write(find("h1"), heading(scene));
  write(find(".notice"), announcement(scene));
  find(".meter").hidden = typeof meter !== "number";
  find(".meter").setAttribute("aria-label", word("applause"));
  find(".meter").setAttribute("aria-valuenow", Math.round(100 * (meter ?? 0)));
  find(".meter").style.setProperty("--share", meter ?? 0);

  measure(caption.line);
  caption.line.classList.toggle("long", caption.line.textContent.length > LONG_CAPTION);
  caption.line.classList.toggle("short", caption.line.textContent.length < SHORT_CAPTION);

  find(".favourites").hidden = !favourites.length;
  repeat(find(".favourites div"), find("#favourite"), favourites, (card, favourite) => {
    showClip(card.querySelector("canvas"), favourite.motion);
    write(card.querySelector(".name"), favourite.word);
    measure(card.querySelector(".name"));
  });
  if (round) SIDES.forEach((side, index) => renderRival(round, side, index));
  renderJoining();
  renderCall();
}

function renderJoining() {
  if (!setup.qr_code) return;
  if (find(".qr").getAttribute("src") !== setup.qr_code) find(".qr").src = setup.qr_code;
  find(".qr").alt = word("join");
  write(find(".address"), setup.address);
  write(find(".network"), word(setup.network ? "named_network" : "network", setup));
}

function renderRival({ phase, motions, result }, side, index) {
  const card = find(`.rivals .${side}`);
  const lit = result ? result.verdict : phase;
  card.classList.toggle("lit", lit === side);
  card.classList.toggle("beaten", lit === SIDES[1 - index]);
  showClip(card.querySelector("canvas"), motions[index]);
  const figures = result?.counts ? ["votes", "applause"].filter((kind) => result[kind].length) : [];
  const lines = figures.map((kind) => `${word(kind)} ${Math.round(result[kind][index])}`);
  write(card.querySelector(".figures"), lines.join("\n"));
}

function call({ round, clap }) {
  if (round?.phase === "counting") return word("counting");
  if (round?.phase === "voting") return callToVote();
  return clap ? word("clap") : "";
}

function renderCall() {
  write(find(".call"), call(scene));
  measure(find(".call"));
  document.body.classList.toggle("calling", Boolean(call(scene)));
  write(find(".voting"), scene.round?.is_open ? word("open") : "");
}
