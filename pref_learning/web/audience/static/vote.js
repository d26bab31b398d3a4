// The vote page. A button lights up only once the server has counted it.
import { ask, find, randomId, sleep, write } from "/shared/page.js";
import { SIDES, announcement, callToVote, followShow, showClip, verdict, word } from "./audience.js";

const VOTE_TIMEOUT_MS = 2500;
const RETRY_MS = 500;
const buttons = SIDES.map((side) => find(`button.${side}`));
const ownId = randomId();
let scene = null;
let isLost = true;
let tap = null; // The last one: { round, side, number, outcome }. It has no outcome until answered.

// A study's round takes no votes until both ways have been shown.
const isEarly = (round) => !round.is_open && SIDES.includes(round.phase);

// One random id for all of this browser's tabs. Where storage is switched off, each has its own.
function voterId() {
  try {
    return localStorage.voter || (localStorage.voter = ownId);
  } catch {
    return ownId;
  }
}

// Repeats the vote until it is answered, or another tap or round has taken its place.
async function send(vote) {
  vote.outcome = "";
  while (tap === vote && !vote.outcome) {
    const body = { voter: voterId(), round: vote.round, side: vote.side, number: vote.number };
    vote.outcome = (await ask("/vote", { body, timeoutMs: VOTE_TIMEOUT_MS }))?.outcome ?? "";
    if (!vote.outcome) await sleep(RETRY_MS);
  }
  render();
}

buttons.forEach((button, index) =>
  button.addEventListener("click", () => {
    if (isEarly(scene.round)) return;
    const number = Math.max(Date.now(), (tap?.number ?? 0) + 1, (scene.mine?.number ?? 0) + 1);
    tap = { round: scene.round.id, side: SIDES[index], number };
    send(tap);
    render();
  }),
);

followShow({
  path: () => `/scene/phone?voter=${encodeURIComponent(voterId())}&`,
  pauseMs: 50,
  told(next) {
    [scene, isLost] = [next, false];
    if (tap && scene.round && scene.round.id !== tap.round) tap = null;
    if (tap?.outcome !== "counted" || !scene.round || scene.mine) return;
    // The server has been replaced, and has lost its votes.
    if (scene.round.is_open) send(tap);
    else tap.outcome = "late";
  },
  lost: () => (isLost = true),
  render,
});
setInterval(render, 250); // For the countdown.

// The side that the server has for this browser. The answer to a vote can be newer than the scene.
function countedSide() {
  const isNewer = tap?.outcome === "counted" && tap.number > (scene.mine?.number ?? 0);
  return isNewer ? tap.side : scene.mine?.side;
}

// The key of the words that say how things stand.
function standing(round) {
  if (scene?.over) return "thanks";
  if (isLost) return "offline";
  if (!round) return "ready";
  if (isEarly(round)) return "watch";
  if (round.result?.by_hands) return "by_hands";
  if (["refused", "discarded"].includes(round.result?.verdict)) return "closed";
  if (tap && tap.outcome !== "counted") return tap.outcome || "sending";
  if (round.is_open) return countedSide() ? "counted" : "choose";
  return countedSide() ? "kept" : "closed";
}

function render() {
  if (!scene) return;
  const round = scene.over ? null : scene.round;
  const key = standing(round);
  document.body.dataset.scene = round ? "round" : "idle";
  document.body.classList.toggle("study", Boolean(round?.is_study));
  write(find(".kicker"), round && !round.is_study ? word("round", round) : "");
  write(find("h1"), round ? (round.result ? verdict(round.result) : round.question) : scene.title);
  write(find(".notice"), announcement(scene) || (round?.is_open && !isLost ? callToVote() : ""));
  write(find(".message"), word(key));
  find(".message").classList.toggle("refused", ["late", "refused"].includes(key));
  if (!round) return;
  buttons.forEach((button, index) => {
    const side = SIDES[index];
    button.setAttribute("aria-pressed", countedSide() === side);
    button.setAttribute("aria-disabled", !round.is_open);
    button.classList.toggle("beaten", round.result?.verdict === SIDES[1 - index]);
    showClip(button.querySelector("canvas"), round.motions[index]);
  });
}
