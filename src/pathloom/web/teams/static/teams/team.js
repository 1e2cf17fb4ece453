// Keeps a member's page in step with her team. Asking for news is also what makes her present.
import { play } from "../game/sound.js";

const POLL_EVERY = 3000; // ms
const TIMEOUT = 15_000;

const byId = (id) => document.getElementById(id);
const page = JSON.parse(byId("team-state").textContent);
const [levers, chat, text, problem] = ["g-plan", "team-chat", "team-text", "team-problem"].map(byId);
const isReport = Boolean(document.querySelector(".g-report"));
const log = chat.querySelector("[role=log]");
let room = page;
let queue = Promise.resolve();
let deadline, timer, leaving, busy;

function say(words) {
  problem.hidden = !words;
  problem.textContent = words;
}

/** What she was doing outlives the reload that a teammate causes. */
function leave(address, tab) {
  leaving = true;
  const typing = document.activeElement === text;
  const shown = document.querySelector("[role=tab][aria-selected=true]")?.id;
  const doing = { text: text.value, typing, open: isOpen(), tab: address ? null : (tab ?? shown), go: Boolean(tab) };
  try {
    sessionStorage.setItem(page.url, JSON.stringify(doing));
  } catch {
    // Storage is forbidden, so an unsent message is lost.
  }
  if (address) location.assign(address);
  else location.reload();
}

function resume() {
  let doing;
  try {
    doing = JSON.parse(sessionStorage.getItem(page.url));
    sessionStorage.removeItem(page.url);
  } catch {
    return;
  }
  if (!doing) return;
  const tab = byId(doing.tab);
  tab?.click();
  text.value = doing.text;
  setOpen(doing.open && !doing.go);
  const arrive = () => {
    if (document.activeElement !== document.body) return; // she has begun to type already
    tab?.focus();
    tab?.scrollIntoView({ block: "center" });
  };
  if (doing.go) addEventListener("load", () => setTimeout(arrive));
  else if (doing.typing) text.focus();
}

const isOpen = () => chat.classList.contains("team-open");

function setOpen(open) {
  chat.classList.toggle("team-open", open);
  byId("team-opener").setAttribute("aria-expanded", open);
  if (open) byId("team-unread").replaceChildren();
  byId("team-unread").hidden = !byId("team-unread").textContent;
  log.scrollTop = log.scrollHeight;
}

/** Only new messages are added, so that a screen reader says each once. */
function showMessages(html) {
  const list = byId("team-messages");
  const fresh = Object.assign(document.createElement("ol"), { innerHTML: html });
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  for (const old of [...list.children]) if (!fresh.querySelector(`#${old.id}`)) old.remove();
  const added = [...fresh.children].filter((each) => !byId(each.id));
  list.append(...added);
  const theirs = added.filter((each) => !each.classList.contains("team-hers")).length;
  if (atEnd || added.length > theirs) log.scrollTop = log.scrollHeight;
  if (theirs) play("tick");
  if (theirs && !isOpen()) Object.assign(byId("team-unread"), { hidden: false, textContent: +byId("team-unread").textContent + theirs });
}

function showPart(part, html) {
  if (!part || part.lastHtml === html) return;
  const focused = part.contains(document.activeElement) && document.activeElement !== part && document.activeElement;
  part.innerHTML = part.lastHtml = html;
  if (!focused) return;
  const again = part.querySelector(`[data-deed="${focused.dataset.deed}"]`) ?? part.querySelector("button");
  if (!again) part.tabIndex = -1;
  (again ?? part).focus({ preventScroll: true });
}

/** The gold button proposes while her levers differ from what she has proposed, and then says that she is ready. */
function showButton() {
  if (!levers) return;
  const names = new Set([...levers.elements].map((each) => each.name).filter((name) => name && !/^(csrf|turn$)/.test(name)));
  const proposed = [...names].every((name) => levers.elements[name].value !== "" && +levers.elements[name].value === room.mine[name]);
  document.querySelector(".g-bar [data-do=commit]").hidden = proposed;
  byId("team-ready").hidden = !proposed;
}

