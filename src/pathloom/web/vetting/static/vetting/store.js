// Commands show at once, wait in this browser's storage, and go to the server in order until it has answered them.

import { Course } from "./course.js";
import { make, say } from "./elements.js";

const BATCH = 20; // commands in a request
const PATIENCE = 60_000; // ms
const MAX_CARDS = 8; // in a request, which keeps its address short

const notices = document.getElementById("notices"), { url, csrf } = notices.dataset;
const prefix = `pathloom ${document.body.dataset.user} ${url} `;
const [said, saving, undoButton, redoButton] = ["said", "saving", "undo", "redo"].map((id) => document.getElementById(id));
const trouble = make("div", { className: "notice bad spread" });
const listeners = [], retries = new Map(), redoable = [], asked = new Map();

let state = JSON.parse(document.getElementById("state").textContent);
let pending = stored((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix)).sort().map((key) => JSON.parse(storage[key]))) ?? [];
let sending = false, failures = 0, timer, lastTime = 0;
const cards = new Map(Object.entries(state.cards));

export const store = {
  course: new Course(state, pending),
  get busy() { return pending.length > 0; },
  /** The listener is given the proposal that an undo has brought back, if any. */
  watch(listener) { listeners.push(listener); },
};

/** A browser may refuse its storage; the commands then last as long as the page. */
function stored(use) {
  try { return use(localStorage); } catch { return undefined; }
}

