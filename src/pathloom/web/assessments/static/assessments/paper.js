// Saves each answer as she gives it, and counts down by the server's clock.
import { deliver, waiting } from "../learning/outbox.js";

const TYPING_PAUSE = 700; // ms
const CHECK_EVERY = 30_000;
const LAST_MINUTES = 120_000;

const paper = document.getElementById("paper");
const words = paper.dataset;
const tasks = [...paper.querySelectorAll("form")];
const [handIn, clock, time, count, trouble, warning] = ["hand-in", "clock", "time", "count", "trouble", "warning"].map((id) =>
  document.getElementById(id),
);
const typing = new Map(); // task -> timer
const sending = new Map(); // task -> the promise of its latest answer
let skew = Number(words.now) - Date.now();
let ends = Number(words.ends);
let timeUp = false;

const now = () => Date.now() + skew;
const urlOf = (task) => task.getAttribute("action");
const blanks = () => tasks.filter((task) => !task.dataset.answered).length;

function say(element, text) {
  element.textContent = text;
  element.hidden = !text;
}

function save(task) {
  clearTimeout(typing.get(task));
  typing.delete(task);
  const fields = new URLSearchParams(new FormData(task));
  fields.set("stamp", Math.max(now(), Number(task.dataset.stamp) + 1));
  send(task, `${fields}`);
}

function saveTyping() {
  for (const task of [...typing.keys()]) save(task);
}

function send(task, body) {
  const stamp = (task.dataset.stamp = new URLSearchParams(body).get("stamp"));
  const status = task.querySelector("[data-status]");
  status.textContent = words.saving;
  const delayed = (cause) => {
    if (task.dataset.stamp !== stamp) return;
    status.textContent = words.unsent;
    say(trouble, words[cause]);
  };
  const sent = deliver(urlOf(task), body, delayed).then((reply) => {
    if (task.dataset.stamp !== stamp) return;
    sending.delete(task);
    if (!sending.size) say(trouble, "");
    const { answered, problem } = reply.ok ? JSON.parse(reply.text) : { problem: words.refused };
    task.dataset.answered = answered ? "yes" : "";
    status.textContent = problem ? words.check : answered ? words.saved : words.blank;
    say(task.querySelector("[data-problem]"), problem);
    count.textContent = tasks.length - blanks();
    if (!reply.ok) check();
  });
  sending.set(task, sent);
}

async function allSent() {
  saveTyping();
  while (sending.size) await Promise.all(sending.values());
}

/** Puts an answer that an earlier page could not send back into its inputs. */
function restore(task, fields) {
  for (const input of task.querySelectorAll("fieldset input")) {
    if (input.type === "text") input.value = fields.get(input.name) ?? "";
    else input.checked = fields.getAll(input.name).includes(input.value);
  }
  const steps = task.querySelector(".ordering");
  for (const token of steps ? fields.getAll(steps.querySelector("input").name) : []) {
    steps.append(steps.querySelector(`[value="${token}"]`).closest("li"));
  }
}

/** Follows an extension, the end of the sitting, and answers given on another device. */
async function check() {
  const response = await fetch(words.clock, { redirect: "manual", signal: AbortSignal.timeout(10_000) }).catch(() => null);
  if (!response?.ok) return;
  const state = await response.json();
  [skew, ends] = [state.now - Date.now(), state.ends];
  if (state.over || tasks.some((task, place) => state.stamps[place] > Number(task.dataset.stamp))) location.reload();
  return state;
}

function lock(locked) {
  for (const control of paper.querySelectorAll("fieldset, [data-clear]")) control.disabled = locked;
}

async function finish() {
  timeUp = true;
  saveTyping();
  lock(true);
  say(warning, words.timeUp);
  await allSent();
  let state;
  while (!(state = await check())) await new Promise((resume) => setTimeout(resume, 3000));
  if (state.over) return;
  if (state.now >= state.ends) return handIn.submit();
  timeUp = false;
  lock(false);
}

function tick() {
  const left = Math.max(0, Math.ceil((ends - now()) / 1000));
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60].slice(left < 3600 ? 1 : 0);
  time.textContent = parts.map((part, place) => `${part}`.padStart(place ? 2 : 1, "0")).join(":");
  if (timeUp) return;
  const soon = left * 1000 <= LAST_MINUTES;
  clock.classList.toggle("warning", soon);
  if (warning.hidden === soon || (soon && warning.textContent !== words.soon)) say(warning, soon ? words.soon : "");
  if (!left) finish();
}

for (const task of tasks) {
  task.addEventListener("change", () => save(task));
  task.addEventListener("input", ({ target }) => {
    if (target.type !== "text") return;
    clearTimeout(typing.get(task));
    typing.set(task, setTimeout(save, TYPING_PAUSE, task));
  });
  task.addEventListener("submit", (event) => {
    event.preventDefault();
    save(task);
  });
  task.querySelector("[data-clear]")?.addEventListener("click", () => {
    restore(task, new URLSearchParams());
    save(task);
  });
  const left = waiting(urlOf(task));
  if (left && Number(new URLSearchParams(left).get("stamp")) > Number(task.dataset.stamp)) {
    restore(task, new URLSearchParams(left));
    send(task, left);
  }
}

handIn.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = handIn.querySelector("button");
  button.disabled = true;
  await allSent();
  const doubts = blanks() + tasks.filter((task) => task.dataset.answered && !task.querySelector("[data-problem]").hidden).length;
  if (confirm(doubts ? `${words.doubts} ${doubts}. ${words.sure}` : words.sure)) handIn.submit();
  else button.disabled = false;
});

addEventListener("pagehide", saveTyping);
document.addEventListener("visibilitychange", () => (document.hidden ? saveTyping() : check()));
setInterval(check, CHECK_EVERY);
setInterval(tick, 250);
tick();
check();
