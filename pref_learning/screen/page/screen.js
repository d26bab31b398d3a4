// The projector's screen. The server names the scene, and the caption's words light up by the clock.
const LEAD = 0.08; // Seconds by which a word lights up early, to make up for the way here.
const LOST_AFTER_MS = 5000;
const HEADINGS = { welcome: WORDS.welcome, interval: WORDS.interval, thanks: WORDS.thanks };
const caption = { key: "", start: 0, words: [] };
let scene = { scene: "welcome", title: "" };
let heard = performance.now();

new Link("/watch", {
  told(news) {
    [scene, heard] = [news, performance.now()];
    render();
  },
  // A frozen "clap now" would mislead. After the last telling there is nothing more to hear.
  lost() {
    if (performance.now() < heard + LOST_AFTER_MS || scene.scene === "thanks") return;
    scene = { scene: "interval", title: scene.title, favourites: scene.favourites };
    render();
  },
});
setInterval(tick, 40);

// The style shrinks its type by these, so that no language's long words are broken.
function measure(element) {
  const text = element.textContent;
  element.style.setProperty("--letters", text.length || 1);
  element.style.setProperty("--longest", Math.min(Math.max(1, ...text.split(" ").map((w) => w.length)), 24));
}

function render() {
  const { round, meter } = scene;
  document.body.dataset.scene = scene.scene;
  write(find(".kicker"), round ? roundTitle(round) : scene.title);
  const heading = round?.result ? verdict(round.result) : round?.question;
  write(find("h1"), heading ?? HEADINGS[scene.scene] ?? "");
  find(".meter").hidden = typeof meter !== "number";
  find(".meter").setAttribute("aria-valuenow", Math.round(100 * meter));
  find(".meter").style.setProperty("--share", meter ?? 0);
  renderCaption(scene.caption);
  renderFavourites(scene.favourites ?? []);
  if (round) SIDES.forEach((side, index) => renderRival(round, side, index));
  tick();
}

function renderCaption(spoken) {
  const [words, start] = spoken ? [spoken.words, heard - 1000 * spoken.age] : [[], 0];
  const key = JSON.stringify(words);
  // News can only be late, so of two accounts of one caption the earlier start is the truer.
  const isSame = key === caption.key && Math.abs(start - caption.start) < 500;
  caption.start = isSame ? Math.min(start, caption.start) : start;
  if (key === caption.key) return;
  caption.key = key;
  caption.words = words.map(([text, time, isCue]) => {
    const span = Object.assign(document.createElement("span"), { textContent: text });
    span.classList.toggle("cue", isCue);
    return { span, time };
  });
  const line = find(".caption");
  line.replaceChildren(...caption.words.map(({ span }) => span));
  measure(line);
  line.classList.toggle("long", line.textContent.length > 90);
  line.classList.toggle("short", line.textContent.length < 20);
  find(".window").scrollTo({ top: 0, behavior: "instant" });
}

function renderFavourites(favourites) {
  const shelf = find(".favourites div");
  find(".favourites").hidden = !favourites.length;
  while (shelf.children.length > favourites.length) shelf.lastChild.remove();
  favourites.forEach(({ word, motion }, index) => {
    if (!shelf.children[index]) {
      shelf.insertAdjacentHTML("beforeend", '<div class="rival"><img alt=""><span class="name"></span></div>');
    }
    showPicture(shelf.children[index].firstChild, motion);
    write(shelf.children[index].lastChild, word);
    measure(shelf.children[index].lastChild);
  });
}

function renderRival({ phase, motions, result }, side, index) {
  const card = find(`.rivals .${side}`);
  const lit = result ? result.winner : SIDES.includes(phase) ? phase : "";
  card.classList.toggle("lit", lit === side);
  card.classList.toggle("beaten", Boolean(lit) && lit !== side);
  showPicture(card.querySelector("img"), motions[index]);
  const figures = ["votes", "applause"].filter((kind) => result?.[kind].length);
  const lines = figures.map((kind) => `${WORDS[kind]} ${Math.round(result[kind][index])}`);
  write(card.querySelector(".figures"), lines.join("\n"));
}

function call() {
  const { round } = scene;
  if (round?.phase === "counting") return WORDS.counting;
  if (round?.phase !== "voting") return scene.clap ? WORDS.clap : "";
  const left = Math.ceil(round.closes_in - (performance.now() - heard) / 1000);
  return left > 0 ? `${WORDS.closing} · ${left}` : WORDS.closing;
}

function tick() {
  write(find(".call"), call());
  measure(find(".call"));
  document.body.classList.toggle("calling", Boolean(call()));
  const age = (performance.now() - caption.start) / 1000 + LEAD;
  const said = caption.words.filter(({ time }) => time <= age);
  const now = said[said.length - 1]?.span;
  if (!now || now.classList.contains("now")) return;
  for (const { span } of said) span.classList.add("said"), span.classList.toggle("now", span === now);
  const frame = find(".window");
  frame.scrollTo({ top: now.offsetTop - (frame.clientHeight - now.offsetHeight) / 2 });
}
