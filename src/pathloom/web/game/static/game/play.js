// The play screen: its tabs, the draft that follows her sliders, and her requests. One request is out at a time.
import { connectLevers, showLevers } from "./levers.js";
import { play } from "./sound.js";

const SETTLE = 220; // ms after the last change
const RETRY = 4000;
const TIMEOUT = 20_000;

const byId = (id) => document.getElementById(id);
const form = byId("g-plan");
const tabs = [...form.querySelectorAll("[role=tab]")];
const storeKey = `pathloom-plan-${document.body.dataset.user}-${form.dataset.key}`;
const goButton = document.querySelector(".g-bar [data-do=commit]");
const goWords = goButton.textContent;
let queue = Promise.resolve();
let timer, unsent, busy, drafting, failed, leaving;

function show(tab) {
  for (const each of tabs) {
    each.setAttribute("aria-selected", each === tab);
    each.tabIndex = each === tab ? 0 : -1;
    panelOf(each).hidden = each !== tab;
  }
  tab.querySelector(".g-new")?.remove();
  tab.dataset.seen = "";
  tab.parentElement.scrollLeft = tab.offsetLeft - (tab.parentElement.clientWidth - tab.offsetWidth) / 2;
  guide();
}

/** What is new in this turn, and she has not opened. The main button leads there before it ends the turn. */
function unseen() {
  return "resumed" in form.dataset ? null : tabs.find((each) => each.querySelector(".g-new"));
}

function unanswered() {
  return form.querySelector("[name=choice]:checked") ? null : byId("g-tab-dilemma");
}

function guide() {
  const next = unseen()?.querySelector("b").textContent;
  const last = unanswered() ? form.dataset.answer : goWords;
  goButton.textContent = next ? form.dataset.next.replace("{area}", next) : last;
  for (const tab of tabs) {
    const alarming = "seen" in tab.dataset ? ".g-facts .bad" : ".g-facts .bad, .g-worry";
    tab.querySelector(".g-flag").hidden = !panelOf(tab).querySelector(alarming);
  }
}

function panelOf(tab) {
  return byId(tab.getAttribute("aria-controls"));
}

function bringUp(tab) {
  const [top, narrow] = [form.getBoundingClientRect().top, matchMedia("(max-width: 55.99rem)").matches];
  if (narrow || top < 0) scrollBy(0, top - (narrow ? 8 : 76));
  show(tab);
}

function enter(tab) {
  say("");
  bringUp(tab);
  panelOf(tab).focus({ preventScroll: true });
}

function say(text, fault = false) {
  const place = document.querySelector("dialog[open] [data-problem]") ?? byId("g-problem");
  for (const each of document.querySelectorAll("[data-problem], #g-problem")) each.hidden = each !== place || !text;
  place.textContent = text;
  place.classList.toggle("g-fault", fault);
}

const planNow = () => new URLSearchParams(new FormData(form));

/** Until the server has her plan, this device does. */
function keep(plan) {
  unsent = plan;
  try {
    if (plan) localStorage.setItem(storeKey, plan);
    else localStorage.removeItem(storeKey);
  } catch {
    // Storage is forbidden, so the plan lasts as long as the page.
  }
}

function restore() {
  let kept;
  try {
    kept = localStorage.getItem(storeKey);
  } catch {
    return;
  }
  for (const [name, value] of new URLSearchParams(kept ?? "")) {
    if (name !== "csrfmiddlewaretoken" && form.elements[name] && value) form.elements[name].value = value;
  }
  if (kept) {
    showLevers(form);
    changed();
  }
}

function post(fields) {
  const body = planNow();
  for (const [name, value] of Object.entries({ ...fields, drawn: form.dataset.drawn })) body.set(name, value);
  const options = { method: "POST", body, redirect: "manual", keepalive: true, signal: AbortSignal.timeout(TIMEOUT) };
  return fetch(form.getAttribute("action"), options);
}

async function exchange(fields) {
  if (leaving) return; // a late draft would be told to reload, which cancels the move
  const sent = unsent;
  let response, reply;
  try {
    response = await post(fields);
    if (response.type === "opaqueredirect" || response.status === 403) return say(form.dataset.signedOut, true);
    reply = response.status === 404 ? { reload: true } : await response.json();
  } catch {
    failed = true;
    clearTimeout(timer);
    timer = setTimeout(sendDraft, RETRY);
    return say(form.dataset.offline, true);
  }
  if (unsent === sent || reply.go) keep(null);
  // A draft that was on its way must not wipe what she has been told since.
  if (fields.do !== "draft" || reply.problem || failed) say(reply.problem ?? "");
  failed = false;
  apply(reply);
  form.dispatchEvent(new CustomEvent("g-reply", { detail: reply }));
  return reply;
}