export function newToken() {
  lastTime = Math.max(Date.now(), lastTime + 1); // so that tokens sort in the order of sending
  return `${lastTime.toString(36)}-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
}

/** `retry` opens the form again with what was typed, should the server refuse it. */
export function send(command, label, { retry, item } = {}) {
  const sent = { token: newToken(), label: [...label].slice(0, 300).join(""), command };
  pending.push(sent);
  stored((storage) => storage.setItem(prefix + sent.token, JSON.stringify(sent)));
  if (retry) retries.set(sent.token, retry);
  if (!command.step) redoable.length = 0;
  said.textContent = label;
  changed(item);
  flush();
}

export function undo() {
  const step = store.course.steps.at(-1);
  if (!step) return;
  redoable.push(step);
  send({ do: "undo", step: step.token }, say("didUndo", step), { item: step.item });
}

export function redo() {
  const step = redoable.pop();
  if (step) send({ do: "redo", step: step.token, label: step.label }, say("didRedo", step));
}

function changed(item) {
  store.course = new Course(state, pending);
  showStanding();
  for (const listener of listeners) listener(item);
}

function showStanding() {
  const step = store.course.steps.at(-1);
  Object.assign(undoButton, { disabled: !step, title: step ? say("undo", step) : "" });
  redoButton.disabled = !redoable.length;
  saving.hidden &&= !pending.length;
  saving.className = `badge ${failures ? "bad" : pending.length ? "plain" : "good"}`;
  saving.textContent = failures ? say("unsaved", { count: pending.length }) : say(pending.length ? "saving" : "saved");
}

async function flush() {
  if (sending || !pending.length) return;
  clearTimeout(timer);
  sending = true;
  const batch = pending.slice(0, failures ? 1 : BATCH), answer = await post(batch);
  sending = false;
  if (typeof answer === "string") {
    const discard = answer === "failed" && batch.length === 1 && make("button", { className: "small", onclick: () => drop(batch[0]) }, say("discard"));
    trouble.replaceChildren(make("p", { className: "grow" }, say(answer, batch[0])), discard || "");
    if (!trouble.isConnected) notices.append(trouble);
    timer = setTimeout(flush, Math.min(15_000, 500 * 2 ** ++failures));
    return showStanding();
  }
  trouble.remove();
  [state, pending, failures] = [answer, pending.slice(batch.length), 0];
  // Cards of the draft's own concepts and links may have changed; the old ones serve until the new ones come.
  if (batch.some(({ command }) => !["accept", "reject"].includes(command.do) || command.items.some((item) => item.startsWith("merge")))) asked.clear();
  keep(answer.cards);
  batch.forEach((sent, at) => {
    stored((storage) => storage.removeItem(prefix + sent.token));
    if (answer.notes[at].message) report(sent, answer.notes[at]);
    retries.delete(sent.token);
  });
  changed();
  flush();
}

/** So that one command that the server cannot take does not hold up the rest for ever. */
function drop(sent) {
  if (sending) return;
  [pending, failures] = [pending.filter((each) => each !== sent), 0];
  stored((storage) => storage.removeItem(prefix + sent.token));
  trouble.remove();
  changed();
  flush();
}

/** The server's answer, or the name of the words that say why there is none. */
async function post(batch) {
  try {
    // Signing in again changes the cookie, and leaves the page's own token behind.
    const token = document.cookie.match(/(?:^|; )[\w-]*csrf[\w-]*=([^;]+)/)?.[1] ?? csrf;
    const response = await fetch(url + (document.getElementById("hand") ? "?queue" : ""), {
      method: "POST", body: JSON.stringify(batch), signal: AbortSignal.timeout(PATIENCE),
      headers: { "Content-Type": "application/json", "X-CSRFToken": token },
    });
    if (response.redirected || [403, 404].includes(response.status)) return "signedOut";
    return response.ok ? await response.json() : response.status > 500 ? "offline" : "failed";
  } catch {
    return "offline";
  }
}

function report({ token, label, command }, { refused, message }) {
  const notice = make("div", { className: `notice spread ${refused ? "bad" : "warning"}` }), retry = retries.get(token);
  const button = (word, act) => make("button", { className: "small", onclick() { notice.remove(); act?.(); } }, say(word));
  const text = refused && !command.step ? say("refused", { label, message }) : message;
  notice.append(make("p", { className: "grow" }, text), make("span", { className: "cluster" }, retry && button("editAgain", retry), button("dismiss")));
  notices.append(notice);
  if (refused) said.textContent = "";
  if (refused && command.step) redoable.length = 0;
}

function keep(fresh) {
  for (const [item, card] of Object.entries(fresh)) {
    cards.set(item, card);
    asked.set(item, Promise.resolve());
  }
}

/** Resolves with the first item's card, or undefined where it cannot be had; the others are fetched for later. */
export async function fetchCards(...items) {
  const wanted = items.filter((item) => !asked.has(item)).slice(0, MAX_CARDS);
  if (wanted.length) {
    const request = fetch(`${url}?${new URLSearchParams(wanted.map((item) => ["item", item]))}`)
      .then((response) => response.json()).then((answer) => keep(answer.cards))
      .catch(() => wanted.forEach((item) => asked.delete(item)));
    for (const item of wanted) asked.set(item, request);
  }
  await asked.get(items[0]);
  return cards.get(items[0]);
}

/** The HTML is the server's, which has escaped every text in it. */
export async function showCard(element, item, ...ahead) {
  const show = (card, otherwise) => {
    if (card && element.card === card.html) return;
    element.card = card?.html;
    if (card) element.innerHTML = card.html;
    else element.replaceChildren(make("p", { className: "muted" }, say(otherwise)));
  };
  element.dataset.item = item;
  show(cards.get(item), "loading");
  const card = await fetchCards(item, ...(ahead.slice(0, 3).every((each) => asked.has(each)) && asked.has(item) ? [] : ahead));
  if (element.dataset.item === item) show(card, "noCard");
}

keep(state.cards);
undoButton.onclick = undo;
redoButton.onclick = redo;
addEventListener("online", flush);
// The next page would miss what has not been saved.
addEventListener("beforeunload", (event) => { if (pending.length) event.preventDefault(); });
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'])");
  if (!link || !pending.length || failures || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  store.watch(() => { if (!pending.length) location.assign(link.href); });
});
showStanding();
flush();
