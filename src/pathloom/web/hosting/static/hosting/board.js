// Keeps the board up to date, and works its controls in place, since loading a page would leave full screen.

const EVERY = 3000; // ms
const board = document.getElementById("board");
const lost = document.getElementById("board-lost");
let latest = 0; // an answer to an earlier request is dropped
let busy = 0;
let pressed = false; // a button that is replaced under the pointer loses its click

function show(fresh) {
  const focused = board.contains(document.activeElement) && document.activeElement.id;
  const kept = [...board.querySelectorAll("details[open], input:checked")];
  board.replaceChildren(fresh);
  for (const { id, localName } of kept) {
    document.getElementById(id)?.toggleAttribute(localName === "details" ? "open" : "checked", true);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function load(url, options, urgent) {
  const mine = ++latest;
  busy++;
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(20_000) });
    if (!response.ok) throw new Error(response.statusText);
    if (response.status !== 204) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const fresh = page.querySelector("[data-stamp]");
      if (!fresh) throw new Error("signed out");
      fresh.prepend(...page.querySelectorAll("main > .notice.error"));
      if (mine === latest && (urgent || !pressed)) show(fresh);
    }
    lost.hidden = true;
  } catch {
    lost.hidden = false;
  } finally {
    busy--;
  }
}

function poll() {
  if (document.hidden || busy) return;
  const page = new URLSearchParams(location.search).get("page") ?? 1;
  const headers = { "Board-Stamp": board.firstElementChild.dataset.stamp };
  load(`${board.dataset.url}?${new URLSearchParams({ page })}`, { headers });
}

board.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  load(event.target.action, { method: "post", body: new FormData(event.target, event.submitter) }, true);
});

board.addEventListener("click", (event) => {
  const link = event.target.closest("[data-in-place]");
  if (!link) return;
  event.preventDefault();
  load(board.dataset.url + link.search, {}, true);
});

board.addEventListener("pointerdown", () => (pressed = true));
for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, () => (pressed = false));
document.addEventListener("visibilitychange", poll);
setInterval(poll, EVERY);