function apply({ parts = {}, texts = {}, drawn, dialog, go, reload }) {
  const typed = byId("g-question").querySelector("input")?.value;
  for (const [id, html] of Object.entries(parts)) {
    const part = byId(`g-${id}`);
    if (part && part.lastHtml !== html) part.innerHTML = part.lastHtml = html;
  }
  for (const [id, text] of Object.entries(texts)) byId(`g-${id}`)?.replaceChildren(text);
  if (drawn) form.dataset.drawn = drawn;
  guide();
  if (dialog) {
    const box = byId(`g-${dialog}`);
    const field = box.querySelector("input");
    if (field) field.value = box.open ? (typed ?? "") : "";
    if (!box.open) box.showModal();
    box.querySelector("[data-focus]")?.focus();
    field?.select();
    play(box.querySelector(".notice.good") ? "good" : "news");
  }
  leaving = go || reload;
  if (go) location.assign(go);
  else if (reload) location.reload();
}

function send(fields) {
  queue = queue.then(() => exchange(fields)).catch(reportError);
  return queue;
}

function sendDraft() {
  if (drafting) return;
  drafting = true;
  queue = queue.then(() => (drafting = false));
  send({ do: "draft" });
}

function changed(control) {
  if (control) {
    say("");
    play("tick");
    guide();
  }
  keep(`${planNow()}`);
  clearTimeout(timer);
  timer = setTimeout(sendDraft, SETTLE);
}

/** Sends her to what she has yet to answer or to see, if anything. */
function detour(deed) {
  const tab = (deed === "commit" && unseen()) || unanswered();
  if (!tab) return false;
  const wasShown = !panelOf(tab).hidden;
  document.querySelector("dialog[open]")?.close();
  enter(tab);
  if (tab === unanswered() && (deed !== "commit" || wasShown)) say(form.dataset.unanswered);
  return true;
}

async function request(source, more = {}) {
  const deed = source.dataset.do;
  if (busy || (/^(commit|mentor)/.test(deed) && detour(deed))) return;
  busy = true;
  source.setAttribute("aria-busy", true);
  if (deed === "commit") play("commit");
  const reply = await send({ do: deed, ...more });
  source.removeAttribute("aria-busy");
  busy = false;
  if (reply?.problem) play("bad");
  else if (reply && source.dataset.then) byId(source.dataset.then).focus();
}

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.do) detail < 2 && request(button); // the first click may have changed what the button does
  else if (tabs.includes(button)) bringUp(button);
  else if ("onward" in button.dataset) enter(tabs[tabs.findIndex((each) => !panelOf(each).hidden) + 1]);
  else if ("peek" in button.dataset) button.setAttribute("aria-expanded", byId("g-outlook").classList.toggle("g-peeking"));
});

document.addEventListener("submit", (event) => {
  if (event.target !== form && !event.target.dataset.do) return;
  event.preventDefault(); // Enter in a number field must not end the quarter
  if (event.target !== form) request(event.target, Object.fromEntries(new FormData(event.target)));
});

form.addEventListener("keydown", (event) => {
  const place = tabs.indexOf(event.target);
  const next = { ArrowRight: place + 1, ArrowLeft: place - 1, Home: 0, End: -1 }[event.key];
  if (place < 0 || next === undefined) return;
  event.preventDefault();
  show(tabs.at(next % tabs.length));
  tabs.at(next % tabs.length).focus();
});

addEventListener("pagehide", () => unsent && !leaving && post({ do: "draft" }).catch(() => {}));
addEventListener("pageshow", (event) => event.persisted && location.reload());
form.addEventListener("g-redraw", sendDraft); // a colleague has changed the rest of the plan
form.addEventListener("g-save", ({ detail }) => {
  clearTimeout(timer);
  if (unsent) sendDraft();
  detail.saved = queue;
});
addEventListener("online", () => unsent && sendDraft());

// What floats above the bar, or scrolls into view, must clear it.
const bar = document.querySelector(".g-bar");
new ResizeObserver(() => document.documentElement.style.setProperty("--bar", `${bar.offsetHeight}px`)).observe(bar);

// On a slow connection she may have begun before this script came.
const isSet = (each) => (each.type === "number" ? each.value !== each.defaultValue : each.checked && !each.defaultChecked);
const early = [...form.elements].filter(isSet).map((each) => [each, each.value]);
if (early.length) form.reset();
connectLevers(form, changed);
restore();
for (const [field, value] of early) {
  Object.assign(field, field.type === "number" ? { value } : { checked: true });
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
const first = tabs.find((each) => !panelOf(each).hidden);
if (first) {
  show(first);
  if (document.activeElement === document.body) first.focus({ preventScroll: true });
}
