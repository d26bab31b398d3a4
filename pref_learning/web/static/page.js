// What every page needs: writing text, asking its server, and following the server's state.

export const find = (selector) => document.querySelector(selector);
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Text always stays text. Only a change is written, or a screen reader would say it all again.
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Gives `parent` one child for each item, cloned from a <template>, and lets `fill` update it.
// Children are kept, so that a button keeps its focus and does not vanish under a finger.
export function repeat(parent, template, items, fill) {
  while (parent.children.length > items.length) parent.lastElementChild.remove();
  items.forEach((item, index) => {
    if (!parent.children[index]) parent.append(template.content.firstElementChild.cloneNode(true));
    fill(parent.children[index], item, index);
  });
}

// The server's JSON, or null if none came in time. With a `body` the request is a POST.
// A request that the server finds wrong gives { problem }.
export async function ask(path, { body, timeoutMs = 20000 } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  const post = { method: "POST", headers: { "content-type": "application/json" } };
  try {
    const options = body ? { ...post, body: JSON.stringify(body) } : {};
    const response = await fetch(path, { ...options, signal: abort.signal });
    // A proxy may report in JSON too that the server is away.
    return response.status >= 500 ? null : await response.json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Asks until there is an answer, or until `isWanted` says that none is needed any more.
// A request with a `body` must be one that counts once, however often it arrives.
export async function keepAsking(path, isWanted = () => true, body = undefined) {
  while (isWanted()) {
    const answer = await ask(path, { body });
    if (answer) return isWanted() ? answer : null;
    await sleep(retryDelayMs());
  }
  return null;
}

// At different moments, so that a hall of phones does not return all at once.
const retryDelayMs = () => 400 + 600 * Math.random();

// Polls the server for ever, one request at a time, so a slow page skips states and never shows
// old ones. The server may hold a request until something changes (long polling).
//   path():      the address to ask next
//   told(state): called with each answer
//   lost():      called whenever there was none within `timeoutMs`
export async function follow({ path, told, lost = () => {}, pauseMs, timeoutMs }) {
  for (;;) {
    const state = await ask(path(), { timeoutMs });
    try {
      if (state) told(state);
      else lost();
    } catch (error) {
      setTimeout(() => {
        throw error; // It is reported, and the page still gets the next state.
      });
    }
    await sleep(state ? pauseMs : retryDelayMs());
  }
}