function showTime() {
  const seconds = Math.max(Math.ceil((deadline - performance.now()) / 1000), 0);
  byId("team-seconds")?.replaceChildren(seconds);
}

function show(news, reloading) {
  const before = room;
  room = news;
  if (news.played > page.played) return leave(page.report);
  for (const [name, html] of Object.entries(news.parts)) {
    if (name === "messages") showMessages(html);
    else showPart(byId(`team-${name}`), html);
  }
  if (news.seconds && !before.seconds) play("news");
  deadline = performance.now() + 1000 * news.seconds;
  showTime();
  showButton();
  // A redraw sends her levers as they stand, which would undo what the server has just moved.
  if (!reloading && news.plan !== before.plan && news.layout === page.layout) levers?.dispatchEvent(new Event("g-redraw"));
}

async function exchange(fields, source) {
  if (leaving) return false;
  const csrfmiddlewaretoken = chat.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken, stamp: room.stamp, turn: page.played + 1 });
  let news;
  try {
    const response = await fetch(page.url, { method: "POST", body, redirect: "manual", signal: AbortSignal.timeout(TIMEOUT) });
    // She has been moved to another team, or signed out.
    if (response.type === "opaqueredirect" || [403, 404].includes(response.status)) return leave(page.table);
    news = await response.json();
  } catch {
    return say(problem.dataset.offline);
  }
  if (source || problem.textContent === problem.dataset.offline) say(news.problem ?? "");
  if (fields.deed === "say" && !news.problem && text.value === fields.text) text.value = "";
  const reloading = source && "reload" in source.dataset && !news.problem;
  if (news.stamp) show(news, reloading);
  const stale = room.layout !== page.layout && !isReport && !document.querySelector("dialog[open]");
  if (!leaving && (stale || reloading)) leave(null, source?.dataset.tab);
}

function send(fields = {}, source = null) {
  queue = queue.then(() => exchange(fields, source)).catch(reportError);
  return queue;
}

async function poll() {
  clearTimeout(timer);
  if (!document.hidden) await send();
  clearTimeout(timer);
  timer = setTimeout(poll, POLL_EVERY * (0.75 + Math.random() / 2)); // so that a class does not ask in step
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  if (button?.id === "team-opener") {
    setOpen(!isOpen());
    if (isOpen()) text.focus();
  } else if (button?.dataset.deed && !busy && event.detail < 2) {
    busy = true;
    const draft = {}; // it goes first, since the deed may move her levers
    levers?.dispatchEvent(new CustomEvent("g-save", { detail: draft }));
    await draft.saved;
    await send({ deed: button.dataset.deed }, button);
    busy = false;
  }
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.deed) return;
  event.preventDefault();
  send({ deed: form.dataset.deed, text: form.elements.text.value }, form);
});

chat.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !isOpen()) return;
  setOpen(false);
  byId("team-opener").focus();
});

levers?.addEventListener("input", showButton);
levers?.addEventListener("g-reply", async ({ detail }) => {
  if (detail.go !== "") return showButton();
  document.querySelector("dialog[open]")?.close();
  await send();
  byId("team-plan").focus({ preventScroll: true });
  byId("team-plan").scrollIntoView({ block: "nearest" });
});

document.addEventListener("visibilitychange", poll);
addEventListener("pageshow", (event) => event.persisted && location.reload());
const bar = document.querySelector(".g-bar");
new ResizeObserver(() => document.documentElement.style.setProperty("--bar", `${bar.offsetHeight}px`)).observe(bar);
// The chat starts below the gauges, which a banner may push down.
const hud = document.querySelector(".g-hud");
const placeChat = () => document.documentElement.style.setProperty("--hud", `${hud.getBoundingClientRect().bottom}px`);
new ResizeObserver(placeChat).observe(document.body);
addEventListener("scroll", placeChat, { passive: true });

deadline = performance.now() + 1000 * page.seconds;
setInterval(showTime, 500);
showTime();
showButton();
log.scrollTop = log.scrollHeight;
resume();
timer = setTimeout(poll, POLL_EVERY);
