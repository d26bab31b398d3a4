// The vote page. A button lights up only once the server has counted it.
const buttons = SIDES.map((side) => find(`button.${side}`));
let scene = null; // The server's last word.
let isLost = true;
let wish = null; // The last tap: { number, round, side, outcome, isSent }.
let introduced = "";
let ownId = "";

// One random id for all of this browser's tabs. Where storage is switched off, each has its own.
function voterId() {
  ownId = ownId || crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    return localStorage.voter || (localStorage.voter = ownId);
  } catch {
    return ownId;
  }
}

const link = new Link("/vote", {
  opened() {
    link.send((introduced = voterId()));
    if (wish) wish.isSent = false;
  },
  told(news) {
    const isFirstNews = isLost;
    [scene, isLost] = [news, false];
    if (wish) followUp(isFirstNews);
    render();
  },
  lost() {
    isLost = true;
    render();
  },
});

function followUp(isFirstNews) {
  const [number, outcome] = scene.answer;
  const isSameRound = scene.round?.id === wish.round;
  if (number === wish.number) wish.outcome = outcome;
  // It may have been counted just before the link broke, and only the answer lost.
  else if (!wish.outcome && isSameRound && scene.mine === wish.side && !wish.isSent) wish.outcome = "counted";
  // A server that has restarted has lost its votes.
  const isForgotten = isFirstNews && wish.outcome === "counted" && !scene.mine;
  if (isForgotten && isSameRound && scene.round.is_open) wish.outcome = "";
  if (!wish.outcome && !wish.isSent) send();
  if (wish.outcome && !wish.answeredAt) wish.answeredAt = Date.now();
  const isStillNews = wish.outcome !== "counted" && Date.now() < wish.answeredAt + 4000;
  if (wish.outcome && !isSameRound && !isStillNews) wish = null;
}

function send() {
  // Tabs that were opened together may have made different ids. The one that was stored holds.
  if (voterId() !== introduced) return link.connect();
  link.send(JSON.stringify({ number: wish.number, round: wish.round, side: wish.side }));
  wish.isSent = true;
}

buttons.forEach((button, index) =>
  button.addEventListener("click", () => {
    wish = { number: Date.now(), round: scene.round.id, side: SIDES[index], outcome: "" };
    send();
    render();
  }),
);

function message(round) {
  if (wish && !wish.outcome) return isLost ? WORDS.offline : WORDS.sending;
  if (wish && wish.outcome !== "counted") return WORDS[wish.outcome];
  if (scene?.over) return WORDS.thanks;
  if (isLost) return WORDS.offline;
  if (!round) return WORDS.ready;
  if (round.is_open) return scene.mine ? WORDS.counted : WORDS.choose;
  return scene.mine ? WORDS.kept : WORDS.closed;
}

function render() {
  const round = scene?.over ? null : scene?.round;
  document.body.dataset.scene = round ? "round" : "idle";
  write(find(".kicker"), round ? roundTitle(round) : "");
  write(find("h1"), round ? (round.result ? verdict(round.result) : round.question) : scene?.title || "");
  write(find(".message"), message(round));
  find(".message").classList.toggle("refused", ["late", "crowded"].includes(wish?.outcome));
  if (!round) return;
  buttons.forEach((button, index) => {
    const side = SIDES[index];
    button.setAttribute("aria-pressed", scene.mine === side);
    button.setAttribute("aria-disabled", !round.is_open);
    button.classList.toggle("beaten", Boolean(round.result?.winner) && round.result.winner !== side);
    showPicture(button.querySelector("img"), round.motions[index]);
  });
}
